/** Spells in SR3 (pp. 178-198). */

import { takeDamage } from '../../classic/combat/harm.ts';
import type { Level } from '../../classic/combat/monitor.ts';
import { shiftLevel, stage } from '../../classic/combat/monitor.ts';
import {
  attribute,
  castingPool,
  chanceToFail,
  chaos,
  drainNote,
  drainRow,
  drainStep,
  forcePart,
  levelIn,
  levelOption,
  manabolt,
  resistsSpell,
  spellDrain,
  weariness,
} from '../../classic/crew/magic.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import type { Part } from '../../dice/check.ts';
import { terms, total } from '../../dice/check.ts';
import { dieReaches } from '../../dice/odds.ts';
import { vehicleById } from '../../engine/chase/roster.ts';
import type { CrewAct } from '../../engine/edition/crew.ts';
import { OUR_RULING } from '../../engine/edition/crew.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { barrier } from '../../magic/barrier.ts';
import { invisibility } from '../../magic/invisibility.ts';
import { forceOf, magicOf, magicSkill } from '../../magic/magician.ts';
import type { Spell } from '../../magic/spells.ts';
import { castAction } from '../../magic/spells.ts';
import type { Result } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import { afterHit, stopIfDown } from '../combat/aftermath.ts';
import { isOnFoot } from '../driver.ts';
import { hideFromAll, requireCanHide } from '../driving/contact.ts';
import { crashTestAsks } from '../driving/crash.ts';
import { ROAD } from '../driving/hazards.ts';
import type { Sr3, Step } from '../schema.ts';
import { BOOK } from './book.ts';

type Act = CrewAct<Sr3>;

/** Casting out of a vehicle (Rigger 2 p. 55). */
export const CASTING_TERRAIN = { open: 0, normal: 0, restricted: 2, tight: 4 } as const;
/** What invisibility adds to the shots of those who failed to see through it. That is our ruling. */
export const UNSEEN_TARGET = 4;

/** A spell's target number, and its Drain code. With no `drainLevel` the caster picks a level. */
interface Figures {
  target(act: Act): Part[];
  drain: number;
  drainLevel?: Level;
  /** Its Drain is so many levels above the level picked. */
  levelsUp?: number;
  force: number | ((act: Act) => number);
}

const fixed = (value: number) => (): Part[] => [{ label: 'Base', value }];

function spell(figures: Figures, rules: Omit<Spell<Sr3>, 'sensible' | 'roll' | 'drain'>): Spell<Sr3> {
  const { drainLevel, levelsUp = 0, force } = figures;
  const drainOf = (act: Act): ReturnType<typeof spellDrain> =>
    spellDrain(act, figures.drain, drainLevel ?? shiftLevel(levelIn(act), levelsUp));
  return {
    ...rules,
    sensible: (act) => ({
      force: typeof force === 'number' ? Math.min(force, magicOf(act.seat.person)) : force(act),
      ...(!drainLevel && { level: 'M' }),
    }),
    may: (act) =>
      drainLevel && act.options.level ? refuse(`${rules.name} has no level. Leave level out.`) : rules.may?.(act),
    roll(act) {
      const { chase, seat } = act;
      const sorcery = magicSkill(seat.person, 'spellcasting', 'Sorcery');
      const outward = rules.name !== 'Improved Invisibility' && !isOnFoot(seat.vehicle);
      const terrain = outward ? [{ ...terrainPart(CASTING_TERRAIN, seat.vehicle), page: 'Rigger 2 p. 55' }] : [];
      const difficulty = [...figures.target(act), ...terrain];
      const ask = act.rules.test(chase, seat, { title: rules.name, page: BOOK.spellPage, dice: [sorcery], difficulty });
      return { ...ask, pool: castingPool(seat.person, BOOK.pool, sorcery), notes: [drainNote(drainOf(act))] };
    },
    drain: (act) => drainStep(act, drainOf(act)),
    // Rough terrain halves the successes for every 2 that it adds, or worse.
    worth: (act) => rules.worth(act) / (1 + CASTING_TERRAIN[act.seat.vehicle.terrain] / 4),
  };
}

function requireVehicle({ targetSeat: { vehicle } }: Act): Result<void> {
  if (isOnFoot(vehicle)) return refuse(`${vehicle.name} is on foot. Cast Manabolt.`);
}

function objectResistance({ targetSeat: { vehicle } }: Act): Part[] {
  return terms(
    { label: 'Object Resistance', value: 8, page: OUR_RULING },
    { label: 'Body', value: vehicle.stats.body },
    { label: 'half Armor', value: Math.floor(vehicle.stats.armor / 2) },
  );
}

function leastForce(act: Act): number {
  return Math.floor(total(objectResistance(act)) / 2);
}

const powerbolt = spell(
  { target: objectResistance, drain: 1, force: (act) => Math.min(leastForce(act), 2 * magicOf(act.seat.person)) },
  {
    name: 'Powerbolt',
    may: (act) =>
      requireVehicle(act) ??
      (forceOf(act) < leastForce(act)
        ? refuse(
            `Powerbolt needs Force ${leastForce(act)} to harm ${act.targetSeat.vehicle.name}. Raise force, or cast something else.`,
          )
        : undefined),
    succeeds: (_, { result }) => result > 0,
    after(act, { hits, worked, tell }) {
      if (!worked) return [];
      const { vehicle } = act.targetSeat;
      const [before, level] = [vehicle.damage, stage(levelIn(act), hits)];
      tell(takeDamage(vehicle, level));
      return afterHit(act.targetSeat, { before, level, why: 'damage' });
    },
    worth: (act) => (forceOf(act) > magicOf(act.seat.person) ? 0 : 2.4 * dieReaches(total(objectResistance(act)))),
  },
);

/** A vehicle halves its Power and takes a level off, and stops it unless that beats its Armor, as with gunfire. */
function flameHit(act: Act, successes: number): Step[] {
  const { vehicle, person } = act.targetSeat;
  const [force, level] = [forceOf(act), levelIn(act)];
  if (isOnFoot(vehicle)) return [{ kind: 'wound', person: person.id, power: force, level, successes, stun: false }];
  const { armor } = vehicle.stats;
  const code = { power: Math.floor(force / 2), level: shiftLevel(level, -1) };
  if (code.power <= armor || code.level === 'none') return [];
  return [{ kind: 'resist-shot', vehicle: vehicle.id, ...code, armor, successes, dodged: 0 }];
}

const flamethrower = spell(
  { target: fixed(4), drain: 1, levelsUp: 1, force: 6 },
  {
    name: 'Flamethrower',
    effects: (act, { result }) => (result > 0 ? flameHit(act, result) : []),
    worth: (act) => (flameHit(act, 1).length > 0 ? 0.2 : 0),
  },
);

export function chanceToCrash({ chase, target }: Act): number {
  return chanceToFail(crashTestAsks(chase, { kind: 'crash-test', vehicle: target, why: '' })[0]);
}

const iceSheet = spell(
  { target: fixed(4), drain: 1, drainLevel: 'S', force: 3 },
  {
    name: 'Ice Sheet',
    effects: ({ chase, rules, targetSeat }, { result }) =>
      result > 0 ? [rules.crashTest(chase, targetSeat.vehicle, result)] : [],
    worth: chanceToCrash,
  },
);

const wall = barrier<Sr3>((act, successes) => forceOf(act) + Math.floor(successes / 2));

/** Net successes count as Hiding from that watcher, which is our ruling. */
const unseen = invisibility<Sr3>({
  keenness: ({ stats }) => stats.intelligence,
  roll(act, watcher, needs) {
    if (watcher) return { ...resistsSpell(BOOK, act, watcher, 'intelligence'), needs };
    const { person, vehicle } = act.targetSeat;
    const dice = [{ label: 'Sensor', value: vehicle.stats.sensor }];
    const check = { kind: 'target' as const, page: OUR_RULING, dice, target: [forcePart(act)] };
    return { kind: 'roll', who: person, subject: 'vehicle', title: '', check, needs, unmodified: true, noLuck: true };
  },
  hinders: { attacks: UNSEEN_TARGET, searches: 0 },
  fooled({ chase, targetSeat }, hidden, net) {
    const hider = vehicleById(chase, hidden);
    if (!requireCanHide(chase, hider)) hideFromAll(chase, hider, net, [targetSeat.vehicle]);
    return [];
  },
});

const byAttribute = (key: 'willpower' | 'intelligence') => (act: Act) => [attribute(act.targetSeat.person, key)];

export const SPELL_ACTION = castAction<Sr3>({
  options: { level: levelOption, pool: poolOption },
  spells: [
    spell({ target: byAttribute('willpower'), drain: 0, force: 5 }, manabolt(BOOK, levelIn, 'fails', stopIfDown)),
    powerbolt,
    flamethrower,
    iceSheet,
    spell(
      { target: fixed(6), drain: 2, drainLevel: 'S', force: 3 },
      { ...wall, worth: ({ chase, targetSeat }) => 0.4 * chanceToFail(ROAD.test(chase, targetSeat, 'average')) },
    ),
    spell({ target: byAttribute('intelligence'), drain: 1, drainLevel: 'S', force: 4 }, chaos(BOOK, forceOf)),
    spell(
      { target: fixed(4), drain: 1, drainLevel: 'M', force: 5 },
      { ...unseen.spell, worth: ({ chase, seat }) => (requireCanHide(chase, seat.vehicle) ? 0 : 0.3) },
    ),
  ],
  followUps: [drainRow(BOOK, stopIfDown), unseen.followUp],
  hidesCrew: ({ stats }) => stats.armor > 0 && stats.type !== 'motorcycle' && stats.type !== 'pedestrian',
  weariness,
});

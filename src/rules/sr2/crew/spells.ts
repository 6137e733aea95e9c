/** Spells in SR2 (pp. 109, 127-157). */

import { takeDamage } from '../../classic/combat/harm.ts';
import type { Level } from '../../classic/combat/monitor.ts';
import { LEVEL_TABLE, stage } from '../../classic/combat/monitor.ts';
import {
  attribute,
  castingPool,
  chanceToFail,
  chaos,
  drainNote,
  drainRow,
  drainStep,
  forcePart,
  manabolt,
  spellDrain,
  weariness,
} from '../../classic/crew/magic.ts';
import type { Part } from '../../dice/check.ts';
import { terms, withModifier } from '../../dice/check.ts';
import { dieReaches } from '../../dice/odds.ts';
import { vehicleById } from '../../engine/chase/roster.ts';
import { netOf, rowStep } from '../../engine/crew/rows.ts';
import type { CrewAct, CrewRow } from '../../engine/edition/crew.ts';
import { OUR_RULING } from '../../engine/edition/crew.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { barrier } from '../../magic/barrier.ts';
import { invisibility } from '../../magic/invisibility.ts';
import { forceOf, magicOf } from '../../magic/magician.ts';
import type { Spell } from '../../magic/spells.ts';
import { castAction } from '../../magic/spells.ts';
import type { SpellName } from '../../magic/stats.ts';
import { refused } from '../../refusal.ts';
import { shakenBy } from '../combat/impact.ts';
import { autopilotPart, drivingAsk, halfArmorPart, speedOf } from '../driver.ts';
import { crashTestAsk } from '../driving/crash.ts';
import { controlCheck } from '../driving/drive.ts';
import { opponentsInSight } from '../driving/gaps.ts';
import { ROAD } from '../driving/hazards.ts';
import { controlPool } from '../driving/pools.ts';
import { EFFECTS } from '../effects.ts';
import type { Chase, Sr2, Vehicle } from '../schema.ts';
import { BOOK } from './book.ts';

type Rules = Omit<Spell<Sr2>, 'sensible' | 'roll' | 'drain'>;

/** Our rulings: what ice adds to a Control Test, and invisibility to the shots of those whom it fools. */
export const ICE = 4;
export const UNSEEN_TARGET = 4;

/** A spell's target number, or the attribute that sets it, and its Drain code. */
interface Figures {
  target: number | 'willpower' | 'intelligence';
  drain: readonly [modifier: number, level: Level];
  force: number;
}

function spell({ target, drain, force }: Figures, rules: Rules): Spell<Sr2> {
  return {
    ...rules,
    sensible: ({ seat }) => ({ force: Math.min(force, magicOf(seat.person)) }),
    roll(act) {
      const { chase, seat, targetSeat } = act;
      const base = typeof target === 'number' ? { label: 'Base', value: target } : attribute(targetSeat.person, target);
      const test = { title: rules.name, page: BOOK.spellPage, dice: [forcePart(act)], difficulty: [base] };
      return {
        ...act.rules.test(chase, seat, test),
        pool: castingPool(seat.person, BOOK.pool, { label: 'Magic', value: magicOf(seat.person) }),
        notes: [drainNote(spellDrain(act, ...drain))],
      };
    },
    drain: (act) => drainStep(act, spellDrain(act, ...drain)),
  };
}

function hullDice(vehicle: Vehicle): Part[] {
  return terms({ label: 'Body', value: vehicle.stats.body }, halfArmorPart(vehicle));
}

/** The vehicle resists with Body and half its Armor. A tie does the spell's own level. */
function blast(name: SpellName, target: number, base: Level): Spell<Sr2> {
  return spell(
    { target, drain: [1, 'S'], force: 5 },
    {
      name,
      opposes(act) {
        const { person: who, vehicle } = act.targetSeat;
        const check = {
          kind: 'target' as const,
          page: BOOK.spellPage,
          dice: hullDice(vehicle),
          target: [forcePart(act)],
        };
        const ask = { kind: 'roll' as const, who, title: 'Resist the spell', check, unmodified: true };
        return { ...ask, subject: 'vehicle', stakes: 'harm', uses: ['body', 'armor'] };
      },
      succeeds: (_, thrown) => thrown.result > 0 && netOf(thrown) >= 0,
      after({ targetSeat: { vehicle } }, { hits, rivalHits, worked, tell }) {
        if (!worked) return [];
        const [speed, level] = [speedOf(vehicle), stage(base, hits - rivalHits)];
        tell(takeDamage(vehicle, level));
        return shakenBy(vehicle, LEVEL_TABLE[level].boxes, speed);
      },
      worth(act) {
        const { body, armor } = act.targetSeat.vehicle.stats;
        const net = (forceOf(act) + 3) * dieReaches(target) - (body + armor / 2) * dieReaches(forceOf(act));
        return Math.min(0.9, Math.max(0.02, LEVEL_TABLE[base].boxes / 20 + 0.12 * net));
      },
    },
  );
}

/** In SR2 a crash seldom ends a vehicle's chase, so it is worth half. */
export function crashWorth({ chase, targetSeat }: CrewAct<Sr2>): number {
  const { vehicle } = targetSeat;
  const step = { kind: 'crash-test', vehicle: vehicle.id, why: '', speed: speedOf(vehicle) } as const;
  return chanceToFail(crashTestAsk(chase, targetSeat, step)) / 2;
}

const onIce: CrewRow<Sr2> = {
  name: 'Drive on ice',
  roll({ chase, targetSeat }) {
    const check = withModifier(controlCheck(chase, targetSeat), { label: 'ice', value: ICE, page: OUR_RULING });
    return drivingAsk(targetSeat, 'Control Test', check, { pool: controlPool(chase, targetSeat), stakes: 'harm' });
  },
  effects: ({ targetSeat: { vehicle } }, { result }) =>
    result > 0 ? [] : [{ kind: 'crash-test', vehicle: vehicle.id, why: 'lost control', speed: speedOf(vehicle) }],
  after({ target }, { worked, tell }) {
    tell({ kind: 'sr2-control-test', vehicle: target, kept: !worked });
    return [];
  },
};

const wall = barrier<Sr2>(forceOf);

/** The steps by which a quarry slips out of sight, where that matters. */
export function slipAway(chase: Chase, vehicle: Vehicle): Sr2['step'][] {
  const steps = EFFECTS.contact(chase, vehicle, 'sight');
  return refused(steps) ? [] : [{ kind: 'slip-away', vehicle: vehicle.id }];
}

/** Spotting it takes one success against twice the caster's. If nobody spots it, it is out of sight. */
const unseen = invisibility<Sr2>({
  keenness: ({ stats }) => stats.intelligence,
  roll({ chase, rules, targetSeat }, watcher, successes) {
    const { vehicle } = targetSeat;
    const dice = [watcher ? attribute(watcher, 'intelligence') : autopilotPart(vehicle)];
    const difficulty = [{ label: "caster's successes × 2", value: 2 * successes }];
    const seat = { vehicle, person: watcher ?? targetSeat.person };
    return { ...rules.test(chase, seat, { title: '', page: BOOK.spellPage, dice, difficulty }), needs: 1 };
  },
  hinders: { attacks: UNSEEN_TARGET, searches: UNSEEN_TARGET },
  fooled({ chase }, hidden, _, fooled) {
    const vehicle = vehicleById(chase, hidden);
    return opponentsInSight(chase, vehicle).every(({ id }) => fooled.includes(id)) ? slipAway(chase, vehicle) : [];
  },
});

export const SPELL_ACTION = castAction<Sr2>({
  options: { pool: poolOption },
  spells: [
    spell(
      { target: 'willpower', drain: [0, 'S'], force: 5 },
      manabolt(BOOK, () => 'S', 'hits'),
    ),
    blast('Powerbolt', 8, 'S'),
    blast('Flamethrower', 4, 'M'),
    spell(
      { target: 4, drain: [1, 'S'], force: 3 },
      {
        name: 'Ice Sheet',
        effects: (act, { result }) => (result > 0 ? [rowStep(onIce, act)] : []),
        worth: (act) => chanceToFail(onIce.roll?.(act)) * crashWorth(act),
      },
    ),
    spell(
      { target: 6, drain: [2, 'S'], force: 4 },
      { ...wall, worth: ({ chase, targetSeat }) => 0.3 * chanceToFail(ROAD.test(chase, targetSeat, 'average')) },
    ),
    spell(
      { target: 'intelligence', drain: [2, 'M'], force: 5 },
      chaos(BOOK, () => Number.POSITIVE_INFINITY),
    ),
    spell(
      { target: 4, drain: [1, 'M'], force: 5 },
      {
        ...unseen.spell,
        worth: ({ chase, seat }) => (chase.mode === 'chase' && seat.vehicle.side === 'fleeing' ? 0.25 : 0),
      },
    ),
  ],
  followUps: [drainRow(BOOK), onIce, unseen.followUp],
  hidesCrew: ({ stats }) => stats.armor > 0 && stats.type !== 'bike',
  weariness,
});

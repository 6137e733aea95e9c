/** Spells in SR5 (pp. 281-295). */

import type { Part } from '../../dice/check.ts';
import { occupantsOf, personById } from '../../engine/chase/roster.ts';
import { upkeepOf } from '../../engine/crew/kept.ts';
import { figure, netOf, rowStep } from '../../engine/crew/rows.ts';
import type { CrewAct, CrewRow } from '../../engine/edition/crew.ts';
import { barrier } from '../../magic/barrier.ts';
import { invisibility } from '../../magic/invisibility.ts';
import { drainFact, forceOf, learned, magicOf, magicSkill, STRAIN } from '../../magic/magician.ts';
import type { Spell } from '../../magic/spells.ts';
import { castAction, isMachine, sustain } from '../../magic/spells.ts';
import type { SpellName } from '../../magic/stats.ts';
import { refuse } from '../../refusal.ts';
import { defend, defenseAsk } from '../combat/defense.ts';
import { chanceOfHarm } from '../combat/harm-odds.ts';
import { hurt, resistAsk, takeInjury } from '../combat/injury.ts';
import { damageVehicle } from '../combat/vehicle-damage.ts';
import type { Monitor } from '../combat/wounds.ts';
import { boxesLeft, isDown, monitorOf, woundPenalty } from '../combat/wounds.ts';
import { DICE, DIFFICULTY } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { hitsAsk, pool } from '../dice/checks.ts';
import { byNetHits } from '../dice/goals.ts';
import { boxesOf, isEnclosed, isOnFoot } from '../driving/vehicle.ts';
import type { Chase, Person, Sr5, Step, Vehicle } from '../schema.ts';
import { chanceToFailTest, crashTest, crewTest, movingPart } from './rules.ts';

type Act = CrewAct<Sr5>;

export const SPELL_PAGE = 'SR5 pp. 281-295';
export const LEAST_DRAIN = 2;
/** What a vehicle or a drone rolls against a spell. */
export const OBJECT_RESISTANCE = 15;
/** Our rulings: the highest threshold that ice sets, the Armor that hides a crew, and a test to follow the unseen. */
export const MOST_ICE = 3;
export const HIDING_ARMOR = 12;
export const UNSEEN_SEARCH = 3;

/** What each spell adds to Force for its Drain. */
export const DRAIN = {
  Manabolt: -3,
  Stunbolt: -3,
  Powerbolt: -3,
  'Lightning Bolt': -3,
  Flamethrower: -3,
  'Ice Sheet': 0,
  'Physical Barrier': -1,
  Chaos: -2,
  'Improved Invisibility': -1,
} as const satisfies Record<SpellName, number>;

/** Most magicians shrug off this much Drain. */
const SENSIBLE_DRAIN = 3;

function monitorIn(act: Act): Monitor {
  return act.options.physical ? 'physical' : 'stun';
}

const drainRow: CrewRow<Sr5> = {
  name: 'Drain',
  roll(act) {
    const { person } = act.seat;
    const key = person.stats.tradition === 'shaman' ? 'charisma' : 'logic';
    const dice = [
      { label: 'Willpower', value: person.stats.willpower },
      { label: key === 'logic' ? 'Logic' : 'Charisma', value: person.stats[key] },
      ...(person.stats.drainBonus ? [{ label: 'bonus dice', value: person.stats.drainBonus }] : []),
    ];
    const ask = resistAsk(person, 'Drain', figure(act, 'drain'), monitorIn(act), dice, SPELL_PAGE);
    return { ...ask, plight: STRAIN, uses: ['willpower', key] };
  },
  after(act, { own, hits, tell }) {
    const felt = hits < figure(act, 'drain');
    tell(drainFact(act, felt));
    if (own && felt) takeInjury(act.chase, own, monitorIn(act), figure(act, 'drain'), true);
    return [];
  },
};

export function drainStep(act: Act, drain: number, physical: boolean): ReturnType<typeof rowStep> {
  return rowStep(
    drainRow,
    act,
    { force: forceOf(act), drain: Math.max(LEAST_DRAIN, drain), physical },
    act.seat.person.id,
  );
}

/** The magician aboard who still has this turn's Counterspelling dice. Their Free Action is taken for granted. */
function counterspeller(chase: Chase, vehicle: Vehicle): Person | undefined {
  return occupantsOf(chase, vehicle).find(
    (one) => one.stats.counterspelling && magicOf(one) > 0 && !isDown(one) && one.track.countered !== chase.turn,
  );
}

function counterspelling({ chase, targetSeat }: Act): Part {
  return { label: 'Counterspelling', value: counterspeller(chase, targetSeat.vehicle)?.stats.counterspelling ?? 0 };
}

function spendCounterspelling({ chase, targetSeat }: Act): void {
  const magician = counterspeller(chase, targetSeat.vehicle);
  if (magician) magician.track.countered = chase.turn;
}

function resistsSpell(act: Act, who: Person, dice: Part[]): Ask {
  const ask = hitsAsk(who, 'Resist the spell', { dice: pool(dice, counterspelling(act)), page: SPELL_PAGE });
  return { ...ask, subject: 'person', unmodified: true };
}

function objectResists(act: Act): Ask {
  const dice = [{ label: 'Object Resistance', value: OBJECT_RESISTANCE }];
  return { ...resistsSpell(act, act.targetSeat.person, dice), subject: 'vehicle', noLuck: true };
}

function resistsIllusion(act: Act, person: Person | undefined): Ask {
  if (!person) return objectResists(act);
  const { intuition, logic } = person.stats;
  const dice = [
    { label: 'Intuition', value: intuition },
    { label: 'Logic', value: logic },
  ];
  return { ...resistsSpell(act, person, dice), uses: ['intuition', 'logic'] };
}

function castingRoll(act: Act, name: SpellName): Ask {
  const { chase, seat } = act;
  const dice = pool(
    [magicSkill(seat.person, 'spellcasting', 'Spellcasting'), { label: 'Magic', value: magicOf(seat.person) }],
    { label: 'bonus dice', value: learned(seat.person, name).dice ?? 0 },
    name !== 'Improved Invisibility' && movingPart(chase, seat),
  );
  const limit = [{ label: 'Force', value: forceOf(act) }];
  const drain = Math.max(LEAST_DRAIN, forceOf(act) + DRAIN[name]);
  return { ...crewTest(chase, seat, { title: name, page: SPELL_PAGE, dice, limit }), notes: [`Drain ${drain}`] };
}

/** About how many hits the caster gets, less those of so many dice. */
function likelyNet({ chase, seat: { person }, options }: Act, against = 0): number {
  const dice = magicSkill(person, 'spellcasting', '').value + magicOf(person) + DICE.movingVehicle;
  const hits = (dice - woundPenalty(person) - 2 * upkeepOf(chase, person).length) / 3;
  return Math.max(0, Math.min(hits, forceOf({ options })) - against / 3);
}

function spell(rules: Omit<Spell<Sr5>, 'sensible' | 'roll' | 'drain'> & Partial<Spell<Sr5>>): Spell<Sr5> {
  const { name } = rules;
  return {
    sensible: ({ seat }) => ({ force: Math.min(magicOf(seat.person), SENSIBLE_DRAIN - DRAIN[name]) }),
    roll: (act) => castingRoll(act, name),
    drain: (act, hits) => drainStep(act, forceOf(act) + DRAIN[name], hits > magicOf(act.seat.person)),
    ...rules,
    after(act, result) {
      if (result.rival) spendCounterspelling(act);
      return rules.after?.(act, result);
    },
  };
}

/** Net hits are boxes, and nothing resists them. */
function manaBolt(name: SpellName, monitor: Monitor): Spell<Sr5> {
  return spell({
    name,
    opposes(act) {
      const { person } = act.targetSeat;
      const ask = resistsSpell(act, person, [{ label: 'Willpower', value: person.stats.willpower }]);
      return { ...ask, uses: ['willpower'], stakes: 'harm' };
    },
    succeeds: (_, thrown) => netOf(thrown) > 0,
    after({ chase, target }, { hits, rivalHits, worked, tell }) {
      if (worked) tell(hurt(chase, personById(chase, target), monitor, hits - rivalHits));
      return [];
    },
    worth(act) {
      const { person } = act.targetSeat;
      const share = likelyNet(act, person.stats.willpower) / Math.max(1, boxesLeft(person, monitor));
      return Math.min(1, share) * (monitor === 'stun' ? 0.7 : 0.6);
    },
  });
}

const powerbolt = spell({
  name: 'Powerbolt',
  may: ({ targetSeat: { vehicle } }) =>
    isOnFoot(vehicle) ? refuse(`${vehicle.name} is on foot. Cast Manabolt or Stunbolt.`) : undefined,
  opposes: objectResists,
  succeeds: (_, thrown) => netOf(thrown) > 0,
  after({ chase, targetSeat }, { hits, rivalHits, worked, tell }) {
    if (!worked) return [];
    const { facts, next } = damageVehicle(chase, targetSeat.vehicle, hits - rivalHits, 'shot');
    facts.forEach(tell);
    return next;
  },
  worth: (act) => likelyNet(act, OBJECT_RESISTANCE) / boxesOf(act.targetSeat.vehicle),
});

/** It is dodged and resisted as a shot of DV Force + net hits, with AP of minus Force. */
function elemental(name: SpellName, type: 'electric' | 'physical'): Spell<Sr5> {
  const strike = (act: Act, net: number): Step[] => {
    const { vehicle, person } = act.targetSeat;
    const blow = { dv: forceOf(act) + net, ap: -forceOf(act), type, cause: 'shot' } as const;
    return [
      isOnFoot(vehicle)
        ? { kind: 'injury', target: person.id, blow }
        : { kind: 'vehicle-damage', vehicle: vehicle.id, blow },
    ];
  };
  return spell({
    name,
    roll(act) {
      const chance = byNetHits(act.targetSeat.person, (net, later) => chanceOfHarm(act.chase, strike(act, net), later));
      return { ...castingRoll(act, name), goal: { what: 'do damage', chance } };
    },
    opposes: (act) => defenseAsk(act.chase, act.target, { modifiers: [counterspelling(act)] }),
    effects: (act, thrown) => (netOf(thrown) > 0 ? strike(act, netOf(thrown)) : []),
    after({ chase, target }, { rival }) {
      if (rival) defend(chase, target, {}, rival);
      return [];
    },
    worth(act) {
      const { vehicle, person } = act.targetSeat;
      const net = likelyNet(act, person.stats.reaction + person.stats.intuition);
      const armor = Math.max(0, vehicle.stats.armor - forceOf(act));
      const dv = forceOf(act) + Math.max(1, net);
      const boxes = dv < armor ? 0 : Math.max(0, dv - (vehicle.stats.body + armor) / 3);
      const share = Math.min(1, boxes / Math.max(1, boxesOf(vehicle) - vehicle.damage));
      // The two are alike here, and one button is enough.
      const spare = name === 'Flamethrower' && (act.seat.person.stats.spells?.includes('Lightning Bolt') ?? true);
      return spare ? 0 : share * Math.min(0.9, 0.4 + 0.25 * net);
    },
  });
}

/** Ice is worth a little less than its full threshold, for the castings that fall short of it. */
const ICE_SHORTFALL = 0.8;

const iceSheet = spell({
  name: 'Ice Sheet',
  effects: ({ chase, targetSeat }, { result }) =>
    result > 0 ? [crashTest(chase, targetSeat.vehicle, Math.min(MOST_ICE, result))] : [],
  worth: (act) => chanceToFailTest(act, Math.min(MOST_ICE, Math.round(likelyNet(act)))) * ICE_SHORTFALL,
});

const chaos = spell({
  name: 'Chaos',
  opposes: (act) => resistsIllusion(act, isMachine(act) ? undefined : act.targetSeat.person),
  effects: (act, thrown) =>
    netOf(thrown) > 0
      ? [sustain(act, 'Chaos', act.target, { on: 'driving', by: netOf(thrown) }, { andAttacks: true })]
      : [],
  worth(act) {
    const { intuition, logic } = act.targetSeat.person.stats;
    return 0.06 * likelyNet(act, isMachine(act) ? OBJECT_RESISTANCE : intuition + logic);
  },
});

const wall = barrier<Sr5>((_, hits) => hits);

const unseen = invisibility<Sr5>({
  keenness: ({ stats }) => stats.intuition + stats.logic,
  roll: (act, watcher, needs) => ({ ...resistsIllusion(act, watcher), needs }),
  watched: spendCounterspelling,
  hinders: { attacks: -DICE.blindFire, searches: UNSEEN_SEARCH },
});

export const SPELL_ACTION = castAction<Sr5>({
  options: {},
  spells: [
    manaBolt('Manabolt', 'physical'),
    manaBolt('Stunbolt', 'stun'),
    powerbolt,
    elemental('Lightning Bolt', 'electric'),
    elemental('Flamethrower', 'physical'),
    iceSheet,
    spell({ ...wall, worth: (act) => 0.4 * chanceToFailTest(act, DIFFICULTY.average) }),
    chaos,
    spell({ ...unseen.spell, worth: ({ seat }) => (seat.vehicle.side === 'fleeing' ? 0.25 : 0.02) }),
  ],
  followUps: [drainRow, unseen.followUp],
  hidesCrew: (vehicle) => isEnclosed(vehicle) && vehicle.stats.armor >= HIDING_ARMOR,
  weariness: ({ person }) =>
    Math.max(person.track.stun / monitorOf(person, 'stun'), person.track.physical / monitorOf(person, 'physical')),
});

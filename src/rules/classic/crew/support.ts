/** What SR2 and SR3 share of the actions that anyone can take: spotting, dropping, first aid, repairs and grenades. */

import { aidAction, EASING_WORTH, FIRST_AID, requireMedic, requireUntreated } from '../../crew/aid.ts';
import { type Dropping, dropAction } from '../../crew/drop.ts';
import { grenadeAction, type Throwing } from '../../crew/grenade.ts';
import { bareChance } from '../../crew/skills.ts';
import { spotAction } from '../../crew/spot.ts';
import type { Part } from '../../dice/check.ts';
import type { AnyStep, Seat, Vehicle } from '../../engine/chase/model.ts';
import { isDriving } from '../../engine/chase/roster.ts';
import type { Later, RollAsk } from '../../engine/edition/asks.ts';
import {
  type CrewAct,
  type CrewAction,
  type CrewChoice,
  type CrewRules,
  OUR_RULING,
} from '../../engine/edition/crew.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { capital } from '../../words.ts';
import { damagePart, isDown, LEVEL_TABLE, levelOfBoxes } from '../combat/monitor.ts';
import { WEAPONS, type Weapon } from '../combat/weapons.ts';
import { passOrFail } from '../karma.ts';
import { combatPoolOffer } from '../pools.ts';
import { type Electronics, hackAction } from './electronics.ts';
import { type ClassicCrew, ratingOf, skillRoll } from './skills.ts';

/** Two of a helper's successes add one to the driver's (SR3 p. 97). */
export const SUCCESSES_PER_EXTRA = 2;
export const HAZARD_HELP_TARGET = 5;
export const CLASSIC_SMOKE = { sight: 4, driving: 2 } as const;
export const FIRST_AID_TARGETS = { L: 4, M: 6, S: 8 } as const;
export const REPAIR_TARGET = 4;
export const HAND_GRENADE = {
  power: 10,
  level: 'S',
  metersPerSuccess: 2,
  bands: [
    { name: 'short', times: 3, target: 4 },
    { name: 'medium', times: 5, target: 5 },
    { name: 'long', times: 10, target: 8 },
    { name: 'extreme', times: 20, target: 9 },
  ],
} as const;

/** What the two editions do differently. */
export interface Support<T extends ClassicCrew>
  extends Electronics<T>,
    Pick<Dropping<T>, 'metersBehind'>,
    Pick<Throwing<T>, 'meters' | 'hasHands'> {
  spotPage: string;
  /** The target number that its driver is taken to face. */
  drivingTarget(vehicle: Vehicle<T>): Part[];
  /** The dice with which a vehicle looks about by itself. */
  autopilotDice(vehicle: Vehicle<T>): Part;
  /** The steps that follow a hit on the target by this weapon. There are none if it can do no harm. */
  hit(act: CrewAct<T>, weapon: Weapon, successes: number): AnyStep<T>[];
  chanceOfHarm(act: CrewAct<T>, weapon: Weapon, successes: number, later: Later): number;
}

function spot<T extends ClassicCrew>({ game, spotPage, drivingTarget, autopilotDice }: Support<T>): CrewAction<T> {
  return spotAction<T>({
    game,
    skillRoll,
    lookout({ rules, chase, seat, targetSeat }) {
      const dice = [seat.person.autopilot ? autopilotDice(seat.vehicle) : ratingOf(seat.person, 'Perception').dice];
      const test = { title: 'Spot', page: spotPage, dice, difficulty: drivingTarget(targetSeat.vehicle) };
      const ask = rules.test(chase, seat, test);
      ask.needs = SUCCESSES_PER_EXTRA;
      return ask;
    },
    gain: (_, successes) => Math.floor(successes / SUCCESSES_PER_EXTRA),
    unit: 'successes',
    inHalfAction: true,
    hazardDifficulty: { label: 'Hazard', value: HAZARD_HELP_TARGET },
  });
}

function easing<T extends ClassicCrew>(ask: RollAsk<T>, what: string): RollAsk<T> {
  return { ...ask, worth: passOrFail, goal: { what, chance: ({ result }) => result > 0 } };
}

function firstAid<T extends ClassicCrew>(): CrewChoice<T> {
  const roll = (act: CrewAct<T>): RollAsk<T> => {
    const { physical, stun } = act.targetSeat.person.track;
    const worst = levelOfBoxes(Math.max(physical, stun));
    const level = worst === 'L' || worst === 'M' ? worst : 'S';
    const difficulty = [{ label: `${LEVEL_TABLE[level].name} wound`, value: FIRST_AID_TARGETS[level] }];
    const ask = skillRoll(act, 'First Aid', { title: 'First aid for', page: OUR_RULING, difficulty });
    return { ...easing(ask, 'ease the wound modifier'), target: act.target };
  };
  return {
    ...FIRST_AID,
    may(act) {
      const { person: patient } = act.targetSeat;
      const { name, track } = patient;
      if (track.physical + track.stun === 0) return refuse(`${name} is unhurt. Name someone who is wounded.`);
      if (isDown(track))
        return refuse(`${name} is down, which takes more than a chase allows. The GM can use /chase damage.`);
      return requireMedic(act, patient) ?? requireUntreated(patient);
    },
    worth: (act) => EASING_WORTH * (isDriving(act.targetSeat) ? 1 : 0.5) * bareChance(roll(act)),
    roll,
    after(act, { hits, tell }) {
      act.targetSeat.person.track.aid = hits > 0 ? 'worked' : 'tried';
      tell({ kind: 'crew-first-aid', person: act.seat.person.id, patient: act.target, worked: hits > 0 });
      return [];
    },
  };
}

function aid<T extends ClassicCrew>(): CrewAction<T> {
  return aidAction<T>(firstAid(), {
    roll(act) {
      const difficulty = [{ label: 'Repair', value: REPAIR_TARGET }, damagePart(act.seat.vehicle)];
      return {
        ...skillRoll(act, 'Mechanic', { title: 'Field repair', page: OUR_RULING, difficulty }),
        worth: passOrFail,
      };
    },
    modifier: (_, vehicle) => damagePart(vehicle).value,
  });
}

/** The burst is resisted as a shot from a weapon of its Power. */
function burstAt(meters: number): Weapon {
  return { ...WEAPONS['grenade launcher'], weaponPower: HAND_GRENADE.power - meters, weaponLevel: HAND_GRENADE.level };
}

function grenade<T extends ClassicCrew>({ meters, hasHands, hit, chanceOfHarm }: Support<T>): CrewAction<T> {
  const { bands, metersPerSuccess } = HAND_GRENADE;
  return grenadeAction<T>({
    options: { pool: poolOption },
    cost: () => 'simple',
    ranges: bands.map(({ times }) => times),
    meters,
    strength: ({ person }: Seat<T>) => person.stats.strength,
    hasHands,
    roll(act, band) {
      const { person } = act.seat;
      const { name, target } = bands[band] ?? bands[0];
      const difficulty = [{ label: `${capital(name)} range`, value: target }];
      const ask = skillRoll(act, 'Throwing', { title: '', page: OUR_RULING, difficulty });
      const pool = combatPoolOffer(person, ratingOf(person, 'Throwing').poolCap);
      // Unless they say otherwise, half of the pool stays for the next attack or for being shot at.
      return { ...ask, pool: { ...pool, spend: Math.min(pool.max, Math.ceil(combatPoolOffer(person).max / 2)) } };
    },
    leastHits: () => 1,
    steadying: (successes) => metersPerSuccess * successes,
    burst: (act, off, successes) => hit(act, burstAt(off), successes),
    chanceOfHarm: (act, off, successes, later) => chanceOfHarm(act, burstAt(off), successes, later),
  });
}

export function classicSupport<T extends ClassicCrew>(support: Support<T>): CrewRules<T>['actions'] {
  const { game, metersBehind } = support;
  return {
    hack: hackAction(support),
    spot: spot(support),
    drop: dropAction({ game, metersBehind, cost: 'simple', smoke: CLASSIC_SMOKE }),
    aid: aid(),
    shoot: grenade(support),
  };
}

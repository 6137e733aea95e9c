/** Resisting a collision: the vehicle, and then those aboard (SR3 pp. 145-148). */

import { takeDamage, takeWound } from '../../classic/combat/harm.ts';
import {
  addBoxes,
  type DamageCode,
  impactLevel,
  LEVEL_TABLE,
  type Level,
  MONITOR_BOXES,
  shiftLevel,
  stage,
} from '../../classic/combat/monitor.ts';
import { bodilyAsk, resistanceAsk, type Threat } from '../../classic/combat/resistance.ts';
import { sufferHit } from '../../classic/combat/wounding.ts';
import { type Part, terms } from '../../dice/check.ts';
import { findSeat, occupantsOf, personById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { count } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH_CAGE_DICE, IMPACT_PAGE } from '../data/tables.ts';
import { bodySubject, isOnFoot } from '../driver.ts';
import type { Blow, Cause, Chase, Person, Seat, Sr3, Step, Vehicle } from '../schema.ts';
import { afterHit, stopIfDown } from './aftermath.ts';
import { resistancePool, survivalPool } from './resistance.ts';

export function impactCode(metersPerTurn: number): DamageCode {
  return { power: Math.ceil(metersPerTurn / 10), level: impactLevel(metersPerTurn) };
}

const BODY_RULE = 'impact-body';

/** A rammer takes Body × successes off the Power. Whether anyone else takes off Body is up to the ruleset. */
export function blowOn(
  chase: Chase,
  vehicle: Vehicle,
  { power, level }: DamageCode,
  cause: Cause,
  ramSuccesses?: number,
): Blow {
  const { body } = vehicle.stats;
  const off = (amount: number): number => -Math.min(power, amount);
  const blow = { vehicle: vehicle.id, power, level };
  if (ramSuccesses !== undefined) {
    return {
      ...blow,
      reduction: {
        label: `Body ${body} × ${count(ramSuccesses, 'success', 'successes')}`,
        value: off(body * ramSuccesses),
      },
    };
  }
  const lowered = ruleIs(chase, BODY_RULE, 'on') || (cause === 'crash' && ruleIs(chase, BODY_RULE, 'crash'));
  return lowered ? { ...blow, reduction: { label: 'Body', value: off(body), rule: BODY_RULE } } : blow;
}

function powerFaced({ power, reduction }: Blow): number {
  return power + (reduction?.value ?? 0);
}

/** A rammer's successes shield those aboard too. The vehicle's Body alone does not. */
function powerInside(blow: Blow): number {
  return blow.reduction?.rule === BODY_RULE ? blow.power : powerFaced(blow);
}

export function isBelted(chase: Chase, { person, vehicle }: Seat): boolean {
  if (vehicle.stats.type === 'motorcycle' || isOnFoot(vehicle)) return false;
  return person.track.belts ?? ruleIs(chase, 'occupant-level', 'belt');
}

/** The level that an occupant faces, from the level that the vehicle took. */
function occupantLevel(chase: Chase, seat: Seat, level: Level, cause: Cause): Level {
  const belted = isBelted(chase, seat);
  if (cause === 'wall' || cause === 'rammed wall') return belted ? 'none' : shiftLevel(level, -1);
  return shiftLevel(level, -Number(ruleIs(chase, 'occupant-level', 'lower')) - Number(belted));
}

/** The boxes on the vehicle, and those that its occupants stand to take. So a wreck's roll can still matter. */
function boxesAtStake(chase: Chase, vehicle: Vehicle, level: Level, cause: Cause): number {
  const inside = occupantsOf(chase, vehicle)
    .filter(({ track }) => track.physical < MONITOR_BOXES)
    .map((person) => LEVEL_TABLE[occupantLevel(chase, { person, vehicle }, level, cause)].boxes);
  return inside.reduce((sum: number, boxes) => sum + boxes, addBoxes(vehicle.damage, LEVEL_TABLE[level].boxes));
}

export function impactAsk(chase: Chase, blow: Blow, cause: Cause): RollAsk<Sr3> | undefined {
  const seat = findSeat(chase, blow.vehicle);
  if (!seat || blow.level === 'none') return undefined;
  const { person, vehicle } = seat;
  const threat = { power: powerFaced(blow), level: blow.level };
  const ask: RollAsk<Sr3> = resistanceAsk(person, 'vehicle', threat, vehicle.damage, {
    page: IMPACT_PAGE,
    dice: [{ label: 'Body', value: vehicle.stats.body }],
    target: terms({ label: 'Power', value: blow.power }, blow.reduction),
  });
  ask.pool = resistancePool(chase, seat, cause !== 'crash');
  ask.worth = (result) => boxesAtStake(chase, vehicle, stage(blow.level, -result), cause);
  ask.noLuck = boxesAtStake(chase, vehicle, blow.level, cause) === vehicle.damage;
  ask.uses = ['body'];
  return ask;
}

/** Any damage in a ram calls for a Crash Test, and that of a crash never does. */
const CALLS_FOR_TEST = { ram: true, 'rammed wall': true, crash: false, wall: undefined } satisfies Record<
  Cause,
  unknown
>;

export const impactStep: StepRuleOf<Sr3, 'impact'> = {
  asks: (chase, { blows, cause }) => blows.flatMap((blow) => impactAsk(chase, blow, cause) ?? []),
  resolve({ chase, step: { blows, cause, crashPool }, rolls }) {
    const injuries: Step[] = [];
    const aftermath: Step[] = [];
    for (const blow of blows) {
      const seat = findSeat(chase, blow.vehicle);
      const rolled = rolls.find(({ who }) => who === seat?.person);
      if (!seat || !rolled) continue;
      const level = stage(blow.level, -rolled.roll.result);
      const before = seat.vehicle.damage;
      rolled.outcome.push(takeDamage(seat.vehicle, level));
      if (level !== 'none') {
        injuries.push({ kind: 'occupants', vehicle: blow.vehicle, power: powerInside(blow), level, cause, crashPool });
      }
      aftermath.push(...afterHit(seat, { before, level, why: 'collision', crashTest: CALLS_FOR_TEST[cause] }));
    }
    return [...injuries, ...aftermath];
  },
};

function personAsk(
  chase: Chase,
  who: Person,
  threat: Threat,
  extraDice: (Part | false)[] = [],
  gear: Part | false = false,
): RollAsk<Sr3> {
  return bodilyAsk(who, bodySubject(chase, who), threat, {
    page: IMPACT_PAGE,
    dice: terms({ label: 'Body', value: who.stats.body }, ...extraDice),
    target: terms({ label: 'Power', value: threat.power }, gear, { label: 'impact armor', value: -who.stats.armor }),
  });
}

export const occupantsStep: StepRuleOf<Sr3, 'occupants'> = {
  asks(chase, { power, cause, crashPool = 0, ...step }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const { apps = false, crashCage = false } = vehicle.stats;
    const dice = [
      { label: 'Crash Test pool', value: crashPool },
      crashCage && { label: 'crash cage', value: CRASH_CAGE_DICE },
    ];
    return occupantsOf(chase, vehicle).flatMap((person) => {
      const level = occupantLevel(chase, { person, vehicle }, step.level, cause);
      if (level === 'none') return [];
      return personAsk(chase, person, { power, level }, dice, apps && { label: 'APPS', value: -Math.floor(power / 2) });
    });
  },
  resolve({ chase, step, rolls, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    for (const { who, roll, outcome } of rolls) {
      const level = occupantLevel(chase, { person: who, vehicle }, step.level, step.cause);
      outcome.push(takeWound(who, stage(level, -roll.result)));
    }
    const spared = occupantsOf(chase, vehicle).filter((person) => !rolls.some(({ who }) => who === person));
    if (spared.length > 0) say({ kind: 'sr3-spared', vehicle: vehicle.id, people: spared.map(({ id }) => id) });
    return [];
  },
};

/** A blow on a person, such as a pedestrian who is hit. They resist with Body and all the Combat Pool that is left. */
export function blowAsk(chase: Chase, person: Person, threat: Threat): RollAsk<Sr3> | undefined {
  return threat.level === 'none' ? undefined : { ...personAsk(chase, person, threat), pool: survivalPool(person) };
}

export const resistBlowStep: StepRuleOf<Sr3, 'run-over' | 'resist-blow'> = {
  asks: (chase, step) => [blowAsk(chase, personById(chase, step.person), step) ?? []].flat(),
  resolve({ chase, step, rolls }) {
    for (const { who, roll, outcome } of rolls) {
      outcome.push(sufferHit(who, step, roll.result));
      stopIfDown(chase, who);
    }
    return [];
  },
};

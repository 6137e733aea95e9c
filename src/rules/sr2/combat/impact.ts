/** The damage of a crash or a ram (SR2 p. 107). No pool helps against it. */

import { takeDamage, takeWound } from '../../classic/combat/harm.ts';
import { type DamageCode, LEVEL_TABLE, MONITOR_BOXES, stage } from '../../classic/combat/monitor.ts';
import { bodilyAsk, resistanceAsk, type Threat } from '../../classic/combat/resistance.ts';
import { type Part, terms } from '../../dice/check.ts';
import { occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { ruleIs } from '../data/rulesets.ts';
import { CRASH } from '../data/tables.ts';
import { halfArmorPart } from '../driver.ts';
import type { Chase, Seat, Sr2, Step, Vehicle } from '../schema.ts';

/** A vehicle resists everything with Body and half its Armor. */
export function vehicleResists({ person, vehicle }: Seat, code: Threat, offPower: Part[], page: string): RollAsk<Sr2> {
  const dice = terms({ label: 'Body', value: vehicle.stats.body }, halfArmorPart(vehicle));
  const target = terms({ label: 'Power', value: code.power }, ...offPower);
  const ask: RollAsk<Sr2> = resistanceAsk(person, 'vehicle', code, vehicle.damage, { page, dice, target });
  ask.uses = ['body', 'armor'];
  return ask;
}

/** The Crash Test that one hit calls for, if it was Serious or filled the monitor. `speed` is from before the hit. */
export function shakenBy(vehicle: Vehicle, boxes: number, speed: number): Step[] {
  const shaken = boxes >= LEVEL_TABLE.S.boxes || (boxes > 0 && vehicle.status === 'wrecked');
  return shaken ? [{ kind: 'crash-test', vehicle: vehicle.id, why: 'damage', speed }] : [];
}

/** Whether an impact could still wound someone aboard. */
export function endangersCrew(chase: Chase, vehicle: Vehicle): boolean {
  return occupantsOf(chase, vehicle).some(({ track }) => track.physical < MONITOR_BOXES);
}

export interface Impact extends DamageCode {
  /** It comes of a crash, and not of a ram. */
  crash?: boolean | undefined;
}

/** Whether the occupants face only the level that the vehicle took. */
function shieldsCrew(chase: Chase, { crash }: Impact): boolean {
  return !(crash && ruleIs(chase, 'crash-occupants', 'crash'));
}

export function impactAsk(chase: Chase, seat: Seat, impact: Impact): RollAsk<Sr2> {
  const ask = vehicleResists(seat, impact, [{ label: 'Armor', value: -seat.vehicle.stats.armor }], CRASH.page);
  if (!shieldsCrew(chase, impact) || !endangersCrew(chase, seat.vehicle)) return ask;
  // A lower level spares the occupants, even where it cannot save the vehicle.
  ask.worth = (successes) => LEVEL_TABLE[stage(impact.level, -successes)].boxes;
  return ask;
}

export const impactStep: StepRuleOf<Sr2, 'impact'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const hasNothingToLose = seat.vehicle.damage === MONITOR_BOXES && !shieldsCrew(chase, step);
    return hasNothingToLose ? [] : [impactAsk(chase, seat, step)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const taken = stage(step.level, -(rolled?.roll.result ?? 0));
    rolled?.outcome.push(takeDamage(vehicle, taken));
    const level = shieldsCrew(chase, step) ? taken : step.level;
    if (level === 'none') return [];
    const injuries: Step = { kind: 'occupants', vehicle: vehicle.id, power: step.power, level };
    return [injuries, ...(step.shakenAt ? shakenBy(vehicle, LEVEL_TABLE[taken].boxes, step.shakenAt) : [])];
  },
};

export const occupantsStep: StepRuleOf<Sr2, 'occupants'> = {
  asks: (chase, step) =>
    occupantsOf(chase, vehicleById(chase, step.vehicle)).map((person) => {
      const body = { label: 'Body', value: person.stats.body };
      const armor = { label: 'impact armor', value: -person.stats.armor };
      const target = terms({ label: 'Power', value: step.power }, armor);
      return bodilyAsk(person, 'occupant', step, { page: CRASH.page, dice: [body], target });
    }),
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(takeWound(who, stage(step.level, -roll.result)));
    return [];
  },
};

import { takeDamage, takeWound } from '../../classic/combat/harm.ts';
import { LEVEL_TABLE, stage } from '../../classic/combat/monitor.ts';
import { bodilyAsk, resistanceAsk, type Threat } from '../../classic/combat/resistance.ts';
import { type Part, terms } from '../../dice/check.ts';
import { occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { CRASH } from '../data/tables.ts';
import { halfArmorPart } from '../driver.ts';
import { shakenBy } from '../driving/crash.ts';
import type { Seat, Sr2, Step } from '../schema.ts';

/** A vehicle resists everything with Body and half its Armor. */
export function vehicleResists({ person, vehicle }: Seat, code: Threat, offPower: Part[], page: string): RollAsk<Sr2> {
  const dice = terms({ label: 'Body', value: vehicle.stats.body }, halfArmorPart(vehicle));
  const target = terms({ label: 'Power', value: code.power }, ...offPower);
  return { ...resistanceAsk(person, 'vehicle', code, vehicle.damage, { page, dice, target }), uses: ['body', 'armor'] };
}

/** No pool helps against a crash or a ram. Occupants face the level that the vehicle took. */
export const impactStep: StepRuleOf<Sr2, 'impact'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    return [vehicleResists(seat, step, [{ label: 'Armor', value: -seat.vehicle.stats.armor }], CRASH.page)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const level = stage(step.level, -rolled.roll.result);
    rolled.outcome.push(takeDamage(vehicle, level));
    if (level === 'none') return [];
    const injuries: Step = { kind: 'occupants', vehicle: vehicle.id, power: step.power, level };
    return [injuries, ...(step.shakenAt ? shakenBy(vehicle, LEVEL_TABLE[level].boxes, step.shakenAt) : [])];
  },
};

export const occupantsStep: StepRuleOf<Sr2, 'occupants'> = {
  asks: (chase, step) =>
    occupantsOf(chase, vehicleById(chase, step.vehicle)).map((person) => {
      const body = { label: 'Body', value: person.stats.body };
      const armor = { label: 'impact armor', value: -person.stats.armor };
      const target = terms({ label: 'Power', value: step.power }, armor);
      return bodilyAsk(person, 'person', step, { page: CRASH.page, dice: [body], target });
    }),
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(takeWound(who, stage(step.level, -roll.result)));
    return [];
  },
};

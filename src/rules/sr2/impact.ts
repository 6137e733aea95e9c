import { takeDamage, takeWound } from '../classic/harm.ts';
import { type DamageCode, LEVEL_TABLE, showCode, stage, successesToShrugOff } from '../classic/monitor.ts';
import { type Part, terms } from '../dice/check.ts';
import { occupantsOf, seatById, vehicleById } from '../engine/roster.ts';
import type { RollAsk, StepRuleOf } from '../engine/steps.ts';
import { shakenBy } from './crash.ts';
import { halfArmorPart } from './driver.ts';
import { CRASH } from './tables.ts';
import type { Person, Seat, Sr2, Step } from './types.ts';

function resistanceAsk(who: Person, code: DamageCode, dice: Part[], offPower: Part[], page: string): RollAsk<Sr2> {
  return {
    kind: 'roll',
    who,
    title: `Resist ${showCode(code)}`,
    check: { kind: 'target', page, dice, target: terms({ label: 'Power', value: code.power }, ...offPower) },
    needs: successesToShrugOff(code.level),
    unmodified: true,
  };
}

/** A vehicle resists everything with Body and half its Armor. */
export function vehicleResists(
  { person, vehicle }: Seat,
  code: DamageCode,
  offPower: Part[],
  page: string,
): RollAsk<Sr2> {
  const dice = terms({ label: 'Body', value: vehicle.stats.body }, halfArmorPart(vehicle));
  const subject = vehicle.name || 'the vehicle';
  return { ...resistanceAsk(person, code, dice, offPower, page), subject, uses: ['body', 'armor'] };
}

/** No pool helps against a crash or a ram. Occupants face the level that the vehicle took. */
export const impact: StepRuleOf<Sr2, 'impact'> = {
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

export const occupants: StepRuleOf<Sr2, 'occupants'> = {
  asks: (chase, step) =>
    occupantsOf(chase, vehicleById(chase, step.vehicle)).map((person) => {
      const body = { label: 'Body', value: person.stats.body };
      const armor = { label: 'impact armor', value: -person.stats.armor };
      const ask = resistanceAsk(person, step, [body], [armor], CRASH.page);
      return { ...ask, subject: person.name, uses: ['driverBody', 'driverArmor'] };
    }),
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(takeWound(who, stage(step.level, -roll.result)));
    return [];
  },
};

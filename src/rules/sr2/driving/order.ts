import { z } from 'zod';
import { declareOrder, obey } from '../../classic/driving/drones.ts';
import type { Check } from '../../dice/check.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import { seatById } from '../../engine/chase/roster.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse, refused } from '../../refusal.ts';
import { autopilotPart, isAble } from '../driver.ts';
import { action, type Sr2 } from '../schema.ts';

export const DRONE_PAGE = 'SR2 pp. 104-105';
export const USUAL_ORDER_TARGET = 4;

export const orderAction = action({
  summary: 'Give a drone an order',
  options: { target: targetOption, stance: z.enum(STANCES), tn: range(2, 30) },
  rolls: false,
  plan(chase, seat, { tn = USUAL_ORDER_TARGET, ...options }) {
    const { person } = seat;
    if (!isAble(seat)) return refuse(`${person.name} is in no state to give orders. The GM can use /chase damage.`);
    const given = declareOrder(chase, person, options);
    if (refused(given)) return given;
    const { drone, stance } = given;
    const steps = [{ kind: 'order' as const, vehicle: drone.id, stance, tn }];
    return { label: `Order ${drone.name}: ${stance}`, cost: 'simple', steps };
  },
});

export const orderStep: StepRuleOf<Sr2, 'order'> = {
  asks(chase, step) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const target = [{ label: 'Order', value: step.tn }];
    const check: Check = { kind: 'target', page: DRONE_PAGE, dice: [autopilotPart(vehicle)], target };
    return [{ kind: 'roll', who: person, subject: 'vehicle', title: 'Order', check, unmodified: true }];
  },
  resolve({ step, rolls }) {
    for (const rolled of rolls) obey(rolled, step.stance);
    return [];
  },
};

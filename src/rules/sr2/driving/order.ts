import { declareOrder, obey, orderAsk } from '../../classic/driving/drones.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import { seatById } from '../../engine/chase/roster.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { ORDER_OPTIONS } from '../../engine/opposition/orders.ts';
import { refused } from '../../refusal.ts';
import { capital } from '../../words.ts';
import { DRONE_PAGE, USUAL_ORDER_TARGET } from '../data/tables.ts';
import { autopilotPart } from '../driver.ts';
import { action, type Sr2 } from '../schema.ts';

const ORDERS = STANCES.map((stance) => ({ label: capital(stance), options: { stance } }));

export const orderAction = action({
  summary: 'Give a drone an order',
  options: { ...ORDER_OPTIONS, tn: range(2, 30) },
  rolls: false,
  choice: () => ({ label: 'Order', variants: ORDERS }),
  plan(chase, { person }, { tn = USUAL_ORDER_TARGET, ...options }) {
    const given = declareOrder(chase, person, options);
    if (refused(given)) return given;
    const { stance, ...label } = given;
    const steps = [{ kind: 'order' as const, vehicle: label.target, stance, tn }];
    return { ...label, cost: 'simple', steps };
  },
});

export const orderStep: StepRuleOf<Sr2, 'order'> = {
  asks(chase, step) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const target = [{ label: 'Order', value: step.tn }];
    return [orderAsk(person, 'Order', { page: DRONE_PAGE, dice: [autopilotPart(vehicle)], target })];
  },
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(obey(who, step.stance, roll.result));
    return [];
  },
};

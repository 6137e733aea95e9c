import * as z from 'zod';
import { declareOrder, obey, orderAsk } from '../../classic/driving/drones.ts';
import { terms } from '../../dice/check.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import { isDriving, personById, seatById, seatOf } from '../../engine/chase/roster.ts';
import { autopilotOf } from '../../engine/chase/seats.ts';
import type { Edition, StepRuleOf } from '../../engine/edition/edition.ts';
import { firstOrder } from '../../engine/edition/scenes.ts';
import { ORDER_OPTIONS } from '../../engine/opposition/orders.ts';
import { refused } from '../../refusal.ts';
import { capital, keysOf } from '../../words.ts';
import { ORDER_TARGETS } from '../data/tables.ts';
import { isAtTheWheel, pilotRating } from '../driver.ts';
import { action, type Chase, type Seat, type Sr3 } from '../schema.ts';

export const DRONE_PAGE = 'SR3 p. 157';
/** Added to an order's target number while the rigger is jumped into another drone. */
export const ORDER_WHILE_JUMPED = 2;

/** The autopilot of the vehicle that a rigger jumps out of takes over from the present pass. */
export function handOver(edition: Edition<Sr3>, chase: Chase, seat: Seat): void {
  if (!isAtTheWheel(seat)) return;
  const { acted, half } = seat.person;
  const autopilot = autopilotOf(edition, chase, seat.vehicle);
  if (autopilot.stance === 'manual' && autopilot.moves === 0 && seat.vehicle.owner === undefined) {
    autopilot.stance = firstOrder(chase, seat.vehicle);
  }
  autopilot.acted = Math.max(autopilot.acted, half ? acted : acted - 1);
}

export const orderAction = action({
  summary: 'Give a drone an order',
  options: { ...ORDER_OPTIONS, difficulty: z.enum(keysOf(ORDER_TARGETS)) },
  rolls: false,
  choice: () => ({
    label: 'The order, and how hard it is',
    variants: [
      ...STANCES.map((stance) => ({ label: `Order: ${stance}`, options: { stance } })),
      ...keysOf(ORDER_TARGETS).map((difficulty) => ({
        label: `${capital(difficulty)} (TN ${ORDER_TARGETS[difficulty]})`,
        options: { difficulty },
      })),
    ],
  }),
  plan(chase, seat, { difficulty = 'average', ...options }) {
    const { person } = seat;
    const given = declareOrder(chase, person, options);
    if (refused(given)) return given;
    const { stance, ...label } = given;

    const step = { vehicle: label.target, person: person.id, stance, difficulty: ORDER_TARGETS[difficulty] };
    return { ...label, cost: 'complex', steps: [{ kind: 'order', ...step }] };
  },
});

export const orderStep: StepRuleOf<Sr3, 'order'> = {
  asks(chase, step) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const rigger = seatOf(chase, personById(chase, step.person));
    const jumped = isDriving(rigger) && rigger.vehicle.id !== rigger.person.vehicle;
    const target = terms(
      { label: 'Order', value: step.difficulty },
      jumped && { label: 'rigger in another drone', value: ORDER_WHILE_JUMPED },
    );
    const dice = [{ label: 'Pilot', value: pilotRating(vehicle) }];
    return [orderAsk(person, 'Comprehension Test', { page: DRONE_PAGE, dice, target })];
  },
  resolve({ step, rolls }) {
    for (const { who, roll, outcome } of rolls) outcome.push(obey(who, step.stance, roll.result));
    return [];
  },
};

import type { CheckOf } from '../../dice/check.ts';
import type { Stance } from '../../engine/chase/kinds.ts';
import type { Chase, Person } from '../../engine/chase/model.ts';
import { vehicleById } from '../../engine/chase/roster.ts';
import { judgeOrder, type Order, type WantedOrder } from '../../engine/opposition/orders.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { isDown } from '../combat/monitor.ts';
import type { ClassicFact } from '../facts.ts';
import { requireLink } from '../rig.ts';
import type { Classic, ClassicAsk } from '../types.ts';

export function declareOrder<T extends Classic>(
  chase: Chase<T>,
  person: Person<T>,
  wanted: WantedOrder,
): Result<Order> {
  if (isDown(person.track))
    return refuse(`${person.name} is in no state to give orders. The GM can use /chase damage.`);
  const order = judgeOrder(chase, person, wanted);
  return refused(order) ? order : (requireLink(vehicleById(chase, order.target)) ?? order);
}

/** The drone's roll to understand. Nothing that helps or hinders its driving bears on it. */
export function orderAsk<T extends Classic>(
  autopilot: Person<T>,
  title: string,
  check: Omit<CheckOf<'target'>, 'kind'>,
): ClassicAsk<T> {
  return {
    kind: 'roll',
    who: autopilot,
    subject: 'vehicle',
    title,
    check: { kind: 'target', ...check },
    unmodified: true,
  };
}

/** One success, and the autopilot takes the order as its stance. */
export function obey(autopilot: Person, stance: Stance, successes: number): ClassicFact {
  const understood = successes > 0;
  if (understood) autopilot.stance = stance;
  return { kind: 'classic-order', vehicle: autopilot.vehicle, understood, stance: autopilot.stance };
}

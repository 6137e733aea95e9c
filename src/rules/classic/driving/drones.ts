import { z } from 'zod';
import type { CheckOf } from '../../dice/check.ts';
import type { Label } from '../../engine/chase/events.ts';
import type { Id, Stance } from '../../engine/chase/kinds.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import type { Chase, Person, Types, Vehicle } from '../../engine/chase/model.ts';
import { driverOf, findPerson, findSeat, isIn, seatOf } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import { type Result, refuse } from '../../refusal.ts';
import { list } from '../../words.ts';
import { isDown } from '../combat/monitor.ts';
import type { ClassicFact } from '../facts.ts';
import type { Classic, ClassicAsk } from '../types.ts';

/** Whose network a vehicle is on: its owner's, or that of the rigger who left its wheel for a drone. */
export function masterOf<T extends Types>(chase: Chase<T>, vehicle: Vehicle<T>): Person<T> | undefined {
  return (
    findPerson(chase, vehicle.owner) ??
    chase.people.find((person) => person.vehicle === vehicle.id && seatOf(chase, person).vehicle !== vehicle)
  );
}

/** The vehicles that take this person's orders. */
export function dronesOf<T extends Types>(chase: Chase<T>, person: Person<T>): Vehicle<T>[] {
  return chase.vehicles.filter(
    (vehicle) => isIn(vehicle) && driverOf(chase, vehicle).autopilot && masterOf(chase, vehicle) === person,
  );
}

export const ORDER_OPTIONS = { target: targetOption, stance: z.enum(STANCES) };

/** An order that has been judged, with the label, target and detail of its plan. */
interface Order extends Label {
  target: Id;
  stance: Stance;
}

/** Judges which drone is to get which order. With only one drone, `target` may be left out. */
export function declareOrder<T extends Classic>(
  chase: Chase<T>,
  person: Person<T>,
  { target, stance }: { target?: number | undefined; stance?: Stance | undefined },
): Result<Order> {
  if (isDown(person.track))
    return refuse(`${person.name} is in no state to give orders. The GM can use /chase damage.`);
  const drones = dronesOf(chase, person);
  if (drones.length === 0) {
    return refuse(`${person.name} has no drone on autopilot. The GM can change any stance with /chase set.`);
  }
  const drone = target === undefined && drones.length === 1 ? drones[0] : findSeat(chase, target)?.vehicle;
  const names = drones.map(({ name }) => name);
  if (!drone || !drones.includes(drone)) return refuse(`Give target: ${list(names, 'or')}.`);
  if (!stance) return refuse(`Give the order in stance: ${list(STANCES, 'or')}.`);
  if (driverOf(chase, drone).stance === stance)
    return refuse(`${drone.name} has the order ${stance} already. Give another stance.`);
  return { label: 'Order', target: drone.id, detail: `: ${stance}`, stance };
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

/** Owned drones: which of them keep beside their owner, and the orders that they take. */

import type { Stance } from '../chase/kinds.ts';
import type { Chase, Person, Types, Vehicle } from '../chase/model.ts';
import { driverOf, findPerson, findVehicle, isIn, seatOf } from '../chase/roster.ts';
import type { Move } from '../edition/actions.ts';

/** A drone that attacks leaves its owner and goes for the enemy. One that is recalled comes back and holds its fire. */
export const DRONE_ORDERS = { attack: 'kill', recall: 'tail' } as const satisfies Record<string, Stance>;

const BESIDE_OWNER: readonly Stance[] = ['flee', 'stop', 'tail'];

/** The vehicle beside which this drone is keeping station, if it is. That takes no action, which is our ruling. */
export function stationOf<T extends Types>(chase: Chase<T>, drone: Vehicle<T>): Vehicle<T> | undefined {
  if (drone.owner === undefined || chase.mode !== 'chase' || !isIn(drone)) return undefined;
  const { autopilot, stance } = driverOf(chase, drone);
  const home = findVehicle(chase, findPerson(chase, drone.owner)?.vehicle);
  const follows = autopilot && BESIDE_OWNER.includes(stance) && home?.side === drone.side && home.owner === undefined;
  return follows && isIn(home) ? home : undefined;
}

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

/** Attack and Recall for each of a person's drones, less the order that it has already. */
export function droneOrders(chase: Chase, person: Person): (Move & { action: 'order' })[] {
  return dronesOf(chase, person).flatMap((drone) =>
    Object.values(DRONE_ORDERS)
      .filter((stance) => drone.owner !== undefined && stance !== driverOf(chase, drone).stance)
      .map((stance) => ({ action: 'order' as const, options: { target: drone.id, stance } })),
  );
}

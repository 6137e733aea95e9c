import type { Stance } from '../../engine/chase/kinds.ts';
import { STANCES } from '../../engine/chase/kinds.ts';
import type { Chase, Person, Types, Vehicle } from '../../engine/chase/model.ts';
import { driverOf, findPerson, findSeat, isIn, seatOf } from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { type Result, refuse } from '../../refusal.ts';
import { list } from '../../words.ts';

/** Whose network a vehicle is on: its owner's, or that of the rigger who left its wheel for a drone. */
export function masterOf<T extends Types>(chase: Chase<T>, vehicle: Vehicle<T>): Person<T> | undefined {
  return (
    findPerson(chase, vehicle.owner) ??
    chase.people.find((person) => person.vehicle === vehicle.id && seatOf(chase, person).vehicle !== vehicle)
  );
}

/** Judges which drone is to get which order. With only one drone, `target` may be left out. */
export function declareOrder<T extends Types>(
  chase: Chase<T>,
  person: Person<T>,
  { target, stance }: { target?: number | undefined; stance?: Stance | undefined },
): Result<{ drone: Vehicle<T>; stance: Stance }> {
  const drones = chase.vehicles.filter(
    (vehicle) => isIn(vehicle) && driverOf(chase, vehicle).autopilot && masterOf(chase, vehicle) === person,
  );
  if (drones.length === 0) {
    return refuse(`${person.name} has no drone on autopilot. The GM can change any stance with /chase set.`);
  }
  const drone = target === undefined && drones.length === 1 ? drones[0] : findSeat(chase, target)?.vehicle;
  const names = drones.map(({ name }) => name);
  if (!drone || !drones.includes(drone)) return refuse(`Give target: ${list(names, 'or')}.`);
  return stance ? { drone, stance } : refuse(`Give the order in stance: ${list(STANCES, 'or')}.`);
}

/** One success, and the autopilot takes the order as its stance. */
export function obey({ who, roll, outcome }: Rolled, stance: Stance): void {
  if (roll.result > 0) who.stance = stance;
  outcome.push(roll.result > 0 ? `Understood: ${stance}` : `Not understood: its order stays ${who.stance}`);
}

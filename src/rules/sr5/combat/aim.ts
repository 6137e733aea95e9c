/** What a shot is aimed at: a vehicle, someone in it, or one of its parts (SR5 pp. 195, 205). */

import type { Id } from '../../engine/chase/kinds.ts';
import { driverOf, findPerson, findVehicle, vehicleById } from '../../engine/chase/roster.ts';
import type { Result } from '../../refusal.ts';
import { refuse, refused } from '../../refusal.ts';
import { targetOf } from '../driving/route.ts';
import { isDrone, isOnFoot, tiresOf } from '../driving/vehicle.ts';
import type { Fact } from '../facts.ts';
import type { Shot } from '../schema/steps.ts';
import type { Chase, Person, Seat, Vehicle } from '../schema.ts';

export type Aim = NonNullable<Shot['aim']>;

export const VITALS_DV = 2;

/** Those who have been firing the vehicle's mounted weapon. */
function gunnersOf(chase: Chase, { id, driver }: Vehicle): Person[] {
  return chase.people.filter(
    (person) => person.track.lastWeapon?.mounted && (person.vehicle === id || person.id === driver),
  );
}

/** Whether the vehicle still has this for a called shot to hit. */
export function hasPart(chase: Chase, vehicle: Vehicle, aim: Aim): boolean {
  switch (aim) {
    case 'tire':
      return vehicle.track.flatTires < tiresOf(vehicle);
    case 'window':
      return !isDrone(vehicle);
    case 'sensor':
      return vehicle.stats.sensor > 0;
    case 'weapon':
      return vehicle.stats.mount !== undefined || gunnersOf(chase, vehicle).length > 0;
    default:
      return true;
  }
}

/** The vehicle that is shot at, or that holds the person who is. */
export function vehicleAround(chase: Chase, target: Id): Vehicle {
  return findVehicle(chase, target) ?? vehicleById(chase, findPerson(chase, target)?.vehicle ?? target);
}

/** The id of the vehicle or person that the attack is on. `aim:driver` picks out a driver who has no other name. */
export function victimOf(chase: Chase, seat: Seat, wanted: Id | undefined, aim: Shot['aim']): Result<Id> {
  const named = findPerson(chase, wanted);
  const vehicle = targetOf(chase, seat.vehicle, named?.vehicle ?? wanted);
  if (refused(vehicle)) return vehicle;
  const meant = isOnFoot(vehicle) || aim === 'driver' ? (named ?? driverOf(chase, vehicle)) : named;
  const person = meant?.autopilot && aim !== 'driver' ? undefined : meant;
  if (!person)
    return !aim || hasPart(chase, vehicle, aim)
      ? vehicle.id
      : refuse(`${vehicle.name} has no ${aim} left to shoot at. Change aim.`);
  if (!person.aboard || person.vehicle !== vehicle.id) {
    return refuse(`${person.name} is not there in the flesh. Shoot at ${vehicle.name} itself.`);
  }
  if (person === seat.person) return refuse(`${person.name} cannot be their own target. Name another.`);
  if (aim === undefined || aim === 'vitals' || aim === 'driver') return person.id;
  return refuse(`aim:${aim} is a shot at a vehicle, and ${person.name} is a person. Change target or aim.`);
}

/** The book leaves the effect to the GM. Here the part is destroyed, and no box is marked. */
export function destroyPart(chase: Chase, vehicle: Vehicle, part: Aim): Fact {
  const { stats, track } = vehicle;
  if (part === 'tire') track.flatTires = Math.min(tiresOf(vehicle), track.flatTires + 1);
  if (part === 'sensor') {
    stats.sensor = 0;
    track.locks = {};
  }
  if (part === 'weapon') {
    stats.mount = undefined;
    stats.mounts = undefined;
    for (const gunner of gunnersOf(chase, vehicle)) gunner.track.lastWeapon = undefined;
  }
  return { kind: 'sr5-part-destroyed', vehicle: vehicle.id, part, flatTires: track.flatTires };
}

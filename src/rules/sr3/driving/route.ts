import { moveAlong } from '../../classic/driving/ground.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { opponentsOf } from '../../engine/chase/roster.ts';
import type { Chase, Vehicle } from '../schema.ts';

export function hasContact(seeker: Vehicle, target: Vehicle): boolean {
  return !seeker.track.lost.some((lost) => lost.target === target.id);
}

/** The opponents that a vehicle can see, the nearest first. */
export function opponentsInSight(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const seen = opponentsOf(chase, vehicle).filter((opponent) => hasContact(vehicle, opponent));
  return seen.sort((a, b) => gapBetween(vehicle, a) - gapBetween(vehicle, b));
}

/** The opponents that a vehicle is after. An escort is one only if its side has nothing else. */
export function quarryOf(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const opponents = opponentsOf(chase, vehicle);
  const principals = opponents.filter(({ owner }) => owner === undefined);
  return principals.length > 0 ? principals : opponents;
}

/** The end of a turn: everyone moves by the speed they hold. A pursuer that has not asked to overtake stops at gap 0. */
export function moveEveryone(chase: Chase): void {
  moveAlong(chase, ({ track }) => track.speed, mayPass);
}

export function mayPass({ track }: Vehicle): boolean {
  return track.overtake === true;
}

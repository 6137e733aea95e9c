import { gapBetween } from '../../classic/driving/road.ts';
import { isIn, opponentsOf } from '../../engine/chase/roster.ts';
import { crossLine } from '../../engine/play/ending.ts';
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
  const moving = chase.vehicles.filter(isIn);
  // An escort holds nobody back.
  const quarry = chase.mode === 'race' ? [] : moving.filter(({ side, owner }) => side === 'fleeing' && !owner);
  const moves = moving.map((vehicle) => {
    const { position, speed, overtake } = vehicle.track;
    const ahead =
      vehicle.side === 'fleeing' || overtake ? [] : quarry.filter(({ track }) => track.position >= position);
    return { vehicle, to: Math.min(position + speed, ...ahead.map(({ track }) => track.position + track.speed)) };
  });
  for (const { vehicle, to } of moves) {
    crossLine(chase, vehicle, vehicle.track.position, to);
    vehicle.track.position = to;
  }
}

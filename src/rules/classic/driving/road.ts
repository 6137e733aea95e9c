import type { Chase, Types, Vehicle } from '../../engine/chase/model.ts';
import { isIn } from '../../engine/chase/roster.ts';
import { builders, range } from '../../engine/edition/define.ts';
import type { Field } from '../../engine/edition/fields.ts';
import { LIMITS } from '../../limits.ts';

/** An edition that keeps each vehicle's place along one route, in metres. */
export interface OnRoad extends Types {
  vehicleTrack: { position: number };
}

export function gapBetween(one: Vehicle<OnRoad>, other: Vehicle<OnRoad>): number {
  return Math.abs(one.track.position - other.track.position);
}

/**
 * The vehicle that gaps are measured from: the foremost of a race, or the foremost quarry. A quarry counts whatever has
 * become of it, and an escort does not, so that the gaps of one turn can be drawn beside those of the next.
 */
export function leaderOf<T extends OnRoad>(
  chase: Chase<T>,
  among: readonly Vehicle<T>[] = chase.vehicles,
): Vehicle<T> | undefined {
  const rank = (vehicle: Vehicle<T>): number =>
    chase.mode === 'race'
      ? Number(isIn(vehicle) || vehicle.finishedAt !== undefined)
      : 2 * Number(vehicle.side === 'fleeing') + Number(vehicle.owner === undefined);
  return among.toSorted((a, b) => rank(b) - rank(a) || b.track.position - a.track.position)[0];
}

/** Where `distance` is counted from. Before the first turn that is the starting line, whoever has joined so far. */
export function referencePosition(chase: Chase<OnRoad>, vehicle: Vehicle<OnRoad>): number {
  if (chase.phase === 'lobby') return 0;
  const others = chase.vehicles.filter((other) => other !== vehicle);
  return leaderOf(chase, others)?.track.position ?? 0;
}

/** Sorts finishers first, then those still running, each from the front. */
export function byPlace(a: Vehicle<OnRoad>, b: Vehicle<OnRoad>): number {
  const crossed = ({ finishedAt }: Vehicle<OnRoad>): number => finishedAt ?? Number.MAX_SAFE_INTEGER;
  return crossed(a) - crossed(b) || Number(isIn(b)) - Number(isIn(a)) || b.track.position - a.track.position;
}

/** Metres behind the leader. */
export function distanceField<T extends OnRoad>(): Field<T, number> {
  return builders<T>().field({
    of: 'vehicle',
    schema: range(-LIMITS.meters, LIMITS.meters),
    tracked: true,
    get: ({ vehicle }, chase) => referencePosition(chase, vehicle) - vehicle.track.position,
    set: ({ vehicle }, meters, chase) => {
      vehicle.track.position = referencePosition(chase, vehicle) - meters;
    },
  });
}

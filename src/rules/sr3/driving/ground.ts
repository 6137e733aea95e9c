/** Moving along the route in SR3: who may pass, and how a drone keeps beside its owner. */

import { moveAlong } from '../../classic/driving/ground.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { speedCeiling } from '../driver.ts';
import type { Chase, Vehicle } from '../schema.ts';
import { isHiddenFromPlayer } from './contact.ts';

/** A pursuer stops at gap 0 unless it has asked to overtake. */
function mayPass({ track }: Vehicle): boolean {
  return track.overtake === true;
}

/** The vehicle whose moves this drone follows. It does not give a hider away. */
function followedBy(chase: Chase, drone: Vehicle): Vehicle | undefined {
  const owner = stationOf(chase, drone);
  return owner && isHiddenFromPlayer(chase, owner) && !isHiddenFromPlayer(chase, drone) ? undefined : owner;
}

/** A drone takes the speed that ends the turn beside its owner, as far as it can. */
function keepStation(chase: Chase, drone: Vehicle): void {
  const owner = followedBy(chase, drone);
  if (!owner) return;
  const wanted = owner.track.position + owner.track.speed - drone.track.position;
  drone.track.speed = Math.max(drone.stats.stallSpeed ?? 0, Math.min(speedCeiling(drone), wanted));
}

/** Everyone moves by the speed that they hold. */
export function driveOn(chase: Chase): void {
  for (const vehicle of chase.vehicles) keepStation(chase, vehicle);
  moveAlong(chase, ({ track }) => track.speed, mayPass);
}

/** The most that a drone gains while its owner gains `meters`, so that it does not draw ahead of them. */
function mostGained(drone: Vehicle, owner: Vehicle, meters: number): number {
  return meters + Math.max(0, owner.track.position - drone.track.position);
}

/** Within a turn, each vehicle gains its metres or loses them. A drone drops back with its owner. */
export function shiftGround(chase: Chase, metersOf: (vehicle: Vehicle) => number): void {
  const held = (vehicle: Vehicle): number => {
    const owner = followedBy(chase, vehicle);
    return owner ? Math.min(metersOf(vehicle), mostGained(vehicle, owner, metersOf(owner))) : metersOf(vehicle);
  };
  moveAlong(chase, held, mayPass);
}

/** A vehicle takes another's place on the route. If that is further back, its drones drop back with it. */
export function drawLevel(chase: Chase, vehicle: Vehicle, other: Vehicle): void {
  const { position } = other.track;
  for (const drone of chase.vehicles) {
    if (drone !== other && followedBy(chase, drone) === vehicle)
      drone.track.position += Math.min(0, mostGained(drone, vehicle, position - vehicle.track.position));
  }
  vehicle.track.position = position;
}

/**
 * Who is after whom, and how far apart they are. The rules give each pursuer a gap of its own to each fleer, and with
 * several on both sides no one stretch of road can show them all. So a pair's gap is the truth, and places along the
 * route are only the nearest picture of it.
 */

import { isIn, isOpponent } from '../../engine/chase/roster.ts';
import { sortFew } from '../../sorting.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** How far a fleer is ahead of a pursuer. It is negative if the pursuer is in front. */
export function leadOver(fleer: Vehicle, pursuer: Vehicle): number {
  return pursuer.track.leads?.[fleer.id] ?? fleer.track.position - pursuer.track.position;
}

export function gapOf(one: Vehicle, other: Vehicle): number {
  return Math.abs(one.track.leads?.[other.id] ?? leadOver(one, other));
}

/** From here on its gaps are those of its place on the route. */
export function forgetLeads({ vehicles }: Chase, id: number): void {
  for (const vehicle of vehicles) {
    if (vehicle.id === id) vehicle.track.leads = undefined;
    else delete vehicle.track.leads?.[id];
  }
}

/** The fleers that the chase is about. Escorts go with their owner, unless the side has nothing else. */
export function quarriesOf(chase: Chase): Vehicle[] {
  const fleers = chase.vehicles.filter(({ side }) => side === 'fleeing');
  const principals = fleers.filter(({ owner }) => owner === undefined);
  return (principals.length > 0 ? principals : fleers).filter(isIn);
}

export function isPursuer({ mode }: Chase, { side }: Vehicle): boolean {
  return mode !== 'race' && side === 'pursuing';
}

function hasLost({ track: { lost } }: Vehicle, { id }: Vehicle): boolean {
  return lost.length > 0 && lost.includes(id);
}

export function haveLostSight(one: Vehicle, other: Vehicle): boolean {
  return hasLost(one, other) || hasLost(other, one);
}

function isInSight(chase: Chase, vehicle: Vehicle, other: Vehicle): boolean {
  return isOpponent(chase, vehicle, other) && !haveLostSight(vehicle, other);
}

/** The opponents that a vehicle is still in touch with, the nearest first. */
export function opponentsInSight(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const seen: Vehicle[] = [];
  for (const other of chase.vehicles) if (isInSight(chase, vehicle, other)) seen.push(other);
  return seen.length > 1 ? sortFew(seen, (a, b) => gapOf(vehicle, a) - gapOf(vehicle, b)) : seen;
}

/** Whom a vehicle measures itself against: the quarry that it picked, or the nearest that is no escort. */
export function rivalOf(chase: Chase, vehicle: Vehicle): Vehicle | undefined {
  const pursues = isPursuer(chase, vehicle);
  const isEscort = ({ owner }: Vehicle): number => Number(pursues && owner !== undefined);
  let rival: Vehicle | undefined;
  for (const other of chase.vehicles) {
    if (!isInSight(chase, vehicle, other)) continue;
    if (pursues && other.id === vehicle.track.quarry) return other;
    if (!rival || (isEscort(other) - isEscort(rival) || gapOf(vehicle, other) - gapOf(vehicle, rival)) < 0)
      rival = other;
  }
  return rival;
}

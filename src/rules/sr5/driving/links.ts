/** Chase ranges. A link joins a pursuer to a quarry; in a race the front-runner is everyone's quarry. */

import { isIn } from '../../engine/chase/roster.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { sortFew } from '../../sorting.ts';
import { capital } from '../../words.ts';
import { type Environment, EXTREME, LOST, MEDIUM, RANGES, SHORT } from '../data/tables.ts';
import type { Fact, Mover } from '../facts.ts';
import { vehicleFact } from '../facts.ts';
import type { Chase, Vehicle } from '../schema.ts';
import { ratingsOf } from './vehicle.ts';

export interface Link {
  pursuer: Vehicle;
  quarry: Vehicle;
  range: number;
}

export function environmentOf({ scene }: Chase): Environment {
  return scene.present ?? scene.environment;
}

export function rangeName(range: number): string {
  return capital(RANGES[range] ?? 'lost');
}

/** Those whose driving moves it, the leader first: its group, or for a drone beside its owner, theirs. */
export function groupOf(chase: Chase, member: Vehicle): Vehicle[] {
  const vehicle = stationOf(chase, member) ?? member;
  const { group } = vehicle.track;
  if (!group || !isIn(vehicle)) return [vehicle];
  const members = chase.vehicles.filter(
    (other) => other.track.group === group && other.side === vehicle.side && isIn(other),
  );
  return sortFew(members, (a, b) => Number(b.track.leader ?? false) - Number(a.track.leader ?? false));
}

/** The vehicles that share its ranges: a group, and then the drones beside it. */
export function partyOf(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const party = groupOf(chase, vehicle);
  for (const drone of chase.vehicles) {
    const station = stationOf(chase, drone);
    if (station && party.includes(station) && !party.includes(drone)) party.push(drone);
  }
  return party;
}

function isAlone({ owner, track }: Vehicle): boolean {
  return owner === undefined && !track.group;
}

export function leaderOf(chase: Chase, vehicle: Vehicle): Vehicle {
  return isAlone(vehicle) ? vehicle : (groupOf(chase, vehicle)[0] ?? vehicle);
}

/** A group is as slow as its slowest member. */
export function accelLeft(chase: Chase, vehicle: Vehicle): number {
  let accel = Number.POSITIVE_INFINITY;
  for (const member of groupOf(chase, vehicle)) accel = Math.min(accel, ratingsOf(chase, member).accel);
  return Math.max(0, accel - vehicle.track.shifted);
}

export function byRacePlace(a: Vehicle, b: Vehicle): number {
  return b.track.place - a.track.place || b.track.overtook - a.track.overtook;
}

export function frontRunner(chase: Chase): Vehicle | undefined {
  return sortFew(chase.vehicles.filter(isIn), byRacePlace)[0];
}

export function pursues(chase: Chase, pursuer: Vehicle, quarry: Vehicle): boolean {
  if (pursuer === quarry) return false;
  if (chase.mode !== 'race') {
    return pursuer.track.quarry === quarry.id || (pursuer.side === 'pursuing' && quarry.side === 'fleeing');
  }
  const front = frontRunner(chase);
  const leading = front ? partyOf(chase, front) : [];
  return leading.includes(quarry) && !leading.includes(pursuer);
}

export function linkRange(chase: Chase, pursuer: Vehicle, quarry: Vehicle): number {
  if (chase.mode === 'race') return Math.max(SHORT, Math.min(EXTREME, quarry.track.place - pursuer.track.place));
  const { track } = stationOf(chase, pursuer) ?? pursuer;
  const followed = stationOf(chase, quarry) ?? quarry;
  return track.links[followed.id] ?? followed.track.startingRange ?? track.startingRange ?? MEDIUM;
}

/** Gives each drone beside its owner their ranges as its own, which it keeps if it is sent off. */
export function pinEscortRanges(chase: Chase): void {
  for (const drone of chase.vehicles.filter((one) => stationOf(chase, one))) {
    for (const other of chase.vehicles) {
      if (pursues(chase, drone, other)) drone.track.links[other.id] = linkRange(chase, drone, other);
      if (pursues(chase, other, drone)) other.track.links[drone.id] = linkRange(chase, other, drone);
    }
  }
}

/** Sets a link, for every member of both parties. */
export function setRange(chase: Chase, pursuer: Vehicle, quarry: Vehicle, range: number): void {
  for (const { track } of partyOf(chase, pursuer)) {
    if (chase.mode === 'race') track.place = quarry.track.place - range;
    else for (const { id } of partyOf(chase, quarry)) track.links[id] = range;
  }
}

function link(chase: Chase, pursuer: Vehicle, quarry: Vehicle): Link | undefined {
  if (!isIn(pursuer) || !isIn(quarry) || !pursues(chase, pursuer, quarry)) return undefined;
  const range = linkRange(chase, pursuer, quarry);
  return range < LOST ? { pursuer, quarry, range } : undefined;
}

function rank({ pursuer, quarry, range }: Link): number {
  return quarry.id === pursuer.track.quarry ? -1 : range + (quarry.owner === undefined ? 0 : LOST);
}

/** Its links to those whom it pursues: its chosen quarry first, then the nearest, with escorts last. */
export function linksFrom(chase: Chase, pursuer: Vehicle): Link[] {
  const links: Link[] = [];
  for (const quarry of chase.vehicles) {
    const found = link(chase, pursuer, quarry);
    if (found) links.push(found);
  }
  return links.length > 1 ? sortFew(links, (a, b) => rank(a) - rank(b)) : links;
}

/** One link for each party that pursues it, the nearest first. */
export function linksTo(chase: Chase, quarry: Vehicle): Link[] {
  const links: Link[] = [];
  for (const pursuer of chase.vehicles) {
    const found = link(chase, pursuer, quarry);
    if (found && leaderOf(chase, pursuer) === pursuer) links.push(found);
  }
  return links.length > 1 ? sortFew(links, (a, b) => a.range - b.range) : links;
}

export function linkBetween(chase: Chase, a: Vehicle, b: Vehicle): Link | undefined {
  return link(chase, a, b) ?? link(chase, b, a);
}

/** The range between any two vehicles, where they have one. Two pursuers of a quarry are their difference apart. */
export function rangeBetween(chase: Chase, a: Vehicle, b: Vehicle): number | undefined {
  const direct = linkBetween(chase, a, b);
  if (direct) return direct.range;
  if (partyOf(chase, a).includes(b)) return SHORT;
  for (const { quarry, range } of linksFrom(chase, a)) {
    const other = link(chase, b, quarry);
    if (other) return Math.abs(range - other.range);
  }
  return undefined;
}

/** Closing past Short takes the lead of a race. */
function overtake(chase: Chase, vehicle: Vehicle): void {
  const overtook = 1 + Math.max(...chase.vehicles.map(({ track }) => track.overtook));
  for (const { track } of partyOf(chase, vehicle)) track.overtook = overtook;
}

/** Takes out pursuers with no link left, and lets quarries go that nobody follows any more. */
export function settleLinks(chase: Chase): Fact[] {
  if (chase.mode !== 'chase') return [];
  const { vehicles } = chase;
  const hasLost = (pursuer: Vehicle, quarry: Vehicle): boolean =>
    pursues(chase, pursuer, quarry) && linkRange(chase, pursuer, quarry) === LOST;
  const unlinked = vehicles.filter(
    (one) => isIn(one) && linksFrom(chase, one).length === 0 && linksTo(chase, one).length === 0,
  );
  if (unlinked.length === 0) return [];
  return unlinked.flatMap((one) => {
    if (vehicles.some((quarry) => hasLost(one, quarry))) one.status = 'lost';
    else if (vehicles.some((pursuer) => hasLost(pursuer, one))) one.status = 'escaped';
    else return [];
    return vehicleFact(one, one.status);
  });
}

/** A pursuer loses its quarry, or a racer the field. */
export function loseLink(chase: Chase, pursuer: Vehicle, quarry: Vehicle): Fact[] {
  const party = partyOf(chase, pursuer);
  setRange(chase, pursuer, quarry, LOST);
  if (chase.mode === 'race') for (const member of party) member.status = 'lost';
  return [{ kind: 'sr5-loses', pursuer: pursuer.id, quarry: quarry.id }, ...settleLinks(chase)];
}

/**
 * Opens a link by so many ranges, or closes it if that is negative. It stops at Short, except in a race, and at
 * Extreme, where `pastExtreme` says that the pursuer must now test to keep its quarry in sight.
 */
export function moveLink(chase: Chase, link: Link, ranges: number, by: Mover): { fact: Fact; pastExtreme: boolean } {
  const { pursuer, quarry, range: from } = link;
  const to = Math.max(SHORT, Math.min(LOST, from + ranges));
  setRange(chase, pursuer, quarry, Math.min(EXTREME, to));
  if (from + ranges >= SHORT || chase.mode !== 'race') {
    return {
      fact: { kind: 'sr5-range', pursuer: pursuer.id, quarry: quarry.id, by, from, to },
      pastExtreme: to === LOST,
    };
  }
  overtake(chase, pursuer);
  return { fact: { kind: 'sr5-overtakes', pursuer: pursuer.id, quarry: quarry.id, by }, pastExtreme: false };
}

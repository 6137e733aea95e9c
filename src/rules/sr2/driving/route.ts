/** Changes the gaps, and lays the vehicles out along the route to match. The layout is our reading. */

import { isIn } from '../../engine/chase/roster.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { crossLine } from '../../engine/play/ending.ts';
import { sortFew } from '../../sorting.ts';
import type { Chase, Sr2, Vehicle } from '../schema.ts';
import { gapOf, haveLostSight, isPursuer, leadOver, opponentsInSight, quarriesOf, rivalOf } from './gaps.ts';

/** One move of the whole field, in metres. */
export interface Advance {
  /** What a fleer or a racer covers by itself. */
  covers(vehicle: Vehicle): number;
  /** What the gap of one pair gains. Closing is negative. */
  opens(fleer: Vehicle, pursuer: Vehicle): number;
}

/** A gap stops at 0. A pursuer rides past only an escort, or a fleer that it was told to leave for another. */
function leadsAfter(chase: Chase, pursuer: Vehicle, { opens }: Advance): Record<string, number> {
  const quarry = rivalOf(chase, pursuer);
  if (!quarry) return {};
  const gapAfter = (fleer: Vehicle): number => gapOf(fleer, pursuer) + opens(fleer, pursuer);
  const unneeded = Math.max(0, -gapAfter(quarry));
  const leadAfter = (fleer: Vehicle): number => {
    const lead = leadOver(fleer, pursuer);
    const passes = quarry.id === pursuer.track.quarry || (fleer.owner !== undefined && quarry.owner === undefined);
    if (fleer === quarry || !passes) return lead < 0 ? Math.min(0, -gapAfter(fleer)) : Math.max(0, gapAfter(fleer));
    // It drives on no further than it takes to draw level with its own quarry.
    const after = lead + opens(fleer, pursuer);
    return after >= 0 ? after : Math.min(0, after + unneeded);
  };
  const leads: Record<string, number> = {};
  for (const fleer of opponentsInSight(chase, pursuer)) leads[fleer.id] = leadAfter(fleer);
  return leads;
}

/** What a fleer has covered toward a finish line. */
export function metersCovered({ track }: Vehicle): number {
  return track.position + (track.undrawn ?? 0);
}

/** The foremost quarry covers its own metres. Each other fleer is placed from it, by way of its nearest pursuer. */
function placeFleers(chase: Chase, { covers }: Advance): Vehicle[] {
  const first = sortFew(quarriesOf(chase), (a, b) => b.track.position - a.track.position).at(0);
  const front = first ? first.track.position + covers(first) : 0;
  const fleers = chase.vehicles.filter((vehicle) => isIn(vehicle) && vehicle.side === 'fleeing');
  for (const fleer of fleers) {
    const { track } = fleer;
    const link = first && opponentsInSight(chase, fleer).find((one) => one.track.leads?.[first.id] !== undefined);
    const place = link ? front - leadOver(first, link) + leadOver(fleer, link) : track.position + covers(fleer);
    track.undrawn = metersCovered(fleer) + covers(fleer) - place || undefined;
    track.position = place;
  }
  return fleers;
}

/** A pursuer is drawn at its gap to its own quarry, but never in front of one that it has not passed. */
function placePursuer(chase: Chase, pursuer: Vehicle, fleers: readonly Vehicle[]): void {
  const quarry = rivalOf(chase, pursuer);
  const { track } = pursuer;
  const seen = fleers.filter((fleer) => !haveLostSight(fleer, pursuer));
  if (quarry) {
    let place = quarry.track.position - leadOver(quarry, pursuer);
    for (const fleer of seen)
      if (fleer.owner === undefined && leadOver(fleer, pursuer) >= 0) place = Math.min(place, fleer.track.position);
    track.position = place;
  }
  const untrue = seen.filter((fleer) => leadOver(fleer, pursuer) !== fleer.track.position - track.position);
  track.leads =
    untrue.length > 0 ? Object.fromEntries(untrue.map((fleer) => [fleer.id, leadOver(fleer, pursuer)])) : undefined;
}

/** A drone beside its owner has their place and their gaps, whatever it rolled. */
function keepStation(chase: Chase, drone: Vehicle): void {
  const owner = stationOf(chase, drone);
  if (!owner) return;
  const { position, undrawn, leads } = owner.track;
  Object.assign(drone.track, { position, undrawn, leads: leads && { ...leads } });
  for (const { track } of chase.vehicles) {
    const lead = track.leads?.[owner.id];
    if (lead === undefined) delete track.leads?.[drone.id];
    else track.leads = { ...track.leads, [drone.id]: lead };
  }
}

function advanceChase(chase: Chase, move: Advance): void {
  const pursuers = chase.vehicles.filter((vehicle) => isIn(vehicle) && isPursuer(chase, vehicle));
  const leads = chase.vehicles.map((one) => (pursuers.includes(one) ? leadsAfter(chase, one, move) : undefined));
  chase.vehicles.forEach(({ track }, place) => {
    track.leads = leads[place];
  });
  const fleers = placeFleers(chase, move);
  for (const pursuer of pursuers) placePursuer(chase, pursuer, fleers);
  for (const vehicle of chase.vehicles) keepStation(chase, vehicle);
  // Nobody overtakes a quarry that has got away, so the board goes on measuring from it.
  for (const { status, track } of chase.vehicles) {
    if (status === 'escaped')
      track.position = Math.max(track.position, ...quarriesOf(chase).map((one) => one.track.position));
  }
  for (const fleer of fleers) crossLine(chase, fleer, metersCovered(fleer) - move.covers(fleer), metersCovered(fleer));
}

function advanceRace(chase: Chase, { covers }: Advance): void {
  for (const racer of chase.vehicles.filter(isIn)) {
    const from = racer.track.position;
    racer.track.position += covers(racer);
    racer.track.leads = undefined;
    racer.track.undrawn = undefined;
    crossLine(chase, racer, from, racer.track.position);
  }
}

/** Moves everyone at once. It gives a way to tell each vehicle how its gap changed, if it has one. */
export function advance(chase: Chase, move: Advance): (vehicle: Vehicle) => Sr2['fact'] | undefined {
  if (chase.mode === 'race' || chase.unread) {
    (chase.mode === 'race' ? advanceRace : advanceChase)(chase, move);
    return () => undefined;
  }
  const gapsOf = (vehicle: Vehicle): Map<Vehicle, number> =>
    new Map(opponentsInSight(chase, vehicle).map((other) => [other, gapOf(vehicle, other)]));
  const was = new Map(chase.vehicles.map((vehicle) => [vehicle, gapsOf(vehicle)]));
  advanceChase(chase, move);
  return (vehicle) => {
    // Its rival is the one that it has after the move, unless the last quarry has just crossed the line.
    const [nearestBefore] = was.get(vehicle)?.keys() ?? [];
    const rival = rivalOf(chase, vehicle) ?? nearestBefore;
    const before = rival && was.get(vehicle)?.get(rival);
    if (!rival || before === undefined) return undefined;
    return { kind: 'sr2-gap', vehicle: vehicle.id, rival: rival.id, before, after: gapOf(vehicle, rival) };
  };
}

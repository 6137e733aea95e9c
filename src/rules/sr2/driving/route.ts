import { RANGE_BANDS } from '../../classic/combat/ranges.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { isIn, opponentsOf } from '../../engine/chase/roster.ts';
import { crossLine } from '../../engine/play/ending.ts';
import { ruleIs } from '../data/rulesets.ts';
import { RAM_GAP_METERS, RANGES } from '../data/tables.ts';
import { cruisingSpeed } from '../driver.ts';
import type { Chase, Vehicle } from '../schema.ts';

/** The opponents that a vehicle is still in touch with, the nearest first. */
export function opponentsInSight(chase: Chase, vehicle: Vehicle): Vehicle[] {
  return opponentsOf(chase, vehicle)
    .filter((other) => !vehicle.track.lost.includes(other.id) && !other.track.lost.includes(vehicle.id))
    .sort((a, b) => gapBetween(vehicle, a) - gapBetween(vehicle, b));
}

/** Whom a vehicle measures its gap against: the quarry that it picked, or the nearest that is no escort. */
export function rivalOf(chase: Chase, vehicle: Vehicle): Vehicle | undefined {
  const seen = opponentsInSight(chase, vehicle);
  const picked = seen.find(({ id }) => id === vehicle.track.quarry);
  const pursues = chase.mode !== 'race' && vehicle.side === 'pursuing';
  return picked ?? (pursues ? seen.find(({ owner }) => owner === undefined) : undefined) ?? seen[0];
}

/** The word for a gap. We take the bands of an assault rifle. */
export function gapName(meters: number): string {
  if (meters <= RAM_GAP_METERS) return 'contact';
  return RANGE_BANDS[RANGES['assault rifle'].findIndex((limit) => meters <= limit)]?.name ?? 'distant';
}

/** The attacks that this turn's Position Test allows to each person aboard (SR2 p. 106). */
export function attackAllowance({ track: { bid } }: Vehicle): number {
  const successes = bid?.successes ?? 0;
  return bid?.intent === 'fight' ? successes : Math.floor(successes / 2);
}

/** Position Test successes. A vehicle that has stopped counts as having none. */
export function successesOf({ track }: Vehicle): number {
  return track.stopped ? 0 : (track.bid?.successes ?? 0);
}

function movement(vehicle: Vehicle): number {
  const successes = successesOf(vehicle);
  return vehicle.track.bid?.intent === 'fight' ? Math.floor(successes / 2) : successes;
}

/** The metres by which a vehicle opens a gap with these successes. Closing is negative. */
function pull(vehicle: Vehicle, successes = movement(vehicle)): number {
  return (vehicle.track.bid?.opens ? 1 : -1) * successes * cruisingSpeed(vehicle);
}

function gapAfter(chase: Chase, one: Vehicle, other: Vehicle): number {
  const contested = one.track.bid?.opens !== other.track.bid?.opens && ruleIs(chase, 'chase-distance', 'net');
  const net = movement(one) - movement(other);
  const change = contested ? pull(net > 0 ? one : other, Math.abs(net)) : pull(one) + pull(other);
  return Math.max(0, gapBetween(one, other) + change);
}

/**
 * The rules give gaps, not places, so the rest is our reading. A fleer covers its own movement, or stands if it
 * closes. Each pursuer is placed by its gap to its quarry, and a closing fleer that nobody follows by its gap too.
 */
function chasePlaces(chase: Chase, moving: Vehicle[]): Map<Vehicle, number> {
  const places = new Map<Vehicle, number>();
  const follow = (vehicle: Vehicle, rival: Vehicle): void => {
    const lead = Math.sign(vehicle.track.position - rival.track.position) || (vehicle.side === 'fleeing' ? 1 : -1);
    places.set(vehicle, (places.get(rival) ?? rival.track.position) + lead * gapAfter(chase, vehicle, rival));
  };
  const fleers = moving.filter(({ side }) => side === 'fleeing');
  for (const fleer of fleers) places.set(fleer, fleer.track.position + Math.max(0, pull(fleer)));
  const followed = new Set<Vehicle>();
  for (const pursuer of moving.filter(({ side }) => side === 'pursuing')) {
    const quarry = rivalOf(chase, pursuer);
    if (!quarry) continue;
    followed.add(quarry);
    follow(pursuer, quarry);
  }
  for (const fleer of fleers) {
    const pursuer = followed.has(fleer) || pull(fleer) >= 0 ? undefined : rivalOf(chase, fleer);
    if (pursuer) follow(fleer, pursuer);
  }
  return places;
}

/** By net successes, the successes that every racer has go at the slowest one's speed. For two, that is the rule. */
function racePlaces(chase: Chase, moving: Vehicle[]): Map<Vehicle, number> {
  const shared = ruleIs(chase, 'chase-distance', 'net') ? Math.min(...moving.map(movement)) : 0;
  const base = shared * Math.min(...moving.map(cruisingSpeed));
  return new Map(
    moving.map((racer) => [racer, racer.track.position + base + (movement(racer) - shared) * cruisingSpeed(racer)]),
  );
}

/** Moves everyone by this turn's Position Tests. */
export function moveEveryone(chase: Chase): void {
  const moving = chase.vehicles.filter(isIn);
  for (const [vehicle, to] of chase.mode === 'race' ? racePlaces(chase, moving) : chasePlaces(chase, moving)) {
    crossLine(chase, vehicle, vehicle.track.position, to);
    vehicle.track.position = to;
  }
}

/** What the successes of a Position Test come to (SR2 p. 106). */

import { isIn } from '../../engine/chase/roster.ts';
import { ruleIs } from '../data/rulesets.ts';
import { cruisingSpeed } from '../driver.ts';
import type { Chase, Vehicle } from '../schema.ts';
import type { Advance } from './route.ts';

/** The attacks that this turn's Position Test allows to each person aboard. */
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

function gapChange(chase: Chase, one: Vehicle, other: Vehicle): number {
  const contested = one.track.bid?.opens !== other.track.bid?.opens && ruleIs(chase, 'chase-distance', 'net');
  const net = movement(one) - movement(other);
  return contested ? pull(net > 0 ? one : other, Math.abs(net)) : pull(one) + pull(other);
}

/** By net successes, the successes that every racer has go at the slowest one's speed. For two, that is the rule. */
function racing(chase: Chase): Advance['covers'] {
  const racers = chase.vehicles.filter(isIn);
  const shared = ruleIs(chase, 'chase-distance', 'net') ? Math.min(...racers.map(movement)) : 0;
  const base = shared * Math.min(...racers.map(cruisingSpeed));
  return (racer) => base + (movement(racer) - shared) * cruisingSpeed(racer);
}

/** The move that this turn's Position Tests make. A fleer that closes the gap covers nothing. */
export function turnAdvance(chase: Chase): Advance {
  return {
    covers: chase.mode === 'race' ? racing(chase) : (fleer) => Math.max(0, pull(fleer)),
    opens: (fleer, pursuer) => gapChange(chase, fleer, pursuer),
  };
}

/** What a chase action asks of its driver and its target (SR5 p. 204). */

import { isIn } from '../../engine/chase/roster.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { SHORT } from '../data/tables.ts';
import { requireInControl } from '../driver.ts';
import type { Chase, Seat, Vehicle } from '../schema.ts';
import { leaderOf, rangeBetween, rangeName } from './links.ts';
import { targetOf } from './route.ts';
import { isOnFoot } from './vehicle.ts';

export function requireChaseAction(chase: Chase, seat: Seat): Result<void> {
  if (chase.mode !== 'tactical') return requireInControl(chase, seat);
  return refuse('Tactical combat has no chase actions. Use /act control to:, ram or /drive, or set mode to chase.');
}

/** Refuses a member of a group what only its leader does. */
export function requireLeads(chase: Chase, { vehicle }: Seat): Result<void> {
  const leader = leaderOf(chase, vehicle);
  if (leader === vehicle) return;
  if (stationOf(chase, vehicle))
    return refuse(`${vehicle.name} keeps beside its owner. Send it off with /act order first.`);
  return refuse(`${leader.name} leads this group and rolls that for all. The GM can set group to 0 to split it off.`);
}

export function targetAtShort(chase: Chase, seat: Seat, wanted: number | undefined, what: string): Result<Vehicle> {
  const target = requireChaseAction(chase, seat) ?? targetOf(chase, seat.vehicle, wanted);
  if (refused(target)) return target;
  if (!isIn(target)) return refuse(`${target.name} is out of the chase (${target.status}). Name another target.`);
  if (isOnFoot(target)) return refuse(`${target.name} is on foot. The GM can set mode to tactical for that.`);
  const gap = rangeBetween(chase, seat.vehicle, target);
  if (gap === SHORT) return target;
  if (gap === undefined) return refuse(`${target.name} is at no known range. The GM can set quarry and range.`);
  return refuse(`A ${what} needs Short range, and ${target.name} is at ${rangeName(gap)}. Close with /act catch-up.`);
}

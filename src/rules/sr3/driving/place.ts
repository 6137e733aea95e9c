import { startingPosition } from '../../classic/driving/gaps.ts';
import { leaderOf } from '../../classic/driving/road.ts';
import { driverOf, opponentsOf } from '../../engine/chase/roster.ts';
import { isOnFoot } from '../driver.ts';
import type { Chase, Seat, Sr3, Vehicle } from '../schema.ts';
import { hasContact } from './contact.ts';

/** A fixed way behind a hidden quarry would show where it is, so a newcomer then joins the foremost searcher. */
function searchParty(chase: Chase, newcomer: Vehicle): number | undefined {
  const quarry = leaderOf(chase);
  if (!quarry || newcomer.side === 'fleeing' || newcomer.owner !== undefined) return undefined;
  const seekers = opponentsOf(chase, quarry);
  if (seekers.every((seeker) => hasContact(seeker, quarry))) return undefined;
  return Math.max(...seekers.map(({ track }) => track.position));
}

/** Someone on foot has no vehicle, so the `body` that is given for them is their own. */
function embody(chase: Chase, walker: Vehicle): void {
  const person = driverOf(chase, walker);
  if (walker.stats.body === 0 || walker.assumed.includes('body') || !person.assumed.includes('driverBody')) return;
  person.stats.body = walker.stats.body;
  person.assumed = person.assumed.filter((key) => key !== 'driverBody');
}

export function place(chase: Chase, vehicle: Vehicle): void {
  const { topSpeed, stallSpeed = 0 } = vehicle.stats;
  vehicle.track.speed = isOnFoot(vehicle) ? 0 : Math.max(stallSpeed, Math.floor(topSpeed / 2));
  vehicle.track.position = searchParty(chase, vehicle) ?? startingPosition(chase, vehicle);
  if (isOnFoot(vehicle)) embody(chase, vehicle);
  if (chase.loose) vehicle.assumed = [...vehicle.assumed, 'speed'];
}

export function describedBy({ vehicle }: Seat): Sr3['field'][] | undefined {
  return isOnFoot(vehicle) ? ['type', 'speed', 'distance', 'quickness', 'reaction', 'driverBody'] : undefined;
}

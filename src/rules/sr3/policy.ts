import type { Move } from '../engine/edition.ts';
import { isAtTheWheel } from './driver.ts';
import { hiddenFrom } from './hiding.ts';
import { inRammingRange } from './ram.ts';
import { opponentsInSight } from './route.ts';
import { SAFE_BRAKING } from './speed.ts';
import type { Chase, Seat } from './types.ts';

/** What a seat might do, the likeliest first. */
export function moves(chase: Chase, seat: Seat): Move[] {
  const { vehicle } = seat;
  const searches = hiddenFrom(chase, vehicle).map(({ id }) => ({ action: 'relocate', options: { target: id } }));
  if (!isAtTheWheel(seat)) return searches;
  const rams = opponentsInSight(chase, vehicle)
    .filter((opponent) => inRammingRange(vehicle, opponent))
    .map(({ id }) => ({ action: 'ram', options: { target: id } }));
  const brake = {
    action: 'brake',
    options: { to: Math.max(0, vehicle.track.speed - SAFE_BRAKING * vehicle.stats.accel) },
  };
  const usual = [{ action: 'accelerate' }, { action: 'hide' }, { action: 'position' }];
  return vehicle.side === 'fleeing' ? [...usual, ...rams, brake] : [...searches, ...rams, ...usual, brake];
}

export function policy(chase: Chase, seat: Seat): Move & { reason: string } {
  return { ...(moves(chase, seat)[0] ?? { action: 'pass' }), reason: 'the likeliest move' };
}

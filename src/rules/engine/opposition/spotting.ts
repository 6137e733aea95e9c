/** A pursuer's driver with an action to spare calls the road for another car. Passengers do so by the crew's rules. */

import { refused } from '../../refusal.ts';
import type { Seat } from '../chase/model.ts';
import { driverOf, isDriving, isIn } from '../chase/roster.ts';
import { actionsOf } from '../common/actions.ts';
import type { Decision } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';

/** One who only tails has no use for a better line. */
function isSpare({ person }: Seat, { action }: Decision): boolean {
  return action === 'pass' || action === 'done' || (action === 'position' && person.stance === 'tail');
}

export function withSpotting({ edition, chase }: Game, seat: Seat, usual: Decision): Decision {
  const { person, vehicle } = seat;
  if (!isSpare(seat, usual) || !isDriving(seat) || person.half) return usual;
  if (chase.mode !== 'chase' || vehicle.side !== 'pursuing') return usual;
  const spot = actionsOf(edition).get('spot');
  if (!spot || edition.turn.caution?.(chase, seat, 'spot', 'complex')) return usual;
  for (const ally of chase.vehicles) {
    if (ally === vehicle || ally.side !== vehicle.side || !isIn(ally)) continue;
    const options = { target: ally.id, hazard: false };
    if (driverOf(chase, ally).stance !== 'tail' && !refused(spot.plan(chase, seat, options))) {
      return { action: 'spot', options, reason: 'can do nothing from here' };
    }
  }
  return usual;
}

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

/** The move by which this driver would spot for an ally, if there is one that it could help. */
export function spotForAlly({ edition, chase }: Game, seat: Seat): Decision | undefined {
  const { person, vehicle } = seat;
  if (!isDriving(seat) || person.half || chase.mode !== 'chase' || vehicle.side !== 'pursuing') return undefined;
  const spot = actionsOf(edition).get('spot');
  if (!spot || edition.turn.caution?.(chase, seat, 'spot', 'complex')) return undefined;
  for (const ally of chase.vehicles) {
    if (ally === vehicle || ally.side !== vehicle.side || !isIn(ally)) continue;
    const options = { target: ally.id, hazard: false };
    if (driverOf(chase, ally).stance !== 'tail' && !refused(spot.plan(chase, seat, options))) {
      return { action: 'spot', options, reason: 'to help the others' };
    }
  }
}

export function withSpotting(game: Game, seat: Seat, usual: Decision): Decision {
  return (isSpare(seat, usual) && spotForAlly(game, seat)) || usual;
}

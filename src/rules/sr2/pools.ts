import { COMBAT_POOL, CONTROL_POOL, combatPoolSize, controlPoolOffer } from '../classic/pools.ts';
import { slotsOf } from '../engine/order.ts';
import { seatOf } from '../engine/roster.ts';
import type { PoolOffer } from '../engine/steps.ts';
import { drivingRating, reactionOf, rigOf } from './driver.ts';
import { ruleIs } from './rulesets.ts';
import type { Chase, Person, Seat } from './types.ts';

/** Natural Reaction + 2 × VCR, and only for a rigged driver (SR2 pp. 84-85). */
function controlPoolSize(seat: Seat): number {
  return rigOf(seat) > 0 ? reactionOf(seat) : 0;
}

export function controlPool(chase: Chase, seat: Seat): PoolOffer {
  return controlPoolOffer(chase, seat.person, controlPoolSize(seat), drivingRating(seat).poolCap);
}

/** Dice put into the Position Test stay out for the whole turn. */
function refreshedSize(seat: Seat): number {
  return Math.max(0, controlPoolSize(seat) - seat.person.track.positionDice);
}

/** The pool as it will be for the seat's next action, which may refill it first. */
export function actionPool(chase: Chase, seat: Seat): PoolOffer {
  const { person } = seat;
  const refills = ruleIs(chase, 'pool-refresh', 'action') && person.track.phasesReached <= person.acted;
  if (!refills || chase.queue.length > 0) return controlPool(chase, seat);
  return controlPool(chase, { ...seat, person: { ...person, pools: { [CONTROL_POOL]: refreshedSize(seat) } } });
}

export function refillPools(chase: Chase, person: Person): void {
  Object.assign(person.track, { attacks: 0, phasesReached: 0, positionDice: 0 });
  if (person.autopilot) return;
  person.pools = {
    [CONTROL_POOL]: controlPoolSize(seatOf(chase, person)),
    [COMBAT_POOL]: combatPoolSize(person.stats),
  };
}

/** Play has come to this phase. A rigger's pool refills at each phase of their own, whether or not they use it. */
export function reachPhase(chase: Chase, phase: number): void {
  if (!ruleIs(chase, 'pool-refresh', 'action')) return;
  for (const person of chase.people) {
    const reached = slotsOf({ ...person, acted: 0, done: false }).filter(({ score }) => score >= phase).length;
    if (reached <= person.track.phasesReached) continue;
    person.track.phasesReached = reached;
    person.pools[CONTROL_POOL] = refreshedSize(seatOf(chase, person));
  }
}

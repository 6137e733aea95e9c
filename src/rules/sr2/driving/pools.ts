import { CONTROL_POOL, controlPoolOffer, controlPoolSize, fillPools } from '../../classic/pools.ts';
import type { PoolOffer } from '../../engine/edition/asks.ts';
import { slotsOf } from '../../engine/play/initiative.ts';
import { ruleIs } from '../data/rulesets.ts';
import { drivingRating, naturalReaction, rigOf } from '../driver.ts';
import type { Chase, Person, Seat } from '../schema.ts';

function fullPool(person: Person): number {
  return controlPoolSize(naturalReaction(person), person.stats.rig);
}

export function controlPool(chase: Chase, seat: Seat): PoolOffer {
  return controlPoolOffer(chase, seat.person, rigOf(seat) > 0 ? fullPool(seat.person) : 0, drivingRating(seat).poolCap);
}

/** Dice put into the Position Test stay out for the whole turn. */
function refreshedSize(person: Person): number {
  return Math.max(0, fullPool(person) - person.track.positionDice);
}

/** The pool as it will be for the seat's next action, which may refill it first. */
export function actionPool(chase: Chase, seat: Seat): PoolOffer {
  const { person } = seat;
  const refills = ruleIs(chase, 'pool-refresh', 'action') && person.track.phasesReached <= person.acted;
  if (!refills || chase.queue.length > 0) return controlPool(chase, seat);
  return controlPool(chase, { ...seat, person: { ...person, pools: { [CONTROL_POOL]: refreshedSize(person) } } });
}

export function refillPools(person: Person): void {
  Object.assign(person.track, { attacks: 0, phasesReached: 0, positionDice: 0 });
  fillPools(person, naturalReaction(person));
}

/** Play has come to this phase. A rigger's pool refills at each phase of their own, whether or not they use it. */
export function reachPhase(chase: Chase, phase: number): void {
  if (!ruleIs(chase, 'pool-refresh', 'action')) return;
  for (const person of chase.people) {
    const reached = slotsOf({ ...person, acted: 0, done: false }).filter(({ score }) => score >= phase).length;
    if (reached <= person.track.phasesReached) continue;
    person.track.phasesReached = reached;
    person.pools[CONTROL_POOL] = refreshedSize(person);
  }
}

import { CONTROL_POOL, controlPoolOffer, controlPoolSize, fillPools } from '../../classic/pools.ts';
import type { PoolOffer } from '../../engine/edition/asks.ts';
import { nextScore, passesAt } from '../../engine/play/initiative.ts';
import { fillMagicPool } from '../crew/book.ts';
import { ruleIs } from '../data/rulesets.ts';
import { drivingRating, naturalReaction, rigOf } from '../driver.ts';
import type { Chase, Person, Seat } from '../schema.ts';

function fullPool(person: Person): number {
  return controlPoolSize(naturalReaction(person), person.stats.rig);
}

export function controlPool(chase: Chase, seat: Seat): PoolOffer {
  if (rigOf(seat) === 0) return controlPoolOffer(chase, seat.person, 0, 0);
  return controlPoolOffer(chase, seat.person, fullPool(seat.person), drivingRating(seat).poolCap);
}

/** Dice put into the Position Test stay out for the whole turn. */
function refreshedSize(person: Person): number {
  return Math.max(0, fullPool(person) - person.track.positionDice);
}

/** How many phases of their own a person has had once play has come to this one. */
function phasesBy(person: Person, phase: number): number {
  return passesAt(person.initiative - Math.max(0, phase - 1));
}

/**
 * A seat as it will be when `actor` takes their next action, for odds that are worked out beforehand. If play reaches a
 * phase that refills its pool on the way, that is a copy. Once the action is under way, it is the seat itself.
 */
export function seatAtAction(chase: Chase, seat: Seat, actor: Person): Seat {
  if (!ruleIs(chase, 'pool-refresh', 'action') || chase.queue.length > 0) return seat;
  const { person } = seat;
  const next = nextScore(actor);
  if (next === undefined || phasesBy(person, next) <= person.track.phasesReached) return seat;
  return { ...seat, person: { ...person, pools: { ...person.pools, [CONTROL_POOL]: refreshedSize(person) } } };
}

/** The pool for the seat's own action. */
export function actionPool(chase: Chase, seat: Seat): PoolOffer {
  return controlPool(chase, seatAtAction(chase, seat, seat.person));
}

export function refillPools(person: Person): void {
  const { track } = person;
  track.attacks = 0;
  track.phasesReached = 0;
  track.positionDice = 0;
  fillPools(person, naturalReaction(person));
  fillMagicPool(person);
}

/** Play has come to this phase. A rigger's pool refills at each phase of their own, whether or not they use it. */
export function reachPhase(chase: Chase, phase: number): void {
  if (!ruleIs(chase, 'pool-refresh', 'action')) return;
  for (const person of chase.people) {
    const reached = phasesBy(person, phase);
    if (reached <= person.track.phasesReached) continue;
    person.track.phasesReached = reached;
    person.pools[CONTROL_POOL] = refreshedSize(person);
  }
}

/** The pool dice that go into resisting damage, and the chance that it gets through. */

import { isDown } from '../../classic/combat/monitor.ts';
import { CONTROL_POOL, combatPoolOffer } from '../../classic/pools.ts';
import type { Later, PoolOffer, RollAsk } from '../../engine/edition/asks.ts';
import { controlPool, drivingSkill } from '../driver.ts';
import type { Chase, Person, Seat, Sr3 } from '../schema.ts';

function byStandingOrder({ track }: Person, offer: PoolOffer, spare: number): PoolOffer {
  offer.spend = { spare: Math.max(0, spare), max: offer.max, none: 0, ask: undefined }[track.resistPool];
  return offer;
}

/** By default a rigger spends only the dice that the Crash Test to come could not use anyway. */
export function resistancePool(chase: Chase, seat: Seat, testMayFollow: boolean): PoolOffer {
  const offer = controlPool(chase, seat);
  const kept = testMayFollow && !chase.loose ? drivingSkill(seat).poolCap : 0;
  return byStandingOrder(seat.person, offer, kept > 0 ? (seat.person.pools[CONTROL_POOL] ?? 0) - kept : offer.max);
}

/** The Combat Pool that a person puts into resisting damage: all that they may, unless they are down. */
export function survivalPool(person: Person, cap?: number): PoolOffer | undefined {
  const offer = combatPoolOffer(person, cap);
  return isDown(person.track) ? undefined : byStandingOrder(person, offer, offer.max);
}

/** The chance that a resistance roll leaves more boxes filled than its success would. Without a roll, no harm is done. */
export function chanceOfHarm(resistance: RollAsk<Sr3> | undefined, later: Later): number {
  if (!resistance) return 0;
  const { needs = 0, worth } = resistance;
  return later(resistance, ({ result }) => worth?.(result, 0) !== worth?.(needs, 0));
}

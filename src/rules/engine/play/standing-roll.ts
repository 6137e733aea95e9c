/** What goes into a roll that nobody is asked about. */

import type { Chase, Values } from '../chase/model.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { RollAsk } from '../edition/asks.ts';
import { isAtHazard } from '../road/ahead.ts';

export function usualPoolDice({ pool }: RollAsk): number {
  return pool ? Math.min(pool.max, pool.spend ?? pool.suggested ?? pool.max) : 0;
}

export function usualPool(ask: RollAsk): Values {
  return ask.pool ? { pool: usualPoolDice(ask) } : {};
}

/** The options with which a roll is made unasked, by an NPC or under a standing order. */
export function standingRoll(chase: Chase, ask: RollAsk, automatic = isAutomatic(ask.who)): Values | undefined {
  if (automatic) return usualPool(ask);
  const { pool, routine, who } = ask;
  if (who.orders.dice === 'own' && !routine) return undefined;
  if (!pool || pool.max === 0 || pool.spend !== undefined || who.orders.crashPool === 'none') return {};
  // A hazard is one tap, whatever follows from it.
  return who.orders.crashPool === 'max' || chase.loose || isAtHazard(chase) ? { pool: pool.max } : undefined;
}

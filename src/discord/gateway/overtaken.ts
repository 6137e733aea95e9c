import { SnowflakeUtil } from 'discord.js';
import type { Request } from '../../commands/core/request.ts';
import { Repeat } from '../../state/errors.ts';
import type { Log } from '../../state/log.ts';

/** No event comes as long after its input as the fifteen minutes that its token lasts. */
const LONGEST_LAG_MS = 15 * 60_000;

/**
 * Throws if an input that is about to be stored has been answered already. A refusal leaves no trace in the store,
 * so another process may have refused it before a later input made it legal. Only Discord knows: `claim` makes the
 * first response, and says whether it was the first.
 */
export async function requireUnanswered(
  log: Log,
  { id, channelId }: Request,
  claim: () => Promise<boolean>,
): Promise<void> {
  const newest = await log.newestIdIn(channelId);
  if (newest === undefined || BigInt(newest) <= BigInt(id)) return;
  if (SnowflakeUtil.timestampFrom(newest) - SnowflakeUtil.timestampFrom(id) > LONGEST_LAG_MS) return;
  if ((await log.entry(id)) || !(await claim())) throw new Repeat();
}

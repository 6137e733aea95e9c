/** Discord resets a token that logs in more than 1,000 times in a day, as a bot that is restarted in a loop could. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocketManager } from '@discordjs/ws';
import type { APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import type { Logger } from 'pino';

const LOW_SHARE = 0.1;
/** Kept back for the shards of a running bot, which log in again when they lose their session. */
const RESERVE_SHARE = 0.02;

/** How long a start must wait so that the day's logins last, even if every start fails. Usually 0. */
export function loginWaitMs({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  if (remaining - shards >= total * LOW_SHARE) return 0;
  const startsLeft = Math.floor((remaining - total * RESERVE_SHARE) / shards);
  return Math.ceil(reset_after / Math.max(startsLeft, 1));
}

/** Makes that wait, by the limit that discord.js has just fetched. */
export async function paceLogin(manager: WebSocketManager, log: Logger): Promise<void> {
  const { session_start_limit: limit } = await manager.fetchGatewayInformation();
  const wait = loginWaitMs(limit, (await manager.getShardIds()).length);
  if (wait === 0) return;
  const seconds = Math.ceil(wait / 1000);
  log.warn({ remaining: limit.remaining, seconds }, "Few of the day's logins are left, so this start waits");
  await sleep(wait);
}

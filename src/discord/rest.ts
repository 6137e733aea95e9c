import type { RateLimitData, RESTOptions } from '@discordjs/rest';
import type { Logger } from 'pino';
import { Agent } from 'undici';

/** A table makes an input every few seconds, and undici by itself drops a connection that is idle for four. */
const KEEP_ALIVE_MS = 60_000;
/** Shorter waits are part of ordinary play. */
const LONG_WAIT_MS = 5000;

export const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });

export function warnIfLong({ method, route, retryAfter, global }: RateLimitData, log: Logger): void {
  const seconds = Math.ceil(retryAfter / 1000);
  // The URL holds a token, and the route does not.
  if (retryAfter > LONG_WAIT_MS) log.warn({ method, route, seconds, global }, 'Discord has set a long rate limit');
}

/**
 * What every REST client shares: the connections to Discord, and a warning when a rate limit is long. A request
 * for which `givesUp` is true fails with a RateLimitError, and any other waits the limit out.
 */
export function restOptions(
  apiUrl: string | undefined,
  log: Logger,
  givesUp: (limit: RateLimitData) => boolean = () => false,
): Partial<RESTOptions> {
  // The library's `rateLimited` event misses a 429 that it did not foresee. This is asked about every wait.
  function rejectOnRateLimit(limit: RateLimitData): boolean {
    warnIfLong(limit, log);
    return givesUp(limit);
  }
  return { ...(apiUrl !== undefined && { api: apiUrl }), agent, rejectOnRateLimit };
}

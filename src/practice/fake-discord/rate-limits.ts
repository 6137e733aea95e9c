import { ApiError } from './errors.ts';

/** How many public messages a channel takes in so many milliseconds. It takes as many edits again. */
export type RateLimit = { posts: number; perMs: number };

/** Counts by channel, whichever route is used. That is stricter than Discord is known to be with interactions. */
export class RateLimits {
  /** Nothing is limited while this is unset. */
  limit: RateLimit | undefined;
  /** How many requests were answered with a 429. */
  turnedAway = 0;
  readonly #windows = new Map<string, { endsAt: number; used: number }>();
  #headers: Record<string, string> | undefined;

  /** Counts the request in hand, or throws a 429. */
  charge(kind: 'post' | 'edit', channelId: string): void {
    if (!this.limit) return;
    const { posts, perMs } = this.limit;
    const [key, now] = [`${kind} ${channelId}`, performance.now()];
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { endsAt: now + perMs, used: 0 };
    this.#windows.set(key, window);
    const seconds = Math.ceil(window.endsAt - now) / 1000;
    window.used++;
    this.#headers = {
      'x-ratelimit-bucket': kind,
      'x-ratelimit-limit': `${posts}`,
      'x-ratelimit-remaining': `${Math.max(0, posts - window.used)}`,
      'x-ratelimit-reset-after': `${seconds}`,
    };
    if (window.used <= posts) return;
    this.turnedAway++;
    this.#headers = { ...this.#headers, 'retry-after': `${seconds}`, 'x-ratelimit-scope': 'shared' };
    throw new ApiError('You are being rate limited');
  }

  /** The headers for the request in hand, if it was counted. */
  takeHeaders(): Record<string, string> | undefined {
    const headers = this.#headers;
    this.#headers = undefined;
    return headers;
  }
}

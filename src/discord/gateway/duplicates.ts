import { type Client, Events, GatewayDispatchEvents, RESTEvents, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** A repeat is told by its id for this many events. Beyond that the log tells those that were stored. */
const REMEMBERED_IDS = 5000;
/** A first response counts for three seconds, and needs some of that for the way. */
const TOO_OLD_MS = 2500;

/** Picks out the events that must not be acted on: repeats, and replays that are too old to answer. */
export class Duplicates {
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  readonly #resuming = new Set<number>();
  /** Discord's time less the monotonic clock. The host's own time of day may be anything. */
  #offsetMs: number | undefined;

  constructor(client: Client) {
    client.rest.once(RESTEvents.Response, (_, { headers }) => {
      const time = Date.parse(headers.get('date') ?? '');
      if (!Number.isNaN(time)) this.#offsetMs ??= time - performance.now();
    });
    client.on(Events.ShardReconnecting, (shardId) => this.#resuming.add(shardId));
    for (const caughtUp of [GatewayDispatchEvents.Resumed, GatewayDispatchEvents.Ready])
      client.ws.on(caughtUp, (_: unknown, shardId: number) => this.#resuming.delete(shardId));
  }

  isRepeat(id: string): boolean {
    const seen = this.#seen.has(id);
    this.#seen.set(id, true);
    return seen;
  }

  /** A live event is never too old. Its id tells Discord's time, by which the replayed ones are judged. */
  isTooOld(id: string, shardId: number): boolean {
    const offsetMs = SnowflakeUtil.timestampFrom(id) - performance.now();
    if (this.#resuming.has(shardId)) return this.#offsetMs !== undefined && this.#offsetMs - offsetMs > TOO_OLD_MS;
    this.#offsetMs = offsetMs;
    return false;
  }
}

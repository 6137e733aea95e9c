import type { APIEmbed } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { parseControlId } from '../../views/controls.ts';
import { customIds } from '../../views/message.ts';
import type { Api, InteractionRef } from './api.ts';
import type { Sending } from './outbox.ts';
import { textOf } from './payloads.ts';

const MOST_CHASES = 10_000;

interface Call {
  messageId: Promise<string | undefined>;
  origin: InteractionRef | undefined;
  /** All but the last, which says how the chase stood. */
  embeds: APIEmbed[];
}

/**
 * The newest ping of each chase, so that an undo can take away its buttons and its word on who is up. One that is forgotten, after a restart or
 * a long while, keeps buttons that only say that they are out of date.
 */
export class LastCalls {
  readonly #calls: LRUCache<string, Call>;
  readonly #api: Api;

  constructor(api: Api, keptMs: number) {
    this.#api = api;
    this.#calls = new LRUCache({ max: MOST_CHASES, ttl: keptMs });
  }

  /** A ping that is also a board is left to the board's own edits. */
  track({ post, messageId }: Sending, origin: InteractionRef | undefined): void {
    const { pings = [], components = [], embeds = [] } = post.message;
    const chaseId = pings.length > 0 && parseControlId(components.flatMap(customIds)[0] ?? '')?.chaseId;
    if (!chaseId) return;
    if (post.boardOf) this.#calls.delete(chaseId);
    else this.#calls.set(chaseId, { messageId: messageId.catch(() => undefined), origin, embeds: embeds.slice(0, -1) });
  }

  /** Call it before the ping that follows is tracked. */
  async withdraw(channelId: string, chaseId: string): Promise<void> {
    const call = this.#calls.get(chaseId);
    this.#calls.delete(chaseId);
    const messageId = await call?.messageId;
    if (!call || !messageId) return;
    const left = textOf({ message: { content: 'Out of date after an undo.', embeds: call.embeds } });
    await this.#api.editInChannel(channelId, messageId, left, call.origin);
  }
}

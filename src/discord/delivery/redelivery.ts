import type { Logger } from 'pino';
import { FAILURES, type LateResult, lateResult } from '../../commands/core/recovery.ts';
import type { Audiences } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import type { Tasks } from '../tasks.ts';
import { type Api, type InteractionRef, isRefusal } from './api.ts';
import type { BoardUpdates } from './board-updates.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** A commit that was cut off can still be on its way to the disk, so one look for it is not enough. */
const LOOKS_FOR_A_COMMIT = 2;

/** An interaction that has had its first response, so that its token can post. */
export interface OpenInteraction {
  origin: InteractionRef;
  userId: string;
}

/** A stored input whose result has not been seen to arrive, or not been noted as having arrived. */
export interface Undelivered {
  id: string;
  channelId: string;
  userId: string;
  /** How many of the channel's messages are out. */
  sent?: number;
  /** Who has been shown their part, whatever the store still says. */
  shown?: Partial<Audiences>;
  /** Its own interaction, until Discord refuses that. */
  origin?: InteractionRef | undefined;
  /** It may not be stored at all. This counts the times that it was not found. */
  misses?: number;
}

/**
 * Sees to it that a stored result arrives sooner or later. The channel's part goes out as the bot, or with the next
 * interaction there. A private part can only go with an interaction of its author's.
 */
export class Redelivery {
  readonly #results = new Map<string, Undelivered[]>();
  readonly #retries = new Map<string, NodeJS.Timeout>();
  readonly #flushing = new Map<string, Promise<void>>();
  #closed = false;
  readonly #api: Api;
  readonly #boards: BoardUpdates;
  readonly #store: Store;
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(api: Api, boards: BoardUpdates, store: Store, tasks: Tasks, log: Logger) {
    this.#api = api;
    this.#boards = boards;
    this.#store = store;
    this.#tasks = tasks;
    this.#log = log;
  }

  add(results: readonly Undelivered[]): void {
    for (const result of results)
      this.#results.set(result.channelId, [...(this.#results.get(result.channelId) ?? []), result]);
    for (const channelId of new Set(results.map((result) => result.channelId))) this.flush(channelId);
  }

  /** Tries all that is owed in a channel, oldest first, after any attempt that is under way. */
  flush(channelId: string, open?: OpenInteraction, wait = FIRST_WAIT_MS): void {
    if (!this.#results.has(channelId)) return;
    const flushing = (this.#flushing.get(channelId) ?? Promise.resolve()).then(async () => {
      clearTimeout(this.#retries.get(channelId));
      this.#retries.delete(channelId);
      if ((await this.#flushAll(channelId, open)) === 'retry' && !this.#closed) {
        const again = (): void => this.flush(channelId, undefined, Math.min(wait * 2, LONGEST_WAIT_MS));
        this.#retries.set(channelId, setTimeout(again, wait).unref());
      }
      if (this.#flushing.get(channelId) === flushing) this.#flushing.delete(channelId);
    });
    this.#flushing.set(channelId, flushing);
    this.#tasks.run('posting undelivered results', flushing);
  }

  /** What is still owed stays in the store for the next start. */
  close(): void {
    this.#closed = true;
    for (const timer of this.#retries.values()) clearTimeout(timer);
  }

  /** A refusal by Discord is not retried: it waits for the next interaction. No other fault holds up the rest. */
  async #flushAll(channelId: string, open: OpenInteraction | undefined): Promise<'retry' | 'rest'> {
    let next: 'retry' | 'rest' = 'rest';
    for (const result of this.#results.get(channelId) ?? []) {
      try {
        const outcome = await this.#settle(result, open);
        if (outcome === 'retry') next = outcome;
        if (outcome !== 'delivered') continue;
        const left = this.#results.get(channelId)?.filter((other) => other !== result) ?? [];
        if (left.length > 0) this.#results.set(channelId, left);
        else this.#results.delete(channelId);
      } catch (error) {
        this.#log.warn({ error, channelId }, 'A stored result could not be posted yet');
        if (isRefusal(error)) break;
        next = 'retry';
      }
    }
    return next;
  }

  async #settle(result: Undelivered, open: OpenInteraction | undefined): Promise<'delivered' | 'retry' | 'rest'> {
    const own = result.origin;
    try {
      return await this.#deliver(result, open?.origin ?? own, open?.userId === result.userId ? open.origin : own);
    } catch (error) {
      if (!own || !isRefusal(error)) throw error;
      result.origin = undefined;
      return this.#settle(result, open);
    }
  }

  async #deliver(
    result: Undelivered,
    anyones: InteractionRef | undefined,
    authors: InteractionRef | undefined,
  ): Promise<'delivered' | 'retry' | 'rest'> {
    const { log } = this.#store;
    const entry = await log.entry(result.id);
    if (!entry && result.misses !== undefined) {
      if (++result.misses < LOOKS_FOR_A_COMMIT) return 'retry';
      if (!authors) return 'rest';
      await this.#api.followUp(authors, await this.#api.prepare(FAILURES.notAfterAll.response));
    }
    if (!entry) return 'delivered';

    result.sent ??= entry.sent;
    const toChannel = entry.owed.channel && !result.shown?.channel;
    const toAuthor = entry.owed.author && !result.shown?.author;
    const late = toChannel || (toAuthor && authors) ? await lateResult(this.#store, entry, result.sent) : undefined;
    if (late && toAuthor && authors) {
      await this.#api.followUp(authors, await this.#api.prepare(late.author));
      result.shown = { ...result.shown, author: true };
    }
    if (late && toChannel) await this.#tellChannel(result, late, anyones);
    result.shown = { channel: true, author: !toAuthor || authors !== undefined };
    if (entry.owed.channel || result.shown.author) await log.markDelivered(result.id, result.shown);
    return result.shown.author ? 'delivered' : 'rest';
  }

  async #tellChannel(
    result: Undelivered,
    { channel, current, boardEdit }: LateResult,
    origin: InteractionRef | undefined,
  ): Promise<void> {
    const { id, channelId } = result;
    if (boardEdit) this.#boards.refresh({ edit: boardEdit, channelId, replied: Promise.resolve(origin) });
    for (const post of channel) {
      const sent = result.sent ?? 0;
      // The short form must not pass for a repeat of the full form's board.
      const nonce = `${id}-${sent}${current ? '' : 's'}`;
      const sending = this.#api
        .prepare(post)
        .then((payload) =>
          origin ? this.#api.followUp(origin, payload) : this.#api.postInChannel(channelId, payload, nonce),
        );
      if (post.boardOf) this.#boards.posting(post.boardOf, sending, origin);
      await sending;
      result.sent = sent + 1;
    }
  }
}

import type { Logger } from 'pino';
import { FAILURES, type LateTelling, lateResult } from '../../commands/core/recovery.ts';
import type { Post } from '../../commands/core/request.ts';
import type { Audiences, StoredEntry } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import { unpinged } from '../../views/message.ts';
import type { Tasks } from '../tasks.ts';
import type { Api, InteractionRef } from './api.ts';
import type { BoardUpdates } from './board-updates.ts';
import { isRefusal, mayHaveArrived, refusesContent } from './errors.ts';
import type { Outbox } from './outbox.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** A commit that was cut off can still be on its way to the disk, so one look for it is not enough. */
const LOOKS_FOR_A_COMMIT = 2;

type Outcome = 'delivered' | 'retry' | 'rest';

/** An interaction that has had its first response, so that its token can post. */
export interface OpenInteraction {
  origin: InteractionRef;
  userId: string;
}

/** A stored input whose result has not been seen to arrive, or not been noted as having arrived. */
export interface Undelivered extends LateTelling {
  id: string;
  channelId: string;
  userId: string;
  /** How many follow-ups have failed in a way that leaves open whether they arrived. */
  doubts?: number;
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
  readonly #outbox: Outbox;
  readonly #boards: BoardUpdates;
  readonly #store: Store;
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(api: Api, outbox: Outbox, boards: BoardUpdates, store: Store, tasks: Tasks, log: Logger) {
    this.#api = api;
    this.#outbox = outbox;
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

  /** A refusal of the place or the token holds for all, so they wait for the next interaction. No other fault holds up the rest. */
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
        if (refusesContent(error)) continue;
        if (isRefusal(error)) break;
        next = 'retry';
      }
    }
    return next;
  }

  async #settle(result: Undelivered, open: OpenInteraction | undefined): Promise<Outcome> {
    const own = result.origin;
    try {
      return await this.#deliver(result, open?.origin ?? own, open?.userId === result.userId ? open.origin : own);
    } catch (error) {
      if (refusesContent(error) && result.form !== 'bare') result.form = result.form ? 'bare' : 'pointer';
      else if (own && isRefusal(error)) result.origin = undefined;
      else throw error;
      return this.#settle(result, open);
    }
  }

  async #deliver(
    result: Undelivered,
    anyones: InteractionRef | undefined,
    authors: InteractionRef | undefined,
  ): Promise<Outcome> {
    const { log } = this.#store;
    const entry = await log.entry(result.id);
    if (!entry && result.misses !== undefined) {
      if (++result.misses < LOOKS_FOR_A_COMMIT) return 'retry';
      if (!authors) return 'rest';
      await this.#followUp(result, authors, FAILURES.notAfterAll.response);
    }
    if (!entry) return 'delivered';

    result.sent ??= entry.sent;
    const toAuthor = entry.owed.author && !result.shown?.author;
    if (toAuthor && authors) {
      const late = await lateResult(this.#store, entry, result);
      if (late) await this.#followUp(result, authors, late.author);
      result.shown = { ...result.shown, author: true };
      result.form = undefined;
    }
    if (entry.owed.channel && !result.shown?.channel) await this.#tellChannel(result, entry, anyones);
    result.shown = { channel: true, author: !toAuthor || authors !== undefined };
    if (entry.owed.channel || result.shown.author) await log.markDelivered(result.id, result.shown);
    return result.shown.author ? 'delivered' : 'rest';
  }

  /** It is worded and queued between two inputs, so that it names whoever is awaited at its place in the channel. */
  async #tellChannel(result: Undelivered, entry: StoredEntry, origin: InteractionRef | undefined): Promise<void> {
    const { id, channelId, sent = 0, doubts = 0 } = result;
    const sendings = await this.#store.inOrder(channelId, async () => {
      const late = await lateResult(this.#store, entry, result);
      if (!late) return [];
      const posts = late.channel.map((post) => (doubts > 1 ? { ...post, message: unpinged(post.message) } : post));
      // The short form must not pass for a repeat of the full form's board.
      const send = (post: Post, index: number): Promise<string> =>
        this.#post(result, post, origin, `${id}-${sent + index}${late.current ? '' : 's'}`);
      const queued = this.#outbox.add({ channelId, posts, send });
      this.#boards.track(queued, doubts === 0 ? origin : undefined);
      const replied = Promise.all(queued.map(({ messageId }) => messageId)).then(
        () => origin,
        () => undefined,
      );
      if (late.boardEdit) this.#boards.refresh({ edit: late.boardEdit, channelId, inputId: id, replied });
      return queued;
    });
    for (const [index, { messageId }] of sendings.entries()) {
      await messageId;
      result.sent = sent + index + 1;
    }
  }

  /** Only the bot's own post has a nonce against repeats, so that comes first once a follow-up may have arrived. */
  async #post(result: Undelivered, post: Post, origin: InteractionRef | undefined, nonce: string): Promise<string> {
    if (origin && !result.doubts) return this.#followUp(result, origin, post);
    try {
      return await this.#api.postInChannel(result.channelId, post.message, nonce);
    } catch (error) {
      if (!origin || !isRefusal(error) || refusesContent(error)) throw error;
      return this.#followUp(result, origin, post);
    }
  }

  /** Each of these that fails on the way may be one more copy, so the next waits for a new interaction. */
  async #followUp(result: Undelivered, origin: InteractionRef, post: Post): Promise<string> {
    try {
      return await this.#api.followUp(origin, post);
    } catch (error) {
      if (mayHaveArrived(error)) {
        result.doubts = (result.doubts ?? 0) + 1;
        result.origin = undefined;
      }
      throw error;
    }
  }
}

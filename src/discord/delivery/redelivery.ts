import type { Logger } from 'pino';
import { FAILURES, type LateResult, lateResult } from '../../commands/core/recovery.ts';
import type { Audiences } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import type { Tasks } from '../tasks.ts';
import { type Api, isRefusal, type Origin } from './api.ts';
import type { Boards } from './board-updates.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** A commit that was cut off can still be on its way to the disk, so one look for it is not enough. */
const LOOKS_FOR_A_COMMIT = 2;

/** An interaction that has had its first response, so that its token can post. */
export interface Carrier {
  origin: Origin;
  userId: string;
}

/** A stored input whose result has not been seen to arrive, or not been noted as having arrived. */
export interface Debt {
  id: string;
  channelId: string;
  userId: string;
  /** How many of the channel's messages are out. */
  sent?: number;
  /** Who has been shown their part, whatever the store still says. */
  shown?: Partial<Audiences>;
  /** Its own interaction, until Discord refuses that. */
  origin?: Origin | undefined;
  /** It may not be stored at all. This counts the times that it was not found. */
  misses?: number;
}

/**
 * Sees to it that a stored result arrives sooner or later. The channel's part goes out as the bot, or with the next
 * interaction there. A private part can only go with an interaction of its author's.
 */
export class Arrears {
  readonly #debts = new Map<string, Debt[]>();
  readonly #retries = new Map<string, NodeJS.Timeout>();
  readonly #paying = new Map<string, Promise<void>>();
  #closed = false;
  readonly #api: Api;
  readonly #boards: Boards;
  readonly #store: Store;
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(api: Api, boards: Boards, store: Store, tasks: Tasks, log: Logger) {
    this.#api = api;
    this.#boards = boards;
    this.#store = store;
    this.#tasks = tasks;
    this.#log = log;
  }

  owe(debts: readonly Debt[]): void {
    for (const debt of debts) this.#debts.set(debt.channelId, [...(this.#debts.get(debt.channelId) ?? []), debt]);
    for (const channelId of new Set(debts.map((debt) => debt.channelId))) this.pay(channelId);
  }

  /** Tries all that is owed in a channel, oldest first, after any attempt that is under way. */
  pay(channelId: string, carrier?: Carrier, wait = FIRST_WAIT_MS): void {
    if (!this.#debts.has(channelId)) return;
    const paying = (this.#paying.get(channelId) ?? Promise.resolve()).then(async () => {
      clearTimeout(this.#retries.get(channelId));
      this.#retries.delete(channelId);
      if ((await this.#payAll(channelId, carrier)) === 'retry' && !this.#closed) {
        const again = (): void => this.pay(channelId, undefined, Math.min(wait * 2, LONGEST_WAIT_MS));
        this.#retries.set(channelId, setTimeout(again, wait).unref());
      }
      if (this.#paying.get(channelId) === paying) this.#paying.delete(channelId);
    });
    this.#paying.set(channelId, paying);
    this.#tasks.run('posting undelivered results', paying);
  }

  /** What is still owed stays in the store for the next start. */
  close(): void {
    this.#closed = true;
    for (const timer of this.#retries.values()) clearTimeout(timer);
  }

  /** A refusal by Discord is not retried: it waits for the next interaction. No other fault holds up the rest. */
  async #payAll(channelId: string, carrier: Carrier | undefined): Promise<'retry' | 'rest'> {
    let next: 'retry' | 'rest' = 'rest';
    for (const debt of this.#debts.get(channelId) ?? []) {
      try {
        const outcome = await this.#settle(debt, carrier);
        if (outcome === 'retry') next = outcome;
        if (outcome !== 'paid') continue;
        const left = this.#debts.get(channelId)?.filter((other) => other !== debt) ?? [];
        if (left.length > 0) this.#debts.set(channelId, left);
        else this.#debts.delete(channelId);
      } catch (error) {
        this.#log.warn({ error, channelId }, 'A stored result could not be posted yet');
        if (isRefusal(error)) break;
        next = 'retry';
      }
    }
    return next;
  }

  async #settle(debt: Debt, carrier: Carrier | undefined): Promise<'paid' | 'retry' | 'rest'> {
    const own = debt.origin;
    try {
      return await this.#deliver(debt, carrier?.origin ?? own, carrier?.userId === debt.userId ? carrier.origin : own);
    } catch (error) {
      if (!own || !isRefusal(error)) throw error;
      debt.origin = undefined;
      return this.#settle(debt, carrier);
    }
  }

  async #deliver(
    debt: Debt,
    anyones: Origin | undefined,
    authors: Origin | undefined,
  ): Promise<'paid' | 'retry' | 'rest'> {
    const { log } = this.#store;
    const entry = await log.entry(debt.id);
    if (!entry && debt.misses !== undefined) {
      if (++debt.misses < LOOKS_FOR_A_COMMIT) return 'retry';
      if (!authors) return 'rest';
      await this.#api.followUp(authors, await this.#api.prepare(FAILURES.notAfterAll.response));
    }
    if (!entry) return 'paid';

    debt.sent ??= entry.sent;
    const toChannel = entry.owed.channel && !debt.shown?.channel;
    const toAuthor = entry.owed.author && !debt.shown?.author;
    const late = toChannel || (toAuthor && authors) ? await lateResult(this.#store, entry, debt.sent) : undefined;
    if (late && toAuthor && authors) {
      await this.#api.followUp(authors, await this.#api.prepare(late.author));
      debt.shown = { ...debt.shown, author: true };
    }
    if (late && toChannel) await this.#tellChannel(debt, late, anyones);
    debt.shown = { channel: true, author: !toAuthor || authors !== undefined };
    if (entry.owed.channel || debt.shown.author) await log.markDelivered(debt.id, debt.shown);
    return debt.shown.author ? 'paid' : 'rest';
  }

  async #tellChannel(
    debt: Debt,
    { channel, current, boardEdit }: LateResult,
    origin: Origin | undefined,
  ): Promise<void> {
    const { id, channelId } = debt;
    if (boardEdit) this.#boards.refresh({ edit: boardEdit, channelId, replied: Promise.resolve(origin) });
    for (const post of channel) {
      const sent = debt.sent ?? 0;
      // The short form must not pass for a repeat of the full form's board.
      const nonce = `${id}-${sent}${current ? '' : 's'}`;
      const sending = this.#api
        .prepare(post)
        .then((payload) =>
          origin ? this.#api.followUp(origin, payload) : this.#api.postInChannel(channelId, payload, nonce),
        );
      if (post.boardOf) this.#boards.posting(post.boardOf, sending, origin);
      await sending;
      debt.sent = sent + 1;
    }
  }
}

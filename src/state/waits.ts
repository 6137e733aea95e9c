/** The clocks of patience. They are kept apart from snapshots, since the rules know no time. */

import type { Game } from '../rules/engine/edition/edition.ts';
import { waitsOf } from '../rules/engine/play/waits.ts';
import type { Database, Owns } from './tables.ts';

/** What a process has claimed and not settled in this time falls due again. */
const LONGEST_CLAIM_MS = 300_000;

export async function stopClocks(db: Database, chaseId: string): Promise<void> {
  await db.deleteFrom('waits').where('chase_id', '=', chaseId).execute();
}

/**
 * Call it in the transaction that stores a change. What is newly awaited gets a clock, and what still is keeps its own.
 * All start anew with another patience, or where `anew` says so.
 */
export async function setClocks(db: Database, chaseId: string, before: Game, after: Game, anew = false): Promise<void> {
  const [was, seconds] = [before.chase.patience?.seconds, after.chase.patience?.seconds];
  if (was === undefined && seconds === undefined) return;
  if (anew || was !== seconds) await stopClocks(db, chaseId);
  if (seconds === undefined) return;
  const tickets = waitsOf(after).map(({ ticket }) => ticket);
  if (tickets.length === 0) return stopClocks(db, chaseId);
  await db.deleteFrom('waits').where('chase_id', '=', chaseId).where('ticket', 'not in', tickets).execute();
  const step = (seconds * 1000) / 2;
  await db
    .insertInto('waits')
    .values(
      tickets.map((ticket) => ({ chase_id: chaseId, ticket, reminded: 0, step_ms: step, due_at: Date.now() + step })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Clocks of one chase that have run out, and that one process has taken upon itself. */
export interface Claim {
  chaseId: string;
  channelId: string;
  /** They were reminded, and it is time for their defaults. */
  timeIsUp: boolean;
  tickets: string[];
  /** When they fall due again, unless the claim is settled. It tells them from clocks that have started anew since. */
  until: number;
}

/** A chase with clocks that have run out. */
export interface Due {
  chaseId: string;
  channelId: string;
  reminded: number;
  stepMs: number;
  /** When the last of them ran out. */
  dueAt: number;
}

export class Waits {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The defaults come first. A chase is listed twice if it has reminders due as well. */
  async due(owns: Owns): Promise<Due[]> {
    const rows = await this.#db
      .selectFrom('waits')
      .innerJoin('chases', 'chases.id', 'chase_id')
      .select(['chase_id as chaseId', 'channel_id as channelId', 'guild_id', 'reminded', 'step_ms as stepMs'])
      .select(({ fn }) => fn.max('due_at').as('dueAt'))
      .where('due_at', '<=', Date.now())
      .groupBy(['chase_id', 'channel_id', 'guild_id', 'reminded', 'step_ms'])
      .orderBy('reminded', 'desc')
      .execute();
    return rows.flatMap(({ guild_id, ...due }) => (owns(guild_id ?? undefined) ? due : []));
  }

  /**
   * Of several processes, one gets each clock. A claim that is never settled leaves its clocks unreminded, so whatever
   * goes wrong, nobody loses their go without a reminder and half of the patience after it.
   */
  async claim({ chaseId, channelId, reminded, stepMs, dueAt }: Due): Promise<Claim | undefined> {
    const now = Date.now();
    const until = now + Math.min(stepMs, LONGEST_CLAIM_MS);
    const rows = await this.#db
      .updateTable('waits')
      .set({ due_at: until, reminded: 0 })
      .where('chase_id', '=', chaseId)
      .where('reminded', '=', reminded)
      .where('due_at', '<=', now)
      .returning('ticket')
      .execute();
    const tickets = rows.map(({ ticket }) => ticket);
    // A default that is long overdue fell in a time when the bot was away and nobody could act, so it takes a new reminder.
    const timeIsUp = reminded === 1 && now - dueAt <= Math.max(stepMs, LONGEST_CLAIM_MS);
    return tickets.length > 0 ? { chaseId, channelId, timeIsUp, tickets, until } : undefined;
  }

  /** The second half starts now. */
  async reminded({ chaseId, tickets, until }: Claim): Promise<void> {
    await this.#db
      .updateTable('waits')
      .set((column) => ({ reminded: 1, due_at: column('step_ms', '+', Date.now()) }))
      .where('chase_id', '=', chaseId)
      .where('ticket', 'in', tickets)
      .where('due_at', '=', until)
      .execute();
  }

  /** For clocks that nothing can come of. */
  async drop({ chaseId, tickets, until }: Claim): Promise<void> {
    await this.#db
      .deleteFrom('waits')
      .where('chase_id', '=', chaseId)
      .where('ticket', 'in', tickets)
      .where('due_at', '=', until)
      .execute();
  }
}

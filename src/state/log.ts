import type { Selectable } from 'kysely';
import type { ChaseEvent } from '../rules/engine/events.ts';
import { parseEvents } from './snapshot.ts';
import type { Database, Tables } from './tables.ts';

/** One input and what came of it. */
export interface LogEntry {
  /** The id of its interaction. */
  id: string;
  userId: string;
  userName: string;
  /** The turn that the chase was in afterwards. */
  turn: number;
  /** What it was, in words that give away no secret. */
  summary: string;
  /** Nothing that the channel can see came of it. */
  quiet: boolean;
  events: ChaseEvent[];
}

export interface StoredEntry extends LogEntry {
  chaseId: string;
  undone: boolean;
}

function entryOf(row: Selectable<Tables['inputs']>): StoredEntry {
  return {
    id: row.id,
    chaseId: row.chase_id,
    userId: row.user_id,
    userName: row.user_name,
    turn: row.turn,
    summary: row.summary,
    quiet: row.quiet === 1,
    events: parseEvents(row.events),
    undone: row.undone === 1,
  };
}

export async function appendEntry(db: Database, chaseId: string, version: number, entry: LogEntry): Promise<void> {
  await db
    .insertInto('inputs')
    .values({
      id: entry.id,
      chase_id: chaseId,
      version,
      turn: entry.turn,
      user_id: entry.userId,
      user_name: entry.userName,
      summary: entry.summary,
      quiet: Number(entry.quiet),
      events: JSON.stringify(entry.events),
      undone: 0,
      delivered: Number(entry.quiet),
      at: Date.now(),
    })
    .execute();
}

/** What has happened in chases. It is only ever read back, never replayed through the rules. */
export class Log {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async entry(id: string): Promise<StoredEntry | undefined> {
    const row = await this.#db.selectFrom('inputs').selectAll().where('id', '=', id).executeTakeFirst();
    return row && entryOf(row);
  }

  /** A whole chase, or one turn of it, oldest first. */
  async of(chaseId: string, turn?: number): Promise<StoredEntry[]> {
    const all = this.#db.selectFrom('inputs').selectAll().where('chase_id', '=', chaseId).orderBy('version');
    const rows = await (turn === undefined ? all : all.where('turn', '=', turn)).execute();
    return rows.map(entryOf);
  }

  /** Results that were committed but that Discord has not been seen to take, oldest first. */
  async undelivered(): Promise<StoredEntry[]> {
    const rows = await this.#db
      .selectFrom('inputs')
      .selectAll()
      .where((is) => is('delivered', '=', is.lit(0)))
      .orderBy('chase_id')
      .orderBy('version')
      .execute();
    return rows.map(entryOf);
  }

  async markDelivered(id: string): Promise<void> {
    await this.#db.updateTable('inputs').set({ delivered: 1 }).where('id', '=', id).execute();
  }
}

import { setImmediate as nextTick } from 'node:timers/promises';
import { type Selectable, sql } from 'kysely';
import * as z from 'zod';
import type { Audience, ChaseEvent } from '../rules/engine/chase/events.ts';
import type { Summary } from '../rules/engine/chase/facts.ts';
import { summarySchema } from '../rules/engine/chase/facts.ts';
import { Repeat } from './errors.ts';
import { prepared } from './prepared.ts';
import { parseEvents } from './snapshot.ts';
import { type Database, type Owns, type Tables, UNSYNCED } from './tables.ts';

/** One input and what came of it. */
export interface LogEntry {
  /** The id of its interaction. */
  id: string;
  userId: string;
  userName: string;
  /** The turn that the chase was in afterwards. */
  turn: number;
  summary: Summary;
  /** Who may know that it was made. */
  audience?: Audience;
  /** Nothing that the channel can see came of it. */
  quiet: boolean;
  events: ChaseEvent[];
}

/** The two parts of a result: what everyone sees, and what only its author may. */
export interface Audiences {
  channel: boolean;
  author: boolean;
}

export interface StoredEntry extends LogEntry {
  chaseId: string;
  /** The version of the chase that it made. */
  version: number;
  undone: boolean;
  /** Who has yet to be shown their part. */
  owed: Audiences;
  /** How many of the channel's messages are out, while others are not. */
  sent: number;
}

const heading = z.object({ summary: summarySchema, audience: z.array(z.string()).optional() });

export function entryOf(row: Row): StoredEntry {
  return {
    id: row.id,
    chaseId: row.chase_id,
    userId: row.user_id,
    userName: row.user_name,
    turn: row.turn,
    ...heading.parse(JSON.parse(row.summary)),
    quiet: row.quiet === 1,
    events: parseEvents(row.events),
    version: row.version,
    undone: row.undone === 1,
    sent: row.sent,
    owed: { channel: row.channel_owed === 1, author: row.author_owed === 1 },
  };
}

/** The columns that say what an input was and what came of it. */
export function contentOf({ summary, audience, events }: LogEntry): Pick<Tables['inputs'], 'summary' | 'events'> {
  return { summary: JSON.stringify({ summary, audience }), events: JSON.stringify(events) };
}

const insertEntry = prepared((db, row: Row) =>
  db
    .insertInto('inputs')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

/** Call it in the transaction that stores what the input did. Unless it is `owed`, it is never posted late. */
export async function appendEntry(
  db: Database,
  chaseId: string,
  version: number,
  entry: LogEntry,
  owed = true,
): Promise<void> {
  const { numAffectedRows } = await insertEntry(db, {
    id: entry.id,
    chase_id: chaseId,
    version,
    turn: entry.turn,
    user_id: entry.userId,
    user_name: entry.userName,
    ...contentOf(entry),
    quiet: Number(entry.quiet),
    undone: 0,
    sent: 0,
    channel_owed: Number(owed && !entry.quiet),
    author_owed: Number(owed && (entry.quiet || entry.events.some(({ audience }) => audience?.includes(entry.userId)))),
    at: Date.now(),
  });
  if (!numAffectedRows) throw new Repeat();
}

interface Reading {
  newestFirst?: boolean;
  turn?: number;
  lastTurn?: number | undefined;
}

type Row = Selectable<Tables['inputs']>;

/** One input can hold a whole turn of twenty NPCs, at some 100 kB. */
const PAGE_ROWS = 16;
/** Parsing and wording this much takes a few milliseconds. */
const PORTION_CHARACTERS = 50_000;
const LAST_VERSION = 2 ** 31 - 1;

function portionsOf(page: readonly Row[]): Row[][] {
  const portions: Row[][] = [];
  let room = 0;
  for (const row of page) {
    if (room < row.events.length) {
      portions.push([]);
      room = PORTION_CHARACTERS;
    }
    portions.at(-1)?.push(row);
    room -= row.events.length;
  }
  return portions;
}

/** The rows of a chase's log, in portions of about equal size. Other inputs get their turn before each. */
export async function* portionsOfLog(db: Database, chaseId: string, reading: Reading = {}): AsyncGenerator<Row[]> {
  const { newestFirst = false, turn, lastTurn } = reading;
  let all = db.selectFrom('inputs').selectAll().where('chase_id', '=', chaseId);
  if (turn !== undefined) all = all.where('turn', '=', turn);
  if (lastTurn !== undefined) all = all.where('turn', '<=', lastTurn);
  const ordered = all.orderBy('version', newestFirst ? 'desc' : 'asc').limit(PAGE_ROWS);
  // The first page has a bound too. Without one, SQLite would find the rows by their turn and sort them all.
  for (let from: number | undefined = newestFirst ? LAST_VERSION : -1; from !== undefined; ) {
    const page: Row[] = await ordered.where('version', newestFirst ? '<' : '>', from).execute();
    for (const portion of portionsOf(page)) {
      await nextTick();
      yield portion;
    }
    from = page[PAGE_ROWS - 1]?.version;
  }
}

const selectEntry = prepared((db, { id }: { id: string }) => db.selectFrom('inputs').selectAll().where('id', '=', id));

const selectNewestId = prepared((db, { channelId }: { channelId: string }) =>
  db
    .selectFrom('chases')
    .innerJoin('inputs', (join) =>
      join.onRef('chase_id', '=', 'chases.id').onRef('inputs.version', '=', 'chases.version'),
    )
    .select('inputs.id')
    .where('channel_id', '=', channelId)
    .orderBy('inputs.id', 'desc')
    .limit(1),
);

/** A part stays owed if its factor is 1. */
const updateOwed = prepared((db, { id, channel, author }: { id: string; channel: number; author: number }) =>
  db
    .updateTable('inputs')
    .set((column) => ({
      channel_owed: column('channel_owed', '*', channel),
      author_owed: column('author_owed', '*', author),
    }))
    .where('id', '=', id)
    .modifyEnd(UNSYNCED),
);

/** What has happened in chases. It is only ever read back, never replayed through the rules. */
export class Log {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async entry(id: string): Promise<StoredEntry | undefined> {
    const [row] = (await selectEntry(this.#db, { id })).rows;
    return row && entryOf(row);
  }

  /** A chase's entries, oldest first. Other inputs get their turn in between. */
  async *read(chaseId: string, reading?: Reading): AsyncGenerator<StoredEntry> {
    for await (const rows of portionsOfLog(this.#db, chaseId, reading)) for (const row of rows) yield entryOf(row);
  }

  /** Whether the channel has been shown nothing since this input. */
  async isLatest({ chaseId, version }: StoredEntry): Promise<boolean> {
    const later = await this.#db
      .selectFrom('inputs')
      .select('id')
      .where('chase_id', '=', chaseId)
      .where('version', '>', version)
      .where('quiet', '=', 0)
      .limit(1)
      .executeTakeFirst();
    return later === undefined;
  }

  /** The id of the latest of the inputs that left a channel's chases as they are. */
  async newestIdIn(channelId: string): Promise<string | undefined> {
    const [row] = (await selectNewestId(this.#db, { channelId })).rows;
    // The copy of a one-off test has a suffix after the id of its interaction.
    return row?.id.split('-')[0];
  }

  /** Inputs that were committed but whose results Discord has not been seen to take, oldest first. */
  async undelivered(owns: Owns): Promise<{ id: string; channelId: string; userId: string }[]> {
    const rows = await this.#db
      .selectFrom('inputs')
      .innerJoin('chases', 'chases.id', 'chase_id')
      .select(['inputs.id', 'channel_id as channelId', 'user_id as userId', 'guild_id'])
      .where(sql<boolean>`channel_owed + author_owed > 0`)
      .orderBy('at')
      .orderBy('inputs.version')
      .execute();
    return rows.flatMap(({ guild_id, ...row }) => (owns(guild_id ?? undefined) ? row : []));
  }

  async markSent(id: string, sent: number): Promise<void> {
    await this.#db.updateTable('inputs').set({ sent }).where('id', '=', id).modifyEnd(UNSYNCED).execute();
  }

  async markDelivered(id: string, to: Partial<Audiences> = { channel: true, author: true }): Promise<void> {
    await updateOwed(this.#db, { id, channel: Number(!to.channel), author: Number(!to.author) });
  }
}

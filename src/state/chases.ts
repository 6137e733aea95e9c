import type { Summary } from '../rules/engine/chase/facts.ts';
import type { Chase } from '../rules/engine/chase/model.ts';
import { namesById } from '../rules/engine/chase/names.ts';
import { ownersOfNames } from '../rules/engine/chase/one-off.ts';
import type { Game } from '../rules/engine/edition/edition.ts';
import { LIMITS } from '../rules/limits.ts';
import { Conflict, Repeat } from './errors.ts';
import { writeDamageBack } from './garage.ts';
import { appendEntry, type LogEntry } from './log.ts';
import { prepared } from './prepared.ts';
import type { RecentStates } from './recent.ts';
import { makeSnapshot, parseSnapshot, type Snapshot } from './snapshot.ts';
import { type Database, type Tables, UNSYNCED } from './tables.ts';
import { setClocks, stopClocks } from './waits.ts';

/** A chase as it was read from the store. */
export interface StoredChase extends Game, Place {
  id: string;
  version: number;
  depth: number;
  epoch: number;
  /** The message that shows its board. */
  boardId: string | undefined;
  ended: boolean;
  /** The input that brought it into this state. */
  inputId: string;
}

type Counters = Pick<Tables['chases'], 'version' | 'depth' | 'epoch'>;

export interface Place {
  channelId: string;
  /** The channel or forum that a thread belongs to. */
  parentId: string | undefined;
  guildId: string | undefined;
}

const ONE_OFF_ANSWER: Summary = { kind: 'input', input: 'test', what: 'act answer' };

const selectChaseBy = (column: 'id' | 'live_channel') =>
  prepared((db, { value }: { value: string }) =>
    db
      .selectFrom('chases')
      .innerJoin('snapshots', (join) => join.onRef('chase_id', '=', 'id').onRef('snapshots.depth', '=', 'chases.depth'))
      .select(['id', 'channel_id', 'parent_id', 'guild_id', 'version', 'epoch', 'board_id', 'ended_at'])
      .select(['chases.depth', 'input_id', 'format', 'state'])
      .where(column, '=', value),
  );
const SELECT_CHASE = { id: selectChaseBy('id'), live_channel: selectChaseBy('live_channel') };

const updateCounters = prepared((db, { id, was, ...set }: Counters & { id: string; was: number; updated_at: number }) =>
  db.updateTable('chases').set(set).where('id', '=', id).where('version', '=', was),
);

const insertSnapshot = prepared((db, row: Tables['snapshots']) => db.insertInto('snapshots').values(row));

const dropSnapshots = prepared((db, { id, before }: { id: string; before: number }) =>
  db.deleteFrom('snapshots').where('chase_id', '=', id).where('depth', '<', before),
);

function addSnapshot(
  db: Database,
  id: string,
  depth: number,
  { format, state }: Snapshot,
  inputId: string,
): Promise<unknown> {
  return insertSnapshot(db, { chase_id: id, depth, input_id: inputId, format, state });
}

async function addMembers(db: Database, chaseId: string, users: readonly string[]): Promise<void> {
  for (const user of users) {
    await db
      .insertInto('members')
      .values({ user_id: user, chase_id: chaseId, in_old_text: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

function newMembers(before: Chase, after: Chase): string[] {
  return Object.keys(after.members).filter((user) => !(user in before.members));
}

export async function replaceSnapshot(db: Database, id: string, depth: number, snapshot: Snapshot): Promise<void> {
  await db.updateTable('snapshots').set(snapshot).where('chase_id', '=', id).where('depth', '=', depth).execute();
}

/** Adds a one-off test's rolls to the log of the chase that is running in its channel, if one is. */
async function copyToLiveChase(db: Database, channelId: string, scene: Chase, entry: LogEntry): Promise<void> {
  if (!scene.loose || entry.events.length === 0) return;
  const live = await db
    .updateTable('chases')
    .set((column) => ({ version: column('version', '+', 1) }))
    .where('live_channel', '=', channelId)
    .returning(['id', 'version'])
    .executeTakeFirst();
  if (!live) return;
  await addMembers(db, live.id, [entry.userId]);
  const [names, namesOf] = [namesById(scene), ownersOfNames(scene)];
  const events = entry.events.map((event) => ({ ...event, names, namesOf }));
  const summary = entry.summary.kind === 'input' && entry.summary.input === 'test' ? entry.summary : ONE_OFF_ANSWER;
  await appendEntry(
    db,
    live.id,
    live.version,
    { ...entry, id: `${entry.id}-copy`, summary, quiet: true, events },
    false,
  );
}

/** What the handler of an input does around its commit. If `before` throws, nothing is stored. */
export interface CommitHooks {
  before?: (() => Promise<void>) | undefined;
  after?: () => void;
}

/** Each method that changes a chase is one transaction, which holds the new state and the input that caused it. */
export class Chases {
  readonly #db: Database;
  readonly #recent: RecentStates;
  readonly #hooks: CommitHooks;

  constructor(db: Database, recent: RecentStates, hooks: CommitHooks) {
    this.#db = db;
    this.#recent = recent;
    this.#hooks = hooks;
  }

  async #transact(work: (db: Database) => Promise<void>): Promise<void> {
    await this.#hooks.before?.();
    await this.#db.transaction().execute(work);
    this.#hooks.after?.();
  }

  async #find(column: 'id' | 'live_channel', value: string, db = this.#db): Promise<StoredChase | undefined> {
    const [row] = (await SELECT_CHASE[column](db, { value })).rows;
    if (!row) return undefined;
    const { id, version, depth, epoch } = row;
    const { edition, chase } = this.#recent.read(id, row);
    return {
      edition,
      chase,
      id,
      channelId: row.channel_id,
      parentId: row.parent_id ?? undefined,
      guildId: row.guild_id ?? undefined,
      version,
      depth,
      epoch,
      boardId: row.board_id ?? undefined,
      ended: row.ended_at !== null,
      inputId: row.input_id,
    };
  }

  /** The chase that is running in a channel. */
  live(channelId: string): Promise<StoredChase | undefined> {
    return this.#find('live_channel', channelId);
  }

  byId(id: string): Promise<StoredChase | undefined> {
    return this.#find('id', id);
  }

  /** The newest chase of a channel, ended or not. With `looseUser`, that user's newest one-off test there. */
  async newest(channelId: string, looseUser?: string): Promise<StoredChase | undefined> {
    const row = await this.#db
      .selectFrom('chases')
      .select('id')
      .where('channel_id', '=', channelId)
      .where('loose_user', looseUser ? '=' : 'is', looseUser ?? null)
      .orderBy('updated_at', 'desc')
      .executeTakeFirst();
    return row && this.byId(row.id);
  }

  /** The chases that a user has had a part in, the one played last first. Each is read only when it is asked for. */
  async *recentOf(userId: string, most: number): AsyncGenerator<StoredChase> {
    const rows = await this.#db
      .selectFrom('members')
      .innerJoin('chases', 'chases.id', 'chase_id')
      .select('id')
      .where('user_id', '=', userId)
      .where('loose_user', 'is', null)
      .orderBy('updated_at', 'desc')
      .limit(most)
      .execute();
    for (const { id } of rows) {
      const stored = await this.byId(id);
      if (stored) yield stored;
    }
  }

  /** Stores a new chase, or a one-off test that has stopped for an answer. */
  async start({ channelId, parentId, guildId }: Place, game: Game, entry: LogEntry): Promise<StoredChase> {
    const { loose } = game.chase;
    const counters = { version: 0, depth: 0, epoch: 0 };
    await this.#transact(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('chases')
        .values({
          id: entry.id,
          channel_id: channelId,
          parent_id: parentId,
          guild_id: guildId,
          live_channel: loose ? null : channelId,
          loose_user: loose ? entry.userId : null,
          updated_at: Date.now(),
          ...counters,
        })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) throw (await this.#find('id', entry.id, db)) ? new Repeat() : new Conflict();
      await addSnapshot(db, entry.id, 0, makeSnapshot(game.chase), entry.id);
      await appendEntry(db, entry.id, 0, entry);
      await addMembers(db, entry.id, [entry.userId, ...game.chase.gms, ...ownersOfNames(game.chase)]);
      await copyToLiveChase(db, channelId, game.chase, entry);
    });
    const { edition, chase } = game;
    return {
      edition,
      chase,
      id: entry.id,
      channelId,
      parentId,
      guildId,
      ...counters,
      boardId: undefined,
      ended: false,
      inputId: entry.id,
    };
  }

  /** Logs a one-off test that needed no answer, and so is not stored itself, in the channel's chase. */
  async logOneOff({ channelId }: Place, scene: Chase, entry: LogEntry): Promise<void> {
    await this.#db.transaction().execute((db) => copyToLiveChase(db, channelId, scene, entry));
  }

  async #change(
    stored: StoredChase,
    entry: LogEntry,
    { depth = stored.depth, epoch = stored.epoch }: Partial<Omit<Counters, 'version'>>,
    alongside: (db: Database) => Promise<unknown>,
  ): Promise<void> {
    const { id, version: was } = stored;
    const version = was + 1;
    await this.#transact(async (db) => {
      const { numAffectedRows } = await updateCounters(db, { id, was, version, depth, epoch, updated_at: Date.now() });
      if (!numAffectedRows) throw new Conflict();
      await appendEntry(db, id, version, entry);
      await alongside(db);
    });
  }

  async commit(stored: StoredChase, chase: Chase, entry: LogEntry): Promise<StoredChase> {
    const { id } = stored;
    const depth = stored.depth + 1;
    const game = { edition: stored.edition, chase };
    await this.#change(stored, entry, { depth }, async (db) => {
      if (depth > LIMITS.undoSteps) await dropSnapshots(db, { id, before: depth - LIMITS.undoSteps });
      await addSnapshot(db, id, depth, this.#recent.write(id, game), entry.id);
      await addMembers(db, id, newMembers(stored.chase, chase));
      await copyToLiveChase(db, stored.channelId, chase, entry);
      await setClocks(db, id, stored, game);
    });
    return { ...stored, chase, depth, version: stored.version + 1, inputId: entry.id };
  }

  /** The state before the last input, if it is still kept. */
  async previous(stored: StoredChase): Promise<(Game & { inputId: string }) | undefined> {
    const row = await this.#db
      .selectFrom('snapshots')
      .select(['format', 'state', 'input_id as inputId'])
      .where('chase_id', '=', stored.id)
      .where('depth', '=', stored.depth - 1)
      .executeTakeFirst();
    return row && { ...parseSnapshot(row), inputId: row.inputId };
  }

  /** Returns to the previous state. Undoing what nobody saw leaves everyone's buttons working. */
  async undo(stored: StoredChase, previous: Game & { inputId: string }, entry: LogEntry): Promise<StoredChase> {
    const counters = { depth: stored.depth - 1, epoch: stored.epoch + (entry.quiet ? 0 : 1) };
    await this.#change(stored, entry, counters, async (db) => {
      await db.deleteFrom('snapshots').where('chase_id', '=', stored.id).where('depth', '=', stored.depth).execute();
      await replaceSnapshot(db, stored.id, counters.depth, this.#recent.write(stored.id, previous));
      await setClocks(db, stored.id, stored, previous, !entry.quiet);
      await addMembers(db, stored.id, [entry.userId]);
      await db
        .updateTable('inputs')
        .set({ undone: 1, channel_owed: 0, author_owed: 0 })
        .where('id', '=', stored.inputId)
        .execute();
    });
    return { ...stored, ...previous, ...counters, version: stored.version + 1 };
  }

  /** Ending is final: it frees the channel, drops the states that undo would need and sends damage home. */
  async end(stored: StoredChase, entry: LogEntry): Promise<StoredChase> {
    await this.#change(stored, entry, {}, async (db) => {
      await db
        .updateTable('chases')
        .set({ live_channel: null, ended_at: Date.now() })
        .where('id', '=', stored.id)
        .execute();
      await replaceSnapshot(db, stored.id, stored.depth, makeSnapshot(stored.chase));
      await addMembers(db, stored.id, [entry.userId]);
      await dropSnapshots(db, { id: stored.id, before: stored.depth });
      await stopClocks(db, stored.id);
      await writeDamageBack(db, stored);
    });
    return { ...stored, ended: true, version: stored.version + 1 };
  }

  /** Notes which message shows the board, or that none does. */
  async setBoard(id: string, boardId: string | undefined): Promise<void> {
    await this.#db
      .updateTable('chases')
      .set({ board_id: boardId ?? null })
      .where('id', '=', id)
      .modifyEnd(UNSYNCED)
      .execute();
  }
}

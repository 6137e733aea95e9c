import { sql } from 'kysely';
import { writeDamageBack } from './garage.ts';
import { parseSnapshot } from './snapshot.ts';
import type { Database, Owns } from './tables.ts';

const DAY_MS = 86_400_000;
/** How long a one-off test waits for its answer, or odds for their Roll button. */
const ABANDONED_DAYS = 7;
/** How long the data of a removed server or a deleted channel is kept. */
const GRACE_DAYS = 30;

export interface KeptChannel {
  id: string;
  guildId: string;
}

/** A chase that was never ended sends its damage home as it goes. One that has been played meanwhile stays. */
async function deleteChase(db: Database, id: string, version: number): Promise<void> {
  const unended = await db
    .selectFrom('chases')
    .innerJoin('snapshots', (join) => join.onRef('chase_id', '=', 'id').onRef('snapshots.depth', '=', 'chases.depth'))
    .select(['format', 'state'])
    .where('id', '=', id)
    .where('live_channel', 'is not', null)
    .executeTakeFirst();
  const { numDeletedRows } = await db
    .deleteFrom('chases')
    .where('id', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  if (unended && numDeletedRows) await writeDamageBack(db, parseSnapshot(unended));
}

/** Keeps the database from growing without end. Only the loss of its place ends a chase that is still running. */
export class Upkeep {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The bot is a member of this server. Only a server that it has been seen in can be found to have removed it. */
  async joined(guildId: string): Promise<void> {
    await this.#db
      .insertInto('places')
      .values({ id: guildId, guild_id: guildId })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ gone_at: null }).where('places.gone_at', 'is not', null),
      )
      .execute();
  }

  /** A server has removed the bot, or a channel or thread of it was deleted. */
  async lost(id: string, guildId: string): Promise<void> {
    const gone = { gone_at: Date.now() };
    await this.#db
      .insertInto('places')
      .values({ id, guild_id: guildId, ...gone })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(gone).where('places.gone_at', 'is', null))
      .execute();
  }

  /** Takes the whole list of a shard's servers, which shows who removed the bot or took it back while it was away. */
  async rollCall(present: ReadonlySet<string>, owns: Owns): Promise<void> {
    const known = await this.#db.selectFrom('places').selectAll().whereRef('id', '=', 'guild_id').execute();
    for (const { id, gone_at } of known.filter(({ id }) => owns(id))) {
      if (present.has(id) && gone_at !== null) await this.joined(id);
      if (!present.has(id) && gone_at === null) await this.lost(id, id);
    }
  }

  /**
   * The channels and threads of servers that have a chase or settings, and are not known to be gone. Their order is
   * random, so that a search which restarts keep cutting short still comes to each.
   */
  keptChannels(): Promise<KeptChannel[]> {
    const db = this.#db;
    const withChase = db.selectFrom('chases').select(['channel_id as id', 'guild_id']).where('loose_user', 'is', null);
    const withSettings = db.selectFrom('settings').select(['scope_id as id', 'guild_id']);
    return db
      .selectFrom(withChase.union(withSettings).as('kept'))
      .select(['id', 'guild_id as guildId'])
      .where('guild_id', 'is not', null)
      .$narrowType<{ guildId: string }>()
      .whereRef('id', '!=', 'guild_id')
      .where((is) => is.not(is.exists(db.selectFrom('places').select('id').where('places.id', '=', is.ref('kept.id')))))
      .orderBy(sql`random()`)
      .execute();
  }

  /** Deletes what has had its time. One chase goes at a time, with `between` awaited, so that inputs are not held up. */
  async expire(keepEndedDays: number, owns: Owns, between: () => Promise<unknown>): Promise<void> {
    const db = this.#db;
    const daysAgo = (days: number): number => Date.now() - days * DAY_MS;
    const own = ({ guild_id }: { guild_id: string | null }): boolean => owns(guild_id ?? undefined);

    const gone = db.selectFrom('places').where('gone_at', '<', daysAgo(GRACE_DAYS));
    const goneIds = gone.select('places.id');
    const expired = await db
      .selectFrom('chases')
      .select(['id', 'guild_id', 'version'])
      .where((is) =>
        is.or([
          is('ended_at', '<', daysAgo(keepEndedDays)),
          is('loose_user', 'is not', null).and('updated_at', '<', daysAgo(ABANDONED_DAYS)),
          is('updated_at', '<', daysAgo(GRACE_DAYS)).and(
            is.or([is('guild_id', 'in', goneIds), is('channel_id', 'in', goneIds), is('parent_id', 'in', goneIds)]),
          ),
        ]),
      )
      .execute();
    for (const { id, version } of expired.filter(own)) {
      await db.transaction().execute((within) => deleteChase(within, id, version));
      await between();
    }

    // A place that still has a chase is still played in: commands outlast the bot's own membership.
    const emptied = await gone
      .select(['id', 'guild_id'])
      .where((is) =>
        is.not(is.exists(is.selectFrom('chases').select('id').whereRef('chases.guild_id', '=', 'places.id'))),
      )
      .execute();
    for (const { id } of emptied.filter(own)) {
      await db
        .deleteFrom('settings')
        .where((is) => is('scope_id', '=', id).or('guild_id', '=', id))
        .execute();
      await db.deleteFrom('active').where('scope', '=', id).execute();
      await db.deleteFrom('places').where('id', '=', id).execute();
      await between();
    }
    await db.deleteFrom('drafts').where('at', '<', daysAgo(ABANDONED_DAYS)).execute();
  }
}

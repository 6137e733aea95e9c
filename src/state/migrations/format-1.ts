/** The tables of format 1. */

import { type Kysely, sql } from 'kysely';

export async function createChases(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('chases')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('channel_id', 'text', (column) => column.notNull())
    .addColumn('parent_id', 'text')
    .addColumn('guild_id', 'text')
    .addColumn('live_channel', 'text', (column) => column.unique())
    .addColumn('loose_user', 'text')
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('depth', 'integer', (column) => column.notNull())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('board_id', 'text')
    .addColumn('updated_at', 'double precision', (column) => column.notNull())
    .addColumn('ended_at', 'double precision')
    .execute();
  await db.schema.createIndex('chases_by_channel').on('chases').column('channel_id').execute();
  await db.schema.createIndex('chases_by_guild').on('chases').column('guild_id').execute();
  await db.schema
    .createTable('snapshots')
    .addColumn('chase_id', 'text', (column) => column.notNull().references('chases.id').onDelete('cascade'))
    .addColumn('depth', 'integer', (column) => column.notNull())
    .addColumn('input_id', 'text', (column) => column.notNull())
    .addColumn('format', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('snapshots_key', ['chase_id', 'depth'])
    .execute();
  await db.schema
    .createTable('inputs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('chase_id', 'text', (column) => column.notNull().references('chases.id').onDelete('cascade'))
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('turn', 'integer', (column) => column.notNull())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('user_name', 'text', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .addColumn('quiet', 'integer', (column) => column.notNull())
    .addColumn('events', 'text', (column) => column.notNull())
    .addColumn('undone', 'integer', (column) => column.notNull())
    .addColumn('channel_owed', 'integer', (column) => column.notNull())
    .addColumn('author_owed', 'integer', (column) => column.notNull())
    .addColumn('sent', 'integer', (column) => column.notNull())
    .addColumn('at', 'double precision', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('inputs_by_chase').on('inputs').columns(['chase_id', 'turn']).execute();
  await db.schema
    .createIndex('inputs_owed')
    .on('inputs')
    .column('chase_id')
    .where(sql<boolean>`channel_owed + author_owed > 0`)
    .execute();
  await db.schema
    .createTable('drafts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addColumn('at', 'double precision', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('places')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('gone_at', 'double precision')
    .execute();
  await db.schema
    .createTable('settings')
    .addColumn('scope_id', 'text', (column) => column.primaryKey())
    .addColumn('guild_id', 'text')
    .addColumn('body', 'text', (column) => column.notNull())
    .execute();
}

export async function createGarage(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('saved')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('edition', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('damage', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addUniqueConstraint('saved_name', ['user_id', 'edition', 'kind', 'name'])
    .execute();
  await db.schema
    .createTable('active')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('scope', 'text', (column) => column.notNull())
    .addColumn('edition', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('saved_id', 'text', (column) => column.notNull().references('saved.id').onDelete('cascade'))
    .addPrimaryKeyConstraint('active_key', ['user_id', 'scope', 'edition', 'kind'])
    .execute();
  await db.schema.createIndex('active_by_saved').on('active').column('saved_id').execute();
}

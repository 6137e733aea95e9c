import type { Kysely } from 'kysely';

/** The lobbies that GMs have saved. */
export async function createEncounters(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('encounters')
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('slot', 'integer', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('folded_name', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('edition', 'text', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .addColumn('file', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('encounters_key', ['user_id', 'slot'])
    .addUniqueConstraint('encounters_name', ['user_id', 'folded_name'])
    .execute();
}

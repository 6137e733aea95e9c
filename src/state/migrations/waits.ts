import type { Kysely } from 'kysely';

/** The clocks of chases that have a patience. */
export async function createWaits(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('waits')
    .addColumn('chase_id', 'text', (column) => column.notNull().references('chases.id').onDelete('cascade'))
    .addColumn('ticket', 'text', (column) => column.notNull())
    .addColumn('reminded', 'integer', (column) => column.notNull())
    .addColumn('step_ms', 'double precision', (column) => column.notNull())
    .addColumn('due_at', 'double precision', (column) => column.notNull())
    .addPrimaryKeyConstraint('waits_key', ['chase_id', 'ticket'])
    .execute();
  await db.schema.createIndex('waits_by_time').on('waits').column('due_at').execute();
}

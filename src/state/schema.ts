/** Questions about the shape and soundness of a database. */

import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from 'kysely';
import { MIGRATIONS } from './migrations/index.ts';
import type { Database } from './tables.ts';

/** PostgreSQL's code. SQLite has only words for it. */
const UNDEFINED_TABLE = '42P01';

/** Not for use in a transaction, which on PostgreSQL would not outlive a "no". */
export async function hasTable(db: Database, table: string): Promise<boolean> {
  try {
    await sql`select 1 from ${sql.table(table)} limit 0`.execute(db);
    return true;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (('code' in error && error.code === UNDEFINED_TABLE) || error.message.startsWith('no such table')) return false;
    throw error;
  }
}

/** The tables of a SQLite database that hold data, each after those that it refers to. */
export async function tablesInOrder(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string; parent: string | null }>`
    select name, "table" as parent from sqlite_schema left join pragma_foreign_key_list(name)
    where type = 'table' and name not like 'sqlite_%'
      and name not in (${DEFAULT_MIGRATION_TABLE}, ${DEFAULT_MIGRATION_LOCK_TABLE})`.execute(db);
  const ordered = new Set<string>();
  function add(table: string): void {
    for (const { name, parent } of rows) if (name === table && parent && parent !== table) add(parent);
    ordered.add(table);
  }
  for (const { name } of rows) add(name);
  return [...ordered];
}

/** Reads the whole of a SQLite database, and gives the first fault in it. */
export async function damageIn(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  const verdict = rows[0]?.quick_check;
  return verdict === 'ok' ? undefined : verdict?.split('\n').at(-1);
}

/** Throws if this user could not make a table. Nothing is kept. */
export async function tryWriting(db: Database): Promise<void> {
  const trial = await db.startTransaction().execute();
  try {
    await trial.schema.createTable('wheelman_trial').addColumn('id', 'text').execute();
  } finally {
    await trial.rollback().execute();
  }
}

async function migrationsOf(db: Database): Promise<string[]> {
  if (!(await hasTable(db, DEFAULT_MIGRATION_TABLE))) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return rows.map(({ name }) => name);
}

/** Compares the migrations of a database with those of this release. */
export async function ageOf(db: Database): Promise<'empty' | 'older' | 'current' | 'newer'> {
  const applied = await migrationsOf(db);
  if (applied.length === 0) return 'empty';
  const known = Object.keys(MIGRATIONS);
  if (applied.some((name) => !known.includes(name))) return 'newer';
  return applied.length < known.length ? 'older' : 'current';
}

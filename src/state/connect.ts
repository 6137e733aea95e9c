import { Kysely } from 'kysely';
import { databaseFile, openSqlite } from './sqlite.ts';
import type { StoreConfig } from './store.ts';
import type { Database, Tables } from './tables.ts';

/** Names the database to the operator. The URL is never shown, since it holds a password. */
export function locationOf({ dataDir, databaseUrl }: StoreConfig): string {
  return databaseUrl ? 'DATABASE_URL' : databaseFile(dataDir);
}

/** Opens the database as it is, with no migration, for the length of some work. */
export async function withDatabase<T>(
  { dataDir, databaseUrl }: StoreConfig,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  const dialect = databaseUrl ? (await import('./postgres.ts')).openPostgres(databaseUrl) : openSqlite(dataDir);
  const db = new Kysely<Tables>({ dialect });
  return work(db).finally(() => db.destroy());
}

import { Kysely } from 'kysely';
import { openPostgres } from './postgres.ts';
import { databaseFile, openSqlite } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

export interface StoreConfig {
  dataDir: string;
  /** Use PostgreSQL, and leave `dataDir` alone. */
  databaseUrl?: string | undefined;
}

/** Names the database to the operator. The URL is never shown, since it holds a password. */
export function locationOf({ dataDir, databaseUrl }: StoreConfig): string {
  return databaseUrl ? 'DATABASE_URL' : databaseFile(dataDir);
}

/** Opens the database as it is, with no migration. */
export async function connect({ dataDir, databaseUrl }: StoreConfig): Promise<Database> {
  const dialect = databaseUrl ? await openPostgres(databaseUrl) : openSqlite(dataDir);
  return new Kysely<Tables>({ dialect });
}

export async function withDatabase<T>(config: StoreConfig, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await connect(config);
  return work(db).finally(() => db.destroy());
}

import { randomUUID } from 'node:crypto';
import { DatabaseSync } from '@photostructure/sqlite';
import { Client } from 'pg';
import type { StoreConfig } from '../../src/state/connect.ts';
import { withDatabase } from '../../src/state/connect.ts';

/** A PostgreSQL server on which tests may create databases. Without it they run on SQLite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

async function administer(statement: string) {
  const client = new Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function scratchDatabase() {
  const name = `wheelman_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}

/** Changes a SQLite file behind the bot's back. */
export const execute = (statement: string) => (file: string) => {
  const sqlite = new DatabaseSync(file);
  sqlite.exec(`${statement}; pragma wal_checkpoint(truncate)`);
  sqlite.close();
};

/** Every row of every table, in a form that is the same on both kinds of database. */
export function rowsIn(config: StoreConfig): Promise<Record<string, string[]>> {
  return withDatabase(config, async (db) => {
    const tables = {};
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      tables[name] = rows.map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();
    }
    return tables;
  });
}

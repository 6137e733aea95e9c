import { randomUUID } from 'node:crypto';
import { Client } from 'pg';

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

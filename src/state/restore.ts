import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { type Result, refuse } from '../rules/refusal.ts';
import type { StoreConfig } from './connect.ts';
import { locationOf, withDatabase } from './connect.ts';
import { UnknownOutcome } from './errors.ts';
import { migrate } from './migrations/index.ts';
import { damageIn, hasTable, tablesInOrder } from './schema.ts';
import { databaseFile } from './sqlite.ts';
import type { Database } from './tables.ts';
import { removeTemporary } from './temporary.ts';

type Row = Record<string, unknown>;
/** The tables and columns are read from the migrated backup, so that a new one needs no change here. */
type AnyDatabase = Kysely<Record<string, Row>>;

const BATCH = { rows: 100, characters: 1_000_000 };

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function* batchesOf(source: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let characters = 0;
  for await (const row of source.selectFrom(table).selectAll().stream()) {
    batch.push(row);
    for (const value of Object.values(row)) characters += String(value).length;
    if (batch.length < BATCH.rows && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function holdsData(db: AnyDatabase, tables: string[]): Promise<boolean> {
  for (const table of tables) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** Migrates the working copy, and gives its tables. */
async function prepare(copy: Database): Promise<string[]> {
  if (!(await hasTable(copy, 'chases'))) throw new Error('it is not a backup of Wheelman');
  const damage = await damageIn(copy);
  if (damage) throw new Error(`it is damaged (${damage})`);
  await migrate(copy);
  return tablesInOrder(copy);
}

/** One transaction, so that the database ends up whole or stays empty. */
function load(source: Database, tables: string[], config: StoreConfig, signal: AbortSignal): Promise<Result<number>> {
  const inUse = refuse(
    `The database at ${locationOf(config)} holds data already. Set DATA_DIR to a new folder, or DATABASE_URL to an empty database, and restore before you start the bot there.`,
  );
  return withDatabase(config, async (target) => {
    // Asked before migrating too, so that a database which is refused stays as it was.
    for (const table of tables) {
      if ((await hasTable(target, table)) && (await holdsData(untyped(target), [table]))) return inUse;
    }
    await migrate(target);
    return untyped(target)
      .transaction()
      .execute(async (db) => {
        // A transaction on SQLite shuts out other writers by itself.
        if (config.databaseUrl) await sql`lock table ${sql.join(tables.map(sql.table))} in exclusive mode`.execute(db);
        if (await holdsData(db, tables)) return inUse;
        let rows = 0;
        for (const table of tables) {
          for await (const batch of batchesOf(untyped(source), table)) {
            await db.insertInto(table).values(batch).execute();
            rows += batch.length;
            await nextTurn();
            signal.throwIfAborted();
          }
        }
        return rows;
      });
  });
}

function untyped(db: Database): AnyDatabase {
  return db as Kysely<unknown> as AnyDatabase;
}

/** Loads a backup of this or any earlier release into an empty database, and gives the number of rows. */
export async function restore(file: string, config: StoreConfig, signal: AbortSignal): Promise<Result<number>> {
  const statOf = (path: string): ReturnType<typeof statSync> => statSync(path, { throwIfNoEntry: false });
  if (!statOf(file)?.isFile()) return refuse(`There is no file at ${file}.`);
  if (statOf(`${file}-wal`)?.size)
    return refuse(`The newest part of ${file} is in ${file}-wal. Make a copy with wheelman backup, and restore that.`);
  const scratch = await mkdtemp(join(tmpdir(), 'wheelman-restore-'));
  let doing = `copy ${file} to ${tmpdir()}`;
  try {
    // Not `copyFile`, which would make the copy of a read-only backup read-only.
    await pipeline(createReadStream(file), createWriteStream(databaseFile(scratch)), { signal });
    doing = `read ${file}`;
    return await withDatabase({ dataDir: scratch }, async (copy) => {
      const tables = await prepare(copy);
      doing = `use the database at ${locationOf(config)}`;
      return load(copy, tables, config, signal);
    });
  } catch (error) {
    if (error instanceof UnknownOutcome)
      return refuse(`${error.message}. Restore again: if the database then holds data, the whole backup is in it.`);
    if (signal.aborted) return refuse('Interrupted. Nothing was restored.');
    return refuse(`Nothing was restored. Cannot ${doing}: ${reasonOf(error)}`);
  } finally {
    await removeTemporary(scratch);
  }
}

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { StoreConfig } from '../state/connect.ts';
import { withDatabase } from '../state/connect.ts';
import { ageOf, damageIn, tryWriting } from '../state/schema.ts';
import { databaseFile } from '../state/sqlite.ts';
import { type Finding, failed, fine, noted } from './finding.ts';

const SUBJECT = 'Database';

/** By what the failure says. A failure to connect to PostgreSQL comes with its fix already. */
const FIXES: Record<'sqlite' | 'postgres', [RegExp, string][]> = {
  sqlite: [
    [/malformed|not a database|damaged/, 'Set DATA_DIR to a new folder, and load a backup with wheelman restore.'],
    [/is locked/, 'Close the program that is writing to it.'],
    [/is full|ENOSPC/, 'Free some space on its disk.'],
    [/./, "Set DATA_DIR to a folder on a local disk whose files the bot's user may write."],
  ],
  postgres: [
    [/read-only transaction/, 'Point DATABASE_URL at the primary server, not at a replica.'],
    [/permission denied for|no schema/, 'Make the user of DATABASE_URL the owner of the database and its tables.'],
  ],
};

function assertCanCreate(path: string): void {
  if (!existsSync(path) && dirname(path) !== path) assertCanCreate(dirname(path));
  else if (statSync(path).isDirectory()) accessSync(path, constants.W_OK);
  else throw new Error(`${path} is not a folder`);
}

async function examine(config: StoreConfig, name: string): Promise<Finding> {
  const empty = fine(SUBJECT, `${name} is new. The first start sets it up.`);
  if (!config.databaseUrl && !existsSync(databaseFile(config.dataDir))) {
    assertCanCreate(resolve(config.dataDir));
    return empty;
  }
  return withDatabase(config, async (db) => {
    const damage = !config.databaseUrl && (await damageIn(db));
    if (damage) throw new Error(`it is damaged (${damage})`);
    await tryWriting(db);
    return {
      empty,
      current: fine(SUBJECT, `${name} can be read and written.`),
      older: noted(SUBJECT, `${name} is from an older release. The next start migrates it, so back it up first.`),
      newer: failed(SUBJECT, `${name} was written by a newer release. Upgrade Wheelman, or restore an older backup.`),
    }[await ageOf(db)];
  });
}

/** Makes no database and migrates none. */
export async function checkDatabase(config: StoreConfig): Promise<Finding> {
  const name = config.databaseUrl ? 'PostgreSQL at DATABASE_URL' : resolve(databaseFile(config.dataDir));
  return examine(config, name).catch((error: unknown) => {
    const cause = error instanceof Error ? error.message : String(error);
    const fix = FIXES[config.databaseUrl ? 'postgres' : 'sqlite'].find(([sign]) => sign.test(cause))?.[1];
    return failed(SUBJECT, `Cannot use ${name}: ${fix ? `${cause}. ${fix}` : cause}`);
  });
}

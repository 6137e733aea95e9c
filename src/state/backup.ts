import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Result, refuse } from '../rules/refusal.ts';
import { BUSY_TIMEOUT_MS, databaseFile } from './sqlite.ts';

/** Copies the SQLite database as it stands at one moment, while a bot may be writing to it. */
export function backUp(dataDir: string, target: string): Result<void> {
  const source = databaseFile(dataDir);
  if (!existsSync(source)) return refuse(`There is no database at ${source}. Set DATA_DIR as it is set for the bot.`);
  if (existsSync(target)) return refuse(`${target} exists already. Name a new file.`);
  // The copy takes its name only when it is whole and on the disk.
  const partial = `${target}.${process.pid}.partial`;
  const descriptor = openSync(partial, 'w', 0o600);
  try {
    const sqlite = new DatabaseSync(source, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
    try {
      sqlite.prepare('vacuum into ?').run(partial);
    } finally {
      sqlite.close();
    }
    fsyncSync(descriptor);
    renameSync(partial, target);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

import { readStoreConfig } from '../config.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { backUp } from '../state/backup.ts';
import { locationOf } from '../state/connect.ts';
import { restore } from '../state/restore.ts';

export function runBackup(file: string): Result<number> {
  const config = readStoreConfig();
  if (refused(config)) return config;
  if (config.databaseUrl) return refuse('DATABASE_URL is set, so the data is in PostgreSQL. Back it up with pg_dump.');
  const done = backUp(config.dataDir, file);
  if (refused(done)) return done;
  console.log(`Backed up to ${file}.`);
  return 0;
}

export async function runRestore(file: string): Promise<Result<number>> {
  const config = readStoreConfig();
  if (refused(config)) return config;
  // Ended by the signal itself, the process would leave its working copy of the backup behind.
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
  const rows = await restore(file, config, interrupted.signal);
  if (refused(rows)) return rows;
  console.log(`Restored ${rows} rows from ${file} to the database at ${locationOf(config)}.`);
  return 0;
}

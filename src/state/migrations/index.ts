import { type Migration, Migrator } from 'kysely';
import type { Database } from '../tables.ts';
import { createEncounters } from './encounters.ts';
import { createChases, createGarage } from './format-1.ts';
import { toFormat2 } from './format-2.ts';
import { createWaits } from './waits.ts';

/** Run in the order of their names. One that has been released is never changed: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-chases': { up: createChases },
  '002-garage': { up: createGarage },
  '003-format-2': { up: toFormat2 },
  '004-waits': { up: createWaits },
  '005-encounters': { up: createEncounters },
};

export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  // Kysely's words for a database that has had a migration which this release does not know.
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message))
    throw new Error('it was written by a newer release of Wheelman. Upgrade, or restore a backup');
  if (error) throw error;
  // This changes nothing, but fails on a database that can only be read.
  await db.deleteFrom('drafts').where('id', '=', '').execute();
}

import type { Edition } from './engine/edition/edition.ts';
import { SR2 } from './sr2/index.ts';
import { SR3 } from './sr3/index.ts';
import { SR5 } from './sr5/index.ts';

export const DEFAULT_EDITION: Edition = SR3;

/** Every edition that the bot plays. The commands, their options and the store follow from this list. */
export const EDITIONS: readonly Edition[] = [SR3, SR5, SR2];

export function editionById(id: string): Edition {
  const edition = EDITIONS.find((candidate) => candidate.id === id);
  if (!edition) throw new Error(`Unknown edition ${id}`);
  return edition;
}

import { rm } from 'node:fs/promises';

/**
 * Removes a temporary folder that has held a SQLite database, if it can. The driver keeps a closed database's files
 * open until its statements are garbage collected, and Windows does not delete an open file.
 */
export async function removeTemporary(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => undefined);
}

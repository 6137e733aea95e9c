import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { FakeDiscord } from '../../src/practice/fake-discord/fake-discord.ts';
import { removeTemporary } from '../../src/state/temporary.ts';
import { Process } from '../faults/process.ts';
import { openTable, type TableOptions } from '../play/table.ts';
import { POSTGRES_URL, scratchDatabase } from '../state/databases.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wheelman-'));
  onTestFinished(() => removeTemporary(folder));
  return folder;
}

/** The settings of an empty database: on PostgreSQL where TEST_DATABASE_URL is set. */
export async function emptyDatabase() {
  const database = POSTGRES_URL && (await scratchDatabase());
  if (database) onTestFinished(() => database.drop());
  return { dataDir: scratchFolder(), databaseUrl: database?.url };
}

/** Writes a database of release 0.1.0. */
export function firstRelease(file = join(scratchFolder(), 'backup.db')) {
  writeFileSync(file, gunzipSync(readFileSync(new URL('../state/fixture/0.1.0.db.gz', import.meta.url))));
  return file;
}

/** Runs a job to its end. */
export async function wheelman(...args: Parameters<typeof Process.wheelman>) {
  const job = Process.wheelman(...args);
  return { code: await job.exited, output: job.output };
}

export async function tableForTest(options: TableOptions = {}) {
  const table = await openTable({ logLevel: 'silent', ...options });
  onTestFinished(() => table.close());
  return table;
}

/** A stand-in with no bot on it yet, and the settings of a host for it. */
export async function newHost() {
  const discord = await FakeDiscord.start();
  onTestFinished(() => discord.close());
  return { discord, config: { token: discord.token, apiUrl: discord.apiUrl, ...(await emptyDatabase()) } };
}

/** Starts the bot as a process, and does not wait for it. */
export function launch(config: Parameters<typeof Process.wheelman>[0]) {
  const bot = Process.wheelman(config);
  onTestFinished(() => void bot.child.kill('SIGKILL'));
  return bot;
}

/** A port that hangs up on whoever connects. */
export async function rudePort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

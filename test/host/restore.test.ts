import { chmodSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { withDatabase } from '../../src/state/connect.ts';
import { restore } from '../../src/state/restore.ts';
import { tablesInOrder } from '../../src/state/schema.ts';
import { databaseFile } from '../../src/state/sqlite.ts';
import { Store } from '../../src/state/store.ts';
import { underWay } from '../faults/kit.ts';
import { execute, rowsIn } from '../state/databases.ts';
import { emptyDatabase, firstRelease, scratchFolder, tableForTest, wheelman } from './kit.ts';

const uninterrupted = new AbortController().signal;
const countRows = async (config) => Object.values(await rowsIn(config)).flat().length;

/** A backup with this many drafts of 20,000 characters each. */
function bulky(drafts: number) {
  const file = firstRelease();
  execute(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${drafts})
    insert into drafts (id, user_id, body, at) select i, 1, printf('%.20000c', 'x'), 0 from n`)(file);
  return file;
}

describe('wheelman restore', () => {
  it('moves a chase in mid-turn to another database, where its buttons go on working', async () => {
    const config = {};
    const table = await tableForTest({ sqlite: true, config });
    const { room, alice, ping } = await underWay(table);
    await alice.type('/driver save name:Zoë 🏁 skills:car 5');
    await room.gm.type('/settings hide-npcs:True');
    const file = join(scratchFolder(), 'monday.db');
    const [rows, status] = [await rowsIn(table.config()), (await alice.type('/chase status')).text];
    await wheelman(table.config(), ['backup', file]);

    Object.assign(config, await emptyDatabase());
    const { code, output } = await wheelman(config, ['restore', file]);
    expect([code, output]).toEqual([0, expect.stringContaining(`Restored ${Object.values(rows).flat().length} rows`)]);
    expect(await rowsIn(config)).toEqual(rows);
    await table.restart();
    expect((await alice.type('/chase status')).text).toBe(status);
    expect((await alice.type('/driver list')).text).toContain('Zoë');
    expect((await alice.click('Accelerate', ping)).text).toContain('SR3 p. 141');
  });

  it('gives from a backup of 0.1.0 what an upgrade in place would, and leaves the backup as it was', async () => {
    const upgraded = { dataDir: scratchFolder() };
    firstRelease(databaseFile(upgraded.dataDir));
    await (await Store.open(upgraded)).close();
    const [file, target, TMPDIR] = [firstRelease(), await emptyDatabase(), scratchFolder()];
    chmodSync(file, 0o400);
    const before = readFileSync(file);

    expect((await wheelman(target, ['restore', file], { env: { TMPDIR } })).code).toBe(0);
    expect(await rowsIn(target)).toEqual(await rowsIn(upgraded));
    expect(readFileSync(file).equals(before)).toBe(true);
    expect([readdirSync(dirname(file)), readdirSync(TMPDIR)]).toEqual([['backup.db'], []]);
  });

  it('loads a backup that is twice the size of its heap', async () => {
    const target = await emptyDatabase();
    const nodeOptions = ['--max-old-space-size=40'];
    expect((await wheelman(target, ['restore', bulky(4000)], { nodeOptions })).code).toBe(0);
    const large = sql`select 1 from drafts where length(body) = 20000`;
    expect((await withDatabase(target, (db) => large.execute(db))).rows).toHaveLength(4000);
  });

  it('fills a table after those that it refers to, whichever was made first', async () => {
    const dataDir = scratchFolder();
    execute(`create table laps (race references races, previous references laps);
      create table races (track references tracks); create table tracks (id)`)(databaseFile(dataDir));
    expect(await withDatabase({ dataDir }, tablesInOrder)).toEqual(['tracks', 'races', 'laps']);
  });
});

describe('a restore that cannot be done', () => {
  it('leaves alone a database that holds data', async () => {
    const target = await emptyDatabase();
    const store = await Store.open(target);
    await store.upkeep.joined('1').finally(() => store.close());
    expect((await restore(firstRelease(), target, uninterrupted)).reason).toContain('holds data already');
    expect(await countRows(target)).toBe(1);
  });

  it('does not upgrade the older database that it refuses', async () => {
    const dataDir = scratchFolder();
    const file = firstRelease(databaseFile(dataDir));
    execute("drop table active; drop table saved; delete from kysely_migration where name = '002-garage'")(file);
    const before = await rowsIn({ dataDir });
    expect((await restore(firstRelease(), { dataDir }, uninterrupted)).reason).toContain('holds data already');
    expect(await rowsIn({ dataDir })).toEqual(before);
  });

  it('is one of two that are started together', async () => {
    const [file, target] = [firstRelease(), await emptyDatabase()];
    await (await Store.open(target)).close();
    const jobs = await Promise.all([1, 2].map(() => wheelman(target, ['restore', file])));
    expect(jobs.map(({ code }) => code).sort()).toEqual([0, 1]);
    expect(jobs.find(({ code }) => code === 0).output).toContain(`Restored ${await countRows(target)} rows`);
  });

  const overwrite = (file) => writeFileSync(file, readFileSync(file).fill(255, 3 * 4096, 5 * 4096));
  it.each([
    ['a dump of PostgreSQL', (file) => writeFileSync(file, 'COPY chases FROM stdin;\n'.repeat(9)), 'not a database'],
    ['an empty file', (file) => truncateSync(file), 'it is not a backup of Wheelman'],
    ['cut short', (file) => truncateSync(file, 50_000), 'malformed'],
    ['damaged', overwrite, /damaged|malformed/],
    ['of a newer release', execute("insert into kysely_migration values ('999', '2999')"), 'a newer release'],
    ['the file of a running bot', (file) => writeFileSync(`${file}-wal`, 'x'), 'Make a copy with wheelman backup'],
  ])('names the cause and makes no database, if the backup is %s', async (_, spoil, cause) => {
    const [file, dataDir] = [firstRelease(), scratchFolder()];
    spoil(file);
    expect((await restore(file, { dataDir }, uninterrupted)).reason).toMatch(cause);
    expect(existsSync(databaseFile(dataDir))).toBe(false);
  });

  it('says that there is no such file', async () => {
    const result = await wheelman({ dataDir: scratchFolder() }, ['restore', 'tuesday.db']);
    expect(result).toEqual({ code: 1, output: 'There is no file at tuesday.db.\n' });
  });

  it('leaves the database empty if a late row is refused, and a sound backup then loads', async () => {
    const [file, target] = [firstRelease(), await emptyDatabase()];
    execute("pragma foreign_keys = off; update active set saved_id = 'nobody' where rowid = 1")(file);
    expect((await restore(file, target, uninterrupted)).reason).toMatch(/^Nothing was restored.*foreign key/i);
    expect(await countRows(target)).toBe(0);
    expect(await restore(firstRelease(), target, uninterrupted)).toBe(await countRows(target));
  });

  it.skipIf(process.platform === 'win32')('leaves no row and no copy when it is interrupted', async () => {
    const [file, target, TMPDIR] = [firstRelease(), await emptyDatabase(), scratchFolder()];
    await (await Store.open(target)).close();
    const interrupt = `process.on('newListener', (name) => name === 'SIGINT' && setImmediate(process.kill, process.pid, name))`;
    const nodeOptions = ['--import', `data:text/javascript,${interrupt}`];
    const result = await wheelman(target, ['restore', file], { env: { TMPDIR }, nodeOptions });
    expect(result).toEqual({ code: 1, output: 'Interrupted. Nothing was restored.\n' });
    expect([await countRows(target), readdirSync(TMPDIR)]).toEqual([0, []]);
  });
});

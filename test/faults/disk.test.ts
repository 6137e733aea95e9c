import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { databaseFile } from '../../src/state/sqlite.ts';
import { Store } from '../../src/state/store.ts';
import { removeTemporary } from '../../src/state/temporary.ts';
import { openTable } from '../play/table.ts';
import { execute, rowsIn } from '../state/databases.ts';
import { Crowd } from './crowd.ts';
import { logOf, posted, ROLL, times, underWay } from './kit.ts';
import { Process } from './process.ts';

const root = mkdtempSync(join(tmpdir(), 'wheelman-'));
const folder = (name) => mkdirSync(join(root, name), { recursive: true }) ?? join(root, name);
const small = folder('small');
// Only root can mount a disk that is small enough to fill.
const mounted =
  process.getuid?.() === 0 && spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', small]).status === 0;
afterAll(() => {
  if (mounted) spawnSync('umount', ['--lazy', small]);
  return removeTemporary(root);
});

const UNCHANGED = 'nothing was changed';

async function open(options) {
  const table = await openTable({ sqlite: true, ...options });
  onTestFinished(() => table.close());
  return table;
}

describe('a disk or file that cannot be written', () => {
  it.skipIf(!mounted)('when full, says that the input did not count, logs why, and recovers by itself', async () => {
    const table = await open({ child: true, config: { dataDir: small } });
    const { room, alice } = await underWay(table);
    const filler = join(small, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(5_000_000))).toThrow('ENOSPC');
    expect(await alice.click('Accelerate')).toMatchObject({ private: true, text: expect.stringContaining(UNCHANGED) });
    expect(table.process().output).toContain('database or disk is full');
    // Where no chase is running, a roll is not stored.
    expect((await alice.in(table.general).type('/roll dice:3 target:4')).text).toContain('3 dice vs TN 4');
    rmSync(filler);
    expect((await alice.click('Accelerate')).text).toContain(ROLL);
    expect(
      (await logOf(table, room)).filter(({ summary }) => JSON.stringify(summary).includes('accelerate')),
    ).toHaveLength(1);
  });

  it.skipIf(!mounted)('when it fills up during a restore, is left empty for another try', async () => {
    const [large, dataDir] = [folder('large'), folder('small/restored')];
    await (await Store.open({ dataDir: large })).close();
    execute(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 600)
      insert into drafts (id, user_id, body, at) select i, 1, printf('%.10000c', 'x'), 0 from n`)(databaseFile(large));
    const restore = Process.wheelman({ dataDir }, ['restore', databaseFile(large)]);
    expect(await restore.exited).toBe(1);
    expect(restore.output).toMatch(/^Nothing was restored\..*database or disk is full\n$/);
    expect((await rowsIn({ dataDir })).drafts).toEqual([]);
  });

  it('when another program holds it, says that the input did not count', async () => {
    const table = await open({ logLevel: 'silent' });
    const { room, alice } = await underWay(table);
    const intruder = new DatabaseSync(databaseFile(table.dataDir));
    intruder.exec('begin immediate');
    expect((await alice.click('Accelerate')).text).toContain(UNCHANGED);
    intruder.close();
    await alice.click('Accelerate');
    expect(times(posted(table, room), ROLL)).toBe(1);
  });
});

describe('a database that cannot be used', () => {
  const patch = (offset, bytes) => (file) =>
    writeFileSync(file, readFileSync(file).fill(bytes, offset, offset + bytes.length));

  it.each([
    // SQLite only reads a file whose header has a write version above 2.
    ['read-only', patch(18, Buffer.from([3])), 'attempt to write a readonly database'],
    ['overwritten', patch(0, Buffer.alloc(200, 'x')), 'file is not a database'],
    ['corrupt', patch(100, Buffer.alloc(2000, 255)), 'database disk image is malformed'],
    [
      'newer',
      execute("insert into kysely_migration values ('999-later', '2999-01-01')"),
      'it was written by a newer release',
    ],
  ])('is named with the cause at the start, and left alone: %s', async (name, spoil, cause) => {
    const [sound, dataDir] = [folder('sound'), folder(name)];
    const file = databaseFile(dataDir);
    await (await Store.open({ dataDir: sound })).close();
    copyFileSync(databaseFile(sound), file);
    spoil(file);
    const before = readFileSync(file);
    await expect(Store.open({ dataDir })).rejects.toThrow(`Cannot use the database at ${file}: ${cause}`);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('fails only the chase whose state is spoilt', async () => {
    const table = await open({ logLevel: 'silent' });
    const [spoilt, sound] = [await underWay(table), await underWay(table)];
    const chase = `(select id from chases where channel_id = '${spoilt.room.id}')`;
    execute(`update snapshots set state = substr(state, 1, 99) where chase_id = ${chase}`)(databaseFile(table.dataDir));
    expect((await spoilt.alice.click('Accelerate')).text).toContain(UNCHANGED);
    expect((await sound.alice.click('Accelerate')).text).toContain(ROLL);
  });
});

describe('wheelman backup', () => {
  it('copies a busy database, and the copy restores the chase with its buttons', async () => {
    const config = {};
    const table = await open({ config });
    const { alice, ping } = await underWay(table);
    const status = (await alice.type('/chase status')).text;
    const file = join(root, 'backup.db');
    const backup = Process.wheelman(table.config(), ['backup', file], { env: { DISCORD_TOKEN: '' } });
    await new Crowd(table, 3, 'backup').play(() => backup.child.exitCode === null, { atOnce: 1, rulings: 0.9 });
    expect([await backup.exited, backup.output]).toEqual([0, `Backed up to ${file}.\n`]);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    await alice.click('Accelerate', ping);

    config.dataDir = folder('restored');
    expect(await Process.wheelman(table.config(), ['restore', file]).exited).toBe(0);
    await table.restart();
    expect((await alice.type('/chase status')).text).toBe(status);
    expect((await alice.click('Accelerate', ping)).text).toContain(ROLL);

    const again = Process.wheelman(table.config(), ['backup', file]);
    expect([await again.exited, again.output]).toEqual([1, `${file} exists already. Name a new file.\n`]);
  });

  it('makes no empty backup of a database that is not there', async () => {
    const file = join(root, 'nothing.db');
    const backup = Process.wheelman({ dataDir: folder('empty') }, ['backup', file]);
    expect([await backup.exited, existsSync(file)]).toEqual([1, false]);
    expect(backup.output).toContain('There is no database at');
  });
});

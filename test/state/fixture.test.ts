import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { databaseFile } from '../../src/state/sqlite.ts';
import { forgive } from '../faults/kit.ts';
import { fileText } from '../play/stage.ts';
import { openTable } from '../play/table.ts';

const folder = new URL('fixture/', import.meta.url);
const releases = readdirSync(folder).flatMap((file) => /^(.+)\.db\.gz$/.exec(file)?.[1] ?? []);

it.each(releases)('plays on from a database of release %s', async (release) => {
  const ids = JSON.parse(readFileSync(new URL(`${release}.json`, folder), 'utf8'));
  const dataDir = mkdtempSync(join(tmpdir(), 'wheelman-'));
  writeFileSync(databaseFile(dataDir), gunzipSync(readFileSync(new URL(`${release}.db.gz`, folder))));
  // Nothing in it is to have expired.
  const { now } = Date;
  const age = now() - ids.madeAt;
  vi.spyOn(Date, 'now').mockImplementation(() => now() - age);
  const table = await openTable({ sqlite: true, config: { dataDir } });
  onTestFinished(async () => {
    // The boards were posted on another stand-in.
    forgive(table, 10008);
    await table.close();
    vi.restoreAllMocks();
    rmSync(dataDir, { recursive: true });
  });

  const { guild } = table.discord;
  guild.user('Alice').id = ids.alice;
  guild.user('gm').id = ids.gm;
  const roomWith = (id) => {
    const room = Object.assign(table.channel(), { id });
    guild.channels.set(id, room);
    return room;
  };
  for (const [edition, id] of Object.entries(ids.rooms)) {
    const { gm, user } = roomWith(id);
    const speed = async () => (await user('Alice').type('/chase status vehicle:Getaway')).text;
    expect(await speed()).toMatch(/\b88\b/);
    await gm.type('/chase undo');
    expect(await speed()).toMatch(/\b77\b/);
    expect((await gm.type('/chase reveal')).all).toContain('Ambush');
    expect(fileText(table, await gm.type('/chase log'))).toContain(`Second (${edition.toUpperCase()}`);
    expect((await user('Alice').type('/driver list')).text).toContain('Wheels');
    expect((await gm.type('/chase end confirm:True')).text).toContain('Recap: Second');
    expect((await gm.type('/settings')).text).toContain(edition.toUpperCase());
  }
  expect((await roomWith(ids.general).gm.type('/act answer choice:keep')).private).toBe(false);
});

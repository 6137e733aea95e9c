import { mkdtempSync, readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { DEFAULT_EDITION as edition } from '../../src/rules/editions.ts';
import { newChase } from '../../src/rules/engine/chase/seats.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { Conflict, Repeat } from '../../src/state/errors.ts';
import { Store } from '../../src/state/store.ts';
import { removeTemporary } from '../../src/state/temporary.ts';
import { POSTGRES_URL, scratchDatabase } from './databases.ts';
import { wholeLog } from './whole-log.ts';

const root = mkdtempSync(join(tmpdir(), 'wheelman-'));
const database = POSTGRES_URL && (await scratchDatabase());
const config = { dataDir: join(root, 'data'), databaseUrl: database?.url };
// Two stores on one database stand for two processes.
const [store, other] = [await Store.open(config), await Store.open(config)];
afterAll(async () => {
  await Promise.all([store.close(), other.close()]);
  await database?.drop();
  await removeTemporary(root);
});

let lastId = 0;
const entry = (more = {}) => {
  return {
    id: `${++lastId}`,
    userId: 'u',
    userName: 'U',
    turn: 0,
    summary: { kind: 'input', input: 'next' },
    quiet: false,
    events: [],
    ...more,
  };
};
const game = (more = {}) => ({
  edition,
  chase: { ...newChase(edition, rulesFor(edition), ['u']), name: '0', ...more },
});
const place = () => ({ channelId: `c${++lastId}`, parentId: undefined, guildId: 'g' });
const start = () => store.chases.start(place(), game(), entry());
const rename = (stored, name, input = entry(), by = store) =>
  by.chases.commit(stored, { ...stored.chase, name }, input);

describe('a chase', () => {
  it('refuses a change made on a version that another process has replaced, and keeps nothing of it', async () => {
    const stored = await start();
    await rename(stored, 'theirs', entry(), other);
    const mine = entry();
    await expect(rename(stored, 'mine', mine)).rejects.toThrow(Conflict);
    expect((await store.chases.byId(stored.id)).chase.name).toBe('theirs');
    expect(await store.log.entry(mine.id)).toBeUndefined();
  });

  it('judges an input again after a conflict', async () => {
    const { id, channelId } = await start();
    await store.inOrder(channelId, async () => {
      const stored = await store.chases.byId(id);
      if (stored.version === 0) await rename(stored, 'theirs', entry(), other);
      await rename(stored, `${stored.chase.name}, then mine`);
    });
    expect((await other.chases.byId(id)).chase.name).toBe('theirs, then mine');
  });

  it('is read as another process has left it, whatever this one stored last', async () => {
    const mine = await rename(await start(), 'mine');
    await other.chases.undo(mine, await other.chases.previous(mine), entry());
    await rename(await other.chases.byId(mine.id), 'theirs', entry(), other);
    expect(await store.chases.byId(mine.id)).toMatchObject({ depth: mine.depth, chase: { name: 'theirs' } });
  });

  it('is read without the name of a user who has been erased since it was stored', async () => {
    const stored = await start();
    await store.chases.commit(stored, { ...stored.chase, members: { leaver: 'Leaver' } }, entry());
    await store.erase('leaver');
    expect((await store.chases.byId(stored.id)).chase.members).toEqual({});
  });

  it('is not changed for the next reader by what one does to it', async () => {
    const { id } = await rename(await start(), 'stored');
    (await store.chases.byId(id)).chase.name = 'scribbled';
    expect((await store.chases.byId(id)).chase.name).toBe('stored');
  });

  it('stores an id once', async () => {
    const input = entry();
    const stored = await rename(await start(), 'once', input);
    await expect(rename(stored, 'twice', input)).rejects.toThrow(Repeat);
    expect(await store.chases.byId(stored.id)).toMatchObject({ version: 1, chase: { name: 'once' } });
    const loose = [place(), game({ loose: true }), entry()] as const;
    await store.chases.start(...loose);
    await expect(store.chases.start(...loose)).rejects.toThrow(Repeat);
  });

  it('has its channel to itself until it ends', async () => {
    const stored = await start();
    await expect(other.chases.start(stored, game(), entry())).rejects.toThrow(Conflict);
    await store.chases.end(stored, entry());
    const next = await other.chases.start(stored, game(), entry());
    expect((await store.chases.live(stored.channelId)).id).toBe(next.id);
  });

  it('can go back 50 inputs and no further, and keeps its whole log', async () => {
    let stored = await start();
    for (let input = 1; input <= 60; input++) stored = await rename(stored, `${input}`);
    const names = [];
    for (let previous = await store.chases.previous(stored); previous; previous = await store.chases.previous(stored)) {
      stored = await store.chases.undo(stored, previous, entry());
      names.push((await other.chases.byId(stored.id)).chase.name);
    }
    expect(names).toEqual(Array.from({ length: 50 }, (_, back) => `${59 - back}`));
    const log = await wholeLog(store, stored.id);
    expect([log.length, log.filter(({ undone }) => undone).length]).toEqual([1 + 60 + 50, 50]);
  });

  it('owes a secret result to its author after the channel has had its part', async () => {
    const input = entry({ events: [{ kind: 'note', fact: { kind: 'remark', text: 'hush' }, audience: ['u'] }] });
    await rename(await start(), 'secret', input);
    const owed = async () => (await other.log.undelivered(() => true)).some(({ id }) => id === input.id);
    await store.log.markDelivered(input.id, { channel: true });
    expect([await owed(), (await store.log.entry(input.id)).owed]).toEqual([true, { channel: false, author: true }]);
    await store.log.markDelivered(input.id);
    expect(await owed()).toBe(false);
  });
});

it("runs a channel's inputs in order, past a failure, while other channels go on", async () => {
  const done = [];
  await Promise.allSettled([
    store.inOrder('a', () => sleep(20).then(() => done.push('a1'))),
    store.inOrder('a', () => Promise.reject(new Error('a bug'))),
    store.inOrder('a', async () => done.push('a2')),
    store.inOrder('b', async () => done.push('b')),
  ]);
  expect(done).toEqual(['b', 'a1', 'a2']);
});

it("loses none of a server's settings that are changed from many channels at once", async () => {
  const keys = [...'abcdefgh'];
  const add = (key) => (old) => ({ ...old, rulesets: { ...old.rulesets, [key]: 'book' } });
  await Promise.all(keys.map((key) => store.settings.update('g', 'g', add(key))));
  expect(Object.keys((await store.settings.inForce(place())).rulesets).sort()).toEqual(keys);
});

it.skipIf(database || process.platform === 'win32')('keeps its files from other users', () => {
  const mode = (path) => statSync(path).mode & 0o777;
  expect(mode(config.dataDir)).toBe(0o700);
  expect(readdirSync(config.dataDir).map((name) => [name, mode(join(config.dataDir, name))])).toEqual([
    ['wheelman.db', 0o600],
    ['wheelman.db-shm', 0o600],
    ['wheelman.db-wal', 0o600],
  ]);
});

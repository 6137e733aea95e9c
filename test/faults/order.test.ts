import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { openTable } from '../play/table.ts';
import {
  error,
  hold,
  inject,
  isCallback,
  isFollowUp,
  LATE,
  posted,
  publicIn,
  ROLL,
  times,
  underWay,
  unheard,
  until,
} from './kit.ts';

const table = await openTable({ seed: 'order', logLevel: 'silent' });
const { discord } = table;
afterAll(() => table.close());
afterEach(() => {
  discord.intercept = undefined;
  discord.rateLimits.limit = undefined;
});

const privateIn = ({ id }) => discord.messages.in(id).filter(({ onlyFor }) => onlyFor);
const setSpeed = (gm, speed) => gm.type(`/chase set vehicle:Cop field:speed value:${speed}`);
const speedsIn = (texts) => texts.flatMap((text) => [...text.matchAll(/speed to (\d+)/gi)].map(([, n]) => Number(n)));

/** Makes inputs while the channel's last request is held up, and lets go once each has been acknowledged. */
async function behind(room, first, others, matches = isCallback) {
  const before = publicIn(table, room).length;
  const held = hold(table, matches);
  const inputs = [first()];
  await until(() => held.caught.length > 0);
  const answers = privateIn(room).length;
  inputs.push(...others.map((input) => input()));
  await until(() => privateIn(room).length === answers + others.length);
  expect(publicIn(table, room)).toHaveLength(before);
  held.release();
  await Promise.all(inputs);
  return { texts: posted(table, room).slice(before), messages: publicIn(table, room).slice(before) };
}

describe("a channel's public messages", () => {
  it('keep the order of two declarations, though the first is slow', async () => {
    const room = table.channel();
    const [alice, bob] = [room.user('Alice'), room.user('Bob')];
    await room.gm.type('/chase start edition:sr2');
    await alice.type('/chase join vehicle:Ford Americar');
    await bob.type('/chase join vehicle:Ford Americar side:pursuing');
    await room.gm.click('Begin');
    const { texts } = await behind(room, () => alice.type('/act flee'), [() => bob.type('/act pursue')], isFollowUp);
    expect(texts[0]).toContain('1 of 2 ready');
    expect(texts.at(-1)).toContain('Over to the GM');
  });

  it('put a new turn before what is done in it', async () => {
    const { room, gm } = await underWay(table);
    const { texts } = await behind(room, () => gm.type('/chase next confirm:True'), [() => setSpeed(gm, 71)]);
    expect(texts[0]).toMatch(/^Turn 2/);
    expect([texts.length, speedsIn(texts.slice(2))]).toEqual([3, [71]]);
  });

  it('hold up neither a private answer nor another channel', async () => {
    const [{ gm, alice }, other] = [await underWay(table), await underWay(table)];
    const held = hold(table, isCallback);
    const slow = setSpeed(gm, 71);
    await until(() => held.caught.length > 0);
    const quick = [alice.type('/help'), other.alice.type('/act accelerate')];
    await until(() => alice.sees().includes('only you') && other.gm.sees().includes(ROLL));
    held.release();
    const [, help, roll] = await Promise.all([slow, ...quick]);
    expect([help.text === 'Done.', roll.private]).toEqual([false, false]);
  });

  it('end with whoever is awaited, after a late result too', async () => {
    const { room, gm, alice } = await underWay(table);
    const refused = inject(table, ({ method }) => method === 'POST', error(404, 10062), 2);
    unheard(alice.type('/act accelerate'));
    await until(() => refused.length === 2);
    await setSpeed(gm, 71);
    const late = publicIn(table, room).at(-1);
    expect([late.content, late.pings]).toEqual([expect.stringMatching(new RegExp(`${LATE}.*is up`, 's')), []]);
    expect(posted(table, room).at(-1)).toContain(ROLL);
    expect((await alice.click('Done', late)).private).toBe(false);
  });
});

it("follows a late recap with the buttons of the next chase's lobby", async () => {
  const { room, gm } = await underWay(table);
  const refused = inject(table, ({ method }) => method === 'POST', error(404, 10062), 2);
  unheard(gm.type('/chase end confirm:True'));
  await until(() => refused.length === 2);
  await gm.type('/chase start');
  expect(posted(table, room).slice(-2)).toEqual([expect.stringContaining('Recap'), expect.stringContaining('[Join]')]);
});

describe('what waits', () => {
  it('is merged: every result is told in order, and only the last calls on anyone', async () => {
    const { room, gm, alice } = await underWay(table);
    const inputs = [() => alice.type('/act accelerate'), ...[72, 73, 74].map((speed) => () => setSpeed(gm, speed))];
    const { texts, messages } = await behind(room, () => setSpeed(gm, 71), inputs);
    expect([texts.length, speedsIn(texts), times(texts, ROLL)]).toEqual([2, [71, 72, 73, 74], 1]);
    expect([messages[1].pings, messages[1].typed]).toEqual([[alice.id], undefined]);
    expect((await alice.click('Details', messages[1])).text).toContain('Accelerate: Alice');
    expect((await alice.click('Done', messages[1])).private).toBe(false);
    await table.restart();
    await table.idle();
    expect(times(posted(table, room), LATE)).toBe(0);
  });

  it('keeps only the newest board, with its picture, and edits that one', async () => {
    const { room, gm } = await underWay(table);
    const next = () => gm.type('/chase next confirm:True');
    const { messages } = await behind(room, () => setSpeed(gm, 71), [next, next, () => setSpeed(gm, 72)]);
    const boards = messages.filter(({ embeds }) => embeds[0]?.title?.startsWith('Turn'));
    expect(boards).toMatchObject([{ embeds: [{ title: 'Turn 3' }], attachments: [{ filename: 'board.png' }] }]);
    expect(boards[0].embeds[0].description).toContain('72 m/turn');
    expect(messages.slice(1, -1).flatMap(({ pings }) => pings)).toEqual([]);
  });

  it('keeps a secret', async () => {
    const { room, gm, alice } = await underWay(table);
    const inputs = [() => alice.type('/act accelerate show:secret'), () => setSpeed(gm, 72)];
    await behind(room, () => setSpeed(gm, 71), inputs);
    expect(alice.sees()).toContain(ROLL);
    expect(room.user('Eve').couldRead()).not.toMatch(/SR3 p\. 141|show:secret/);
  });

  it("keeps the buttons of one person's test that another's follows", async () => {
    const room = table.channel();
    const test = (name) => () => room.user(name).type('/drive skill:1 handling:20 karma:1 rolled:2');
    const { messages } = await behind(room, test('Alice'), [test('Bob'), test('Eve')]);
    expect((await room.user('Bob').click('Keep', messages[1])).private).toBe(false);
  });

  it('goes several plain rolls to a message, and none is lost', async () => {
    const room = table.channel();
    const notes = Array.from({ length: 26 }, (_, n) => `roll${n}x`);
    const [first, ...rest] = notes.map((note) => () => room.gm.type(`/drive skill:3 handling:4 note:${note}`));
    const { texts } = await behind(room, first, rest);
    // One, and then 25 at ten embeds a message.
    expect([texts.length, texts.join().match(/roll\d+x/g)]).toEqual([4, notes]);
  });

  it('under a rate limit is all acknowledged, and comes in order in fewer messages than inputs', async () => {
    const { room, gm } = await underWay(table);
    const before = publicIn(table, room).length;
    const speeds = Array.from({ length: 12 }, (_, n) => 71 + n);
    discord.rateLimits.limit = { posts: 1, perMs: 2000 };
    await Promise.all(speeds.map((speed) => setSpeed(gm, speed)));
    const texts = posted(table, room).slice(before);
    expect([speedsIn(texts), times(texts, LATE)]).toEqual([speeds, 0]);
    expect(texts.length).toBeLessThan(6);
    expect(texts.at(-1)).toContain('is up');
  });

  it('does not wait out a long rate limit: the result goes another way', async () => {
    const { room, gm } = await underWay(table);
    inject(table, isFollowUp, { status: 429, headers: { 'retry-after': '600' }, body: {} });
    await gm.type('/chase next confirm:True');
    await until(() => times(posted(table, room), LATE));
    expect(posted(table, room).at(-1)).toContain('is up');
  });
});

describe('an upload', () => {
  const isUpload = ({ uploads }) => uploads.size > 0;

  it.each([
    ['/chase next confirm:True', 'is up', 'board.png'],
    ['/chase status', 'is up', 'board.png'],
    ['/chase log', 'inputs', 'chase-log.txt'],
    ['/chase end confirm:True', 'Recap', 'recap.png'],
  ])('does not hold up the answer to %s', async (line, text, filename) => {
    const { room, gm } = await underWay(table);
    const before = discord.messages.in(room.id).length;
    const mentions = () => gm.sees().split(text).length;
    const seen = mentions();
    const held = hold(table, isUpload);
    const input = gm.type(line);
    await until(() => held.caught.length > 0 && discord.messages.in(room.id).length > before);
    await until(() => mentions() > seen);
    held.release();
    expect((await input).message.attachments).toMatchObject([{ filename }]);
  });

  it('that fails is owned up to, if the file was the answer', async () => {
    const { gm } = await underWay(table);
    inject(table, isUpload, error(413, 40005));
    expect((await gm.type('/chase log')).all).toContain('Discord would not take all of my answer');
  });
});

it('answers a tap with its result and the next buttons in the first request', async () => {
  const { alice } = await underWay(table);
  const requests = inject(table, () => true, undefined, Infinity);
  await alice.click('Accelerate');
  expect(isCallback(requests[0])).toBe(true);
  expect(requests[0].body.data.components).not.toEqual([]);
  expect(requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

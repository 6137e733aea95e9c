import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { Chases } from '../../src/state/chases.ts';
import { openTable } from '../play/table.ts';
import {
  error,
  forgive,
  inject,
  isCallback,
  isFollowUp,
  LATE,
  logOf,
  posted,
  ROLL,
  takeCallback,
  takeFollowUp,
  times,
  underWay,
  unheard,
  until,
} from './kit.ts';

const table = await openTable({ seed: 'delivery', logLevel: 'silent' });
afterAll(() => table.close());
afterEach(() => {
  table.discord.intercept = undefined;
  table.discord.guild.install = 'bot';
  table.discord.guild.blockedWords.length = 0;
  vi.restoreAllMocks();
});

const SECRET = '/act accelerate show:secret';
const boards = (room) => table.discord.messages.in(room.id).filter(({ embeds }) => embeds[0]?.title === 'Turn 1');
const limited = (seconds) => ({
  status: 429,
  headers: { 'retry-after': `${seconds}` },
  body: { retry_after: seconds },
});

/** Makes an input whose response Discord turns away as too late. */
async function lose(input) {
  const caught = inject(table, isCallback, error(404, 10062));
  unheard(input());
  await until(() => caught.length > 0);
  await table.idle();
  return caught[0].body.data;
}

const boardsOf = (room, turn) =>
  table.discord.messages.in(room.id).filter(({ embeds }) => embeds[0]?.title === `Turn ${turn}`).length;

describe('a first response', () => {
  it.each([
    ['a 429', limited(0.05)],
    ['a 502', error(502)],
  ])('gets through after %s', async (_, answer) => {
    const { room, alice } = await underWay(table);
    const caught = inject(table, isCallback, answer, 2);
    expect((await alice.type('/act accelerate')).text).toContain(ROLL);
    expect([caught.length, times(posted(table, room), ROLL), times(posted(table, room), LATE)]).toEqual([2, 1, 0]);
  });

  it.each([
    ['a 502', error(502)],
    ['a time-out', 'hang'],
  ])('counts as delivered if the retry after %s is told so', async (_, answer) => {
    const { room, gm } = await underWay(table);
    inject(table, isCallback, (request) => takeCallback(table, request) ?? answer);
    await gm.type('/chase next confirm:True');
    expect(forgive(table, 40060)).toHaveLength(1);
    await table.restart();
    await gm.type('/chase set vehicle:Cop field:speed value:77');
    expect(times(posted(table, room), LATE)).toBe(0);
    expect(posted(table, room).filter((text) => text.startsWith('Turn 2'))).toEqual([
      expect.stringContaining('77 m/turn'),
    ]);
  });

  it('counts as delivered if the retry is too late to be told so, and the response is there', async () => {
    const { room, gm } = await underWay(table);
    const answers = [(request) => takeCallback(table, request) ?? error(502), () => error(404, 10062)];
    inject(table, isCallback, (request) => answers.shift()(request), 2);
    await gm.type('/chase next confirm:True');
    expect([answers.length, boardsOf(room, 2), times(posted(table, room), LATE)]).toEqual([0, 1, 0]);
  });

  it.each([
    ['10062', error(404, 10062), 1],
    ["another process's 40060", error(400, 40060), 1],
    ['nothing but 503s', error(503), Infinity],
  ])('that meets %s is posted as the bot, once, with the same dice', async (_, answer, count) => {
    const { room, alice } = await underWay(table);
    const caught = inject(table, isCallback, answer, count);
    unheard(alice.type('/act accelerate'));
    await until(() => times(posted(table, room), LATE));
    await table.restart();
    await table.idle();
    const late = table.discord.messages.in(room.id).filter(({ content }) => content.includes(LATE));
    expect(late.map(({ embeds }) => embeds)).toEqual([caught[0].body.data.embeds]);
    expect(late[0].components).not.toEqual([]);
  });

  it('is deferred in private when it is slow, so that a secret stays one and a public result is seen', async () => {
    const chases = [await underWay(table), await underWay(table), await underWay(table)];
    const { live, byId } = Chases.prototype;
    for (const [name, read] of Object.entries({ live, byId }))
      vi.spyOn(Chases.prototype, name).mockImplementation(function (id) {
        return sleep(1700).then(() => read.call(this, id));
      });
    const [secret] = await Promise.all([
      chases[0].alice.type(SECRET),
      chases[1].alice.type('/act accelerate'),
      chases[2].alice.click('Accelerate'),
    ]);
    expect(secret).toMatchObject({ private: true, text: expect.stringContaining(ROLL) });
    expect(chases.map(({ room }) => times(posted(table, room), ROLL))).toEqual([0, 1, 1]);
  });
});

describe('a late result', () => {
  it('holds only the part that did not arrive', async () => {
    const { room, gm } = await underWay(table);
    inject(table, isFollowUp, error(500));
    await gm.type('/chase next confirm:True');
    const [board, call] = posted(table, room).slice(-2);
    expect([board, call]).toEqual([expect.stringMatching(/^Turn 2/), expect.stringContaining(LATE)]);
    expect(call).toContain('is up');
    expect(boardsOf(room, 2)).toBe(1);
  });

  it.each(['bot', 'commands'])('whose answers are all lost is repeated once, when installed as %s', async (install) => {
    const { room, gm, alice } = await underWay(table);
    const before = table.discord.messages.in(room.id).length;
    table.discord.guild.install = install;
    inject(table, isFollowUp, (request) => takeFollowUp(table, request) ?? error(502), Infinity);
    await gm.type('/chase next confirm:True');
    // Past the first retry.
    await sleep(1200);
    await table.idle();
    const calls = () =>
      table.discord.messages
        .in(room.id)
        .slice(before)
        .filter(({ content }) => content.includes('is up'));
    expect(calls()).toHaveLength(2);
    table.discord.intercept = undefined;
    await alice.type('/help');
    expect(calls().map(({ pings }) => pings.length)).toEqual(install === 'bot' ? [1, 1] : [1, 1, 0]);
    forgive(table, 50001);
  });

  it('is tried again until Discord is back', async () => {
    const { room, alice } = await underWay(table);
    const caught = inject(table, ({ method }) => method === 'POST', error(503), 8);
    unheard(alice.type('/act accelerate'));
    await until(() => times(posted(table, room), ROLL));
    expect(caught).toHaveLength(8);
  });

  it('is the recap, if that was lost', async () => {
    const { room, gm } = await underWay(table);
    const { embeds } = await lose(() => gm.type('/chase end confirm:True'));
    expect(table.discord.messages.in(room.id).at(-1).embeds[0].description).toBe(embeds[0].description);
  });

  it.each([
    ['a secret action', 'Alice', SECRET, ROLL],
    ['a secret one-off test', 'Bob', '/drive skill:1 handling:20 karma:1 rolled:2 show:secret', 'TN 20'],
    ['a reserve NPC', 'gm', '/chase add name:Ambush reserve:True', 'Ambush'],
  ])('keeps %s for its author, over a restart', async (_, name, line, secret) => {
    const { room } = await underWay(table);
    const [author, bystander] = [room.user(name), room.user('Eve')];
    await lose(() => author.type(line));
    await table.restart();
    await bystander.type('/chase status');
    expect(bystander.sees() + author.sees()).not.toContain(secret);
    await author.type('/help');
    await table.restart();
    await author.type('/help');
    expect(author.sees().split(LATE).at(-1)).toContain(secret);
    expect(table.discord.messages.in(room.id).filter((it) => it.onlyFor && it.content.includes(LATE))).toHaveLength(1);
    expect(bystander.sees()).not.toContain(secret);
  });

  it('keeps a sealed declaration sealed', async () => {
    const room = table.channel();
    await room.gm.type('/chase start edition:sr2');
    for (const name of ['Alice', 'Bob']) await room.user(name).type('/chase join vehicle:Ford Americar');
    await room.gm.type('/chase add template:ganger');
    await room.gm.click('Begin');
    const { embeds } = await lose(() => room.user('Alice').type('/act fight'));
    expect(embeds[0].description).toContain('Sealed for Alice: fight');
    expect(posted(table, room).at(-1)).toMatch(/not have reached[\s\S]*Waiting on Bob/);
    expect(
      posted(table, room)
        .at(-1)
        .replace(/\[.*?\]/g, ''),
    ).not.toMatch(/fight/i);
  });

  it('is dropped once it has been undone', async () => {
    const { room, gm, alice } = await underWay(table);
    room.appPermissions = Permission.ViewChannel;
    await lose(() => alice.type('/act accelerate'));
    expect(forgive(table, 50013)).toHaveLength(1);
    await gm.type('/chase undo');
    expect(times(posted(table, room), ROLL)).toBe(0);
    expect((await logOf(table, room)).at(-2).undone).toBe(true);
  });
});

describe('words that Discord refuses', () => {
  const POINTER = '/chase log has it';

  it('give way to a pointer to the log with the next buttons, and hold up no later result', async () => {
    const { room, alice } = await underWay(table);
    table.discord.guild.blockedWords.push('frag');
    const refused = await alice.type('/drive note:frag it');
    expect(refused).toMatchObject({ private: true, text: expect.stringContaining('That counted') });
    expect(posted(table, room).at(-1)).toMatch(/chase log has it.*is up/s);
    await lose(() => alice.type('/act accelerate'));
    await table.restart();
    await table.idle();
    expect([POINTER, LATE, ROLL].map((part) => times(posted(table, room), part))).toEqual([1, 1, 1]);
    expect(forgive(table, 200000)).toHaveLength(2);
  });

  it('give way to the pointer alone, if they are the name of whoever is awaited', async () => {
    const { room, alice } = await underWay(table);
    table.discord.guild.blockedWords.push('Alice');
    await alice.type('/act accelerate');
    expect(posted(table, room).at(-1)).toMatch(/chase log has it\.$/);
    forgive(table, 200000);
  });

  it('are owned up to when nothing was stored', async () => {
    table.discord.guild.blockedWords.push('frag');
    const { text } = await table.channel().gm.type('/drive skill:3 handling:4 note:frag it');
    expect([text, forgive(table, 200000).length]).toEqual([expect.stringContaining('Discord would not take'), 1]);
  });
});

describe('the board', () => {
  const setSpeed = (gm, speed) => gm.type(`/chase set vehicle:Cop field:speed value:${speed}`);
  const newestBoard = (room) => boards(room).at(-1).embeds[0].description;

  it('is posted again when it has been deleted, and edited from then on', async () => {
    const { room, gm } = await underWay(table);
    table.discord.messages.delete(boards(room)[0]);
    await setSpeed(gm, 71);
    await setSpeed(gm, 72);
    expect([boards(room).length, forgive(table, 10008).length]).toEqual([1, 1]);
    expect(newestBoard(room)).toContain('72 m/turn');
  });

  it('of an undone turn gives way to one line', async () => {
    const { room, gm } = await underWay(table);
    const { id } = (await gm.type('/chase next confirm:True')).messages.find(({ attachments }) => attachments.length);
    await gm.type('/chase undo');
    const left = { content: 'This turn was undone.', embeds: [], components: [], attachments: [] };
    expect(table.discord.messages.get(room.id, id)).toMatchObject(left);
    expect(boards(room)).toHaveLength(2);
  });

  it('shows the last input, though the reply to an earlier one was slower', async () => {
    const { room, gm } = await underWay(table);
    inject(table, isCallback, limited(0.3));
    await Promise.all([setSpeed(gm, 71), setSpeed(gm, 72)]);
    expect(newestBoard(room)).toContain('72 m/turn');
  });

  it('is posted again in an archived thread, and in place of a long wait to edit it', async () => {
    const { room, gm } = await underWay(table, table.thread);
    await table.restart();
    room.archived = true;
    await setSpeed(gm, 71);
    expect([boards(room).length, forgive(table, 50083).length]).toEqual([2, 1]);
    room.archived = false;
    await table.restart();
    inject(table, ({ method }) => method === 'PATCH', limited(600));
    await setSpeed(gm, 72);
    expect(boards(room)).toHaveLength(3);
    expect(newestBoard(room)).toContain('72 m/turn');
  });
});

describe('without permissions', () => {
  it('tells the GM once what is missing, and plays on through responses', async () => {
    const room = table.channel();
    room.appPermissions = Permission.ViewChannel | Permission.EmbedLinks;
    const { gm, alice } = await underWay(table, room);
    expect(gm.sees().match(/I lack .*? here/g)).toEqual(['I lack Send Messages and Attach Files here']);
    await lose(() => alice.type('/act accelerate'));
    // A refusal is not retried, as a fault would be after a second.
    await sleep(1200);
    expect([times(posted(table, room), ROLL), forgive(table, 50013).length]).toEqual([0, 1]);
    await room.user('Eve').type('/chase status');
    expect(times(posted(table, room), ROLL)).toBe(1);
    expect(alice.sees() + room.user('Eve').sees()).not.toContain('I lack');
  });

  it("names a thread's own permission", async () => {
    table.post.appPermissions = Permission.ViewChannel | Permission.EmbedLinks | Permission.AttachFiles;
    expect((await table.post.gm.type('/chase start')).all).toContain('I lack Send Messages in Threads here');
  });
});

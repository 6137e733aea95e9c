import { afterAll, beforeAll, expect, it } from 'vitest';
import { openTable, type Table } from '../play/table.ts';
import { startStockBot } from './stock-bot.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ startBot: startStockBot });
});
afterAll(() => table.close());

it('waits for a deferred answer and its follow-up', async () => {
  expect(await table.user('Alice').type('/slow')).toMatchObject({
    text: 'First\n(file: board.png)',
    all: 'First\n(file: board.png)\n\nYour go, @Alice',
    pings: ['Alice'],
  });
});

it('clicks the newest button by a prefix, or a stale one', async () => {
  const { gm } = table.channel();
  const first = await gm.type('/counter');
  await gm.click('Add');
  expect((await gm.click('Add')).buttons).toEqual(['Add to 2', 'Rename']);
  expect((await gm.click('Add', first)).text).toBe('Count 1\n[Add to 1] [Rename]\n<Vehicle: Ford Americar>');
  await expect(gm.click('Ram')).rejects.toThrow('On offer: Add to 1, Rename');
});

it('shows a private message to its reader alone', async () => {
  const { gm, user } = table.channel();
  const secret = await gm.type('/secret');
  expect(secret.private).toBe(true);
  expect(gm.sees()).toContain('only you can see this');
  expect(user('Alice').sees()).toBe('');
  await expect(user('Alice').click('Add', secret)).rejects.toThrow('cannot see');
});

it('selects, submits, completes and uploads', async () => {
  const { gm } = table.channel();
  await gm.type('/counter');
  expect((await gm.select('Vehicle', 'Ford')).text).toBe('Chose ford');
  expect((await gm.click('Rename')).text).toContain('Form: Rename');
  await expect(gm.submit({})).rejects.toThrow('Name is required');
  expect((await gm.submit({ Name: 'Kit' })).text).toContain('Now Kit');
  expect(await gm.complete('/say text:wes')).toEqual([{ name: 'westwind', value: 'westwind' }]);
  expect((await gm.type('/read file:a b.txt', { 'a b.txt': 'Inside' })).text).toBe('Inside');
});

it("lets everyone read a command's options on its first response, if that is public", async () => {
  const { gm, user } = table.channel();
  await gm.type('/greet who:@Bob');
  await gm.type('/secret');
  expect(user('Eve').couldRead()).toBe('Hello @Bob\n/greet who:@Bob');
});

it('sends nothing for a second pick of the same option, until the select is drawn anew', async () => {
  const { gm } = table.channel();
  await gm.type('/counter');
  await gm.select('Vehicle', 'Ford');
  await expect(gm.select('Vehicle', 'Ford')).rejects.toThrow('chosen already');
  await gm.click('Add');
  expect((await gm.select('Vehicle', 'Ford')).text).toBe('Chose ford');
});

it('takes no tap in an archived thread, and no input in a locked one', async () => {
  const room = table.channel();
  await room.gm.type('/counter');
  room.archived = true;
  await expect(room.gm.click('Add')).rejects.toThrow('archived');
  room.locked = true;
  await expect(room.gm.type('/counter')).rejects.toThrow('locked');
});

it('offers no command in a group DM that a user cannot install', () =>
  expect(table.groupDm().gm.type('/whoami')).rejects.toThrow('does not offer'));

it('sends unchecked options and custom ids', async () => {
  expect((await table.gm.raw('say', { text: 7 })).text).toBe('7');
  expect((await table.gm.press('add:41')).text).toContain('Count 42');
});

it('resolves users, roles and channels', async () => {
  expect(await table.gm.type('/greet who:@Bob role:@Crew where:#general')).toMatchObject({
    text: 'Hello @Bob @Crew #general',
    pings: ['Bob'],
  });
});

it('plays in threads, forum posts and DMs', async () => {
  const alice = table.user('Alice');
  const places = [alice.in(table.thread), alice.in(table.post), alice.dm()];
  const answers = await Promise.all(places.map((there) => there.type('/whoami')));
  expect(answers.map(({ text }) => text)).toEqual(['Alice in thread', 'Alice in post', 'Alice in a DM']);
});

it('offers a command only where and to whom it is registered', async () => {
  expect((await table.gm.type('/admin')).text).toBe('Done');
  await expect(table.user('Alice').type('/admin')).rejects.toThrow('does not offer');
  await expect(table.gm.dm().type('/admin')).rejects.toThrow('does not offer');
});

it('keeps messages over a restart, and inputs over a dropped connection', async () => {
  const { gm } = table.channel();
  await gm.type('/counter');
  await table.restart();
  expect((await gm.click('Add')).text).toContain('Count 1');
  table.discord.gateway.disconnect(4000);
  expect((await gm.click('Add')).text).toContain('Count 2');
});

it('fails on closing if anything was refused', async () => {
  const own = await openTable({ startBot: startStockBot });
  await own.gm.type('/broken');
  await expect(own.close()).rejects.toThrow('50035');
});

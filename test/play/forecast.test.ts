import { afterAll, beforeAll, expect, it } from 'vitest';
import { Person } from '../../src/practice/person.ts';
import { Store } from '../../src/state/store.ts';
import { openTable, type Table } from './table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'forecast' });
});
afterAll(() => table.close());

/** Two coins against one, for one turn: Two wins 4 times in 8, One once, and the rest are dead heats. */
async function coinRace() {
  const room = table.channel();
  await room.gm.type('/chase start edition:sr2 mode:race terrain:open finish:1 turn');
  await room.user('Alice').type('/chase join name:Two handling:4 skill:2');
  await room.gm.type('/chase add name:One handling:4 skill:1');
  return room;
}

/** Someone whose input resolves with the first response, while the bot may still be at work. */
const at = ({ discord }, name, channel) => new Person(discord, discord.guild.user(name), channel);
const chanceOf = (text, label) => Number(new RegExp(`(\\d+)% ${label}`).exec(text)[1]);

it('tells the GM alone how it is likely to go, and changes nothing', async () => {
  const room = await coinRace();
  await room.gm.type('/chase add template:ganger name:Ambush reserve:true');
  const store = await Store.open({ dataDir: table.dataDir });
  const [before, publicBefore] = [await store.chases.live(room.id), room.user('Alice').sees()];

  const { all, messages } = await room.gm.type('/chase forecast');

  const margin = Number(/±(\d+) point/.exec(all)[1]);
  expect(Math.abs(chanceOf(all, 'Two wins') - 50)).toBeLessThanOrEqual(1.5 * margin);
  expect(Math.abs(chanceOf(all, 'Dead heat') - 37.5)).toBeLessThanOrEqual(1.5 * margin);
  expect(all).toContain('Likely to end in turn 1');
  expect(all).toContain('Players may do better');
  expect(all).toContain('Left out, in reserve: Ambush.');
  expect(messages.map(({ attachments }) => attachments.map(({ filename }) => filename))).toEqual([['forecast.png']]);
  expect(room.user('Alice').sees()).toBe(publicBefore);
  expect(await store.chases.live(room.id)).toEqual(before);
  await store.close();
});

it('is refused to a player, and without a chase or an opponent', async () => {
  const { gm, user } = table.channel();
  expect((await gm.type('/chase forecast')).text).toContain('No chase is running');
  await gm.type('/chase start scene:patrol');
  expect((await gm.type('/chase forecast')).text).toContain('Nobody is fleeing');
  const refusal = await user('Alice').type('/chase forecast');
  expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining('Only a GM')]);
});

it('shows progress, stops when its time is up, and holds up no channel', async () => {
  const room = table.channel();
  // Twenty racers who need 40 turns: far more than there is time for.
  await room.gm.type('/chase start mode:race finish:40 turns');
  await room.gm.type('/chase add name:@everyone **Car** count:20');
  const [gm, stranger] = [at(table, 'gm', room), at(table, 'Bob', table.channel())];

  const progress = await gm.type('/chase forecast');
  expect(progress.embeds[0].description).toMatch(/of 3,000 runs/);
  expect((await stranger.type('/roll dice:3 target:4')).embeds[0].description).toContain('3 dice');
  expect((await gm.type('/chase forecast')).embeds[0].description).toContain('Your last forecast is still under way');
  expect((await gm.type('/chase set field:name value:Renamed')).onlyFor).toBeUndefined();
  expect(table.discord.messages.get(room.id, progress.id).embeds[0].title).toBeUndefined();

  // This waits until the bot is idle.
  await room.gm.type('/chase status');
  expect(room.gm.sees()).toContain('all that there was time for');
  expect(room.gm.sees()).toMatch(/\*\*Car\*\* 20: crashes/);
});

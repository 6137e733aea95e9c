import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { databaseFile } from '../../src/state/sqlite.ts';
import { fileText } from './stage.ts';
import { openTable } from './table.ts';

async function open(sqlite = false) {
  const table = await openTable({ seed: 'erase', sqlite });
  onTestFinished(() => table.close());
  return table;
}

it('asks once, and then leaves no trace of the user in the database files', async () => {
  const table = await open(true);
  const bytes = () => readdirSync(table.dataDir).map((file) => readFileSync(join(table.dataDir, file), 'latin1'));
  const { gm, user } = table.channel();
  const me = user('Marguerite');
  await me.type('/driver save name:Nightjar skill:4 edition:sr5 vehicle:Suzuki Mirage');
  await me.type('/drive skill:4 handling:3 show:odds');
  await me.type('/drive skill:1 handling:20 karma:3 show:secret');
  const ended = table.channel().user('Marguerite');
  for (const line of ['start', 'add name:Ghost reserve:True', 'end confirm:True']) await ended.type(`/chase ${line}`);
  const appointing = table.channel().gm;
  await appointing.type('/chase start');
  await appointing.type('/chase gm user:@Marguerite');
  await gm.type('/chase start order:free');
  await me.type('/chase join skill:4');
  await user('Bob').type('/chase join side:pursuing');
  await user('Bob').type('/driver save name:Keeper skill:2');
  await gm.type('/chase next');
  await me.type('/drive show:secret note:meet me at the docks');
  await me.type('/drive skill:2 handling:3 note:behind the noodle bar');
  await gm.type('/chase set vehicle:Marguerite field:skill value:5');
  await gm.type('/drive as:Marguerite handling:5');
  await gm.type('/drive as:Marguerite handling:20 karma:3');
  const traces = () =>
    [me.id, 'Marguerite', 'Nightjar', 'the docks', 'noodle'].filter((trace) => bytes().join().includes(trace));

  await me.type('/driver delete everything:True');
  expect(traces()).toHaveLength(5);
  await me.click('Erase everything');

  expect(traces()).toEqual([]);
  expect((await user('Bob').type('/driver list')).text).toContain('Keeper');
  expect(fileText(table, await user('Bob').type('/chase log'))).not.toContain('(secret)');
  expect(fileText(table, await gm.type('/chase log'))).toContain('Driving Test: Former player');
  await gm.type('/chase undo');
  await gm.type('/chase undo');
  expect((await me.type('/act pass')).text).toContain('no seat');
  expect((await gm.type('/act pass as:Former player')).private).toBe(false);
  expect(traces()).toEqual([]);
});

it("keeps a chase whole when the user's name is one of the rules' own words", async () => {
  const table = await open();
  const me = table.user('car');
  await table.gm.type('/chase start');
  await me.type('/chase join vehicle:Ford Americar');

  await me.type('/driver delete everything:True confirm:True');

  expect((await table.gm.type('/chase status vehicle:Ford Americar')).text).toMatch(/type car.*Seat: Former player/s);
});

it("touches nobody else's seat, whatever the user is called", async () => {
  const table = await open();
  const { gm, user } = table;
  await gm.type('/chase start');
  await gm.type('/chase add template:ganger count:2');
  await user('Ganger').type('/chase join name:Van vehicle:Ford Americar skill:3');
  await user('Alice').type('/chase join name:Benny vehicle:Ford Americar skill:3');
  await user('Bob').type('/chase ride vehicle:Benny');
  for (const name of ['Ganger', 'Alice']) await user(name).type('/driver delete everything:True confirm:True');

  const names = (await gm.complete('/chase status vehicle:')).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['Ganger', 'Ganger 2', 'Bob', 'Former player', 'Former player 2']));
  expect(names.join()).not.toMatch(/Van|Benny|Alice/);
  expect((await user('Bob').type('/chase orders')).text).toContain('Standing orders of Bob');
});

it('takes out the names of seats that they have left, or that were removed or undone', async () => {
  const table = await open();
  const { gm, user } = table;
  const me = user('Marguerite');
  await gm.type('/chase start');
  await me.type('/chase join name:Undone skill:3');
  await gm.type('/chase undo');
  await me.type('/chase join name:Removed skill:3');
  await gm.type('/chase remove vehicle:Removed');
  await me.type('/chase join name:Abandoned skill:3');
  await gm.type('/chase next');
  await me.type('/chase leave');
  const log = async () => fileText(table, await gm.type('/chase log'));
  expect(await log()).toMatch(/Marguerite in Undone.*Marguerite in Removed.*Marguerite in Abandoned/s);

  await me.type('/driver delete everything:True confirm:True');

  for (let undone = 0; undone < 4; undone++) {
    expect(await log()).not.toMatch(/Marguerite|Undone|Removed|Abandoned/);
    await gm.type('/chase undo');
  }
});

it('never makes a log longer', async () => {
  const table = await open();
  await table.gm.type('/chase start');
  const sizes = [];
  for (const name of ['Former', 'player', 'Former', 'player']) {
    await table.user(name).type('/chase join skill:3');
    await table.user(name).type('/driver delete everything:True confirm:True');
    sizes.push(fileText(table, await table.gm.type('/chase log')).length);
  }
  expect(sizes[3] - sizes[2]).toBeLessThan(2 * (sizes[1] - sizes[0]));
});

it('says so while another program keeps the journal from being emptied, and empties it afterwards', async () => {
  const table = await open(true);
  const reader = new DatabaseSync(databaseFile(table.dataDir), { readOnly: true });
  const me = table.user('Marguerite');
  await me.type('/driver save name:Nightjar skill:4');
  reader.exec('begin; select count(*) from saved');

  expect((await me.type('/driver delete everything:True confirm:True')).text).toContain('a copy stays in its journal');

  reader.exec('commit');
  reader.close();
  const bytes = () => readdirSync(table.dataDir).map((file) => readFileSync(join(table.dataDir, file), 'latin1'));
  await vi.waitFor(() => expect(bytes().join()).not.toContain('Nightjar'), { timeout: 30_000 });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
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
  await me.type('/drive show:secret');
  const traces = () => [me.id, 'Marguerite', 'Nightjar'].filter((trace) => bytes().join().includes(trace));

  await me.type('/driver delete everything:True');
  expect(traces()).toHaveLength(3);
  await me.click('Erase everything');

  expect(traces()).toEqual([]);
  expect((await user('Bob').type('/driver list')).text).toContain('Keeper');
  expect(fileText(table, await user('Bob').type('/chase log'))).not.toContain('Driving Test');
  expect(fileText(table, await gm.type('/chase log'))).toContain('Driving Test: Former player');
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

import { afterAll, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'sr2 effects' });
afterAll(() => table.close());

/** Turn 1: Alice's van has beaten the GM's bike by one success, and is 135 m ahead. She throws her own dice. */
async function chase() {
  const { gm, user } = table.channel();
  const alice = user('Alice');
  await gm.type('/chase start edition:sr2');
  await alice.type('/chase join name:Van vehicle:Ford Americar skill:4 stats:dice=own');
  await gm.type('/chase add name:Bike vehicle:Yamaha Rapier skill:2 distance:100 stance:manual stats:dice=own');
  await gm.type('/chase next');
  await alice.type('/act flee');
  await gm.type('/act pursue as:Bike');
  await gm.type('/act answer as:Van rolled:5 1 1 1');
  await gm.type('/act answer as:Bike rolled:2 2');
  const effect = async (options) => (await gm.type(`/chase effect vehicle:${options}`)).all;
  return { gm, effect };
}

it('forces a Control Test, and a Crash Test after it', async () => {
  const { gm, effect } = await chase();
  await effect('Van effect:hinder by:1 label:Smoke');
  expect(await effect('Van effect:test grade:hard')).toContain('4 dice vs TN 7');
  const failed = await gm.type('/act answer as:Van rolled:2 2 2 2');
  expect(failed.all).toContain('Alice loses control');
  expect(failed.all).toMatch(/Crash Test \(lost control\).*4 dice vs TN 4/s);
});

it('forces a Crash Test, and has a code resisted', async () => {
  const { gm, effect } = await chase();
  expect(await effect('Van effect:crash test grade:extreme')).toContain('4 dice vs TN 10');
  await gm.type('/act answer as:Van rolled:11 2 2 2');
  expect(await effect('Van effect:damage code:8P')).toContain('such as 8S');
  expect(await effect('Van effect:damage code:8 m')).toContain('2 dice vs TN 8');
  expect((await gm.type('/act answer as:Van rolled:2 2')).all).toContain('Van takes Moderate damage (3 of 10)');
});

it('moves a gap, waives it for an escape, and stops an engine', async () => {
  const { gm, effect } = await chase();
  expect(await effect('Bike effect:ground steps:1')).toContain('is 70 m from Van (was 135 m)');
  expect(await effect('Van effect:contact')).toContain('Van is out of sight');
  expect((await gm.type('/chase status')).all).toContain('Escape Test as the turn ends');
  expect(await effect('Bike effect:stop')).toContain('Van escaped');
});

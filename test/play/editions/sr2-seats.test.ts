import { afterAll, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'seats' });
afterAll(() => table.close());

/** Alice's Van and a GM-driven Bike at no gap, with turn 1 waiting for their declarations. */
async function chase() {
  const { gm, user } = table.channel();
  const alice = user('Alice');
  await gm.type('/chase start edition:sr2 order:free');
  await alice.type('/chase join name:Van vehicle:Ford Americar skill:4');
  await gm.type('/chase add name:Bike vehicle:Yamaha Rapier distance:0 stance:manual');
  await gm.type('/chase next');
  return { gm, alice, bob: user('Bob') };
}

it('tells someone who declares twice that the first choice stands', async () => {
  const { alice } = await chase();
  await alice.type('/act flee');
  expect((await alice.type('/act fight')).text).toContain('has declared already');
});

it('leaves the speed difference of a ram to the GM', async () => {
  const { gm, alice } = await chase();
  await alice.type('/act pursue');
  await gm.type('/act pursue as:Bike');
  expect((await alice.type('/act ram speed:900')).text).toContain("is the GM's ruling");
  // Body 2 + 40 / 10, at the level of a crash at 40.
  expect(await gm.inFull(gm.type('/act ram as:Van speed:40 rolled:5 5 5 5'))).toContain('Bike faces 6M');
});

it('lets no player join out of sight, or name their Karma on a test', async () => {
  const { alice, bob } = await chase();
  expect((await bob.type('/chase join stats:out-of-sight=true')).text).toContain('Only a GM can give out-of-sight');
  expect((await alice.type('/drive karma:9')).text).toContain('The chase keeps count of karma');
});

it('stakes the usual pool dice for a rigger who has taken over from an autopilot', async () => {
  const { gm, user } = table.channel();
  const alice = user('Alice');
  await gm.type('/chase start edition:sr2 order:free');
  await alice.type('/chase join name:Van skill:6 reaction:4 rig:1');
  await alice.type('/chase join vehicle:Spotter drone');
  await gm.type('/chase set field:escape-gap value:100000');
  await gm.type('/chase add name:Tail stance:tail distance:0');
  await gm.type('/chase next');
  await alice.click('Flee');
  await alice.type('/act jump');
  await gm.type('/chase next confirm:true');
  // Two thirds of Reaction 4 + 2 × VCR 1.
  expect((await alice.click('Flee')).all).toContain('with 4 pool dice');
});

import { expect, it } from 'vitest';
import { openTable } from '../table.ts';

/** All that Bob, the channel and the GM can find out after Alice has declared, with ids and addresses left out. */
async function visibleAfter(declare) {
  const table = await openTable({ seed: 'sealed' });
  const { gm, user } = table.channel();
  const [alice, bob] = [user('Alice'), user('Bob')];
  await gm.type('/chase start edition:sr2');
  await alice.type('/chase join name:Van vehicle:Ford Americar side:fleeing skill:4 rig:2 reaction:5');
  await bob.type('/chase join name:Bike vehicle:Yamaha Rapier side:pursuing skill:5');
  await gm.type('/chase next');
  await declare(alice);
  const seen = [];
  for (const viewer of [bob, gm]) {
    for (const line of ['/chase status', '/chase log', '/chase nudge']) seen.push((await viewer.type(line)).all);
    for (const line of ['/act answer choice:', '/chase set vehicle:Van field:control-pool value:', '/act flee as:']) {
      seen.push(JSON.stringify(await viewer.complete(line)));
    }
  }
  seen.push(bob.sees());
  await gm.type('/chase undo');
  seen.push(bob.sees(), (await bob.type('/chase log')).all);
  await declare(alice);
  const revealed = await bob.type('/act pursue');
  await table.close();
  return { seen, revealed: revealed.all + bob.sees() };
}

it('shows a sealed declaration nowhere before the reveal', async () => {
  const flee = await visibleAfter((alice) => alice.type('/act flee'));
  const fight = await visibleAfter((alice) => alice.type('/act fight pool:3 gap:close'));
  expect(fight.seen).toEqual(flee.seen);
  expect(flee.seen.join()).toContain('1 of 2 ready');
  expect(flee.revealed).toContain('Van flees');
  expect(fight.revealed).toContain('Van fights while closing in');
}, 30_000);

it('keeps a declaration by button as secret', async () => {
  const press = (label, pool) => async (alice) => {
    await alice.click(label);
    await alice.click(pool);
  };
  const flee = await visibleAfter(press('More', 'Flee'));
  const fight = await visibleAfter(press('More', 'Fight +4'));
  expect(fight.seen).toEqual(flee.seen);
  expect(fight.revealed).toContain('Control Pool 4');
}, 30_000);

import { afterAll, describe, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'seats' });
afterAll(() => table.close());

/** Alice's Cop is 333 m behind a GM-driven Fox, in turn 1. Everyone may act in any order. */
async function pursuit(start = '') {
  const { gm, user } = table.channel();
  const alice = user('Alice');
  await gm.type(`/chase start order:free ${start}`);
  await alice.type('/chase join name:Cop side:pursuing vehicle:Patrol-1 speed:60 skill:4 distance:333');
  await gm.type('/chase add name:Fox side:fleeing speed:100 stance:manual');
  await gm.type('/chase next');
  return { gm, alice, bob: user('Bob') };
}

describe('what a player cannot give themselves', () => {
  it.each(['escape-bonus=20', 'positioning=30', 'status=escaped', 'aim=3', 'stress=-1'])('%s', async (stats) => {
    const { gm, bob } = await pursuit();
    const refusal = await bob.type(`/chase join name:Kit stats:${stats}`);
    expect(refusal.text).toContain(`Only a GM can give ${stats.split('=')[0]}`);
    expect(refusal.private).toBe(true);
    expect((await gm.type(`/chase add name:Kit stats:${stats}`)).all).toContain('Kit joins');
  });

  it('Karma, by naming it on a test', async () => {
    const { alice } = await pursuit();
    expect((await alice.type('/drive karma:50')).text).toContain('The chase keeps count of karma');
  });

  it('speed, by naming it at a barrier', async () => {
    const { alice } = await pursuit();
    expect((await alice.type('/crash speed:400 barrier:1')).text).toContain('Leave speed out');
    expect((await alice.type('/crash barrier:1')).all).toContain('out the other side at 40 m/turn');
  });

  it('an aimed second shot', async () => {
    const { alice } = await pursuit();
    await alice.type('/act shoot weapon:sporting rifle modifier:20');
    expect((await alice.type('/act shoot conditions:aimed')).text).toContain('no time to aim');
  });
});

it('gives the gap to a hider away to no newcomer', async () => {
  const { gm, alice, bob } = await pursuit();
  await gm.type('/chase set vehicle:Fox field:escape-bonus value:30');
  expect((await bob.type('/chase join name:Bike side:pursuing distance:0')).text).toContain(
    'only a GM can give distance',
  );
  const joins = [
    await bob.type('/chase join name:Bike side:pursuing'),
    await alice.type('/chase join name:Eye vehicle:Strato-9 stats:stance=manual'),
  ];
  for (const { all } of joins) expect(all).not.toContain('distance');
  const board = (await bob.type('/chase status')).all;
  expect(board).toContain('hidden');
  expect(board).not.toContain('m behind');
  expect((await gm.type('/chase status')).all.match(/333 m behind/g)).toHaveLength(3);
});

it('shows belts as on where the ruleset fastens them', async () => {
  expect((await (await pursuit('ruleset:book')).alice.type('/chase orders')).text).toContain('belts: on');
  expect((await (await pursuit()).alice.type('/chase orders')).text).toContain('belts: off');
});

it('says what goes into Driver Points until an order is given', async () => {
  const { alice } = await pursuit();
  expect((await alice.type('/chase orders')).text).toContain('driver-pool: half');
  await alice.type('/chase orders driver-pool:0');
  expect((await alice.type('/chase orders')).text).toContain('driver-pool: 0');
});

it('shows a pursuer at its distance in a lobby with no quarry', async () => {
  const { gm } = table.channel();
  await gm.type('/chase start');
  expect((await gm.type('/chase add name:Cop distance:70')).all).toContain('70 m behind');
});

it('takes the body of a pedestrian as their own, and works out Reaction', async () => {
  const { gm } = await pursuit();
  const { all } = await gm.type('/chase add name:Troll type:pedestrian body:9 stats:quickness=4, intelligence=7');
  expect(all).toContain('quickness 4, reaction 5 (assumed), driver body 9.');
  expect(all).not.toContain('handling');
});

describe.each(['sr3', 'sr2'])('a passenger in %s', (edition) => {
  async function ride() {
    const { gm, user } = table.channel();
    const bob = user('Bob');
    await gm.type(`/chase start edition:${edition} order:free terrain:open`);
    await gm.type('/chase add name:Cab side:fleeing skill:1 handling:4 stance:flee');
    await gm.type('/chase add name:Tail side:pursuing skill:1 stance:tail distance:10');
    await bob.type('/chase ride vehicle:Cab skill:6');
    await gm.type('/chase next');
    return { gm, bob };
  }

  it('takes the wheel of a driver who is down, even in the next turn', async () => {
    const { gm, bob } = await ride();
    await gm.type('/chase damage vehicle:Cab monitor:physical level:D');
    await gm.type('/chase next confirm:true');
    expect((await bob.click('Take the wheel')).all).toContain('Bob takes the wheel of Cab');
    expect((await bob.type('/drive show:odds')).text).toContain('6 dice vs TN');
    expect((await gm.type('/chase damage vehicle:Former driver boxes:-1')).all).toContain('Physical 10 -> 9');
  });

  it('needs the GM to take it from a driver who is not', async () => {
    const { gm, bob } = await ride();
    expect((await bob.type('/act wheel')).text).toContain('The driver of Cab is not down');
    expect((await gm.type('/act wheel as:Bob')).all).toContain('Bob takes the wheel of Cab');
  });
});

it('offers Pass to someone with half a pass left and more to come', async () => {
  const { gm, alice } = await pursuit();
  await gm.type('/chase set vehicle:Cop field:initiative value:15');
  expect((await alice.type('/act shoot weapon:sporting rifle modifier:20')).buttons).toContain('Alice: Pass');
  await alice.click('Alice: Pass');
  expect((await gm.type('/act pass as:Fox')).all).toContain('1 action left');
});

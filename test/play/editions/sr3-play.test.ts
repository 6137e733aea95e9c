import { afterAll, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'sr3' });
afterAll(() => table.close());

/** Alice flees a GM-driven Van in turn 1. Everyone may act in any order. */
async function chase({ start = '', alice = '', van = '' } = {}) {
  const { gm, user } = table.channel();
  const player = user('Alice');
  await gm.type(`/chase start order:free ${start}`);
  await player.type(`/chase join name:Benny side:fleeing vehicle:Ford Americar speed:100 skill:4 ${alice}`);
  await gm.type(`/chase add name:Van side:pursuing speed:100 distance:5 stance:manual ${van}`);
  await gm.type('/chase next');
  for (const vehicle of ['Benny', 'Van']) await gm.type(`/chase set vehicle:${vehicle} field:driver-points value:5`);
  return { gm, alice: player };
}

it('shows the modifiers of a shot, and remembers the weapon', async () => {
  const { alice } = await chase();
  expect((await alice.type('/act shoot')).text).toContain('Pick one in weapon');
  const shot = await alice.type('/act shoot weapon:heavy pistol conditions:laser sight');
  expect(shot.all).toContain('3 dice vs TN 4'); // short 4, hand-held +2, car -1, laser -1
  expect((await alice.type('/act shoot show:odds')).text).toContain('3 dice vs TN 6'); // no laser, recoil +1
});

it('fires a turret by the sensors once it has a lock', async () => {
  const { gm } = await chase({ van: 'stats:weapon=mounted MMG, sensor=2' });
  expect((await gm.type('/sensor as:Van target:Benny rolled:5 1')).all).toContain('Van locks on to Benny');
  expect((await gm.type('/act shoot as:Van show:odds')).text).toContain('4 dice vs TN 3'); // Signature 2, recoil 1
});

it('asks a rigger who wants to be asked whether to dodge', async () => {
  const { gm, alice } = await chase({ alice: 'rig:1', van: 'stats:weapon=shotgun' });
  await alice.type('/chase orders resist-pool:ask');
  const hit = await gm.type('/act shoot as:Van rolled:5 2 2');
  expect(hit.all).toContain('Dodge');
  expect(hit.pings).toContain('Alice');
  expect((await gm.type('/act answer pool:2 rolled:5 5')).all).toContain('Alice dodges');
});

it('leaves a shot over the passenger limit to the GM', async () => {
  const { gm, alice } = await chase({ start: 'ruleset:book' });
  await gm.type('/chase set vehicle:Benny field:initiative value:9');
  const warned = await alice.type('/act shoot weapon:heavy pistol');
  expect(warned.text).toContain('Initiative 9 is above the 5 Driver Points');
  expect(warned.private).toBe(true);
  expect((await gm.type('/act shoot as:Benny weapon:heavy pistol')).all).toContain('3 dice vs TN 5');
});

it('jams sensors, and shows it on the board', async () => {
  const { gm } = await chase({ van: 'stats:ecm=10' });
  await gm.type('/sensor as:Van jam:True rolled:2 2 2 1 1 1 1 1 1 1 1 1 1 1 1');
  expect((await gm.type('/chase status')).all).toContain('Jammed: sensors see worse by 3');
});

it('lets a rigger jump into their drone', async () => {
  const { alice } = await chase({ alice: 'rig:2 reaction:5' });
  await alice.type('/chase join name:Eye vehicle:Lone Star Strato-9');
  expect((await alice.type('/act jump')).all).toContain('takes control of Eye');
  expect((await alice.type('/act position pool:4 show:odds')).text).toContain('8 dice vs TN 2');
});

it('defaults, and drives off-road, outside a chase', async () => {
  const { gm } = table.channel();
  expect((await gm.type('/drive skill:0 reaction:4 handling:3')).text).toContain('4 dice vs TN 7');
  expect((await gm.type('/drive skill:4 vehicle:Ford Americar conditions:off-road')).text).toContain('4 dice vs TN 8');
});

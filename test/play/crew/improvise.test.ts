import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fileText } from '../stage.ts';
import { openTable, type Table } from '../table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'improvise' });
});
afterAll(() => table.close());

/** Bob rides in Alice's Van, and is up. */
async function stage(edition, name = 'Bob') {
  const { gm, user } = table.channel();
  const bob = user(name);
  await gm.type(`/chase start edition:${edition}`);
  await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:5');
  await bob.type('/chase ride vehicle:Van');
  await gm.type('/chase add name:Cop vehicle:Ford Americar skill:4 side:pursuing stance:manual');
  await gm.click('Begin');
  if (edition === 'sr2') await gm.type('/chase skip');
  await gm.type(`/chase set vehicle:${name} field:initiative value:60`);
  await gm.type('/chase nudge');
  return { gm, bob, alice: user('Alice') };
}

async function improvise(bob, answers) {
  await bob.click('More');
  await bob.click('Improvise');
  return bob.submit({ 'What you do': 'I tip the crates', 'How many dice': '6', ...answers });
}

describe.each(['sr3', 'sr5', 'sr2'])('Improvise in %s', (edition) => {
  it('rolls in public from a form, and the GM picks its effect from a select', async () => {
    const { gm, bob } = await stage(edition);

    const rolled = await improvise(bob, { Target: 'Cop' });
    const ruled = await gm.select('Effect', 'Hinder 2');

    expect(gm.sees()).toMatch(/Bob: I tip the crates/);
    expect(rolled.all).toMatch(/6 dice/);
    expect(rolled.all).toMatch(/Wheelman's ruling/);
    expect(rolled.pings).toEqual(['gm']);
    expect(ruled.all).toMatch(/Improvisation on Cop: hinders driving by 2/);
  });
});

it('lets only a GM pick the effect', async () => {
  const { bob } = await stage('sr5');
  await improvise(bob);

  const own = await bob.select('Effect', 'Help 2');

  expect(own.private).toBe(true);
  expect(bob.sees()).not.toMatch(/Improvisation on/);
});

it('refuses dice that are no number in private, gives the words back, and costs nothing', async () => {
  const { gm, bob } = await stage('sr5');

  const refused = await improvise(bob, { 'How many dice': 'x' });

  expect(refused).toMatchObject({ private: true, text: expect.stringMatching(/dice.*You wrote: I tip the crates/) });
  expect(gm.sees()).not.toMatch(/crates/);
  expect((await bob.type('/crew improvise dice:3')).all).toMatch(/3 dice/);
});

it("keeps the player's words as text, and erases them with the player", async () => {
  const { gm, bob } = await stage('sr5', 'Erin');

  const rolled = await improvise(bob, { 'What you do': '@everyone **crates** <@1>' });
  await gm.select('Effect', 'Help 2');
  const before = fileText(table, await gm.type('/chase log'));
  await bob.type('/driver delete everything:true');
  await bob.click('Erase');
  const after = fileText(table, await gm.type('/chase log'));

  expect(rolled.all).toContain('**crates**');
  expect(rolled.pings).toEqual(['gm']);
  expect(before).toContain('crates');
  expect(after).toMatch(/Improvise/);
  expect(after).not.toContain('crates');
});

it('keeps the idea of a hider from the players who seek them', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start edition:sr3 order:free');
  await user('Alice').type('/chase join name:Van side:pursuing vehicle:Ford Americar');
  await gm.type('/chase add name:Ghost vehicle:Ford Americar side:fleeing stance:manual');
  await gm.click('Begin');
  await gm.type('/chase effect vehicle:Ghost effect:contact breaks:sight');

  await gm.type('/crew improvise as:Ghost note:I tip the crates dice:6');
  await gm.select('Effect', 'Help 2');

  expect(gm.sees()).toMatch(/Ghost's idea/);
  expect(user('Alice').sees()).not.toMatch(/idea|crates|Help 2/);
});

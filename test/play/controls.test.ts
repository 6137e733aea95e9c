import { afterAll, describe, expect, it } from 'vitest';
import { controlsOf } from '../../src/practice/controls.ts';
import { duel, fileText } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'controls' });
afterAll(() => table.close());

const selectOf = ({ message }, placeholder) => controlsOf(message).find((one) => one.placeholder === placeholder);
const labelsOf = (seen, placeholder) => selectOf(seen, placeholder).options.map(({ label }) => label);
const pickedIn = (seen, placeholder) => selectOf(seen, placeholder).options.find((one) => one.default)?.label;

it('tells a player who taps Begin that a GM begins the chase', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start scene:patrol');
  expect((await user('Alice').click('Begin')).text).toContain('Only a GM can begin the chase');
});

describe('Begin with nobody on one side', () => {
  it('asks first', async () => {
    const { gm } = table.channel();
    await gm.type('/chase start scene:patrol');
    expect(await gm.click('Begin')).toMatchObject({
      private: true,
      text: expect.stringContaining('Nobody is fleeing'),
    });
    expect((await gm.click('Begin anyway')).all).toContain('Turn 1');
  });

  it('says so when it is typed', async () => {
    const { gm } = table.channel();
    await gm.type('/chase start mode:race');
    await gm.type('/chase join');
    expect((await gm.type('/chase next')).all).toMatch(/Turn 1.*nobody to race against/s);
  });
});

describe("a GM's tap on a player's button", () => {
  it('spends nothing until the GM has said yes', async () => {
    const { gm, alice, ping } = await duel(table);
    expect(await gm.click('Hide', ping)).toMatchObject({ private: true, buttons: ['Yes, for Alice'] });
    expect((await alice.type('/chase status')).text).toContain('2 actions left');
    expect(await gm.inFull(gm.click('Yes, for Alice'))).toContain('Hiding: Alice in Benny');
    expect((await gm.click('Yes, for Alice')).text).toContain('out of date');
  });

  it('asks for a prompt too, and not for an NPC', async () => {
    const { gm, alice } = await duel(table, { alice: 'stats:karma=2' });
    await gm.type('/act hide as:Benny rolled:1 2 2 3');
    expect((await gm.click('Karma: reroll')).buttons).toEqual(['Yes, for Alice']);
    await alice.click('Keep');
    expect((await gm.click('Done')).all).toContain('Van is done');
  });
});

describe('More', () => {
  async function crowded() {
    const { gm, user } = table.channel();
    const alice = user('Alice');
    await gm.type('/chase start order:free');
    await alice.type('/chase join name:Benny speed:100 skill:4 rig:1 stats:weapon=assault rifle, firearms=6');
    await alice.type('/chase join name:Spotter vehicle:Rotodrone');
    await gm.type('/chase add name:Bike vehicle:Yamaha Rapier count:4 stance:manual speed:100 distance:40');
    await gm.click('Begin');
    return { alice, panel: await alice.click('More') };
  }

  it('holds every action on every target, and says why one is missing', async () => {
    const { panel } = await crowded();
    const actions = labelsOf(panel, 'Action').join('\n');
    for (const label of ['Jump into Spotter', 'Shoot Bike 4', 'Driving Test', 'Something else'])
      expect(actions).toContain(label);
    const ram = selectOf(panel, 'Action').options.find(({ label }) => label.startsWith('Ram'));
    expect(ram).toMatchObject({ label: 'Ram: not now', description: expect.stringContaining('too far to ram') });
  });

  it('shows what has been picked in each select', async () => {
    const { alice } = await crowded();
    await alice.select('Action', 'Shoot Bike 2');
    await alice.select('Target', 'Bike 3');
    const panel = await alice.select('Pool dice', '+1 pool dice');
    expect(pickedIn(panel, 'Action')).toMatch(/^Shoot Bike 3/);
    expect([pickedIn(panel, 'Target'), pickedIn(panel, 'Pool dice')]).toEqual(['Bike 3', '+1 pool dice']);
    expect(panel.buttons.join()).toContain('Shoot Bike 3 (spend 1 die)');
  });

  it('opens the awaited NPC for a GM whose own seat is done, where it is shared', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start order:free');
    await gm.type('/chase join name:Mine');
    await gm.type('/chase add name:Van stance:manual');
    for (const name of ['Alice', 'Bob', 'Carol']) await user(name).type('/chase join');
    await user('Dave').type('/chase join');
    await gm.click('Begin');
    await gm.type('/act done');
    expect((await gm.click('More')).text).toMatch(/^Van: 1 action left/);
  });
});

it('brings in the reserve during declarations, and declares for nobody', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start edition:sr2 scene:patrol');
  await user('Alice').type('/chase join vehicle:Ford Americar');
  await gm.type('/chase add name:Backup reserve:True');
  await gm.click('Begin');
  const revealed = await gm.type('/chase reveal');
  expect(revealed.all).toContain('Backup joins');
  expect(revealed.pings).toEqual(['Alice']);
  expect((await user('Alice').click('Flee')).all).toMatch(/Backup pursues?/);
});

describe('what is left in the channel', () => {
  it('is no board of a turn that was undone, and no stale word on who is awaited', async () => {
    const { gm, alice } = await duel(table);
    await gm.type('/chase next confirm:True');
    expect(alice.sees()).toMatch(/^Turn 2$/m);
    await gm.type('/chase undo');
    expect(alice.sees()).not.toMatch(/^Turn 2$/m);
    expect(alice.sees()).toContain('This turn was undone.');

    const board = await alice.type('/chase status public:True');
    expect(board.message.content).toContain('is up');
    const done = await alice.type('/act done');
    expect(done.messages.find(({ id }) => id === board.message.id).content).toBe('');
  });

  it('keeps the board of a turn whose declarations are undone, and retires one whose last declaration is', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr2 scene:patrol');
    await user('Alice').type('/chase join vehicle:Ford Americar');
    await gm.click('Begin');
    await gm.type('/chase undo');
    expect(gm.sees()).not.toContain('This turn was undone.');
    await gm.type('/chase next');
    await user('Alice').click('Flee');
    await gm.type('/chase undo');
    expect(gm.sees()).toContain('This turn was undone.');
    expect(gm.sees()).not.toMatch(/^Turn 1$/m);
  });

  it("points an old chase's button to the chase that is running", async () => {
    const { gm, alice, ping } = await duel(table);
    await gm.type('/chase end confirm:True');
    await gm.type('/chase start name:Docks');
    expect((await alice.click('Hide', ping)).text).toContain('For Docks, which is running now, see /chase status.');
  });
});

it('draws a panel anew when its pick is refused, so that the pick can be made again', async () => {
  const { gm } = table.channel();
  await gm.type('/chase start');
  await gm.type('/chase add template:ganger count:20');
  const panel = await gm.click('Add NPC');
  const refused = await gm.select('NPC', 'Ganger');
  expect(refused.message.id).toBe(panel.message.id);
  expect(refused.text).toContain('at most 20 vehicles');
});

it('shows a renamed player under the new name, in old lines too', async () => {
  const { gm, alice } = await duel(table);
  await alice.type('/act pass');
  alice.account.name = 'Alicia';
  await alice.type('/chase orders luck:never');
  const log = fileText(table, await gm.type('/chase log'));
  alice.account.name = 'Alice';
  expect(log).toContain('Alicia: pass by Alicia\n    Alicia passes.');
  expect(log).not.toMatch(/Alice\b/);
});

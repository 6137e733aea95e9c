import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { isRefusal } from './stage.ts';
import { openTable, type Table } from './table.ts';

let table: Table;
let people = 0;
beforeAll(async () => {
  table = await openTable({ seed: 'saved' });
});
afterAll(() => table.close());

/** A new user in a new channel, with Axle and Benny saved. */
async function axle(driver = 'skills:Car 5 (Westwind), Bike 3 reaction:4') {
  const { gm, user } = table.channel();
  const me = user(`Player${++people}`);
  await me.type(`/driver save name:Axle ${driver}`);
  await me.type('/garage add vehicle:Ford Americar name:Benny handling:5');
  const text = async (line) => (await me.type(line)).text;
  return { gm, user, me, text, odds: (options = '') => text(`/drive show:odds ${options}`) };
}

describe('tests with a saved driver', () => {
  it('need no options', async () => {
    const { text } = await axle();

    expect(await text('/drive')).toMatch(/Axle in Benny.*5 dice vs TN 5/s);
    expect(await text('/crash')).toContain('5 dice vs TN 5');
    expect(await text('/sensor')).toMatch(/Sensor 1.*Signature \(assumed\) 2/s);
  });

  it('pick the skill and specialization for the vehicle, or default', async () => {
    const { odds } = await axle();

    expect(await odds('vehicle:Yamaha Rapier')).toContain('3 dice vs TN 3');
    expect(await odds('vehicle:Eurocar Westwind 2000')).toContain('7 dice vs TN 3');
    expect(await odds('vehicle:Northrup Wasp')).toContain('4 dice vs TN 7'); // Reaction at +4
  });

  it('take an option first, then the seat, then what is saved', async () => {
    const { gm, me, odds } = await axle();
    await gm.type('/chase start');
    await me.type('/chase join skill:6');

    expect(await odds()).toContain('6 dice vs TN 5');
    expect(await odds('skill:2 handling:3')).toContain('2 dice vs TN 3');
    expect((await me.type('/driver show')).text).toContain('Car 5');
  });

  it('pick again for a vehicle that is named from a seat', async () => {
    const { gm, me, odds } = await axle();
    await gm.type('/chase start');
    await me.click('Join');

    expect(await odds('vehicle:Yamaha Rapier')).toContain('3 dice vs TN 3');
  });

  it('keep the active choice by server and edition, over a restart', async () => {
    const { me, odds } = await axle();
    await table.restart();

    expect(await odds()).toContain('Axle in Benny');
    expect(await odds('edition:sr2')).toContain('Give skill and handling');
    expect((await me.dm().type('/drive')).text).toContain('Give skill and handling');
    await me.dm().type('/driver use name:Axle vehicle:Benny');
    await me.type('/driver use none:True');
    expect(await odds()).toContain('Give skill and handling');
    expect((await me.dm().type('/drive')).text).toContain('Axle in Benny');
  });

  it.each(['car 5, bike 3', 'CAR=5; Bike: 3', 'Car5 Bike3', ' Car\u00a05 ,Bike ３,'])(
    'read skills typed as %j',
    async (skills) => {
      const me = table.user(`Player${++people}`);

      expect((await me.raw('driver save', { skills })).text).toContain('Car 5, Bike 3');
    },
  );
});

describe('damage', () => {
  async function chase(before = 0) {
    const scene = await axle();
    const { gm, me, text } = scene;
    await me.type(`/garage add name:Benny stats:damage=${before}`);
    await gm.type('/chase start');
    await me.click('Join');
    const hit = (boxes) => gm.type(`/chase set vehicle:Benny field:damage value:${boxes}`);
    const end = async () => (await gm.type('/chase end confirm:True')) && text('/garage list');
    return { ...scene, hit, end };
  }

  it('comes home once, when the chase ends, and counts from then on', async () => {
    const { gm, hit, text, odds } = await chase(1);
    await hit(3);
    expect(await text('/garage list')).toContain('damage 1/10');
    const question = await gm.type('/chase end');

    await gm.click('End the chase', question);
    await gm.click('End the chase', question);

    expect(await text('/garage list')).toContain('damage 3/10');
    expect(await odds()).toContain('TN 7'); // Handling 5, Moderate damage +2
  });

  it('adds to a repair that was made in the meantime', async () => {
    const { me, hit, end } = await chase(3);
    await hit(5);
    await me.type('/garage repair');

    expect(await end()).toContain('damage 2/10');
  });

  it('leaves out what was undone', async () => {
    const { gm, hit, end } = await chase();
    await hit(5);
    await gm.type('/chase undo');

    expect(await end()).toContain('damage 0/10');
  });

  it('does not reach a vehicle that has replaced a deleted one', async () => {
    const { me, hit, end } = await chase();
    await hit(5);
    await me.type('/garage delete name:Benny');
    await me.type('/garage add vehicle:Yamaha Rapier name:Benny');

    expect(await end()).toContain('damage 0/10');
  });

  it('keeps a wreck off the road until it is repaired', async () => {
    const { hit, end, text, odds } = await chase();
    await hit(10);

    expect(await end()).toContain('wrecked');
    expect(await odds()).toContain('/garage repair');
    expect(await odds('handling:3')).toContain('5 dice vs TN 3');
    expect(await text('/garage repair boxes:4')).toContain('Damage 6/10');
  });
});

describe('a seat', () => {
  it('offers Save, which keeps it once and sends its damage home', async () => {
    const { gm, user } = table.channel();
    const me = user('Newcomer');
    await gm.type('/chase start');
    const joined = await me.type('/chase join name:Heap skill:4');
    expect(isRefusal((await user('Onlooker').click('Save', joined)).message)).toBe(true);

    expect((await me.click('Save', joined)).text).toContain('Saved for your next chase');
    await me.click('Save', joined);
    await gm.type('/chase set vehicle:Heap field:damage value:1');
    await gm.type('/chase end confirm:True');

    expect((await me.type('/garage list')).text).toMatch(/Garage: 1\nHeap.*damage 1\/10/);
    expect((await me.type('/drive')).text).toContain('4 dice vs TN 5');
  });

  it('asks Join only for what is not saved', async () => {
    const { gm, me } = await axle();
    await me.type('/garage delete name:Benny');
    await gm.type('/chase start');

    expect((await me.click('Join')).text).not.toContain('Driver');
    expect((await me.select('Vehicle', 'Yamaha Rapier')).all).toMatch(/Axle in Yamaha Rapier.*skill 3,/s);
  });
});

it('brings a saved NPC into a later chase, and never makes it active', async () => {
  const first = table.channel().user('Referee');
  await first.type('/chase start');
  await first.type('/chase add template:corporate security skill:6');
  await first.type('/driver save as:Security car name:Escort');
  const later = table.channel().user('Referee');
  await later.type('/chase start');

  expect((await later.type('/chase add vehicle:Escort')).all).toMatch(/skill 6.*top-speed 120.*With Guard/s);
  await later.click('Add NPC');
  expect((await later.select('Saved', 'Escort')).all).toContain('Escort 2 joins');
  expect((await later.type('/drive')).text).toContain('Give skill and handling');
});

it('lets nobody else read, use or complete what is saved', async () => {
  const { gm, me } = await axle();
  await gm.type('/chase start');
  await gm.type('/driver save name:Mine skill:1 vehicle:Dodge Scoot');
  const vehicles = ['/drive vehicle:', '/chase join vehicle:', '/chase add vehicle:', '/driver use vehicle:'];
  const garage = ['show', 'repair', 'delete'].map((verb) => `/garage ${verb} name:`);
  const drivers = ['/chase add driver:', ...['show', 'use', 'delete'].map((verb) => `/driver ${verb} name:`)];
  const lines = [...[...vehicles, ...garage].map((line) => `${line}Benny`), ...drivers.map((line) => `${line}Axle`)];

  for (const line of lines) {
    expect(await me.complete(line), line).toHaveLength(1);
    expect(await gm.complete(line), line).toEqual([]);
    expect((await gm.type(line)).text, line).toMatch(/^Unknown/);
  }
  expect(gm.sees()).not.toContain('Axle (SR3');
  await me.click('Join');
  expect((await gm.type('/driver save as:Axle')).text).toContain('only they can save');
});

it('refuses what is past a limit or unclear, by name', async () => {
  const { me, text } = await axle();
  for (let count = 2; count <= 50; count++) await me.type(`/driver save name:Driver ${count} skill:1`);

  expect(await text('/driver save name:One more skill:1 edition:sr5')).toContain('at most 50 saved drivers');
  expect(await text('/driver save name:AXLE rig:2')).toMatch(/Car 5.*reaction 4, rig 2/s);
  expect(await text(`/garage add name:${'x'.repeat(65)} handling:3`)).toContain('64 characters');
  expect(await text('/garage add name:Custom body:3')).toContain('needs handling');
  expect(await text('/garage add name:Benny stats:speed=50')).toContain('is not saved');
  expect(await text('/garage delete name:Ben')).toContain('Did you mean "Benny"');
  expect(await text('/driver save skills:Car')).toContain('no skill with a rating');
});

it.each(EDITIONS)('saves every ready-made driver of $label', async ({ id, data }) => {
  const me = table.channel().user(`Collector-${id}`);
  for (const driver of Object.keys(data.archetypes)) {
    expect((await me.type(`/driver save name:${driver} driver:${driver} edition:${id}`)).text).toContain('Saved.');
  }
});

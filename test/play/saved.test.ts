import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newDriver } from '../../src/commands/saved/lookup.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { withDatabase } from '../../src/state/connect.ts';
import { Garage } from '../../src/state/garage.ts';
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

describe('damage that would be left behind', () => {
  async function running() {
    const scene = await axle();
    const { gm, me, text } = scene;
    await me.type('/garage add name:Benny stats:damage=1');
    await gm.type('/chase start');
    await me.click('Join');
    await gm.type('/chase add name:Friend side:fleeing stance:manual');
    await gm.type('/chase add name:Cop stance:manual');
    await gm.type('/chase next');
    const hit = (name, boxes) => gm.type(`/chase set vehicle:${name} field:damage value:+${boxes}`);
    const end = async () => (await gm.type('/chase end confirm:True')) && text('/garage list');
    return { ...scene, hit, end };
  }

  it('stays on a vehicle whose player leaves and joins again, and all of it comes home', async () => {
    const { me, hit, end } = await running();
    await hit('Benny', 2);
    await me.type('/chase leave');
    await me.type('/chase join');

    expect((await hit('Benny 2', 1)).text).toContain('to 4 for Benny 2');
    expect(await end()).toContain('damage 4/10');
  });

  it('comes home from a vehicle that was removed', async () => {
    const { gm, hit, end } = await running();
    await hit('Benny', 2);
    await gm.type('/chase remove vehicle:Benny');
    await table.restart();

    expect(await end()).toContain('damage 3/10');
  });

  it('counts once when a removal is undone', async () => {
    const { gm, hit, end } = await running();
    await hit('Benny', 2);
    await gm.type('/chase remove vehicle:Benny');
    await gm.type('/chase undo');

    expect(await end()).toContain('damage 3/10');
  });

  it('comes back with a vehicle that was removed, less a repair made meanwhile', async () => {
    const { gm, me, hit, end } = await running();
    await hit('Benny', 2);
    await gm.type('/chase remove vehicle:Benny');
    await me.type('/garage repair');
    await me.type('/chase join');

    expect((await hit('Benny', 3)).text).toContain('to 5 for Benny');
    expect(await end()).toContain('damage 5/10');
  });

  it('keeps a wreck from joining again', async () => {
    const { gm, text, hit, end } = await running();
    await hit('Benny', 9);
    await gm.type('/chase remove vehicle:Benny');

    expect(await text('/chase join')).toContain('Benny was wrecked in this chase');
    expect(await end()).toContain('damage 10/10, wrecked');
  });
});

describe('a second character', () => {
  it("does not drive the first one's vehicle, which comes back with the first", async () => {
    const { text, odds } = await axle();

    expect(await text('/driver save name:Kit skill:2')).toContain('no vehicle yet');
    expect(await odds()).toContain('Give handling');
    expect(await text('/driver use name:Axle')).toContain('Axle and Benny');
    expect(await odds()).toContain('Axle in Benny');
    await text('/driver use name:Kit');
    expect(await odds()).toContain('Give handling');
  });

  it('is asked for a vehicle by Join', async () => {
    const { gm, me } = await axle();
    await me.type('/driver save name:Kit skill:2');
    await gm.type('/chase start');
    await me.click('Join');

    expect((await me.select('Vehicle', 'Yamaha Rapier')).all).toContain('Kit in Yamaha Rapier');
  });

  it('brings their own vehicle when named in /chase join', async () => {
    const { gm, me, text } = await axle();
    await me.type('/driver save name:Kit skill:2 vehicle:Yamaha Rapier');
    await gm.type('/chase start');

    expect(await text('/chase join driver:Axle')).toContain('Axle in Benny');
  });

  it('can be lent a vehicle, which both then keep', async () => {
    const { me, odds } = await axle();
    await me.type('/driver save name:Kit skill:2');
    await me.type('/driver use vehicle:Benny');
    await me.type('/driver use name:Axle');
    expect(await odds()).toContain('Axle in Benny');
    await me.type('/driver save name:Kit skill:3');
    expect(await odds()).toContain('Kit in Benny');
  });

  it('is not the first, who takes a vehicle that was saved before them', async () => {
    const me = table.channel().user(`Player${++people}`);
    await me.type('/garage add vehicle:Ford Americar name:Benny');
    await me.type('/driver save name:Axle skill:3');

    expect((await me.type('/drive')).text).toContain('Axle in Benny');
  });
});

describe('a name saved for another edition', () => {
  async function kit() {
    const me = table.channel().user(`Player${++people}`);
    await me.type('/driver save name:Kit edition:sr5 skill:4');
    await me.type('/garage add name:Wasp edition:sr5 handling:4');
    return async (line) => (await me.type(line)).text;
  }

  it("is changed by that edition's rules, and gets no twin", async () => {
    const text = await kit();

    expect(await text('/driver save name:kit stats:intuition=5')).toMatch(/Kit \(SR5.*ntuition 5/s);
    expect(await text('/garage add name:Wasp type:aircraft')).toMatch(/Wasp \(SR5.*aircraft/s);
    expect(await text('/driver list')).toContain('Drivers: 1');
    expect(await text('/garage list')).toContain('Garage: 1');
  });

  it("is offered that edition's stats as they are typed", async () => {
    const alice = table.channel().user('Typist');
    await alice.type('/driver save name:Kit edition:sr5 skill:4');
    const offered = await alice.complete('/driver save name:Kit stats:intu');
    expect(offered.map(({ name }) => name)).toEqual(['intuition=']);
  });

  it('is not overwritten with a ready-made one unless edition says so', async () => {
    const text = await kit();

    expect(await text('/garage add name:Wasp vehicle:Ford Americar')).toContain('Wasp is saved for SR5. Give edition');
    expect(await text('/driver save name:Kit driver:Rigger')).toContain('Kit is saved for SR5. Give edition');
  });

  it("can have a twin on request, and then the channel's edition is meant", async () => {
    const text = await kit();
    await text('/driver save name:Kit edition:sr2 skill:1');
    expect(await text('/driver save name:Kit skill:2')).toMatch(/saved for SR\d and SR\d/);
    await text('/driver save name:Kit edition:sr3 skill:1');

    expect(await text('/driver save name:Kit skill:2')).toContain('Kit (SR3');
  });

  it('is refused in a test by its edition, and not as unknown', async () => {
    const text = await kit();
    await text('/garage add name:Hornisse edition:sr5 handling:4');

    expect(await text('/drive vehicle:Hornisse')).toContain('Hornisse is saved for SR5, and this is SR3');
  });
});

describe('saved names with accents', () => {
  it('are found and changed without them', async () => {
    const me = table.channel().user(`Player${++people}`);
    await me.type('/driver save name:José skill:3');

    expect((await me.type('/driver save name:jose skill:5')).text).toMatch(/José.*kill 5/s);
    expect((await me.type('/driver list')).text).toContain('Drivers: 1');
  });

  it('stay apart where two stored records differ only by one', async () => {
    const me = table.channel().user(`Player${++people}`);
    const text = async (line) => (await me.type(line)).text;
    const stored = ['Rene', 'René', 'Renè'].map((name, index) => ({
      ...newDriver(EDITIONS[0], name),
      values: { skill: index + 1 },
    }));
    await withDatabase(table.config(), (db) => new Garage(db).change({ userId: me.id }, () => ({ put: stored })));

    expect(await me.complete('/driver show name:rene')).toHaveLength(3);
    expect(await text('/driver show name:rene')).toMatch(/Rene.*kill 1/s);
    expect(await text('/driver show name:RENÉ')).toMatch(/René.*kill 2/s);
    expect(await text('/driver save name:Renè skill:6')).toMatch(/Renè.*kill 6/s);
    expect(await text('/driver delete name:Rene')).toContain('Rene is deleted');
    expect(await text('/driver delete name:Rene')).toMatch(/could be Ren. or Ren./);
    expect(await text('/driver save name:Rene skill:4')).toMatch(/Rene.*kill 4/s);
    expect(await text('/driver show name:René')).toMatch(/René.*kill 2/s);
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

  expect((await later.type('/chase add vehicle:Escort')).all).toMatch(/skill 6.*top speed 120.*With Guard/s);
  await later.click('Add NPC');
  expect((await later.select('Saved', 'Escort')).all).toContain('Escort 2 in Security car 2 joins');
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

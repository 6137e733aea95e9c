import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable, type Table } from '../table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'ride' });
});
afterAll(() => table.close());

describe.each(['sr3', 'sr5', 'sr2'])('Ride in %s', (edition) => {
  async function lobby() {
    const room = table.channel();
    await room.gm.type(`/chase start edition:${edition}`);
    await room.gm.type('/chase add template:ganger');
    return room;
  }

  it('asks only who you are where the team has one vehicle', async () => {
    const { user } = await lobby();
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:5');

    const asked = await user('Bob').click('Ride');
    const seated = await user('Bob').select('Who you are', 'Decker');

    expect(asked.private).toBe(true);
    expect(seated.all).toMatch(/Bob rides in Van/);
    expect((await user('Bob').type('/chase status vehicle:Bob')).text).toMatch(/computer [56]/);
    expect((await user('Bob').type('/chase orders')).text).toMatch(/idle:? skip/i);
  });

  it.each([
    ['Scorpion', [undefined, '3 on one bike', '4 on one bike']],
    ['Ford Americar', [undefined, undefined, undefined]],
  ])('lets three passengers ride in a %s, and remarks on more than two on a bike', async (vehicle, remarks) => {
    const { user } = await lobby();
    await user('Alice').type(`/chase join name:Wheels vehicle:${vehicle}`);
    const told = [];
    for (const name of ['Bob', 'Carol', 'Dave']) {
      const { text } = await user(name).type('/chase ride vehicle:Wheels');
      expect(text).toContain(`${name} rides in Wheels`);
      told.push(/\d on one bike/.exec(text)?.[0]);
    }
    expect(told).toEqual(remarks);
  });

  it('passes over an idle passenger who typed it too, unless they say otherwise', async () => {
    const { user } = await lobby();
    await user('Alice').type('/chase join name:Van');
    await user('Bob').type('/chase ride vehicle:Van');
    await user('Carol').type('/chase ride vehicle:Van stats:idle=ask');

    expect((await user('Bob').type('/chase orders')).text).toMatch(/idle:? skip/i);
    expect((await user('Carol').type('/chase orders')).text).toMatch(/idle:? ask/i);
  });

  it('takes a list of spells, among other stats or from the GM', async () => {
    const { gm, user } = await lobby();
    await user('Alice').type('/chase join name:Van');
    await user('Bob').type('/chase ride vehicle:Van stats:spells=ice sheet, Chaos and Manabolt, magic=5');

    expect((await gm.type('/chase status vehicle:Bob')).text).toMatch(/spells Ice Sheet \/ Chaos \/ Manabolt/);
    await gm.type('/chase set vehicle:Bob field:spells value:Powerbolt, Chaos');
    await gm.click('Begin');
    expect((await user('Bob').type('/crew cast spell:Manabolt show:odds')).text).toMatch(/know.*Powerbolt/);
    expect((await gm.type('/chase set vehicle:Bob field:spells value:Fireball')).text).toMatch(/Fireball/);
  });

  it('names the driver of an NPC by their type, whatever the GM calls the vehicle', async () => {
    const { gm } = await lobby();

    expect((await gm.type('/chase add name:Cruiser template:patrol cop')).all).toContain('Patrol cop in Cruiser joins');
    expect((await gm.type('/chase add name:Ghost driver:rigger')).all).toContain('Rigger in Ghost joins');
  });

  it('asks for the vehicle where there are two, and stays on offer once the chase runs', async () => {
    const { gm, user } = await lobby();
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:5');
    await user('Carol').type('/chase join name:Coupe vehicle:Ford Americar skill:5');
    await gm.click('Begin');
    const board = await gm.type('/chase status public:true');

    const asked = await user('Bob').click('Ride', board);
    await user('Bob').select('Vehicle', 'Coupe');
    const seated = await user('Bob').select('Who you are', 'Street samurai');

    expect(asked.text).not.toMatch(/Ganger/);
    expect(seated.all).toMatch(/Bob rides in Coupe/);
  });

  it('offers a saved character, who keeps their name', async () => {
    const { user } = await lobby();
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:5');
    await user('Dave').type(`/driver save name:Glitch driver:Decker edition:${edition}`);

    await user('Dave').click('Ride');

    expect((await user('Dave').select('Who you are', 'Glitch')).all).toMatch(/Glitch rides in Van/);
  });

  it('gives a passenger with nothing given an assumed pistol', async () => {
    const { user } = await lobby();
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar skill:5');
    await user('Bob').click('Ride');
    await user('Bob').select('Who you are', 'Just a passenger');

    expect((await user('Bob').type('/chase status vehicle:Bob')).text).toMatch(/assumed.*weapon heavy pistol/is);
  });

  it('says what to do when there is no vehicle yet, or one has a seat already', async () => {
    const { user } = await lobby();

    const early = await user('Bob').click('Ride');
    await user('Bob').type('/chase join name:Van vehicle:Ford Americar skill:5');
    const twice = await user('Bob').click('Ride');

    expect(early).toMatchObject({ private: true, text: expect.stringMatching(/no vehicle.*press Join/) });
    expect(twice).toMatchObject({ private: true, text: expect.stringMatching(/already in this chase as Bob/) });
  });
});

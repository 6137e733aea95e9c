import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable, type Table } from '../play/table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'typed' });
});
afterAll(() => table.close());

const said = async (line) => (await table.gm.type(line)).all;

/** A truck at 40 m/turn, with one bike at 60 and one at 5 behind it. */
async function chase(start = '') {
  const { gm, user } = table.channel();
  const text = async (line) => (await gm.type(line)).all;
  await text(`/chase start ${start}`);
  await text('/chase add name:Truck side:fleeing stance:manual speed:40');
  await text('/chase add name:Bike stance:manual speed:60 distance:100');
  await text('/chase add name:Bike stance:manual speed:5 distance:150');
  const set = (vehicle, field, value) => text(`/chase set vehicle:${vehicle} field:${field} value:${value}`);
  return { gm, user, text, set };
}

describe('/chase set', () => {
  it.each([
    ['+15', 55],
    ['-15', 25],
    ['− 15.', 25],
    ['up 15', 55],
    ['+12 km/h', 50],
    ['120 km/h', 100],
    ['15', 15],
  ])('with %j makes a speed of 40 into %d', async (value, speed) => {
    const { set } = await chase();

    expect(await set('Truck', 'speed', value)).toContain(`speed to ${speed} for Truck`);
  });

  it('changes each of a side from its own value, and stops at the least', async () => {
    const { set } = await chase();

    expect(await set('pursuing', 'speed', '-10')).toMatch(/to 50 for Bike\b.*to 0 for Bike 2/s);
  });

  it('changes nobody if one would pass the most', async () => {
    const { set } = await chase();

    expect(await set('all', 'speed', '+9950')).toContain("Bike's speed is 60, and can be 10000 at most");
    expect(await set('Truck', 'speed', '+0')).toContain('to 40');
  });

  it('takes a minus as a value where the field can be negative, and down as a change', async () => {
    const { set } = await chase();

    expect(await set('Bike', 'distance', 'down 30')).toContain('to 70 for');
    expect(await set('Bike', 'distance', '+0,1 km')).toContain('to 170 for');
    expect(await set('Bike', 'distance', '-30')).toContain('to -30 for');
  });

  it('changes a number of the whole chase', async () => {
    const { text } = await chase('edition:sr2 escape-gap:0.5 km');

    expect(await text('/chase set field:escape-gap value:+50')).toContain('500 -> 550');
  });

  it('refuses a change of what is no number, or has none yet', async () => {
    const { text, set } = await chase('edition:sr5');

    expect(await text('/chase set field:difficulty value:-1')).toContain('Give its new value');
    expect(await set('Truck', 'weapon-dv', '+1')).toContain('no value yet');
    expect(await set('Truck', 'top-speed', '90 km/h')).toContain('has no unit');
  });

  it('tells a player nothing of the value', async () => {
    const { user } = await chase();

    expect((await user('Ann').type('/chase set vehicle:Bike field:speed value:+9990')).text).toMatch(/^Only a GM/);
  });

  it('takes an everyday word for a field', async () => {
    const { set } = await chase();

    expect(await set('all', 'weather', 'rain')).toContain('weather to bad');
    expect(await set('all', 'darkness.', 'night')).toContain('darkness to partial');
  });
});

describe('/chase damage', () => {
  it('takes a side, and one undo takes it all back', async () => {
    const { text, set } = await chase();

    const hit = await text('/chase damage vehicle:pursuing boxes:2');
    expect(hit.match(/0 -> 2/g)).toHaveLength(2);
    await text('/chase undo');
    expect((await set('all', 'damage', '+0')).match(/damage to 0 for/g)).toHaveLength(3);
  });

  it('passes over a drone when all are stunned', async () => {
    const { text } = await chase();
    await text('/chase add template:drone');

    expect((await text('/chase damage vehicle:all boxes:1 monitor:stun')).match(/0 -> 1/g)).toHaveLength(3);
  });

  it('gives a side a modifier, and takes it from those who have it', async () => {
    const { text } = await chase();

    expect(await text('/chase damage vehicle:pursuing modifier:2 label:Oil')).toMatch(/Bike: Oil.*Bike 2: Oil/s);
    expect((await text('/chase damage vehicle:all modifier:0 label:Oil')).match(/no longer/g)).toHaveLength(2);
    expect(await text('/chase damage vehicle:all modifier:0 label:Oil')).toContain('has no modifier');
  });
});

describe('a name in a chase', () => {
  it('is found without its accent, and the first of a batch by its number', async () => {
    const { gm, text, set } = await chase();
    await text('/chase add name:Zoë');

    expect(await text('/chase damage vehicle:zoe boxes:2')).toMatch(/Zoë.*0 -> 2/s);
    expect(await set('bike 1', 'speed', '+1')).toContain('to 61 for Bike');
    expect((await gm.complete('/act ram target:bike 1')).map(({ value }) => value)).toEqual(['Bike']);
  });

  it('tells an NPC from its car, and a part of both means the car', async () => {
    const { text } = await chase();

    expect(await text('/chase add template:patrol cop count:2')).toContain('Patrol cop 2 in Patrol car 2 joins');
    expect(await text('/chase damage vehicle:patrol cop boxes:1')).toMatch(/Patrol cop.*Physical 0 -> 1/s);
    expect(await text('/chase damage vehicle:patrol 2 boxes:1')).toMatch(/^Patrol car 2: 0 -> 1/);
  });

  it('is that of the vehicle where the GM gives one, even if a driver goes by it', async () => {
    const { text } = await chase();

    expect(await text('/chase add vehicle:Ford Americar driver:Ganger')).toContain('Ganger in Ford Americar joins');
    expect(await text('/chase add template:patrol cop name:Ganger')).toContain('Patrol cop in Ganger joins');
    expect(await text('/chase status')).toContain('Ford Americar (Ganger 2');
  });
});

describe('units', () => {
  it('can be typed into an option, into stats and into finish', async () => {
    const { text, set } = await chase('finish:2 miles');
    await text('/chase add name:Cab speed:72 km/h stats:top-speed 60 miles per hour distance=1,5 km handling 5.');

    expect(await text('/chase status')).toContain('3219 m');
    expect(await set('Cab', 'speed', '+0')).toContain('to 60 for');
    expect(await set('Cab', 'top-speed', '+0')).toContain('to 80 for');
    expect(await set('Cab', 'distance', '+0')).toContain('to 1500 for');
    expect(await set('Cab', 'handling', '+0')).toContain('to 5 for');
  });

  it.each([
    ['distance:160 km speed:80 km/h.', '2 h'],
    ['distance:1,500 m mode:walking.', '18 min'],
    ['distance:-5', 'from 0.001 to 100000 km'],
    ['distance:90 km/h', 'is no distance'],
  ])('in /travel %s give %s', async (options, answer) => {
    expect(await said(`/travel ${options}`)).toContain(answer);
  });

  it('say how long an effect lasts', async () => {
    const { text } = await chase();

    expect(await text('/chase effect vehicle:Truck effect:help lasts:two rounds.')).toContain('2 turns');
    expect(await text('/chase effect vehicle:Truck effect:help lasts:2 km')).toContain('1 to 100 turns');
  });
});

describe('a list', () => {
  it.each(['6 2 5.', '6, 2 and 5', '[6, 2, 5].'])('of dice can be typed as %j', async (rolled) => {
    expect(await said(`/roll edition:sr5 dice:3 rolled:${rolled}`)).toContain('2 hits');
  });

  it('of one die is not "1 dice"', async () => {
    expect(await said('/roll dice:1 target:5')).toContain('1 die vs');
  });

  it.each([
    ['three', ['gm', 'Passenger 1', 'Passenger 2']],
    ['2 people.', ['gm', 'Passenger 1']],
    ['Ann and Bo.', ['Ann', 'Bo']],
  ])('of occupants typed as %j is %j', async (occupants, names) => {
    const crash = await said(`/crash skill:1 handling:9 speed:300 body:1 rolled:1 occupants:${occupants}`);

    expect([...crash.matchAll(/^Resist \w+: (.*)/gm)].map(([, name]) => name).slice(-names.length)).toEqual(names);
  });

  it('of passengers is refused, since the driver may or may not be among them', async () => {
    expect(await said('/crash skill:1 handling:9 occupants:two passengers')).toContain('may or may not count');
  });

  it('of skills points to stats for a skill that drives nothing', async () => {
    expect(await said('/driver save name:Gun skills:Car 3 and gunnery 5')).toContain('in stats, as gunnery=5');
  });
});

describe('everyday conditions', () => {
  const drive = (edition, conditions) =>
    said(`/drive edition:${edition} skill:6 reaction:4 handling:4 show:odds conditions:${conditions}`);

  it.each([
    { edition: 'sr3', word: 'rain', shown: 'bad weather +2' },
    { edition: 'sr3', word: 'Fog.', shown: 'bad weather +2' },
    { edition: 'sr3', word: 'ice', shown: 'terrible weather +4' },
    { edition: 'sr3', word: 'night', shown: 'darkness as restricted terrain +1' },
    { edition: 'sr3', word: 'rain and fog', shown: 'TN 6' },
    { edition: 'sr2', word: 'fog', shown: 'bad conditions +2' },
    { edition: 'sr2', word: 'heavy rain', shown: 'terrible conditions +4' },
    { edition: 'sr5', word: 'rain', shown: '- moderate rain 3' },
    { edition: 'sr5', word: 'fog', shown: '- moderate fog 3' },
    { edition: 'sr5', word: 'night', shown: '- dim light 3' },
  ])('$word in $edition shows $shown', async ({ edition, word, shown }) => {
    expect(await drive(edition, word)).toContain(shown);
  });

  it('say what to do where the edition has no counterpart', async () => {
    expect(await drive('sr5', 'ice')).toMatch(/SR5 has no modifier for "ice".*in modifier/);
  });

  it("are completed to the edition's word", async () => {
    const offered = await table.gm.complete('/drive conditions:combat, rain');

    expect(offered.map(({ value }) => value)).toEqual(['combat, bad weather']);
  });
});

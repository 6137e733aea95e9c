import { describe, expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { successes, Table, times } from '../kit.ts';
import { openTurn, RULESETS, underWay } from './scenes.ts';

const car = (ruleset, values) => Table.oneOff(SR2, { skill: 5, handling: 4, ...values }, { ruleset });
const FAILS = times(5, 2);

describe.each(RULESETS)('crashing (SR2 p. 107), %s', (ruleset) => {
  it.each([
    ['open', -1],
    ['normal', 0],
    ['restricted', 4],
    ['tight', 2],
  ])('%s terrain adds %i to Handling', (terrain, modifier) => {
    expect(car(ruleset, { terrain }).check('Solo', 'crash')).toEqual({ dice: 5, tn: 4 + modifier });
  });

  it.each([
    [5, '1L'],
    [20, '2L'],
    [21, '2M'],
    [60, '6M'],
    [61, '6S'],
    [69, '6S'],
    [200, '20S'],
    [201, '20D'],
  ])('at %i m/turn does %s', (speed, code) => {
    const table = car(ruleset).act('Solo', 'crash', { speed }, times(10, 1));
    expect(table.thrown().slice(1)).toMatchObject([{ title: `Resist ${code}` }, { title: `Resist ${code}` }]);
    expect(table.told()).toContain(`Crashes at ${speed} m/turn: impact ${code}`);
  });

  it('refuses a speed above the maximum', () => {
    const table = car(ruleset, { topSpeed: 105 });
    expect(table.check('Solo', 'crash', { speed: 105 }).dice).toBe(5);
    expect(table.refuses('Solo', 'crash', { speed: 106 })).toContain('at most 105');
  });

  it('stops a crashed vehicle for the turn, and lets it drive on in the next', () => {
    const [test, vehicle, driver] = [times(4, 2), times(2, 3), times(3, 3)];
    const table = underWay(ruleset).act('Van', 'crash', {}, [test, vehicle, driver].flat());
    expect(table.vehicle('Van').damage).toBe(1);
    expect(table.refuses('Van', 'crash')).toContain('has stopped');
    table.damage('Van', { level: 'S' }, []).set('Van', { physical: 0 });
    expect(openTurn(table, { Van: ['flee', 1], Bike: ['pursue', 0] }).thrown()[0].tn).toBe(4 + 1 + 3);
    expect(table.gap('Van', 'Bike')).toBe(200 + 17);
  });

  it.each([
    ['5 boxes', 0, 5, 0],
    ['6 boxes', 0, 6, 1],
    ['1 box that fills the monitor', 9, 1, 1],
  ])('a hit of %s', (_, damage, boxes, tests) => {
    const table = underWay(ruleset, { van: { damage } }).damage('Van', { boxes }, tests ? successes(1, 4) : []);
    expect(table.thrown()).toHaveLength(tests);
  });

  it('lets a destroyed vehicle coast to a stop on one success at +3', () => {
    const table = underWay(ruleset).damage('Van', { level: 'D' }, [7, 2, 2, 2]);
    expect(table.thrown()).toEqual([{ title: 'Crash Test (damage)', dice: 4, tn: 7 }]);
    expect(table.told()).toContain('the wreck coasts to a stop');
    expect(table.chase.outcome.kind).toBe('caught');
  });
});

describe('occupants in a crash (SR2 p. 107)', () => {
  const ARMORED = { body: 3, armor: 3, driverBody: 4, driverArmor: 2 };

  it.each([
    ['standard', 'Resist 8S', 3],
    ['book', 'Resist 8M', 1],
  ])('in %s, of 8S that the vehicle takes as Moderate, they %s', (ruleset, title, wound) => {
    const dice = [FAILS, successes(2, 4), successes(2, 4)].flat();
    const table = car(ruleset, ARMORED).act('Solo', 'crash', { speed: 85 }, dice);
    expect(table.thrown().slice(1)).toEqual([
      { title: 'Resist 8S', dice: 3 + 1, tn: 8 - 3 },
      { title, dice: 4, tn: 8 - 2 },
    ]);
    expect([table.vehicle('Solo').damage, table.person('Solo').track.physical]).toEqual([3, wound]);
  });

  it('only the book spares them when the vehicle takes nothing', () => {
    const shrugged = [FAILS, successes(2, 2)].flat();
    expect(car('book').act('Solo', 'crash', { speed: 20 }, shrugged).thrown()).toHaveLength(2);
    const table = car('standard').act('Solo', 'crash', { speed: 20 }, [...shrugged, ...times(3, 1)]);
    expect([table.vehicle('Solo').damage, table.person('Solo').track.physical]).toEqual([0, 1]);
  });

  it('a chase whose rules lack the key spares them too', () => {
    const table = car('standard');
    delete table.chase.rules['crash-occupants'];
    expect(table.act('Solo', 'crash', { speed: 20 }, [FAILS, successes(2, 2)].flat()).thrown()).toHaveLength(2);
  });
});

describe('Karma in a crash (SR2 pp. 190-191)', () => {
  const offers = (table) => table.prompts().map(({ ask, offers }) => [ask.subject, ...offers.map(({ id }) => id)]);
  const lucky = (ruleset, van) => underWay(ruleset, { van: { karma: 3, luck: 'never', ...van } });
  const asking = (table) => table.set('Van', { luck: 'ask' });

  it('is offered before the crash is rolled, at 1 point and then 2', () => {
    const table = asking(lucky('standard')).act('Van', 'crash', {}, times(4, 2));
    table.answer({ choice: 'reroll' }, times(4, 3));
    expect(table.prompts()[0].offers).toMatchObject([{ id: 'reroll', cost: 2 }]);
    table.answer({ choice: 'reroll' }, [4, 2, 2, 2]);
    expect([table.vehicle('Van').damage, table.person('Van').luckSpent]).toEqual([0, 3]);
  });

  it('standard: a wreck has nothing left to resist with, and its occupants face the crash', () => {
    const table = asking(lucky('standard')).damage('Van', { level: 'D' }, times(4, 2));
    expect(offers(table.answer({ choice: 'keep' }, [3, 2, 2]))).toEqual([['occupant', 'reroll', 'buy']]);
  });

  it("book: a wreck's resistance shields its occupants, so it is offered there", () => {
    const table = asking(lucky('book')).damage('Van', { level: 'D' }, times(4, 2));
    expect(offers(table.answer({ choice: 'keep' }, [3, 2]))).toEqual([['vehicle', 'reroll', 'buy']]);
  });

  it.each(RULESETS)('%s: neither it nor the pool goes on the wreck of a drone', (ruleset) => {
    const table = asking(lucky(ruleset, { rig: 1, drone: true })).damage('Van', { level: 'D' });
    expect([table.thrown()[0].title, table.prompts()]).toEqual(['Crash Test (damage)', []]);
    const crashed = asking(lucky(ruleset, { drone: true }));
    expect(crashed.damage('Van', { level: 'D' }, times(ruleset === 'book' ? 4 + 2 : 4, 2)).prompts()).toEqual([]);
  });

  it('is not offered to a vehicle that is destroyed whatever it rolls', () => {
    const table = asking(lucky('standard', { damage: 9, karma: 1 })).set('Van', { luck: 'always' });
    table.act('Van', 'crash', { speed: 100 }, times(4, 2));
    table.answer({ choice: 'keep' }, [successes(1, 2), 2, 2, 2].flat());
    expect(offers(table).map(([subject]) => subject)).toEqual(['occupant']);
  });

  it('is not offered for a roll that the Autopilot makes for a driver who is down', () => {
    const table = asking(lucky('standard', { physical: 9 })).damage('Van', { boxes: 1, monitor: 'physical' });
    table.damage('Van', { level: 'S' }, [times(2, 2), 3, 2].flat());
    expect(table.thrown()[0]).toEqual({ title: 'Crash Test (damage)', dice: 2, tn: 4 + 3 });
    expect(table.prompts().map(({ ask }) => ask.title + ask.detail)).toEqual(['Resist 3M']);
  });

  it('is not offered for a test that has passed, even to someone who always wants to be asked', () => {
    const table = lucky('standard').set('Van', { luck: 'always' });
    expect(table.act('Van', 'crash', {}, [5, 2, 2, 2]).prompts()).toEqual([]);
    expect(table.act('Van', 'drive', {}, [5, 2, 2, 2]).prompts()).toEqual([]);
  });
});

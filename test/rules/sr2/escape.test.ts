import { describe, expect, it } from 'vitest';
import { player, successes, times } from '../kit.ts';
import { openTurn, RULESETS, underWay, VAN, vanAndBike } from './scenes.ts';

/** The van, at skill 6, has fled with so many successes against the bike's 1. */
function ahead(ruleset, { terrain = 'tight', distance = 900, hits = 3, van, bike } = {}) {
  const scene = { terrain, van: { skill: 6, ...van }, bike: { distance, intelligence: 4, ...bike } };
  return underWay(ruleset, { ...scene, Van: ['flee', hits], Bike: ['pursue', 1] });
}

const TERRAIN = [
  ['open', -4],
  ['normal', -2],
  ['restricted', 0],
  ['tight', 2],
];

describe("the fleer's Escape Test (SR2 p. 107)", () => {
  it.each(TERRAIN)('%s terrain adds %i to Handling', (terrain, modifier) => {
    expect(ahead('standard', { terrain, van: { handling: 7 } }).check('Van', 'escape').tn).toBe(7 + modifier);
  });

  it('is made at 251 m, with no VCR, and not at 250', () => {
    const table = ahead('standard', { distance: 181, van: { rig: 2 } }).next(successes(1, 6));
    expect(table.thrown()).toEqual([{ title: 'Escape Test', dice: 6, tn: 6 }]);
    expect(table.chase.outcome.kind).toBe('escaped');
    expect(ahead('standard', { distance: 180 }).refuses('Van', 'escape')).toContain('more than 250 m');
  });

  it('is made at any gap by a fleer out of sight, which a failure gives away', () => {
    const table = ahead('standard', { distance: 0 }).set('Van', { outOfSight: true });
    expect(table.lines('Van')).toContain('Out of sight');
    expect(table.next(times(6, 5)).told()).toContain('The pursuit hangs on');
    openTurn(table, { Van: ['flee', 2], Bike: ['pursue', 1] });
    expect(table.refuses('Van', 'escape')).toContain('more than 250 m');
  });

  it('has one try a turn', () => {
    const table = ahead('standard').act('Van', 'escape', {}, times(6, 5));
    expect(table.refuses('Van', 'escape')).toContain("this turn's Escape Test");
    expect(table.next([]).chase).toMatchObject({ turn: 2, phase: 'opening' });
    expect(openTurn(table, { Van: ['flee', 2], Bike: ['pursue', 1] }).check('Van', 'escape').dice).toBe(6);
  });

  it('waits for a pursuer who has an attack left, unless a GM calls it', () => {
    const scene = { van: { user: 'al' }, bike: { distance: 300, weapon: 'sniper rifle' } };
    const table = underWay('standard', { ...scene, Van: ['flee', 3], Bike: ['pursue', 2] });
    expect(table.refuses('Van', 'escape', {}, player('al'))).toContain('Bike has yet to act');
    expect(table.act('Van', 'escape', {}, successes(1, 4)).vehicle('Van').status).toBe('escaped');
  });
});

describe("the pursuer's Escape Test, by the book (SR2 p. 107)", () => {
  it.each(TERRAIN)('%s terrain adds %i to the net successes', (terrain, modifier) => {
    const table = ahead('book', { terrain, distance: 10, hits: 8, van: { skill: 8 } }).next(times(4, 1));
    expect(table.thrown()).toEqual([{ title: 'Escape Test: keep Van in sight', dice: 4, tn: 7 + modifier }]);
    expect([table.vehicle('Bike').status, table.chase.outcome.kind]).toEqual(['lost', 'escaped']);
  });

  it('keeps contact on one success', () => {
    const table = ahead('book').next(successes(1, 4));
    expect([table.told(), table.vehicle('Bike').status]).toEqual(['Keeps contact', 'in']);
  });

  it('is made by the sharpest occupant, and one pursuer in contact keeps the chase going', () => {
    const passengers = [{ name: 'Scout', values: { intelligence: 6, physical: 1 } }];
    const table = vanAndBike('book', { bike: { passengers } }).add('Cop', 'pursuing', VAN);
    openTurn(table, { Van: ['flee', 4], Bike: ['pursue', 0], Cop: ['pursue', 4] }).next(times(6, 2));
    expect(table.thrown()).toEqual([{ title: 'Escape Test: keep Van in sight', dice: 6, tn: 4 - 2 + 1 }]);
    expect([table.vehicle('Bike').status, table.chase.outcome]).toEqual(['lost', undefined]);
  });

  it('lets a GM bring back a pursuer that was lost', () => {
    const table = ahead('book').next(times(4, 1)).set('Van', { status: 'in' }).set('Bike', { status: 'in' });
    expect(openTurn(table, { Van: ['flee', 0], Bike: ['pursue', 1] }).told()).toContain('Gap to Van');
  });

  it('has no use for out-of-sight, and says so', () => {
    const table = ahead('book');
    const input = { kind: 'set', targets: [table.id('Van')], key: 'outOfSight', value: true };
    expect(table.refusal(input)).toContain('each pursuer rolls');
  });
});

describe.each(RULESETS)('who has earned an Escape Test, %s', (ruleset) => {
  it('not a fleer who only tied', () => {
    expect(ahead(ruleset, { hits: 1 }).refuses('Van', 'escape')).toContain('did not beat Bike');
  });

  it('not one who chose Fight', () => {
    const table = underWay(ruleset, { bike: { distance: 900 }, Van: ['fight', 4] });
    expect(table.next([]).thrown()).toEqual([]);
  });

  it('not one whose pursuer has just come in', () => {
    const table = ahead(ruleset).add('Cop', 'pursuing', { ...VAN, distance: 900 });
    expect(table.set('Bike', { status: 'gave up' }).next([]).chase.turn).toBe(2);
  });

  it('not one with no successes, even if nobody drives the pursuer', () => {
    const table = openTurn(vanAndBike(ruleset, { bike: { distance: 400, physical: 10 } }), { Van: ['flee', 0] });
    expect(table.refuses('Van', 'escape')).toContain('did not beat Bike');
  });

  it('not one whose pursuer has just been brought back, though nobody drove it the turn before', () => {
    const table = vanAndBike(ruleset, { bike: { distance: 400, physical: 10 } }).add('Cop', 'pursuing', VAN);
    openTurn(table, { Van: ['flee', 0], Cop: ['pursue', 0] });
    openTurn(table, { Van: ['flee', 3], Cop: ['pursue', 3] }).set('Bike', { physical: 0, status: 'in' });
    expect(table.refuses('Van', 'escape')).toContain('did not beat Cop and Bike');
  });

  it('one whose pursuer made no Position Test because its driver was down until a passenger took the wheel', () => {
    const bike = { distance: 400, physical: 10, passengers: [{ name: 'Mate', values: {} }] };
    const table = openTurn(vanAndBike(ruleset, { bike }), { Van: ['flee', 3] });
    table.act('Mate', 'wheel');
    expect(table.lines('Van')).toContain('Escape Test as the turn ends');
    expect(table.next().thrown()[0].title).toContain('Escape Test');
  });
});

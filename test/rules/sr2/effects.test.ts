import { describe, expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { successes, Table, times } from '../kit.ts';
import { alongside, BIKE, gunfight, openTurn, RULESETS, underWay, VAN, vanAndBike } from './scenes.ts';

const refusal = (table, name, effect) =>
  table.refusal({ kind: 'effect', targets: [table.id(name)], effect, label: 'Effect' });
const test = (kind, grade = 'average') => ({ kind: 'test', test: kind, grade });
const code = (text) => ({ kind: 'damage', harm: { code: text } });
const ground = (steps) => ({ kind: 'ground', steps });
const SIGHT = { kind: 'contact', breaks: 'sight' };

function race() {
  const table = new Table(SR2, { mode: 'race', finish: { unit: 'meters', amount: 100 } });
  return openTurn(table.add('Van', 'fleeing', VAN).add('Bike', 'fleeing', BIKE), {
    Van: ['flee', 0],
    Bike: ['flee', 0],
  });
}

describe.each(RULESETS)('a forced test, %s', (ruleset) => {
  it.each([
    ['average', 1],
    ['hard', 2],
    ['extreme', 6],
  ])('of %s grade adds %i to Handling, in place of terrain', (grade, modifier) => {
    const table = underWay(ruleset, { terrain: 'restricted' });
    expect(table.effect('Van', test('driving', grade), successes(1, 4)).thrown()).toEqual([
      { title: 'Control Test', dice: 4, tn: 4 + modifier },
    ]);
    expect(table.effect('Van', test('crash', grade), successes(1, 4)).thrown()).toEqual([
      { title: 'Crash Test', dice: 4, tn: 4 + modifier },
    ]);
  });

  it('leads from lost control to an ordinary Crash Test', () => {
    const table = underWay(ruleset).effect('Van', test('driving', 'hard'), [times(4, 5), times(4, 4)].flat());
    expect(table.thrown()[1]).toEqual({ title: 'Crash Test (lost control)', dice: 4, tn: 4 });
  });

  it('asks a rigger for pool dice', () => {
    const table = underWay(ruleset, { van: { rig: 1, user: 'al' } }).effect('Van', test('driving'), []);
    expect(table.prompts()[0].ask.pool.max).toBe(4);
  });

  it('is refused for a vehicle that stands still', () => {
    expect(refusal(underWay(ruleset).set('Van', { stopped: true }), 'Van', test('crash'))).toContain('stands still');
  });
});

it('a forced Control Test costs no action, and is not the control action', () => {
  const table = underWay('book').effect('Van', test('driving'), successes(1, 4)).act('Van', 'other');
  expect(table.next(times(4, 5)).thrown()).toMatchObject([{ title: 'Crash Test (no control action)' }]);
});

describe('a damage code', () => {
  it.each([
    ['standard', { title: 'Resist 8M', dice: 2, tn: 8 }, 3],
    ['book', { title: 'Resist 8L', dice: 2, tn: 6 }, 1],
  ])('is resisted by a vehicle as gunfire is in %s', (ruleset, roll, boxes) => {
    const table = underWay(ruleset).effect('Van', code('8m'), successes(1, 2));
    expect([table.thrown(), table.vehicle('Van').damage]).toEqual([[roll], boxes]);
  });

  it('is resisted by a person with Body, less ballistic armor', () => {
    const table = gunfight('standard', { gunner: { ballistic: 2, crashPool: 'none' } });
    expect(table.effect('Sam', code('6S stun'), successes(2, 3)).thrown()).toMatchObject([{ dice: 3, tn: 4 }]);
    expect(table.person('Sam').track).toMatchObject({ stun: 3, physical: 0 });
  });

  it.each([
    ['standard', 'lots', '8S'],
    ['standard', '6S stun', 'Stun'],
    ['book', '6L', 'Light'],
    ['book', '3S', 'Armor'],
  ])('in %s, "%s" is refused for a limousine with a word on %s', (ruleset, text, cause) => {
    expect(refusal(alongside(ruleset), 'Van', code(text))).toContain(cause);
  });
});

describe('a step of ground', () => {
  it.each([
    [['Van'], 1, 235],
    [['Van'], -2, 130],
    [['Bike'], -1, 265],
    [['Bike'], 4, 0],
    [['Van', 'Bike'], -1, 230],
  ])("is a vehicle's cruising speed: %j by %i leaves %i m", (names, steps, gap) => {
    expect(underWay('standard').effect(names, ground(steps), []).gap('Van', 'Bike')).toBe(gap);
  });

  it('is as short as damage has made it, and is told with the gap', () => {
    const table = underWay('standard', { bike: { damage: 6 } }).effect('Bike', ground(-1));
    expect(table.told()).toContain('Bike loses ground.\nGap to Van: 200 -> 232 m');
  });

  it('leaves the gaps of the other fleers alone', () => {
    const table = vanAndBike('standard').add('Car', 'fleeing', VAN);
    openTurn(table, { Van: ['flee', 0], Bike: ['pursue', 0], Car: ['flee', 0] }).effect('Van', ground(-6));
    expect([table.gap('Van', 'Bike'), table.gap('Car', 'Bike')]).toEqual([0, 200]);
  });

  it('can take a racer over the line', () => {
    expect(race().effect('Bike', ground(2)).told()).toContain('Bike wins the race');
  });
});

describe('losing contact', () => {
  it('lets the quarry make its Escape Test at any gap', () => {
    const table = underWay('standard', { bike: { distance: 0 }, Van: ['flee', 1] }).effect('Van', SIGHT);
    expect(table.told()).toContain('Van is out of sight');
    expect(table.next(successes(1, 4)).vehicle('Van').status).toBe('escaped');
  });

  it('is refused where it means nothing', () => {
    expect(refusal(underWay('standard'), 'Van', { kind: 'contact', breaks: 'lock' })).toContain('no sensor locks');
    expect(refusal(underWay('standard'), 'Bike', SIGHT)).toContain('not the quarry');
    expect(refusal(underWay('book'), 'Van', SIGHT)).toContain('each pursuer rolls');
    expect(refusal(race(), 'Van', SIGHT)).toContain('A race has no Escape Test');
  });
});

it('a vehicle whose engine dies is out of the chase', () => {
  const table = underWay('standard').effect('Bike', { kind: 'stop' }, []);
  expect([table.vehicle('Bike').status, table.chase.outcome.kind]).toEqual(['stopped', 'escaped']);
  expect(table.told()).toContain('Bike is out of the chase: its engine is dead');
});

describe('hindrance', () => {
  const hinder = (on) => ({ kind: 'hinder', by: 2, on, lasts: 'sustained' });

  it('of driving reaches Position, Control, Crash and Escape Tests, and no resistance', () => {
    const table = vanAndBike('standard', { bike: { distance: 400 } }).effect('Van', hinder('driving'));
    expect(openTurn(table, { Van: ['flee', 1], Bike: ['pursue', 0] }).thrown()[0].tn).toBe(5 + 2);
    expect(['drive', 'crash', 'escape'].map((action) => table.check('Van', action).tn)).toEqual([6, 6, 4]);
    expect(table.effect('Van', code('8M'), [2, 2]).thrown()[0].tn).toBe(8);
  });

  it('of attacks reaches all aboard, and of sight those who shoot at it', () => {
    const tn = (name, on) => gunfight('standard').effect(name, hinder(on)).check('Sam', 'shoot', { rounds: 1 }).tn;
    expect([tn('Van', 'attacks'), tn('Bike', 'sight'), tn('Van', 'driving')]).toEqual([6, 6, 4]);
  });

  it('of driving or sight reaches a ram', () => {
    const tn = (name, on) => alongside('standard').effect(name, hinder(on)).check('Van', 'ram').tn;
    expect([tn('Van', 'driving'), tn('Bike', 'sight')]).toEqual([7, 7]);
  });

  it("of sight reaches the pursuer's Escape Test", () => {
    const table = underWay('book', { Van: ['flee', 4] }).effect('Van', hinder('sight'));
    expect(table.next(successes(1, 3)).thrown()[0].tn).toBe(4 - 2 + 2);
  });
});

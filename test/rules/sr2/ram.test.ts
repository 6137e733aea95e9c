import { describe, expect, it } from 'vitest';
import { successes, times } from '../kit.ts';
import { alongside, RULESETS } from './scenes.ts';

describe('ramming with one roll to hit (SR2 p. 107)', () => {
  it('a limousine deals a bike 7S and takes nothing, and the bike makes a Crash Test', () => {
    const [hit, bike, rider, crash] = [successes(1, 4), [2], times(3, 2), successes(1, 5)];
    const table = alongside('standard').act('Van', 'ram', {}, [hit, bike, rider, crash].flat());
    expect(table.thrown()).toEqual([
      { title: 'Ram Bike', dice: 4, tn: 5 },
      { title: 'Resist 7S', dice: 1, tn: 7 },
      { title: 'Resist 7S', dice: 3, tn: 7 },
      { title: 'Crash Test (rammed)', dice: 5, tn: 3 + 3 + 3 },
    ]);
    expect(table.told()).toContain('Bike faces 7S, Van no damage');
    expect(table.vehicle('Van').damage).toBe(0);
  });

  it.each([
    [5, 45, '5L', '5L'],
    [5, 65, '7L', '7L'],
    [5, 66, '7M', '7M'],
    [4, 66, '7M', '6M'],
    [3, 66, '7S', '5L'],
    [7, 110, '11M', '13D'],
  ])('Body 5 at 45 m/turn into Body %i at %i deals %s and takes %s', (body, speed, dealt, taken) => {
    const table = alongside('standard', { bike: { body, speed } });
    expect(table.preview('Van', 'ram').roll.ask.risks).toEqual([`A ram that hits damages you too (${taken})`]);
    expect(table.act('Van', 'ram', { rolled: successes(1, 4) }).told()).toContain(`Bike faces ${dealt}, Van ${taken}`);
  });

  it('occupants face only the level that the vehicle took', () => {
    const [hit, bike, rider, crash] = [successes(1, 4), successes(2, 3), successes(2, 3), successes(1, 5)];
    const table = alongside('standard', { bike: { body: 3 } }).act('Van', 'ram', {}, [hit, bike, rider, crash].flat());
    expect(table.thrown().slice(1, 3)).toMatchObject([{ title: 'Resist 7M' }, { title: 'Resist 7L' }]);
  });

  it('a miss does nothing, and a rammer that takes Serious damage makes a Crash Test too', () => {
    const table = alongside('standard').set('Bike', { initiative: 30 }).set('Van', { initiative: 1 });
    expect(table.act('Bike', 'ram', {}, times(5, 2)).told()).toBe('Misses Van');
    const [hit, bike, rider, own, theirs] = [successes(1, 5), [2], successes(3, 3), successes(1, 5), successes(1, 4)];
    table.act('Bike', 'ram', {}, [hit, bike, rider, own, theirs].flat());
    expect(table.thrown().slice(-2)).toMatchObject([
      { title: 'Crash Test (damage)' },
      { title: 'Crash Test (rammed)' },
    ]);
  });

  it('promises damage: from the blow, or else from the crash that follows', () => {
    // The van hits with 4 dice at TN 5. At equal speeds the blow is 2L, which 2 of 2 dice at TN 2 shrug off. The
    // Crash Test is then 5 dice at TN 3, and a crash is 7S, too much for 2 dice.
    const table = alongside('standard', { van: { body: 2, speed: 75 }, bike: { body: 2, speed: 75 } });
    const [hits, shrugs, crashes] = [1 - (2 / 3) ** 4, (5 / 6) ** 2, (1 / 3) ** 5];
    expect(table.preview('Van', 'ram').chance).toBeCloseTo(hits * (1 - shrugs + shrugs * crashes), 10);
  });
});

describe('the opposed ram, by the book (SR2 p. 107)', () => {
  it.each([
    [2, 1, 'Bike loses the ram', ['Bike']],
    [1, 1, 'A tie: nothing happens', []],
    [0, 1, 'Van loses the ram', ['Van']],
  ])('6 dice at TN 3 against 3 at TN 8, %i to %i: %s', (own, theirs, told, tested) => {
    const crashDice = tested.flatMap((name) => times(name === 'Bike' ? 5 : 4, 5));
    const table = alongside('book').act('Van', 'ram', {}, [successes(own, 6), successes(theirs, 3), crashDice].flat());
    const [ram, defence, ...tests] = table.rolls();
    expect(table.thrown().slice(0, 2)).toEqual([
      { title: 'Ram Bike', dice: 6, tn: 3 },
      { title: 'Hold off Van', dice: 3, tn: 8 },
    ]);
    expect([...ram.outcome, ...defence.outcome]).toEqual([told]);
    expect(tests.map(({ who }) => who)).toEqual(tested);
    expect(table.vehicle('Bike').damage).toBe(0);
  });

  it.each([
    ['open', 0],
    ['normal', 2],
    ['restricted', 3],
    ['tight', 4],
  ])("the rammer's %s terrain adds %i to both TNs", (terrain, modifier) => {
    const table = alongside('book', { bike: { body: 3 } }).set('Van', { terrain });
    table.act('Van', 'ram', {}, times(6 + 5, 1));
    expect(table.thrown().map(({ tn }) => tn)).toEqual([3 + modifier, 5 + 1 + modifier]);
  });

  it('is held off by a tie, so the victim is offered no Karma for one', () => {
    const table = alongside('book').set('Bike', { karma: 1 });
    expect(table.act('Van', 'ram', {}, [successes(1, 6), successes(1, 3)].flat()).told()).toContain('A tie');
  });

  it('rolls at least one die', () => {
    expect(alongside('book', { van: { handling: 12 } }).check('Van', 'ram').dice).toBe(1);
  });

  it('uses up an attack, which standard does not ask for', () => {
    expect(alongside('standard', { Van: ['flee', 1] }).check('Van', 'ram').tn).toBe(5);
    expect(alongside('book', { Van: ['flee', 1] }).refuses('Van', 'ram')).toContain('allows no attack');
    const table = alongside('book').act('Van', 'ram', {}, times(6 + 3, 1));
    expect(table.refuses('Van', 'ram')).toContain('has used the 1 attack');
  });

  it('can do nothing to a vehicle that stands still', () => {
    expect(alongside('book').set('Bike', { stopped: true }).preview('Van', 'ram').chance).toBe(0);
  });

  it('counts the pool that a rigger gets back as play reaches the ram', () => {
    const chance = (controlPool) => {
      const table = alongside('book', { bike: { rig: 1, body: 4, crashPool: 'max' } }).set('Bike', { controlPool });
      table.person('Bike').track.attacks = 9;
      return table.set('Bike', { initiative: 26 }).preview('Van', 'ram').chance;
    };
    expect(chance(0)).toBe(chance(5));
  });
});

it.each(RULESETS)('%s: a ram needs a gap of 1 m or less (SR2 p. 107)', (ruleset) => {
  expect(alongside(ruleset).preview('Van', 'ram').label).toBe('Ram Bike');
  expect(alongside(ruleset).set('Bike', { distance: 2 }).refuses('Van', 'ram')).toContain('2 m away');
});

import { describe, expect, it } from 'vitest';
import { figures, times } from '../kit.ts';
import { looseFigures, looseRolls, RULESETS, vanAndBike } from './setup.ts';

const JAZZ = { skill: 5, handling: 4 };

describe.each(RULESETS)('Control Test (SR2 p. 183), %s', (ruleset) => {
  const drive = (values, conditions, pool) =>
    looseFigures(ruleset, { ...JAZZ, ...values }, 'drive', { conditions, pool });

  it('takes Jazz round a corner in the rain', () => {
    const rolls = looseRolls(ruleset, JAZZ, 'drive', { conditions: ['rain'] }, [1, 3, 5, 8, 10]);
    expect(rolls).toHaveLength(1);
    expect(figures(rolls[0].roll.check)).toEqual({ dice: 5, tn: 6 });
    expect(rolls[0].roll.result).toBe(2);
  });

  it('leads to a Crash Test with no successes', () => {
    const rolls = looseRolls(ruleset, JAZZ, 'drive', { conditions: ['rain'] }, [times(5, 5), times(5, 4)].flat());
    expect(rolls.map(({ title }) => title)).toEqual(['Control Test', 'Crash Test (lost control)']);
    expect(figures(rolls[1].roll.check)).toEqual({ dice: 5, tn: 4 });
  });

  it('gives Cobra TN 2 with VCR 2, and pool dice up to his skill', () => {
    expect(drive({ rig: 2, reaction: 5 }, ['rain'], 5)).toEqual({ dice: 10, tn: 2 });
    expect(drive({ rig: 2, reaction: 5 }, ['rain'], 6)).toContain('at most 5');
    expect(drive({}, [], 1)).toContain('only a rigged driver');
  });

  it.each([
    [['complex controls'], 5],
    [['unfamiliar'], 5],
    [['unfamiliar', 'stressful'], 7],
    [['large'], 6],
    [['very large'], 7],
    [['terrible conditions'], 8],
    [['moderate wound', 'light stun'], 7],
    [['related skill two steps'], 8],
  ])('with %j is TN %i', (conditions, tn) => expect(drive({}, conditions).tn).toBe(tn));

  it('ignores terrain, and uses off-road Handling off the road', () => {
    expect(drive({ terrain: 'tight' }).tn).toBe(4);
    expect(drive({ offRoadHandling: 8 }, ['off-road']).tn).toBe(8);
  });

  it('defaults to Reaction at +4, which also caps the pool', () => {
    const natural = { skill: 0, quickness: 5, intelligence: 4 };
    expect(drive(natural)).toEqual({ dice: 4, tn: 8 });
    expect(drive({ ...natural, rig: 1 }, [], 5)).toContain('at most 4');
  });
});

describe('ruleset keys of the Control Test', () => {
  it.each([
    [['light damage'], 6, 5],
    [['moderate damage', 'rain'], 6, 8],
    [['serious damage', 'rain'], 8, 9],
    [['light damage', 'storm'], 8, 9],
  ])('control-damage: %j is TN %i in standard and %i in book', (conditions, ...tns) => {
    expect(RULESETS.map((ruleset) => looseFigures(ruleset, JAZZ, 'drive', { conditions }).tn)).toEqual(tns);
  });

  it('vcr-in-combat: only standard keeps the VCR in a chase and on a Crash Test', () => {
    const chases = RULESETS.map((ruleset) => vanAndBike(ruleset, { van: { rig: 1 } }));
    for (const table of chases) table.turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    expect(chases.map((table) => table.figures('Van', 'drive').tn)).toEqual([2, 4]);
    expect(chases.map((table) => table.figures('Van', 'crash').tn)).toEqual([2, 4]);
  });
});

describe.each(RULESETS)('crashing (SR2 p. 107), %s', (ruleset) => {
  it.each([
    ['open', 3],
    ['normal', 4],
    ['restricted', 8],
    ['tight', 6],
  ])('Handling 4 in %s terrain is TN %i', (terrain, tn) => {
    expect(looseFigures(ruleset, { ...JAZZ, terrain }, 'crash')).toEqual({ dice: 5, tn });
  });

  it.each([
    [5, '1L'],
    [20, '2L'],
    [21, '2M'],
    [60, '6M'],
    [61, '6S'],
    [200, '20S'],
    [201, '20D'],
  ])('at %i m/turn does %s', (speed, code) => {
    const rolls = looseRolls(ruleset, JAZZ, 'crash', { speed }, times(10, 1));
    expect(rolls.slice(1).map(({ title }) => title)).toEqual([`Resist ${code}`, `Resist ${code}`]);
  });

  it('takes Armor off the Power, and gives occupants the level that the vehicle took', () => {
    const car = { ...JAZZ, body: 3, armor: 3, driverBody: 4, driverArmor: 2 };
    const totals = [times(5, 2), [5, 5, 4, 4], [7, 7, 5, 5]].flat();
    const [, vehicle, driver] = looseRolls(ruleset, car, 'crash', { speed: 85 }, totals);
    expect(figures(vehicle.roll.check)).toEqual({ dice: 4, tn: 5 });
    expect(vehicle.outcome[0]).toContain('Moderate damage: 0 -> 3');
    expect([driver.title, figures(driver.roll.check)]).toEqual(['Resist 8M', { dice: 4, tn: 6 }]);
    expect(driver.outcome[0]).toContain('Light wound');
  });

  it('spares the occupants of a vehicle that takes nothing', () => {
    expect(looseRolls(ruleset, JAZZ, 'crash', { speed: 20 }, [times(5, 2), 2, 2].flat())).toHaveLength(2);
  });

  it('refuses a speed above the maximum', () => {
    expect(looseFigures(ruleset, { ...JAZZ, topSpeed: 105 }, 'crash', { speed: 106 })).toContain('at most 105');
  });

  it('stops a crashed vehicle for the turn, and lets it drive on in the next', () => {
    const table = vanAndBike(ruleset).turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    table.act('Van', 'crash', {}, [times(4, 2), 3, 3, 3, 3, 3].flat());
    expect(table.vehicle('Van').damage).toBe(1);
    expect(table.refuses('Van', 'crash')).toContain('has stopped');
    table.damage('Van', { level: 'S' }, []);
    table.turn({ Van: ['flee', 1], Bike: ['pursue', 0] });
    expect(figures(table.positions[0].roll.check).tn).toBe(8);
    expect(table.lines('Van').join()).toContain('17 m/turn');
  });

  it('lets a destroyed vehicle coast to a stop on one success at +3', () => {
    const table = vanAndBike(ruleset).turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    table.damage('Van', { level: 'D' }, [7, 2, 2, 2]);
    expect(table.made()).toEqual([['Crash Test (damage)', 4, 7]]);
    expect(table.chase.outcome.kind).toBe('caught');
  });

  it('offers Karma before the crash is rolled', () => {
    const table = vanAndBike(ruleset, { van: { karma: 3 } }).turn({ Van: ['flee', 2], Bike: ['pursue', 1] });
    table.act('Van', 'crash', {}, times(4, 2)).answer({ choice: 'reroll' }, times(4, 3));
    expect(table.prompts()[0].offers).toMatchObject([{ id: 'reroll', cost: 2 }]);
    table.answer({ choice: 'reroll' }, [4, 2, 2, 2]);
    expect([table.vehicle('Van').damage, table.person('Van').luckSpent]).toEqual([0, 3]);
  });
});

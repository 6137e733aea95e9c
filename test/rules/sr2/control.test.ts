import { describe, expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { Table, times } from '../kit.ts';
import { RULESETS, underWay } from './scenes.ts';

const jazz = (ruleset, values) => Table.oneOff(SR2, { skill: 5, handling: 4, ...values }, { ruleset });

describe.each(RULESETS)('the Control Test (SR2 p. 183), %s', (ruleset) => {
  const drive = (values, conditions, pool) => jazz(ruleset, values).check('Solo', 'drive', { conditions, pool });

  it('takes a car round a corner in the rain', () => {
    const table = jazz(ruleset).act('Solo', 'drive', { conditions: ['rain'] }, [1, 3, 5, 8, 10]);
    expect(table.thrown()).toEqual([{ title: 'Control Test', dice: 5, tn: 6 }]);
    expect([table.rolls()[0].roll.result, table.told()]).toEqual([2, 'Keeps control']);
  });

  it('leads to a Crash Test with no successes', () => {
    const [control, crash] = [times(5, 5), times(5, 4)];
    const table = jazz(ruleset).act('Solo', 'drive', { conditions: ['rain'] }, [control, crash].flat());
    expect(table.thrown()[1]).toEqual({ title: 'Crash Test (lost control)', dice: 5, tn: 4 });
    expect(table.told()).toBe('Loses control\nNo crash: keeps control');
  });

  it('is TN 2 there with VCR 2, and takes pool dice up to the skill', () => {
    const cobra = { rig: 2, reaction: 5 };
    expect(drive(cobra, ['rain'], 5)).toEqual({ dice: 10, tn: 2 });
    expect(jazz(ruleset, cobra).refuses('Solo', 'drive', { pool: 6 })).toContain('at most 5');
    expect(jazz(ruleset).refuses('Solo', 'drive', { pool: 1 })).toContain('only a rigged driver');
  });

  it.each([
    [['complex controls'], 1],
    [['unfamiliar'], 1],
    [['unfamiliar', 'calm'], 1],
    [['unfamiliar', 'stressful'], 3],
    [['unfamiliar', 'combat'], 3],
    [['large'], 2],
    [['very large'], 3],
    [['bad conditions'], 2],
    [['night'], 2],
    [['terrible conditions'], 4],
    [['storm'], 4],
    [['ice'], 4],
    [['light wound'], 1],
    [['serious wound'], 3],
    [['moderate wound', 'light stun'], 3],
    [['related skill'], 2],
    [['related skill two steps'], 4],
  ])('%j adds %i', (conditions, modifier) => expect(drive({}, conditions).tn).toBe(4 + modifier));

  it.each([1, 2, 3])('VCR %i takes off twice its rating', (rig) => {
    expect(drive({ handling: 9, rig }).tn).toBe(9 - 2 * rig);
  });

  it('ignores terrain, and uses off-road Handling off the road', () => {
    expect(drive({ terrain: 'tight' }).tn).toBe(4);
    expect(drive({ offRoadHandling: 8 }, ['off-road']).tn).toBe(8);
  });

  it('defaults to Reaction at +4, which also caps the pool (SR2 p. 69)', () => {
    const natural = { skill: 0, quickness: 5, intelligence: 4 };
    expect(drive(natural)).toEqual({ dice: 4, tn: 8 });
    expect(jazz(ruleset, { ...natural, rig: 1 }).refuses('Solo', 'drive', { pool: 5 })).toContain('at most 4');
  });
});

describe('where the rulesets differ on the Control Test', () => {
  it.each([
    [['light damage'], 6, 5],
    [['moderate damage', 'rain'], 6, 8],
    [['serious damage', 'rain'], 8, 9],
    [['light damage', 'storm'], 8, 9],
  ])('%j is TN %i in standard and %i in book', (conditions, ...tns) => {
    expect(RULESETS.map((ruleset) => jazz(ruleset).check('Solo', 'drive', { conditions }).tn)).toEqual(tns);
  });

  it('only standard keeps the VCR in a chase and on a Crash Test', () => {
    const chases = RULESETS.map((ruleset) => underWay(ruleset, { van: { rig: 1 } }));
    expect(chases.map((table) => table.check('Van', 'drive').tn)).toEqual([2, 4]);
    expect(chases.map((table) => table.check('Van', 'crash').tn)).toEqual([2, 4]);
  });
});

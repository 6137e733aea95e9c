import { describe, expect, it } from 'vitest';
import { BALANCE_SCENES, crewButtons, firstUse, MOST_DECISIVE, PASSENGERS } from '../../../bench/crew/balance.ts';
import { asBegun, contest, hardPressed, PARTIES } from '../../../bench/opposition/contests.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { memoizeByName } from '../../../src/rules/memoize.ts';

const RUNS = 200;

describe.each(EDITIONS)('a crew in $label', (edition) => {
  const scenes = BALANCE_SCENES.map((key) => edition.data.scenes[key]);

  // The runs are few, so the scenes are judged together. The benchmark has the figures of each.
  it('wins more often with any one passenger than the rigger does alone', () => {
    const starts = scenes.map((scene) => ({ scene, rigger: hardPressed(edition, scene) }));
    const winsWith = (passengers) =>
      starts.reduce((sum, { scene, rigger }) => sum + contest(edition, scene, { ...rigger, passengers }, RUNS).won, 0);
    const alone = winsWith([]);
    for (const passenger of PASSENGERS) expect(winsWith([passenger]), passenger).toBeGreaterThan(alone);
  });

  it.each(scenes)('has no button whose first use ends $name more than a third of the time', (scene) => {
    const begun = memoizeByName((passenger) => asBegun(edition, scene, { ...PARTIES.alone, passengers: [passenger] }));
    const pressed = crewButtons(edition)
      .map(({ row, passenger }) => ({ row, ...firstUse(edition, scene, row, begun(passenger), RUNS) }))
      .filter(({ uses }) => uses > 0);
    expect(pressed.map(({ row }) => row)).toContain('Spot');
    expect(pressed.filter(({ decisive }) => decisive > MOST_DECISIVE)).toEqual([]);
  });
});

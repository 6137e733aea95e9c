import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lobbyOf, PARTIES } from '../../bench/opposition/contests.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { horizonOf, playOut } from '../../src/rules/engine/odds/forecast.ts';
import { awaitsCue } from '../../src/rules/engine/opposition/due.ts';
import { nextTurn, playOn } from '../../src/rules/engine/play/turn.ts';
import { sortFew } from '../../src/rules/sorting.ts';

const SEEDS = ['one', 'two', 'three'];

/** As a table would play it: on a plain copy, with every label and event. */
function toldInFull({ edition, chase }, dice) {
  const run = { edition, chase: structuredClone(chase), dice, events: [] };
  for (const horizon = horizonOf(chase); ; nextTurn(run)) {
    playOn(run, false);
    if ((run.chase.outcome && !awaitsCue(run.chase)) || run.chase.turn >= horizon) return run;
  }
}

const ending = ({ chase: { turn, outcome, vehicles, people } }) =>
  JSON.parse(JSON.stringify({ turn, outcome, vehicles, people }));

describe.each(EDITIONS)('a simulated run in $label', (edition) => {
  const scenes = Object.entries(edition.data.scenes);

  it.each(scenes)('ends %s as a chase that is told in full does, on the same dice', (_, scene) => {
    const start = lobbyOf(edition, scene, PARTIES.team);
    for (const seed of SEEDS) {
      const told = toldInFull(start, seededDice(seed));
      expect(told.events.length).toBeGreaterThan(0);
      expect(ending(playOut(start, seededDice(seed)))).toEqual(ending(told));
    }
  });

  it.each(scenes)('leaves nothing of %s behind for the next run', (_, scene) => {
    const start = lobbyOf(edition, scene, PARTIES.team);
    const first = JSON.stringify(playOut(start, seededDice('first')).chase);
    for (const seed of SEEDS) playOut(start, seededDice(seed));
    expect(JSON.stringify(playOut(start, seededDice('first')).chase)).toBe(first);
  });
});

it('sortFew gives the order of a stable sort', () => {
  const byKey = (a, b) => a.key - b.key;
  const sameOrder = (keys) => {
    const items = keys.map((key, place) => ({ key, place }));
    expect(sortFew([...items], byKey)).toEqual(items.toSorted(byKey));
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: 0, max: 5 })), sameOrder), { seed: 1 });
});

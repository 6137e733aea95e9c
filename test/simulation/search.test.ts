import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { curveOf } from '../../src/rules/engine/ladder/curve.ts';
import { search } from '../../src/rules/engine/ladder/search.ts';
import { addTallies } from '../../src/rules/engine/odds/forecast.ts';

/** Searches a made-up ladder, on which a rung's first n runs hold its chance times n wins, to the nearest. */
function fitTo(chanceOn, challenge) {
  const trials = search(challenge);
  let step = trials.next();
  while (!step.done) {
    const { rung, from, to } = step.value;
    const wins = (runs) => Math.round(chanceOn(rung) * runs);
    step = trials.next({ ...addTallies(), runs: to - from, won: wins(to) - wins(from) });
  }
  return { ...step.value, chance: chanceOn(step.value.rung) };
}

/** Even odds on the `middle` rung. */
const slope = (middle, width) => (rung) => 1 / (1 + Math.exp((rung - middle) / width));
const slopes = fc.tuple(fc.integer({ min: -80, max: 80 }), fc.integer({ min: 3, max: 20 }));
const forSlopes = (check) =>
  fc.assert(
    fc.property(slopes, (shape) => void check(slope(...shape))),
    { seed: 1 },
  );

describe('the search for a rung', () => {
  it.each([
    ['easy', 0.85],
    ['fair', 0.65],
    ['hard', 0.35],
  ])('comes within 10 points of the aim of %s, in at most 320 runs', (challenge, aim) =>
    forSlopes((chanceOn) => {
      const { chance, runs, missed } = fitTo(chanceOn, challenge);
      expect(Math.abs(chance - aim)).toBeLessThanOrEqual(0.1);
      expect(runs).toBeLessThanOrEqual(320);
      expect(missed).toBeUndefined();
    }),
  );

  it('keeps easy, fair and hard in order, however uneven the ladder is', () => {
    const chances = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 9, maxLength: 9 });
    const inOrder = (steps) => {
      const chanceOn = (rung) => steps[Math.floor((rung + 120) / 30)] / 100;
      const rungs = ['easy', 'fair', 'hard'].map((challenge) => fitTo(chanceOn, challenge).rung);
      expect(rungs).toEqual(rungs.toSorted((a, b) => a - b));
    };
    fc.assert(fc.property(chances, inOrder), { seed: 1 });
  });

  it.each([0.33, 0.6, 0.87])('with no challenge, leaves a cast that gives %d as it is', (chance) => {
    expect(fitTo((rung) => (rung === 0 ? chance : 0.65)).rung).toBe(0);
  });

  it('with no challenge, moves a hopeless or trivial cast only just into 30% to 90%', () => {
    const [hopeless, trivial] = [fitTo(slope(-50, 10)), fitTo(slope(50, 10))];
    expect(hopeless.chance).toBeGreaterThanOrEqual(0.3);
    expect(hopeless.chance).toBeLessThan(0.5);
    expect(trivial.chance).toBeLessThanOrEqual(0.9);
    expect(trivial.chance).toBeGreaterThan(0.7);
  });

  it('at a step from 80% to 15%, takes the playable side though the other is nearer its aim', () => {
    const { chance, missed } = fitTo((rung) => (rung < -15 ? 0.8 : 0.15));
    expect([chance, missed]).toEqual([0.8, undefined]);
  });

  it('at a step from 97% to nothing, does not leave a hopeless cast hopeless', () => {
    const { chance, missed } = fitTo((rung) => (rung < -15 ? 0.97 : 0.01));
    expect([chance, missed]).toEqual([0.97, 'between']);
  });

  it.each([
    ['too hard', () => 0.1],
    ['too easy', () => 1],
    ['between', (rung) => (rung < -15 ? 1 : 0.1)],
  ])('says so if every rung misses: %s', (missed, chanceOn) => {
    expect(fitTo(chanceOn, 'fair').missed).toBe(missed);
  });
});

it('pools rungs on which the higher one seems the easier: 2 of 10 and 18 of 30 are 20 of 40', () => {
  const tallies = new Map([
    [5, { runs: 30, won: 18 }],
    [-5, { runs: 10, won: 9 }],
    [0, { runs: 10, won: 2 }],
  ]);
  expect(curveOf(tallies).map(({ rung, share }) => [rung, share])).toEqual([
    [-5, 0.9],
    [0, 0.5],
    [5, 0.5],
  ]);
});

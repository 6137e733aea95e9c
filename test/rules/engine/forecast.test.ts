import { describe, expect, it } from 'vitest';
import {
  batchOf,
  marginOfError,
  tallyOf as playBatch,
  requireUndecided,
  turnReached,
  unattended,
} from '../../../src/rules/engine/odds/forecast.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { Table } from '../kit.ts';

const RUNS = 3000;
const ONE_TURN = { unit: 'turns', amount: 1 };

const tallyOf = (table, runs = RUNS) => playBatch(table.edition, batchOf(table, runs));

/** Within three standard errors of the exact chance. */
function expectShare(times, exact) {
  expect(Math.abs(times / RUNS - exact)).toBeLessThanOrEqual(3 * Math.sqrt((exact * (1 - exact)) / RUNS));
}

/** Equal cars with Handling 4 on an open road, so that each die of a Position Test is the toss of a coin. */
function sr2Race(finish, skills) {
  const table = new Table(SR2, { mode: 'race', terrain: 'open', finish });
  for (const [name, skill] of Object.entries(skills)) table.add(name, 'fleeing', { handling: 4, skill });
  return table;
}

/** The last turn is played out, but for a Crash Test that the GM has called for and that Fox has yet to roll. */
function lastCrashTest(edition, terrain, fox, options = {}) {
  const table = new Table(edition, { terrain, finish: ONE_TURN });
  table
    .add('Fox', 'fleeing', { user: 'ann', dice: 'own', speed: 30, ...fox })
    .add('Hound', 'pursuing')
    .next();
  while (table.prompts().length > 0) table.send({ kind: 'skip' });
  table.send({ ...table.move('Fox', 'crash', options), called: true });
  for (const person of table.chase.people) person.done = true;
  expect(table.prompts().map(({ kind }) => kind)).toEqual(['roll']);
  return table;
}

describe('a forecast agrees with the exact answer', () => {
  it('SR2, a race of one turn: two coins beat one 4 times in 8, tie 3 times and lose once', () => {
    const table = sr2Race(ONE_TURN, { Two: 2, One: 1 });
    const { fates, endings } = tallyOf(table);
    expectShare(fates.get(table.id('Two')).prevailed, 4 / 8);
    expectShare(fates.get(table.id('One')).prevailed, 1 / 8);
    expectShare(endings.draw, 3 / 8);
  });

  it('SR2, a race to the first success: a turn decides it 3 times in 4, with three equal endings', () => {
    const table = sr2Race({ unit: 'meters', amount: 1 }, { Left: 1, Right: 1 });
    const tally = tallyOf(table);
    expectShare(tally.fates.get(table.id('Left')).prevailed, 1 / 3);
    expectShare(tally.endings.draw, 1 / 3);
    expectShare(tally.turns.get(1), 3 / 4);
    expectShare(tally.turns.get(2), 3 / 16);
    expectShare(tally.turns.get(3), 3 / 64);
    expect([0.5, 0.9].map((share) => turnReached(tally, share))).toEqual([1, 2]);
  });

  it('SR3, an open Crash Test of 2 dice against TN 4: both fail once in 4', () => {
    const table = lastCrashTest(SR3, 'normal', { skill: 2, handling: 4, autonav: 0 });
    const { fates, endings } = tallyOf(table);
    expectShare(endings.caught, 1 / 4);
    expect(fates.get(table.id('Fox'))).toEqual({ crashed: endings.caught, prevailed: RUNS - endings.caught });
    expect(fates.get(table.id('Hound'))).toEqual({ crashed: 0, prevailed: 0 });
  });

  it('SR5, an open test of 4 dice against threshold 1: none hits 16 times in 81', () => {
    const table = lastCrashTest(SR5, 'open', { skill: 2, reaction: 2 }, { difficulty: 'easy' });
    const { endings } = tallyOf(table);
    expectShare(endings.caught, 16 / 81);
    expectShare(endings.escaped, 65 / 81);
  });

  it('SR2 counts a crash that the vehicle drives on from, but not one that is past', () => {
    const table = lastCrashTest(SR2, 'normal', { skill: 1, handling: 4, body: 20 });
    expectShare(tallyOf(table).fates.get(table.id('Fox')).crashed, 1 / 2);
    table.answer({ rolled: [1] });
    while (table.prompts().length > 0) table.send({ kind: 'skip' });
    expect(tallyOf(table, 20).fates.get(table.id('Fox')).crashed).toBe(0);
  });
});

describe('a forecast', () => {
  const declaring = () =>
    new Table(SR2).add('Fox', 'fleeing', { user: 'ann' }).add('Hound', 'pursuing', { user: 'bob' }).next();

  it('leaves the chase as it was', () => {
    const table = declaring().act('Fox', 'fight');
    const before = structuredClone(table.chase);
    tallyOf(table, 20);
    expect(table.chase).toEqual(before);
  });

  it('starts from the same chase whatever has been declared in secret', () => {
    const blind = unattended(declaring()).chase;
    for (const intent of ['flee', 'fight']) expect(unattended(declaring().act('Fox', intent)).chase).toEqual(blind);
  });

  it('calls a race with no finish and no danger undecided', () => {
    expect(tallyOf(sr2Race(undefined, { Left: 1, Right: 1 }), 5).endings.undecided).toBe(5);
  });

  it('needs two sides and an open outcome', () => {
    const table = new Table(SR3).add('Fox', 'fleeing');
    expect(requireUndecided(table.chase).reason).toContain('Nobody is pursuing');
    expect(requireUndecided(table.add('Hound', 'pursuing').next().chase)).toBeUndefined();
    expect(requireUndecided(table.set('Hound', { status: 'crashed' }).chase).reason).toContain('decided already');
    expect(requireUndecided(sr2Race(undefined, { Alone: 1 }).chase).reason).toContain('two vehicles');
  });

  it('has a margin of 1.96 standard errors', () => {
    expect(marginOfError(2500)).toBeCloseTo(0.0196);
  });
});

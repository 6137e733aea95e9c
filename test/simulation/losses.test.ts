import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { stepRuleOf } from '../../src/rules/engine/common/steps.ts';
import { addTallies, batchOf, commonestLosses, tallyOf } from '../../src/rules/engine/odds/forecast.ts';
import { OPENING_STEPS, WOUNDING_STEPS } from '../../src/rules/engine/odds/losses.ts';
import { partyOf } from '../../src/rules/engine/odds/party.ts';
import { nextTurn, playOn } from '../../src/rules/engine/play/turn.ts';
import { SR2 } from '../../src/rules/sr2/index.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { SR5 } from '../../src/rules/sr5/index.ts';
import { lossLines } from '../../src/views/chase/losses.ts';
import { Table } from '../rules/kit.ts';

const turns = (amount) => ({ finish: { unit: 'turns', amount } });
const tallied = (table, runs = 60) => tallyOf(table.edition, batchOf(table, runs));
const causes = (tally) => commonestLosses(tally).map(({ cause }) => cause);
const CAR = { stock: 'Ford Americar' };

it('names only steps that some edition has', () => {
  const has = (edition, kind) => {
    try {
      return Boolean(stepRuleOf(edition, { kind }));
    } catch {
      return false;
    }
  };
  const kinds = [...Object.values(OPENING_STEPS).flat(), ...WOUNDING_STEPS];
  expect(kinds.filter((kind) => !EDITIONS.some((edition) => has(edition, kind)))).toEqual([]);
});

describe('the cause of a loss', () => {
  it('is a ram where the pursuer has nothing but a heavy van', () => {
    const table = new Table(SR3, turns(6))
      .add('Fox', 'fleeing', { ...CAR, user: 'ann', skill: 3, topSpeed: 30, speed: 20 })
      .add('Hound', 'pursuing', { ...CAR, skill: 8, body: 8, distance: 5, stance: 'kill' });
    const tally = tallied(table);
    expect(causes(tally)[0]).toBe('ram');
    expect(causes(tally)).not.toContain('gunfire');
    expect(tally.won + commonestLosses(tally).reduce((sum, { runs }) => sum + runs, 0)).toBe(tally.runs);
  });

  it.each([
    ['street samurai', ['gunfire']],
    ['mage', ['cast', 'spirit']],
  ])('is what the %s does from a car that only tails', (role, expected) => {
    const passengers = [{ name: 'Gunner', values: { ...SR5.data.archetypes[role], stance: 'kill' } }];
    const table = new Table(SR5, turns(3))
      .add('Fox', 'fleeing', { ...CAR, user: 'ann', skill: 2 })
      .add('Hound', 'pursuing', { ...CAR, skill: 4, stance: 'tail', passengers });
    expect(expected).toContain(causes(tallied(table))[0]);
  });

  it('is the hazard where nobody else is near', () => {
    const table = new Table(SR3, { mode: 'race', ...turns(2) })
      .add('Fox', 'fleeing', { ...CAR, user: 'ann', skill: 1, autonav: 0, hazards: 'bold', speed: 100 })
      .add('Snail', 'fleeing', { ...CAR, skill: 1, topSpeed: 5, speed: 0, distance: 2000 });
    table.send({ kind: 'hazard', hazard: 'fallen overpass', targets: [table.id('Fox')] });
    expect(causes(tallied(table))[0]).toBe('hazard');
  });

  it('is the clock for pursuers who are far behind a quarry that needs one turn', () => {
    const table = new Table(SR5, turns(1))
      .add('Fox', 'fleeing', { ...CAR, skill: 1, reaction: 1 })
      .add('Hound', 'pursuing', { ...CAR, user: 'ann', skill: 6, reaction: 6 });
    expect(commonestLosses(tallied(table))[0]).toMatchObject({ way: 'outlasted' });
  });
});

it('two coins against one are outrun once in 8, and in a dead heat 3 times', () => {
  const table = new Table(SR2, { mode: 'race', terrain: 'open', ...turns(1) })
    .add('Two', 'fleeing', { handling: 4, skill: 2, user: 'ann' })
    .add('One', 'fleeing', { handling: 4, skill: 1 });
  const tally = tallied(table, 800);
  const [heat, outrun] = commonestLosses(tally);
  expect([heat.way, outrun.way]).toEqual(['dead heat', 'outrun']);
  // Three standard errors are at most 43 runs.
  const found = [tally.won, heat.runs, outrun.runs];
  for (const [place, exact] of [400, 300, 100].entries()) expect(Math.abs(found[place] - exact)).toBeLessThan(43);
});

it('tells the commonest ways with their middle turn, and the rare ones together', () => {
  const way = (name, cause, byTurn) => {
    const runs = Object.values(byTurn).reduce((sum, amount) => sum + amount);
    return [name, { way: name, cause, runs, turns: new Map(Object.entries(byTurn).map(([turn, n]) => [+turn, n])) }];
  };
  const losses = [
    way('outrun', undefined, { 8: 1 }),
    way('wrecked', 'ram', { 1: 5, 2: 30, 6: 5 }),
    way('gave up', 'gunfire', { 4: 10 }),
  ];
  expect(lossLines({ ...addTallies(), runs: 100, losses: new Map(losses) })).toEqual([
    '40% wrecked by a ram, turn 2',
    '10% gave up after gunfire, turn 4',
    '1% in other ways',
  ]);
});

describe('the party', () => {
  it('is nobody where players are on both sides', () => {
    const table = new Table(SR3).add('Fox', 'fleeing', { user: 'ann' }).add('Hound', 'pursuing', { user: 'bob' });
    expect(partyOf(table.chase)).toBeUndefined();
  });

  it('has not won because an ally gets away', () => {
    const table = new Table(SR3, turns(1))
      .add('Fox', 'fleeing', { ...CAR, user: 'ann' })
      .add('Ally', 'fleeing', CAR)
      .add('Hound', 'pursuing', { ...CAR, distance: 900 })
      .set('Fox', { status: 'wrecked' });
    const tally = tallied(table, 10);
    expect([tally.endings.escaped, tally.won, commonestLosses(tally)[0].way]).toEqual([10, 0, 'wrecked']);
  });
});

it.each(EDITIONS)("in $label the players' passengers act, and a cued reserve comes in", (edition) => {
  const passengers = [{ name: 'Mage', user: 'bo', values: edition.data.archetypes.mage }];
  const table = new Table(edition, turns(3))
    .add('Fox', 'fleeing', { ...CAR, user: 'ann', passengers })
    .add('Hound', 'pursuing', CAR);
  const late = { name: 'Late', side: 'pursuing', cue: 1, driver: {}, values: edition.data.stock[CAR.stock] };
  // Nobody is there to play a manual seat, so it must not hold up a run.
  const aboard = [{ name: 'Guard', values: { stance: 'manual' } }];
  table.send({ kind: 'enter', entries: [{ ...late, passengers: aboard }], reserve: true });
  const { chase } = batchOf(table, 1);
  const steps = [];
  const run = {
    edition,
    chase,
    dice: seededDice('crew'),
    events: [],
    unattended: true,
    watch: (step) => steps.push(step),
  };
  for (const _ of [1, 2]) {
    nextTurn(run);
    playOn(run, false);
  }
  expect(steps).toContainEqual(expect.objectContaining({ kind: 'crew', person: table.id('Mage') }));
  expect(chase.vehicles.map(({ name }) => name)).toContain('Late');
  expect(chase.people.filter(({ stance }) => stance === 'manual')).toEqual([]);
});

import { describe, expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { successes, Table, times } from '../kit.ts';
import { BIKE, openTurn, RULESETS, underWay, VAN, vanAndBike } from './scenes.ts';

describe('the Position Test (SR2 p. 106)', () => {
  it.each([
    ['standard', 70],
    ['book', 40],
  ])('in %s, 3 successes to 1 bring the bike from 200 m to %i m', (ruleset, gap) => {
    const table = underWay(ruleset, { Van: ['flee', 1], Bike: ['pursue', 3] });
    expect(table.thrown()).toEqual([
      { title: 'Position Test (Flee)', dice: 4, tn: 5 },
      { title: 'Position Test (Pursue)', dice: 5, tn: 4 },
    ]);
    expect(table.gap('Van', 'Bike')).toBe(gap);
    expect(table.lines('Bike')).toContain('Pursue: 3 successes · max 1 attack each');
    expect(table.lines('Van')).toContain('Flee: 1 success · no attacks');
    expect(table.lines('Bike')).toContain('65 m/turn (78 km/h)');
  });

  it.each([
    ['open', 0],
    ['normal', 1],
    ['restricted', 2],
    ['tight', 4],
  ])('%s terrain adds %i to Handling', (terrain, modifier) => {
    expect(underWay('standard', { terrain }).thrown()[0].tn).toBe(4 + modifier);
  });

  it.each([
    ['standard', 4],
    ['book', 8],
  ])('in %s, Handling 4 in tight terrain with VCR 2 is TN %i', (ruleset, tn) => {
    expect(underWay(ruleset, { van: { rig: 2 }, terrain: 'tight' }).thrown()[0].tn).toBe(tn);
  });

  it.each([
    ['flee', 280, '2 attacks'],
    ['pursue', 120, '2 attacks'],
    ['fight', 240, '4 attacks'],
  ])('4 successes at cruising 20 to %s leave %i m and %s', (intent, gap, attacks) => {
    for (const ruleset of RULESETS) {
      const table = underWay(ruleset, { van: { speed: 20 }, Van: [intent, 4] });
      expect(table.gap('Van', 'Bike')).toBe(gap);
      expect(table.lines('Van').join()).toContain(attacks);
    }
  });

  it.each([
    ['a tie', ['flee', 2], ['pursue', 2], 200, 140],
    ['both closing', ['pursue', 1], ['pursue', 2], 35, 35],
    ['Fight with an odd success, which moves nothing', ['fight', 3], ['pursue', 0], 235, 235],
    ['a pursuer who fights and backs off', ['flee', 1], ['fight', 2, { gap: 'open' }], 300, 300],
    ['more than the gap', ['flee', 0], ['pursue', 5], 0, 0],
  ])('%s', (_, Van, Bike, ...gaps) => {
    expect(RULESETS.map((ruleset) => underWay(ruleset, { Van, Bike }).gap('Van', 'Bike'))).toEqual(gaps);
  });

  it('tells a fleer its gap to the pursuer that is nearest after the move', () => {
    const table = vanAndBike('standard').add('Slow', 'pursuing', { ...VAN, distance: 100 });
    openTurn(table, { Van: ['flee', 1], Bike: ['pursue', 3], Slow: ['pursue', 1] });
    expect(table.rolls()[0].outcome).toEqual(['Gap to Bike: 200 -> 70 m (long)', '0 attacks allowed']);
  });

  it('is not made by a vehicle that has crashed as the turn opens', () => {
    const table = vanAndBike('standard').next().set('Van', { stopped: true }).act('Van', 'fight');
    table.act('Bike', 'pursue', {}, [successes(1, 5), times(2, 3)].flat());
    expect([table.gap('Van', 'Bike'), table.thrown().length]).toEqual([200 - 65, 1]);
  });

  it.each([
    [1, 'contact'],
    [2, 'short'],
    [15, 'short'],
    [16, 'medium'],
    [40, 'medium'],
    [41, 'long'],
    [100, 'long'],
    [101, 'extreme'],
    [250, 'extreme'],
    [251, 'distant'],
  ])('a gap of %i m is called %s', (distance, name) => {
    expect(vanAndBike('standard', { bike: { distance } }).lines('Bike')[0]).toBe(`${distance} m behind · ${name}`);
  });
});

describe('vehicle damage (SR2 p. 109)', () => {
  it.each([
    [0, 0, 65],
    [1, 1, 65],
    [2, 1, 65],
    [3, 2, 48],
    [5, 2, 48],
    [6, 3, 32],
    [9, 3, 32],
  ])('%i boxes cost %i on TN and Initiative, and leave %i of 65 m/turn', (damage, penalty, speed) => {
    const table = underWay('standard', { bike: { damage, reaction: 4 }, Bike: ['pursue', 1] });
    expect(table.thrown()[1].tn).toBe(3 + 1 + penalty);
    expect(table.person('Bike').initiative).toBe(4 + 3 - penalty);
    expect(table.gap('Van', 'Bike')).toBe(200 - speed);
  });
});

describe('declarations (SR2 p. 105)', () => {
  it('change nothing that can be seen until all are in', () => {
    const table = vanAndBike('standard', { van: { rig: 1 } }).next();
    const before = structuredClone([table.board({ gm: true }), table.chase.vehicles, table.person('Van').pools]);
    table.act('Van', 'fight', { pool: 2 });
    expect(table.events).toEqual([]);
    expect([table.board({ gm: true }), table.chase.vehicles, table.person('Van').pools]).toEqual(before);
  });

  it("offer last turn's again, and give it to a driver who is skipped", () => {
    const table = underWay('standard', { van: { rig: 1 }, Van: ['fight', 0, { pool: 2, gap: 'close' }] }).next();
    expect(table.prompts()[0].ask.repeat).toEqual({ choice: 'fight close', pool: 2 });
    table.send({ kind: 'skip' });
    expect(table.told()).toContain('Declared. Van: Fight, closing in. Bike: Pursue.');
    expect(table.thrown()[0].dice).toBe(4 + 2);
  });

  it('leave a latecomer to the next turn, and nobody else is rolled again', () => {
    const table = underWay('book').add('Cop', 'pursuing', VAN);
    expect(table.thrown()).toEqual([]);
    expect(table.lines('Cop')).toContain('No Position Test until next turn');
  });
});

describe('races and finish lines', () => {
  const race = (ruleset, amount) =>
    openTurn(
      new Table(SR2, { ruleset, mode: 'race', finish: { unit: 'meters', amount } })
        .add('Van', 'fleeing', VAN)
        .add('Bike', 'fleeing', BIKE),
      { Van: ['flee', 2], Bike: ['pursue', 3] },
    );

  it('open the same gap between two racers as in a chase', () => {
    expect(RULESETS.map((ruleset) => race(ruleset, 1000).gap('Bike', 'Van'))).toEqual([65, 195 - 70]);
    expect(race('standard', 1000).told()).toContain('Covers 135 m');
  });

  it.each(RULESETS)('%s: of two who finish in one turn, the first across wins', (ruleset) => {
    expect(race(ruleset, 70).told()).toContain('Bike wins the race');
  });

  it.each([
    [140, 'escaped'],
    [141, 'in'],
  ])('4 successes at cruising 35 toward a line at %i m leave the quarry %s', (amount, status) => {
    const table = underWay('book', { finish: { unit: 'meters', amount }, Van: ['flee', 4], Bike: ['pursue', 4] });
    expect(table.vehicle('Van').status).toBe(status);
  });
});

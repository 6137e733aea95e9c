import { describe, expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { figures, times } from '../kit.ts';
import { BIKE, faces, RULESETS, Sr2Table, VAN, vanAndBike } from './setup.ts';

const both = (measure) => RULESETS.map(measure);

describe('Position Tests and gaps (SR2 p. 106)', () => {
  it.each([
    ['standard', 70],
    ['book', 40],
  ])('chase-distance: in %s the bike closes on the van to %i m', (ruleset, gap) => {
    const table = vanAndBike(ruleset).turn({ Van: ['flee', 1], Bike: ['pursue', 3] });
    expect(table.positions.map(({ roll }) => figures(roll.check))).toEqual([
      { dice: 4, tn: 5 },
      { dice: 5, tn: 4 },
    ]);
    expect(table.gap('Van', 'Bike')).toBe(gap);
    expect(table.lines('Bike')).toContain('Pursue: 3 successes · 1 attack');
    expect(table.lines('Van')).toContain('Flee: 1 success · 0 attacks');
    expect(table.lines('Bike').join()).toContain('65 m/turn (78 km/h)');
    expect(table.refuses('Van', 'escape')).toContain('did not beat Bike');
  });

  it.each([
    ['flee', 280, '2 attacks'],
    ['pursue', 120, '2 attacks'],
    ['fight', 240, '4 attacks'],
  ])('4 successes at cruising 20 to %s leave %i m and %s', (intent, gap, attacks) => {
    for (const ruleset of RULESETS) {
      const table = vanAndBike(ruleset, { van: { speed: 20 } }).turn({ Van: [intent, 4], Bike: ['pursue', 0] });
      expect(table.gap('Van', 'Bike')).toBe(gap);
      expect(table.lines('Van').join()).toContain(attacks);
    }
  });

  it('vcr-in-combat: Handling 4 in tight terrain with VCR 2 is TN 4, or 8 by the book', () => {
    const tn = (ruleset) => {
      const table = vanAndBike(ruleset, { van: { rig: 2 }, terrain: 'tight' });
      return figures(table.turn({ Van: ['flee', 1], Bike: ['pursue', 1] }).positions[0].roll.check).tn;
    };
    expect(both(tn)).toEqual([4, 8]);
  });

  it.each([
    ['a tie', ['flee', 2], ['pursue', 2], 200, 140],
    ['both closing', ['pursue', 1], ['pursue', 2], 35, 35],
    ['a pursuer who fights and backs off', ['flee', 1], ['fight', 2, { gap: 'open' }], 300, 300],
    ['more than the gap', ['flee', 0], ['pursue', 5], 0, 0],
  ])('%s', (_, Van, Bike, ...gaps) => {
    expect(both((ruleset) => vanAndBike(ruleset).turn({ Van, Bike }).gap('Van', 'Bike'))).toEqual(gaps);
  });

  it("measures each pursuer against its own quarry's one roll", () => {
    const table = vanAndBike('standard')
      .add('Decoy', 'fleeing', { ...VAN, distance: 50 })
      .add('Cop', 'pursuing', { ...VAN, speed: 60, distance: 200 });
    table.turn({ Van: ['flee', 2], Bike: ['pursue', 3, { target: 'Van' }], Decoy: ['flee', 3], Cop: ['pursue', 1] });
    expect([table.gap('Van', 'Bike'), table.gap('Decoy', 'Cop')]).toEqual([200 - 65, 150 + 2 * 35]);
  });

  it('cruises at a third of a lone top speed', () => {
    expect(new Sr2Table().add('Van', 'fleeing', { topSpeed: 100 }).vehicle('Van').stats.speed).toBe(33);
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
    const table = vanAndBike('standard', { van: { rig: 1 } });
    table.turn({ Van: ['fight', 0, { pool: 2, gap: 'close' }], Bike: ['pursue', 0] }).next();
    expect(table.prompts()[0].ask.repeat).toEqual({ choice: 'fight close', pool: 2 });
    table.send({ kind: 'skip' });
    expect(table.vehicle('Van').track.bid).toMatchObject({ intent: 'fight', opens: false, pool: 2 });
  });

  it('leave a latecomer to the next turn, and nobody else is rolled again', () => {
    const table = vanAndBike('book').turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    table.add('Cop', 'pursuing', VAN);
    expect(table.made()).toEqual([]);
    expect(table.lines('Cop')).toContain('No Position Test until next turn');
  });
});

describe.each(RULESETS)('initiative, %s', (ruleset) => {
  it('gives Reaction 5 with VCR 2 an initiative of 9 + 3D6 and 9 pool dice', () => {
    const van = { reaction: 5, rig: 2, boostedReaction: 12, initiativeDice: 2 };
    const table = vanAndBike(ruleset, { van, bike: { ...van, rig: 0, damage: 3, stun: 1 } });
    table.turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    expect(table.person('Van')).toMatchObject({ initiative: 9 + 3 * 3, pools: { 'Control Pool': 9 } });
    expect(table.person('Bike').initiative).toBe(12 + 2 * 3 - 2 - 1);
  });

  it('plays 25 and 12 as phases 25, 15, 12, 5 and 2', () => {
    const table = vanAndBike(ruleset).turn({ Van: ['flee', 1], Bike: ['pursue', 1] });
    table.set('Van', { initiative: 12 }).set('Bike', { initiative: 25 });
    expect(SR2.turn.lineUp(table.chase).map(({ score }) => score)).toEqual([25, 15, 12, 5, 2]);
  });

  it('waits for nobody who has no attack, but lets them act once their phase has come', () => {
    const table = vanAndBike(ruleset, { bike: { weapon: 'assault rifle' } });
    table.turn({ Van: ['flee', 1], Bike: ['pursue', 2] });
    table.set('Van', { initiative: 5 }).set('Bike', { initiative: 9 });
    expect(table.up()).toEqual(['Bike']);
    expect(table.refuses('Van', 'other')).toContain("not Van's turn");
    expect(table.act('Bike', 'done').up()).toEqual([]);
    expect(table.act('Van', 'other').person('Van').acted).toBe(1);
  });
});

it('waits for an unarmed passenger who could attack, but not for an unarmed driver who flees', () => {
  const table = vanAndBike('standard', { van: { passengers: [{ name: 'Sam', values: {} }] } });
  table.turn({ Van: ['flee', 2], Bike: ['pursue', 2] }).set('Van', { initiative: 20 });
  expect(table.up()).toEqual(['Sam']);
});

describe('control-action and pool-refresh', () => {
  const opened = (ruleset, van = {}, pool = 0) =>
    vanAndBike(ruleset, { van }).turn({ Van: ['flee', 0, { pool }], Bike: ['pursue', 0] });

  it('only the book crashes a driver who spent every action on something else', () => {
    const caution = (table) => SR2.turn.caution(table.chase, table.seat('Van'), 'other', 'complex');
    expect(both((ruleset) => caution(opened(ruleset)))).toEqual([undefined, expect.stringContaining('Crash Test')]);
    expect(opened('standard').act('Van', 'other').next([]).made()).toEqual([]);
    expect(opened('book').act('Van', 'other').next(times(4, 5)).made()).toEqual([
      ['Crash Test (no control action)', 4, 4],
    ]);
  });

  it.each(['control', 'pass', 'done'])('%s pays for control', (action) => {
    expect(opened('book').act('Van', action).next([]).made()).toEqual([]);
  });

  it('only the book refills the pool at each action, less the Position dice', () => {
    const left = (ruleset) => {
      const table = opened(ruleset, { reaction: 5, rig: 2 }, 4);
      table.act('Van', 'drive', { pool: 4 }, times(8, 5));
      const most = table.preview('Van', 'drive').roll.ask.pool.max;
      return [most, table.act('Van', 'drive', { pool: 1 }, times(5, 5)).person('Van').pools['Control Pool']];
    };
    expect(both(left)).toEqual([
      [1, 0],
      [4, 4],
    ]);
  });

  it('takes a vehicle whose driver is down out at the end of the turn', () => {
    const table = opened('standard').damage('Van', { level: 'D', monitor: 'physical' }).next([]);
    expect([table.vehicle('Van').status, table.chase.outcome.kind]).toEqual(['stopped', 'caught']);
  });
});

describe('escape-roller (SR2 p. 107)', () => {
  const ahead = (ruleset, terrain, distance, successes, van = {}) =>
    vanAndBike(ruleset, { terrain, van: { skill: 6, ...van }, bike: { distance, intelligence: 4 } }).turn({
      Van: ['flee', successes],
      Bike: ['pursue', 1],
    });

  it('standard: the fleer rolls at 251 m, with no VCR, and not at 250', () => {
    const table = ahead('standard', 'tight', 181, 3, { rig: 2 }).next(faces(6, 1));
    expect(table.made()).toEqual([['Escape Test', 6, 6]]);
    expect(table.chase.outcome.kind).toBe('escaped');
    const near = ahead('standard', 'tight', 180, 3);
    expect(near.refuses('Van', 'escape')).toContain('more than 250 m');
    expect(near.set('Van', { outOfSight: true }).figures('Van', 'escape').tn).toBe(6);
  });

  it('standard: a failure changes nothing, and there is one try a turn', () => {
    const table = ahead('standard', 'tight', 181, 3).act('Van', 'escape', {}, times(6, 5));
    expect(table.refuses('Van', 'escape')).toContain("this turn's Escape Test");
    expect(table.next([]).chase).toMatchObject({ turn: 2, phase: 'opening' });
  });

  it.each([
    ['tight', 6, 7],
    ['open', 3, 2],
  ])('book: in %s terrain, %i successes to 1 make the pursuer roll at TN %i', (terrain, successes, tn) => {
    const table = ahead('book', terrain, 10, successes).next(times(4, 1));
    expect(table.made()).toEqual([['Escape Test: keep Van in sight', 4, tn]]);
    expect([table.vehicle('Bike').status, table.chase.outcome.kind]).toEqual(['lost', 'escaped']);
  });

  it('book: the sharpest occupant looks, and one pursuer in contact keeps the chase going', () => {
    const passengers = [{ name: 'Scout', values: { intelligence: 6, physical: 1 } }];
    const table = vanAndBike('book', { bike: { passengers } }).add('Cop', 'pursuing', VAN);
    table.turn({ Van: ['flee', 4], Bike: ['pursue', 0], Cop: ['pursue', 4] }).next(times(6, 2));
    expect(table.made()).toEqual([['Escape Test: keep Van in sight', 6, 3]]);
    expect([table.vehicle('Bike').status, table.chase.outcome]).toEqual(['lost', undefined]);
  });

  it.each(RULESETS)('%s: a pursuer that has just come in is not shaken off', (ruleset) => {
    const table = ahead(ruleset, 'tight', 900, 3).add('Cop', 'pursuing', { ...VAN, distance: 900 });
    expect(table.set('Bike', { status: 'gave up' }).next([]).chase.turn).toBe(2);
  });

  it.each(RULESETS)('%s: Fight earns no test', (ruleset) => {
    const table = vanAndBike(ruleset, { bike: { distance: 900 } }).turn({ Van: ['fight', 4], Bike: ['pursue', 0] });
    expect(table.next([]).made()).toEqual([]);
  });
});

describe('races and finish lines', () => {
  const race = (ruleset, amount) =>
    new Sr2Table(ruleset, { mode: 'race', finish: { unit: 'meters', amount } })
      .add('Van', 'fleeing', VAN)
      .add('Bike', 'fleeing', BIKE)
      .turn({ Van: ['flee', 2], Bike: ['pursue', 3] });

  it('opens the same gap between two racers as in a chase', () => {
    expect(both((ruleset) => race(ruleset, 1000).gap('Bike', 'Van'))).toEqual([65, 195 - 70]);
  });

  it.each(RULESETS)('%s: of two who finish in one turn, the first across wins', (ruleset) => {
    expect(race(ruleset, 70).chase.outcome.text).toBe('Bike wins the race.');
  });

  it('lets a quarry escape over the finish line', () => {
    const table = vanAndBike('book', { finish: { unit: 'meters', amount: 140 } });
    expect(table.turn({ Van: ['flee', 4], Bike: ['pursue', 4] }).chase.outcome.kind).toBe('escaped');
  });
});

describe.each(RULESETS)('drones (SR2 pp. 104-105), %s', (ruleset) => {
  const escorted = () =>
    vanAndBike(ruleset, { van: { rig: 1, reaction: 4 } })
      .add('Eye', 'fleeing', { stock: 'Spotter drone', owner: 'Van', stance: 'flee' })
      .turn({ Van: ['flee', 1], Bike: ['pursue', 1], Eye: ['flee', 1] });

  it('drive on Autopilot dice, and act once on Autopilot + 1D6', () => {
    const table = escorted();
    expect(figures(table.positions[2].roll.check)).toEqual({ dice: 2, tn: 4 });
    expect(table.person('Eye').initiative).toBe(2 + 3);
    table.set('Eye', { initiative: 14 });
    expect(SR2.turn.lineUp(table.chase).filter(({ person }) => person.name === 'Eye')).toHaveLength(1);
  });

  it('understand an order on one success', () => {
    const table = escorted().act('Van', 'order', { stance: 'kill' }, [3, 3]);
    expect([table.made(), table.person('Eye').stance]).toEqual([[['Order', 2, 4]], 'flee']);
    expect(table.act('Van', 'order', { stance: 'kill', tn: 3 }, [3, 2]).person('Eye').stance).toBe('kill');
  });

  it('take the skill of a rigger who jumps in, whose own vehicle goes on autopilot', () => {
    const table = escorted().act('Van', 'jump').next();
    expect(table.prompts().map(({ who }) => who.name)).toEqual(['Bike', 'Van']);
    table.act('Eye', 'flee', { pool: 3 }).act('Bike', 'pursue');
    const positions = table.made().filter(([title]) => title.startsWith('Position'));
    expect(positions.map(([, ...figure]) => figure)).toEqual([
      [2, 5],
      [5, 4],
      [7, ruleset === 'standard' ? 2 : 4],
    ]);
  });

  it('do not count toward an ending', () => {
    expect(escorted().set('Van', { status: 'gave up' }).chase.outcome.kind).toBe('caught');
  });
});

it('tells a fleer its gap to the pursuer that is nearest after the move', () => {
  const table = vanAndBike('standard').add('Slow', 'pursuing', { ...VAN, distance: 100 });
  table.turn({ Van: ['flee', 1], Bike: ['pursue', 3], Slow: ['pursue', 1] });
  expect(table.positions[0].outcome[0]).toContain('Gap to Bike: 200 -> 70 m');
});

import { describe, expect, it } from 'vitest';
import { cautionFor } from '../../../src/rules/engine/odds/moves.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { times } from '../kit.ts';
import { openTurn, RULESETS, underWay, vanAndBike } from './scenes.ts';

describe.each(RULESETS)('initiative (SR2 pp. 105-107), %s', (ruleset) => {
  it('gives Reaction 5 with VCR 2 an initiative of 9 + 3D6 and 9 pool dice, whatever else boosts it', () => {
    const van = { reaction: 5, rig: 2, boostedReaction: 12, initiativeDice: 2 };
    const table = underWay(ruleset, { van, bike: { ...van, rig: 0, damage: 3, stun: 1 } });
    expect(table.person('Van')).toMatchObject({ initiative: 9 + 3 * 3, pools: { 'Control Pool': 9 } });
    expect(table.person('Bike').initiative).toBe(12 + 2 * 3 - 2 - 1);
  });

  it('plays 25 and 12 as phases 25, 15, 12, 5 and 2', () => {
    const table = underWay(ruleset).set('Van', { initiative: 12 }).set('Bike', { initiative: 25 });
    expect(SR2.turn.lineUp(table.chase).map(({ score }) => score)).toEqual([25, 15, 12, 5, 2]);
  });

  it('gives a tie to the higher Reaction, and then to whoever joined first', () => {
    const tied = (reaction) =>
      underWay(ruleset, { van: { reaction: 4 }, bike: { reaction } })
        .set('Bike', { initiative: 7 })
        .order();
    expect([tied(5), tied(4)]).toEqual([
      ['Bike', 'Van'],
      ['Van', 'Bike'],
    ]);
  });

  it('waits for nobody who has no attack, but lets them act once their phase has come', () => {
    const table = underWay(ruleset, { bike: { weapon: 'assault rifle' }, Van: ['flee', 1], Bike: ['pursue', 2] });
    table.set('Van', { initiative: 5 }).set('Bike', { initiative: 9 });
    expect(table.up()).toEqual(['Bike']);
    expect(table.refuses('Van', 'other')).toContain("not Van's turn");
    expect(table.act('Bike', 'done').up()).toEqual([]);
    expect(table.act('Van', 'other').person('Van').acted).toBe(1);
  });

  it('waits for an unarmed passenger who could attack, but not for an unarmed driver who flees', () => {
    const van = { passengers: [{ name: 'Sam', values: {} }] };
    const table = underWay(ruleset, { van, Van: ['flee', 2], Bike: ['pursue', 2] }).set('Van', { initiative: 20 });
    expect(table.up()).toEqual(['Sam']);
  });
});

describe('the control action and the Control Pool (SR2 pp. 84, 105-107)', () => {
  it('only the book crashes a driver who spent every action on something else', () => {
    const warned = (table) => cautionFor(table, table.seat('Van')) !== undefined;
    expect(RULESETS.map((ruleset) => warned(underWay(ruleset)))).toEqual([false, true]);
    expect(underWay('standard').act('Van', 'other').next([]).thrown()).toEqual([]);
    const table = underWay('book').act('Van', 'other');
    expect(table.told()).toContain('The turn will end with a Crash Test');
    expect(table.next(times(4, 5)).thrown()).toEqual([{ title: 'Crash Test (no control action)', dice: 4, tn: 4 }]);
  });

  it.each(['control', 'pass', 'done'])('%s pays for control', (action) => {
    expect(underWay('book').act('Van', action).next([]).thrown()).toEqual([]);
  });

  it('control is owed again in the next turn', () => {
    const table = openTurn(underWay('book').act('Van', 'control'), { Van: ['flee', 0], Bike: ['pursue', 0] });
    expect(table.act('Van', 'other').next(times(4, 5)).thrown()).toHaveLength(1);
  });

  it('only the book refills the pool at each action, less the Position dice', () => {
    const left = (ruleset) => {
      const table = underWay(ruleset, { van: { reaction: 5, rig: 2 }, Van: ['flee', 0, { pool: 4 }] });
      table.act('Van', 'drive', { pool: 4 }, times(8, 5));
      const most = table.preview('Van', 'drive').roll.ask.pool.max;
      return [most, table.act('Van', 'drive', { pool: 1 }, times(5, 5)).person('Van').pools['Control Pool']];
    };
    expect(RULESETS.map(left)).toEqual([
      [1, 0],
      [4, 4],
    ]);
  });

  it("the book refills it as the rigger's own phase comes, and not before", () => {
    const table = underWay('book', { van: { reaction: 5, rig: 2 } });
    table.set('Van', { initiative: 12 }).set('Bike', { initiative: 13 }).set('Van', { controlPool: 0 });
    expect(table.act('Bike', 'other').field('Van', 'controlPool')).toBe(0);
    expect(table.act('Van', 'other').field('Van', 'controlPool')).toBe(9);
  });

  it('takes a vehicle whose driver is down out at the end of the turn', () => {
    const table = underWay('standard').damage('Van', { level: 'D', monitor: 'physical' }).next([]);
    expect([table.vehicle('Van').status, table.chase.outcome.kind]).toEqual(['stopped', 'caught']);
    expect(table.told()).toContain('Van is out of the chase: nobody is able to drive it');
  });

  it('refuses to stop a vehicle before the first turn, which would forget it', () => {
    const table = vanAndBike('standard');
    expect(table.refusal({ kind: 'set', targets: [table.id('Van')], key: 'stopped', value: true })).toContain('Begin');
  });
});

describe.each(RULESETS)('drones (SR2 pp. 104-105), %s', (ruleset) => {
  const escorted = () =>
    openTurn(
      vanAndBike(ruleset, { van: { rig: 1, reaction: 4 } }).add('Eye', 'fleeing', {
        stock: 'Spotter drone',
        owner: 'Van',
        stance: 'flee',
      }),
      { Van: ['flee', 1], Bike: ['pursue', 1], Eye: ['flee', 1] },
    );

  it('drive on Autopilot dice, and act once on Autopilot + 1D6', () => {
    const table = escorted();
    expect(table.thrown()[2]).toMatchObject({ dice: 2, tn: 4 });
    expect(table.person('Eye').initiative).toBe(2 + 3);
    table.set('Eye', { initiative: 14 });
    expect(table.order().filter((name) => name === 'Eye')).toHaveLength(1);
  });

  it('understand an order on one success', () => {
    const table = escorted().act('Van', 'order', { stance: 'kill' }, [3, 3]);
    expect([table.thrown(), table.person('Eye').stance]).toEqual([[{ title: 'Order', dice: 2, tn: 4 }], 'flee']);
    expect(table.act('Van', 'order', { stance: 'kill', tn: 3 }, [3, 2]).person('Eye').stance).toBe('kill');
  });

  it('take the skill of a rigger who jumps in, whose own vehicle goes on autopilot', () => {
    const table = escorted().act('Van', 'jump').next();
    expect(table.prompts().map(({ who }) => who.name)).toEqual(['Bike', 'Van']);
    table.act('Eye', 'flee', { pool: 3 }).act('Bike', 'pursue');
    expect(table.thrown().filter(({ title }) => title.startsWith('Position'))).toMatchObject([
      { dice: 2, tn: 5 },
      { dice: 5, tn: 4 },
      { dice: 7, tn: ruleset === 'standard' ? 2 : 4 },
    ]);
  });

  it('do not count toward an ending', () => {
    expect(escorted().set('Van', { status: 'gave up' }).chase.outcome.kind).toBe('caught');
  });
});

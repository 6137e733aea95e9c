import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gapOf } from '../../../src/rules/sr2/driving/gaps.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { successes, Table } from '../kit.ts';
import { openTurn, RULESETS, VAN, vanAndBike } from './scenes.ts';

const gap = (table, one, other) => gapOf(table.vehicle(one), table.vehicle(other));
const behind = (table, name) => table.board({ gm: true }).rows.find(({ vehicle }) => vehicle === table.id(name)).behind;

/** Two fleers at cruising 70 and 35, and a cop at cruising 60 who is 150 m behind both. */
function twoFleers(ruleset = 'standard', fields = {}) {
  return new Table(SR2, { ruleset, terrain: 'open', ...fields })
    .add('Fast', 'fleeing', { speed: 70, skill: 6 })
    .add('Slow', 'fleeing', { speed: 35, skill: 6 })
    .add('Cop', 'pursuing', { speed: 60, skill: 6, distance: 150, weapon: 'heavy pistol' });
}

describe('gaps with several fleers (SR2 p. 106)', () => {
  it('closes on a fleer that the pursuer beats, though it follows another', () => {
    const table = openTurn(twoFleers(), {
      Fast: ['flee', 3],
      Slow: ['flee', 4],
      Cop: ['pursue', 4, { target: 'Slow' }],
    });
    expect(table.rolls()[0].outcome[0]).toContain('Gap to Cop: 150 -> 90 m');
    expect(table.lines('Cop').slice(0, 2)).toEqual(['90 m from Fast · long', '150 m from Slow · extreme']);
    expect(['Fast', 'Slow', 'Cop'].map((name) => behind(table, name))).toEqual([60, 0, 150]);
  });

  it('stops a pursuer level with a slow quarry', () => {
    const table = openTurn(twoFleers(), { Fast: ['flee', 6], Slow: ['flee', 1], Cop: ['pursue', 5] });
    expect([gap(table, 'Cop', 'Fast'), gap(table, 'Cop', 'Slow')]).toEqual([150 + 70, 0]);
    expect(table.rolls()[2].outcome[0]).toBe('Gap to Slow: 150 -> 0 m (contact)');
    expect(table.buttons('Cop').map(({ label }) => label)).toEqual(['Shoot Slow', 'Ram Slow']);
  });

  it('lets a pursuer that is told to follow the fast one ride past the slow one, turn after turn', () => {
    const bids = { Fast: ['flee', 6], Slow: ['flee', 1], Cop: ['pursue', 5] };
    const table = openTurn(twoFleers(), { ...bids, Cop: ['pursue', 5, { target: 'Fast' }] });
    expect([table.gap('Fast', 'Cop'), table.gap('Slow', 'Cop')]).toEqual([220, 150 - 240]);
    expect(openTurn(table, bids).gap('Slow', 'Cop')).toBe(150 - 2 * 240);
  });

  it('takes that pursuer no further than its own quarry', () => {
    const table = openTurn(twoFleers(), {
      Fast: ['flee', 2],
      Slow: ['flee', 1],
      Cop: ['pursue', 5, { target: 'Fast' }],
    });
    expect([table.gap('Fast', 'Cop'), table.gap('Slow', 'Cop')]).toEqual([0, -60]);
  });

  it('lets a pursuer ride past a drone that has left its owner, which is no quarry', () => {
    const table = vanAndBike('standard').add('Eye', 'fleeing', {
      stock: 'Spotter drone',
      owner: 'Van',
      stance: 'race',
    });
    openTurn(table, { Van: ['flee', 4], Bike: ['pursue', 4], Eye: ['flee', 0] });
    expect([table.gap('Van', 'Bike'), table.gap('Eye', 'Bike')]).toEqual([200, 200 - 4 * 65]);
  });

  it('brings a pursuer that waits ahead up to its quarry, and no further', () => {
    const table = vanAndBike('standard', { bike: { distance: -100 } });
    expect(openTurn(table, { Van: ['flee', 0], Bike: ['pursue', 1] }).gap('Bike', 'Van')).toBe(35);
    expect(openTurn(table, { Van: ['flee', 0], Bike: ['pursue', 1] }).gap('Bike', 'Van')).toBe(0);
  });

  /** No one stretch of road has these four gaps. */
  const crossed = () =>
    openTurn(twoFleers().add('Bike', 'pursuing', { speed: 20, skill: 6, distance: 150, weapon: 'sniper rifle' }), {
      Fast: ['flee', 3],
      Slow: ['flee', 2],
      Cop: ['pursue', 1],
      Bike: ['pursue', 6],
    });

  it('shoots across the gap of that pair', () => {
    const table = crossed().set('Cop', { positionSuccesses: 2 });
    expect(['Fast', 'Slow'].map((fleer) => [gap(table, 'Cop', fleer), gap(table, 'Bike', fleer)])).toEqual([
      [290, 90],
      [185, 70],
    ]);
    expect(table.refuses('Cop', 'shoot', { target: 'Fast' })).toContain('290 m away');
    expect(table.refuses('Cop', 'shoot', { target: 'Slow' })).toContain('185 m away');
  });

  it('keeps no gap to a vehicle that has been removed', () => {
    const table = crossed();
    const gone = table.id('Fast');
    expect(table.vehicle('Cop').track.leads).toHaveProperty([gone]);
    expect(table.send({ kind: 'remove', target: gone }).vehicle('Cop').track.leads).not.toHaveProperty([gone]);
  });

  it('offers the attacks on the quarry that was picked first', () => {
    const bids = { Fast: ['flee', 4], Slow: ['flee', 3], Cop: ['pursue', 5, { target: 'Fast' }] };
    const table = openTurn(twoFleers().set('Cop', { weapon: 'sniper rifle' }), bids);
    expect(table.buttons('Cop').map(({ label }) => label)).toEqual(['Shoot Fast', 'Shoot Slow']);
  });

  it("takes a GM's distance as the gap to the leader", () => {
    expect(gap(crossed().set('Cop', { distance: 40 }), 'Cop', 'Fast')).toBe(40);
    expect(gap(crossed().set('Slow', { distance: 0 }), 'Bike', 'Slow')).toBe(90);
  });

  it('counts only what a fleer has covered itself toward a finish line', () => {
    const table = twoFleers('standard', { finish: { unit: 'meters', amount: 400 } });
    const bids = { Fast: ['flee', 3], Slow: ['flee', 4], Cop: ['pursue', 4] };
    expect(openTurn(table, bids).lines('Slow')).toContain('260 m to the line');
    openTurn(table, bids);
    expect([table.vehicle('Fast').status, table.vehicle('Slow').status]).toEqual(['escaped', 'in']);
  });

  /** What one pair's gap gains, by the rule alone. */
  function change(ruleset, fleer, pursuer) {
    const [away, after] = [fleer, pursuer].map(({ intent, hits }) => (intent === 'fight' ? hits >> 1 : hits));
    if (fleer.intent === 'pursue') return -away * fleer.speed - after * pursuer.speed;
    if (ruleset === 'book') return away * fleer.speed - after * pursuer.speed;
    return (away - after) * (away > after ? fleer.speed : pursuer.speed);
  }

  const TURNS = 3;
  const side = (intents, distance) => {
    const bid = fc.record({ intent: fc.constantFrom(...intents), hits: fc.integer({ min: 0, max: 6 }) });
    const bids = fc.array(bid, { minLength: TURNS, maxLength: TURNS });
    const vehicle = fc.record({ speed: fc.integer({ min: 10, max: 90 }), distance: fc.integer(distance), bids });
    return fc.array(vehicle, { minLength: 1, maxLength: 3 });
  };

  it.each(RULESETS)('%s: every gap changes as its own pair rolled, and no pursuer passes a quarry', (ruleset) => {
    const fleeing = side(['flee', 'flee', 'fight', 'pursue'], { min: 0, max: 50 });
    const pursuing = side(['pursue', 'pursue', 'fight'], { min: 50, max: 400 });
    const holds = fc.property(fleeing, pursuing, (...sides) => {
      const [fleers, pursuers] = sides.map((all, at) => all.map((one, n) => ({ ...one, name: `${'FP'[at]}${n}` })));
      const everyone = [...fleers, ...pursuers];
      const table = new Table(SR2, { ruleset, house: { 'escape-roller': 'fleer' }, scene: { escapeGap: 100_000 } });
      for (const { name, speed, distance } of everyone) {
        table.add(name, name < 'P' ? 'fleeing' : 'pursuing', { speed, distance, skill: 6 });
      }
      const pairs = fleers.flatMap((fleer) =>
        pursuers.map((pursuer) => ({ fleer, pursuer, meters: pursuer.distance - fleer.distance })),
      );
      for (let turn = 0; turn < TURNS; turn++) {
        const now = ({ speed, bids }) => ({ speed, ...bids[turn] });
        openTurn(table, Object.fromEntries(everyone.map((one) => [one.name, [now(one).intent, now(one).hits]])));
        for (const pair of pairs) {
          const [fleer, pursuer] = [pair.fleer.name, pair.pursuer.name];
          pair.meters = Math.max(0, pair.meters + change(ruleset, now(pair.fleer), now(pair.pursuer)));
          expect(gap(table, fleer, pursuer)).toBe(pair.meters);
          const drawn = behind(table, pursuer) - behind(table, fleer);
          expect(drawn).toBeGreaterThanOrEqual(0);
          if (fleers.length === 1 || pursuers.length === 1) expect(drawn).toBe(pair.meters);
        }
      }
    });
    fc.assert(holds, { seed: 2, numRuns: 3 * Number(process.env.PROPERTY_RUNS ?? 12) });
  });
});

describe('the leader that the board measures from', () => {
  const escorted = () =>
    openTurn(vanAndBike('book').add('Eye', 'fleeing', { stock: 'Spotter drone', owner: 'Van', stance: 'race' }), {
      Van: ['flee', 1],
      Bike: ['pursue', 1],
      Eye: ['flee', 2],
    });

  it.each(['in', 'escaped', 'wrecked', 'crashed'])('is the quarry and not its drone, when it is %s', (status) => {
    const table = escorted().set('Van', { status });
    expect(['Van', 'Bike', 'Eye'].map((name) => behind(table, name))).toEqual([0, 170, -35]);
  });

  it.each(['escaped', 'wrecked'])('stays the same as the first of two fleers is %s', (status) => {
    const table = openTurn(twoFleers(), { Fast: ['flee', 5], Slow: ['flee', 2], Cop: ['pursue', 3] });
    const gaps = () => ['Fast', 'Slow', 'Cop'].map((name) => behind(table, name));
    expect(gaps()).toEqual([0, 200, 290]);
    table.set('Fast', { status });
    expect(gaps()).toEqual([0, 200, 290]);
  });

  it('is never overtaken once it has got away', () => {
    const table = openTurn(twoFleers(), { Fast: ['flee', 4], Slow: ['flee', 3], Cop: ['pursue', 3] });
    openTurn(table.set('Fast', { status: 'escaped' }), { Slow: ['flee', 4], Cop: ['pursue', 4] });
    expect(['Fast', 'Slow', 'Cop'].map((name) => behind(table, name))).toEqual([0, 0, 150]);
    expect(['Fast', 'Slow'].map((name) => table.lines(name)[0])).toEqual(['Got away', 'In front']);
  });

  it('is still the quarry once it has made its Escape Test', () => {
    const table = vanAndBike('standard').add('Cop', 'pursuing', { ...VAN, distance: 400 });
    openTurn(table, { Van: ['flee', 2], Bike: ['pursue', 0], Cop: ['pursue', 0] }).next(successes(1, 4));
    expect(table.events.at(-1).standings.map((one) => one.behind)).toEqual([0, 270, 470]);
  });
});

import { describe, expect, it } from 'vitest';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { times } from '../kit.ts';
import { alone, begin, duel, lobby, rolled, rowOf } from './scenes.ts';

function grid(initiatives, values = {}) {
  const table = lobby({ order: 'initiative', mode: 'race' });
  for (const name of Object.keys(initiatives)) table.add(name, 'fleeing', values[name]);
  table.next();
  for (const [name, initiative] of Object.entries(initiatives)) table.set(name, { initiative });
  return table;
}

describe('the order of play (SR3 p. 140)', () => {
  it('gives one pass for 10, two for 11 and three for 21', () => {
    expect(grid({ A: 10, B: 11, C: 21 }).order()).toEqual(['C', 'B', 'A', 'C', 'B', 'C']);
  });

  it('breaks ties by Reaction, then by joining', () => {
    expect(grid({ A: 8, B: 8, C: 8 }, { C: { reaction: 4 } }).order()).toEqual(['C', 'A', 'B']);
  });

  it('counts boosts for a passenger only, and damage for the driver only', () => {
    const wired = { reaction: 4, boostedReaction: 8, initiativeDice: 2, stun: 1 };
    const table = lobby().add('Car', 'fleeing', {
      ...wired,
      damage: 3,
      passengers: [{ name: 'Kit', values: wired }],
    });
    table.next([2, 2, 2, 5, 5, 5]);
    expect([table.person('Car').initiative, table.person('Kit').initiative]).toEqual([6, 17]);
  });

  it.each([
    ['A', ['B', 'C', 'D']],
    ['B', ['C', 'D']],
    ['D', ['B', 'C']],
  ])('skips nobody when %s is removed', (name, left) => {
    const table = grid({ A: 9, B: 8, C: 7, D: 6 }).act('A', 'pass');
    expect(table.send({ kind: 'remove', target: table.id(name) }).order()).toEqual(left);
  });

  it('scores a latecomer and rerolls nobody else', () => {
    const table = duel({}, {}, { scores: { Fox: 17 } }).add('Cop', 'pursuing');
    expect(table.rolls().map(({ title, who }) => `${title} ${who}`)).toEqual(['Driver Points Cop', 'Initiative Cop']);
    expect(rowOf(table, 'Fox').score.total).toBe(17);
  });

  it('spends Control Pool for the turn and refills it in the next', () => {
    const table = duel({ rig: 1, driverPool: 2 }).now('Fox', 'position', { pool: 2 });
    expect(table.person('Fox').pools['Control Pool']).toBe(1);
    expect(table.set('Fox', { driverPool: 0 }).next().person('Fox').pools['Control Pool']).toBe(5);
  });

  it('puts half of what it may into Driver Points for a rigger with no order, as an NPC does', () => {
    // Reaction 3 + 2 for the rig, of which a skill of 4 allows 4.
    expect(duel({ rig: 1, skill: 4, user: 'alice' }).person('Fox').pools['Control Pool']).toBe(5 - 4 / 2);
  });

  it('adds Positioning to the next Driver Points only', () => {
    const table = duel().now('Fox', 'position', {}, [5, 5, 2]).now('Fox', 'position', {}, [5, 2, 2]);
    expect(table.next(times(8, 2)).vehicle('Fox').track.score.driver).toBe(5);
    expect(table.next(times(8, 2)).vehicle('Fox').track.score.driver).toBe(2);
  });

  it('adds 1 to Reaction for a datajack', () => {
    const table = lobby().add('Car', 'fleeing', { reaction: 4, datajack: true }).next([2, 2, 2, 5]);
    expect(table.person('Car').initiative).toBe(10);
  });
});

describe('movement (SR3 pp. 141-142)', () => {
  it('holds a pursuer at gap 0, at its own speed, unless it overtakes', () => {
    const held = duel({}, { speed: 150, distance: 20 }).next();
    expect([held.gap('Fox', 'Hound'), held.field('Hound', 'speed')]).toEqual([0, 150]);
    expect(duel({}, { speed: 150, distance: 20, overtake: true }).next().gap('Fox', 'Hound')).toBe(-30);
  });

  it('gives a shared finishing turn to whoever crossed first', () => {
    const race = { mode: 'race', finish: { unit: 'meters', amount: 90 } };
    const winner = (speed) => duel({ speed: 100 }, { speed, distance: 30 }, race).next().told();
    expect(winner(130)).toContain('Fox wins the race');
    expect(winner(140)).toContain('Hound wins the race');
  });

  it('uses the second Handling and half the Speed off-road', () => {
    const tn = (stock) => duel({ stock, offRoad: true }).check('Fox', 'position').tn;
    expect([tn('Ford Americar'), tn('Ford-Canada Bison'), tn('Hughes WK-2 Stallion')]).toEqual([9, 3, 5]);
  });

  it('warns of a stall', () => {
    const table = duel({ stock: 'Cessna C750', speed: 150 }).now('Fox', 'brake', {}, [5, 2, 2]);
    expect(table.told()).toContain('Below its stall speed of 135');
    expect(table.rolls()[0].offer.test).toBe('crash');
  });

  it('keeps the whole Speed off-road where the two Handlings are equal', () => {
    expect(duel({ stock: 'Toyota Gopher', offRoad: true }).check('Fox', 'position').tn).toBe(4);
  });

  it("caps all of a turn's gains together at half of Speed", () => {
    const table = duel({ speed: 0, skill: 4 })
      .now('Fox', 'accelerate', {}, times(4, 5))
      .now('Fox', 'accelerate', {}, times(4, 5));
    expect(table.field('Fox', 'speed')).toBe(52);
    expect(table.refuses('Fox', 'accelerate')).toContain('the cap of 52');
  });
});

describe('hiding (SR3 p. 144)', () => {
  const hidden = (hound) =>
    duel({ weapon: 'shotgun', distance: 0 }, { distance: 5, ...hound }).now('Fox', 'hide', {}, [7, 7, 2]);

  it('adds the Escape Bonus to Driver Points until the hider is found', () => {
    const table = hidden().next(times(8, 2));
    expect(table.vehicle('Fox').track.score.driver).toBe(4);
    expect(table.refuses('Hound', 'ram', { target: 'Fox' })).toContain('lost contact');
    begin(table).now('Hound', 'relocate', {}, [5]).next(times(8, 2));
    expect(table.vehicle('Fox').track.score.driver).toBe(2);
  });

  it('has an NPC give up at the end of the fifth full turn, and a player never', () => {
    const [npc, player] = [hidden(), hidden({ user: 'ann' })];
    for (const _ of times(5)) npc.next() && player.next();
    expect(npc.chase.outcome).toBeUndefined();
    expect(npc.next().chase.outcome).toMatchObject({ kind: 'escaped', turn: 6 });
    expect(player.next().chase.outcome).toBeUndefined();
  });

  it('gives a hider away when it shoots', () => {
    expect(hidden().now('Fox', 'shoot', {}, [2, 2, 2]).vehicle('Hound').track.lost).toEqual([]);
  });

  it('keeps the higher bonus when it hides from a pursuer that is back in the chase', () => {
    const table = begin(
      lobby().add('Fox', 'fleeing').add('Hound', 'pursuing').add('Cop', 'pursuing', { status: 'stopped' }),
    );
    table.now('Fox', 'hide', {}, [11, 11, 11]).set('Cop', { status: 'in' }).now('Fox', 'hide', {}, [11, 2, 2]);
    expect([table.field('Fox', 'escapeBonus'), table.vehicle('Cop').track.lost[0].bonus]).toEqual([3, 1]);
  });
});

describe('collisions (SR3 pp. 145-148)', () => {
  it('crashes into a wall up to 20 times its rating, and breaks through above', () => {
    const wall = (speed) => duel({ speed, belts: true }).now('Fox', 'crash', { barrier: 4 });
    expect(wall(80).vehicle('Fox')).toMatchObject({ status: 'crashed', track: { speed: 0 } });
    expect([wall(81).field('Fox', 'speed'), rolled(wall(81))]).toEqual([1, ['Resist 4S: 3 vs 4']]);
  });

  it('runs a pedestrian down', () => {
    const table = duel({ stock: 'Pedestrian', speed: 0, driverArmor: 2, physical: 6 }, { speed: 60, distance: 5 });
    table.now('Hound', 'ram', {}, [5, 2, 2, times(7, 2), 3, 3, 1].flat());
    expect(rolled(table).slice(1)).toEqual(['Resist 6S: 7 vs 4', 'Resist 3L: 3 vs 3']);
    expect(table.chase.outcome.kind).toBe('caught');
  });

  it('adds the speeds head-on', () => {
    expect(
      duel({}, { distance: 0 })
        .now('Hound', 'ram', { headOn: true, modifier: -2, rolled: [5, 5, 5] })
        .told(),
    ).toContain('20S');
  });

  it.each([
    [6, 'Rigger feedback 6M: 3 vs 6'],
    [10, 'Rigger feedback 6S: 3 vs 6'],
    [5, undefined],
  ])('feeds %i boxes back to a rigger', (boxes, roll) => {
    const table = duel({ rig: 1, speed: 0 });
    expect(rolled(table.send({ kind: 'damage', target: table.id('Fox'), options: { boxes } }))[0]).toBe(roll);
  });

  it('passes a wall on to the unbelted one level lower, and calls for a Crash Test only if it was rammed', () => {
    // Barrier 2 is 2M, which a vehicle of Body 0 takes whole.
    const through = (action, options) => rolled(duel({ body: 0 }).now('Fox', action, { barrier: 2, ...options }));
    expect(through('crash')).toEqual(['Resist 2M: 0 vs 2', 'Resist 2L: 3 vs 2']);
    expect(through('ram', { rolled: [5, 2, 2] })[3]).toContain('Crash Test');
  });

  it('leaves a Crash Test to the Autonav once the driver is down', () => {
    const table = duel({ skill: 6, autonavOn: true, physical: 10, speed: 50 });
    expect(table.check('Fox', 'crash')).toEqual({ dice: 2, tn: 4 });
  });
});

describe('defaulting (SR3 pp. 84-85, 301)', () => {
  it.each([
    { values: { skill: 0, reaction: 4 }, dice: 4, tn: 8, pool: 0 },
    { values: { skill: 0, reaction: 4, rig: 1 }, dice: 6, tn: 4, pool: 0 },
    { values: { skill: 5, rig: 1, defaulting: 'related' }, dice: 5, tn: 4, pool: 2 },
    { values: { skill: 7, rig: 1, defaulting: 'specialization', baseSkill: 6 }, dice: 7, tn: 5, pool: 3 },
  ])('rolls $dice dice at TN $tn with $values', ({ values, dice, tn, pool }) => {
    const table = duel(values);
    expect(table.check('Fox', 'position')).toEqual({ dice, tn });
    expect(table.preview('Fox', 'position').roll.ask.pool.max).toBe(pool);
  });
});

describe('Karma (SR3 p. 246)', () => {
  const driver = (karma, values) => alone({ skill: 2, handling: 4, karma, ...values });

  it('rerolls failures for 1, then 2, before anything follows', () => {
    const table = driver(4, { speed: 50 }).act('Solo', 'crash', {}, [2, 3]);
    table.answer({ choice: 'reroll' }, [2, 2]).answer({ choice: 'reroll' }, [5, 2]);
    expect([table.person('Solo').luckSpent, table.field('Solo', 'speed')]).toEqual([3, 50]);
  });

  it('averts a disaster, but never rerolls it', () => {
    const table = driver(3).act('Solo', 'drive', {}, [1, 1]);
    expect(table.prompts()[0].offers.map(({ id }) => id)).toEqual(['avert']);
    expect(table.answer({ choice: 'avert' }, []).rolls()[0].roll.mishap).toBeUndefined();
  });

  it('charges 1 + 2 for two extra dice, and allows no more than the skill', () => {
    const table = driver(9);
    expect(table.refuses('Solo', 'drive', { karmaDice: 3 })).toContain('at most');
    expect(table.act('Solo', 'drive', { karmaDice: 2 }, times(4, 5)).person('Solo').luckSpent).toBe(3);
  });

  it('buys a success for good', () => {
    const table = driver(1, { luck: 'always' }).act('Solo', 'drive', {}, [5, 2]).answer({ choice: 'buy' }, []);
    expect([table.rolls()[0].roll.result, table.person('Solo').stats.karma]).toEqual([2, 0]);
  });

  it('rerolls single dice of an Open Test', () => {
    const table = lobby().add('Car', 'fleeing', { skill: 2, karma: 1, luck: 'always' }).next([3, 2]);
    expect(table.answer({ choice: 'reroll' }, [9, 1]).vehicle('Car').track.score.driver).toBe(9);
  });

  it('offers as many extra dice as the points pay for', () => {
    const ahead = (karma) => SR3.luck.ahead(driver(karma).person('Solo')).map(({ options }) => options.karmaDice);
    expect([0, 2, 3].map(ahead)).toEqual([[], [1], [1, 2]]);
  });
});

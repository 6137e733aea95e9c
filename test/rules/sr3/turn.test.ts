import { describe, expect, it } from 'vitest';
import { times } from '../kit.ts';
import { alone, duel, Stage } from './stage.ts';

function grid(initiatives, values = {}) {
  const stage = new Stage({ order: 'initiative', mode: 'race' });
  for (const name of Object.keys(initiatives)) stage.add(name, 'fleeing', values[name]);
  stage.next();
  for (const [name, initiative] of Object.entries(initiatives)) stage.set(name, { initiative });
  return stage;
}

describe('the order of play', () => {
  it('gives one pass for 10, two for 11 and three for 21', () => {
    expect(grid({ A: 10, B: 11, C: 21 }).order()).toEqual(['C', 'B', 'A', 'C', 'B', 'C']);
  });

  it('breaks ties by Reaction, then by joining', () => {
    expect(grid({ A: 8, B: 8, C: 8 }, { C: { reaction: 4 } }).order()).toEqual(['C', 'A', 'B']);
  });

  it('counts boosts for a passenger only, and damage for the driver only', () => {
    const wired = { reaction: 4, boostedReaction: 8, initiativeDice: 2, stun: 1 };
    const stage = new Stage().add('Car', 'fleeing', {
      ...wired,
      damage: 3,
      passengers: [{ name: 'Kit', values: wired }],
    });
    stage.next([2, 2, 2, 5, 5, 5]);
    expect([stage.person('Car').initiative, stage.person('Kit').initiative]).toEqual([6, 17]);
  });

  it.each([
    ['A', ['B', 'C', 'D']],
    ['B', ['C', 'D']],
    ['D', ['B', 'C']],
  ])('skips nobody when %s is removed', (name, left) => {
    const stage = grid({ A: 9, B: 8, C: 7, D: 6 }).act('A', 'pass');
    expect(stage.send({ kind: 'remove', target: stage.id(name) }).order()).toEqual(left);
  });

  it('scores a latecomer and rerolls nobody else', () => {
    const stage = duel({}, {}, { scores: { Fox: 17 } }).add('Cop', 'pursuing');
    expect(stage.rolls().map(({ title, who }) => `${title} ${who}`)).toEqual(['Driver Points Cop', 'Initiative Cop']);
    expect(stage.score('Fox')).toBe(17);
  });

  it('spends Control Pool for the turn and refills it in the next', () => {
    const stage = duel({ rig: 1, driverPool: 2 }).now('Fox', 'position', { pool: 2 });
    expect(stage.person('Fox').pools['Control Pool']).toBe(1);
    expect(stage.set('Fox', { driverPool: 0 }).next().person('Fox').pools['Control Pool']).toBe(5);
  });

  it('adds Positioning to the next Driver Points only', () => {
    const stage = duel().now('Fox', 'position', {}, [5, 5, 2]).now('Fox', 'position', {}, [5, 2, 2]);
    expect(stage.next(times(8, 2)).vehicle('Fox').track.score.driver).toBe(5);
    expect(stage.next(times(8, 2)).vehicle('Fox').track.score.driver).toBe(2);
  });
});

describe('movement', () => {
  it('holds a pursuer at gap 0, at its own speed, unless it overtakes', () => {
    const held = duel({}, { speed: 150, distance: 20 }).next();
    expect([held.gap('Fox', 'Hound'), held.speed('Hound')]).toEqual([0, 150]);
    expect(duel({}, { speed: 150, distance: 20, overtake: true }).next().gap('Fox', 'Hound')).toBe(-30);
  });

  it('gives a shared finishing turn to whoever crossed first', () => {
    const race = { mode: 'race', finish: { unit: 'meters', amount: 90 } };
    expect(duel({ speed: 100 }, { speed: 130, distance: 30 }, race).next().chase.outcome.text).toBe(
      'Fox wins the race.',
    );
    expect(duel({ speed: 100 }, { speed: 140, distance: 30 }, race).next().chase.outcome.text).toBe(
      'Hound wins the race.',
    );
  });

  it('lets a ram opening outlast the turn but not the next action', () => {
    const stage = duel({ speed: 124 }, { distance: 12 }).now('Hound', 'accelerate', {}, [5, 5, 5]).begin();
    expect(stage.preview('Hound', 'ram').plan.label).toBe('Ram Fox');
    expect(stage.now('Hound', 'pass').refusal(stage.move('Hound', 'ram'))).toContain('too far');
  });

  it('uses the second Handling and half the Speed off-road', () => {
    const tn = (stock) => duel({ stock, offRoad: true }).tn('Fox', 'position');
    expect([tn('Ford Americar'), tn('Ford-Canada Bison'), tn('Hughes WK-2 Stallion')]).toEqual([9, 3, 5]);
  });

  it('warns of a stall', () => {
    const stage = duel({ stock: 'Cessna C750', speed: 150 }).now('Fox', 'brake', {}, [5, 2, 2]);
    expect(stage.told()).toContain('Below its stall speed of 135');
    expect(stage.rolls()[0].offer.test).toBe('crash');
  });
});

describe('hiding', () => {
  const hidden = (hound) =>
    duel({ weapon: 'shotgun', distance: 0 }, { distance: 5, ...hound }).now('Fox', 'hide', {}, [7, 7, 2]);

  it('adds the Escape Bonus to Driver Points until the hider is found', () => {
    const stage = hidden().next(times(8, 2));
    expect(stage.vehicle('Fox').track.score.driver).toBe(4);
    expect(stage.refusal(stage.move('Hound', 'ram', { target: 'Fox' }))).toContain('lost contact');
    stage.begin().now('Hound', 'relocate', {}, [5]).next(times(8, 2));
    expect(stage.vehicle('Fox').track.score.driver).toBe(2);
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
});

describe('collisions', () => {
  it('crashes into a wall up to 20 times its rating, and breaks through above', () => {
    const wall = (speed) => duel({ speed, belts: true }).now('Fox', 'crash', { barrier: 4 });
    expect(wall(80).vehicle('Fox')).toMatchObject({ status: 'crashed', track: { speed: 0 } });
    expect([wall(81).speed('Fox'), wall(81).rolled()]).toEqual([1, ['Resist 4S: 3 vs 4']]);
  });

  it('runs a pedestrian down', () => {
    const stage = duel({ stock: 'Pedestrian', speed: 0, driverArmor: 2, physical: 6 }, { speed: 60, distance: 5 });
    stage.now('Hound', 'ram', {}, [5, 2, 2, times(7, 2), 3, 3, 1].flat());
    expect(stage.rolled().slice(1)).toEqual(['Resist 6S: 7 vs 4', 'Resist 3L: 3 vs 3']);
    expect(stage.chase.outcome.kind).toBe('caught');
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
    const stage = duel({ rig: 1, speed: 0 });
    expect(stage.send({ kind: 'damage', target: stage.id('Fox'), options: { boxes } }).rolled()[0]).toBe(roll);
  });
});

describe('defaulting (SR3 pp. 84-85, 301)', () => {
  it.each([
    { values: { skill: 0, reaction: 4 }, dice: 4, tn: 8, pool: 0 },
    { values: { skill: 0, reaction: 4, rig: 1 }, dice: 6, tn: 4, pool: 0 },
    { values: { skill: 5, rig: 1, defaulting: 'related' }, dice: 5, tn: 4, pool: 2 },
    { values: { skill: 7, rig: 1, defaulting: 'specialization', baseSkill: 6 }, dice: 7, tn: 5, pool: 3 },
  ])('$values', ({ values, dice, tn, pool }) => {
    const stage = duel(values);
    expect(stage.check('Fox', 'position')).toEqual({ dice, tn });
    expect(stage.preview('Fox', 'position').roll.ask.pool.max).toBe(pool);
  });
});

describe('Karma (SR3 p. 246)', () => {
  const driver = (karma, values) => alone({ skill: 2, handling: 4, karma, ...values });

  it('rerolls failures for 1, then 2, before anything follows', () => {
    const stage = driver(4, { speed: 50 }).act('Solo', 'crash', {}, [2, 3]);
    stage.answer({ choice: 'reroll' }, [2, 2]).answer({ choice: 'reroll' }, [5, 2]);
    expect([stage.person('Solo').luckSpent, stage.speed('Solo')]).toEqual([3, 50]);
  });

  it('averts a disaster, but never rerolls it', () => {
    const stage = driver(3).act('Solo', 'drive', {}, [1, 1]);
    expect(stage.prompts()[0].offers.map(({ id }) => id)).toEqual(['avert']);
    expect(stage.answer({ choice: 'avert' }, []).rolls()[0].roll.mishap).toBeUndefined();
  });

  it('charges 1 + 2 for two extra dice, and allows no more than the skill', () => {
    const stage = driver(9);
    expect(stage.refusal(stage.move('Solo', 'drive', { karmaDice: 3 }))).toContain('at most');
    expect(stage.act('Solo', 'drive', { karmaDice: 2 }, times(4, 5)).person('Solo').luckSpent).toBe(3);
  });

  it('buys a success for good', () => {
    const stage = driver(1, { luck: 'always' }).act('Solo', 'drive', {}, [5, 2]).answer({ choice: 'buy' }, []);
    expect([stage.rolls()[0].roll.result, stage.person('Solo').stats.karma]).toEqual([2, 0]);
  });

  it('rerolls single dice of an Open Test', () => {
    const stage = new Stage().add('Car', 'fleeing', { skill: 2, karma: 1, luck: 'always' }).next([3, 2]);
    expect(stage.answer({ choice: 'reroll' }, [9, 1]).vehicle('Car').track.score.driver).toBe(9);
  });
});

/** Plays every cell of the tables for driving, sensors and damage. Handling is 4 and Signature 2 throughout. */

import { describe, expect, it } from 'vitest';
import { successes, times } from '../kit.ts';
import { alone, begin, duel, lobby, rolled, rowOf } from './scenes.ts';

const TERRAINS = ['open', 'normal', 'restricted', 'tight'];
const tn = (table, ...move) => table.check(...move).tn;

describe('terrain, from open to tight', () => {
  // At Handling 8 and Signature 8 no sum falls to the least TN.
  const fox = { handling: 8, signature: 8, speed: 50 };
  const hound = { handling: 8, speed: 50, distance: 0 };

  it.each([
    { rule: 'Driving Test (SR3 p. 134)', move: ['Fox', 'drive'], base: 10, row: [-1, 0, 1, 3] },
    { rule: 'Sensor Test (SR3 p. 135)', move: ['Hound', 'sensor', { target: 'Fox' }], base: 8, row: [0, 0, 1, 2] },
    { rule: 'Accelerating (SR3 p. 141)', move: ['Fox', 'accelerate'], base: 8, row: [-1, 0, 1, 3] },
    { rule: 'Braking (SR3 p. 141)', move: ['Fox', 'brake'], base: 8, row: [-1, 0, 1, 3] },
    { rule: 'Positioning (SR3 p. 142)', move: ['Fox', 'position'], base: 8, row: [-1, 0, 1, 3] },
    { rule: 'Ramming (SR3 p. 143)', move: ['Hound', 'ram'], base: 8, row: [-1, 0, 1, 2] },
    { rule: 'Hiding (SR3 p. 144)', move: ['Fox', 'hide'], base: 8, row: [4, 2, 0, -2] },
    { rule: 'Crash Test (SR3 p. 147)', move: ['Fox', 'crash'], base: 8, row: [-1, 0, 2, 4] },
  ])('modifies $rule by $row', ({ move, base, row }) => {
    expect(TERRAINS.map((terrain) => tn(duel(fox, hound, { terrain }), ...move) - base)).toEqual(row);
  });

  it("modifies Relocating by the hider's terrain (SR3 p. 144)", () => {
    const search = (terrain) => tn(duel({ ...fox, terrain }).set('Fox', { escapeBonus: 1 }), 'Hound', 'relocate');
    expect(TERRAINS.map((terrain) => search(terrain) - 9)).toEqual([-3, -1, 0, 3]);
  });

  it('gives Terrain Points (SR3 p. 138)', () => {
    const points = (terrain) => lobby({ terrain }).add('Car', 'fleeing').next().vehicle('Car').track.score.terrain;
    expect(TERRAINS.map(points)).toEqual([0, -2, -4, -10]);
  });
});

describe('the Maneuver Score (SR3 pp. 138-141)', () => {
  it.each(
    Object.entries({
      car: 0,
      'sports-car': 3,
      motorcycle: 5,
      van: -3,
      'heavy-truck': -5,
      'tractor-trailer': -7,
      tracked: -3,
      train: -10,
      hovercraft: 2,
      motorboat: 0,
      'racing-boat': 5,
      yacht: -10,
      ultralight: 10,
      helicopter: 5,
      'small-airplane': 0,
      'large-airplane': -5,
      'fighter-jet': 20,
      lav: 10,
      lta: -10,
      suborbital: -15,
      semiballistic: -25,
    }),
  )('gives a %s %i Vehicle Points', (type, points) => {
    // The highest of three dice is 4, and speed 19 gives 1 Speed Point. The last die is initiative.
    const table = lobby({ terrain: 'open' }).add('Car', 'fleeing', { type, speed: 19 }).next([4, 2, 2, 3]);
    expect(rowOf(table, 'Car').score.total).toBe(points + 5);
  });

  it('is Quickness alone on foot', () => {
    const table = lobby().add('Kit', 'fleeing', { stock: 'Pedestrian', quickness: 5 }).next();
    expect(rowOf(table, 'Kit').score.total).toBe(5);
  });

  it.each([
    { action: 'accelerate', row: [-4, -2, -2, 0, 2, 2, 4] },
    { action: 'ram', row: [-4, -2, -2, 0, 2, 2, 4] },
    { action: 'hide', row: [-4, -2, -2, 0, 3, 3, 6] },
    { action: 'relocate', row: [-4, -2, -2, 0, 3, 3, 6] },
    { action: 'relocate', ruleset: 'book', row: [-4, -2, -2, 0, 2, 2, 4] },
    { action: 'position', row: times(7, 0) },
    { action: 'crash', row: times(7, 0) },
    { action: 'drive', row: times(7, 0) },
  ])('modifies $action by $row at leads of 11, 10, 1, 0, -1, -10 and -11', ({ action, ruleset, row }) => {
    const name = action === 'relocate' ? 'Hound' : 'Fox';
    const at = (lead) => {
      const table = duel({ handling: 8, signature: 8 }, { distance: 0 }, { ruleset, scores: { [name]: 10 + lead } });
      return tn(table.set('Fox', { escapeBonus: Number(action === 'relocate') }), name, action);
    };
    expect([11, 10, 1, 0, -1, -10, -11].map((lead) => at(lead) - at(0))).toEqual(row);
  });
});

describe('the rows of the vehicle actions and the Crash Test (SR3 pp. 141-147)', () => {
  const ACTIONS = ['accelerate', 'position', 'ram', 'hide', 'relocate', 'crash'];

  function actingWith(values, action, { ruleset, pursuers = 1 } = {}) {
    const own = { handling: 10, speed: 100, reaction: 20, ...values };
    const searching = action === 'relocate';
    const table = lobby({ ruleset }).add('Fox', 'fleeing', searching ? { signature: 10 } : own);
    for (let count = 1; count <= pursuers; count++) {
      table.add(`Cop ${count}`, 'pursuing', { distance: 0, ...(searching && own) });
    }
    return tn(begin(table).set('Fox', { escapeBonus: Number(searching) }), searching ? 'Cop 1' : 'Fox', action);
  }

  it.each([
    { row: 'overspeed', values: { speed: 106 }, cells: [1, 1, 1, 2, 4, 0] },
    { row: 'full speed', values: { speed: 105 }, cells: times(6, 0) },
    { row: 'Autonav 2', values: { autonavOn: true }, cells: [2, 2, 4, 2, -2, 0] },
    { row: 'VCR 2', values: { rig: 2 }, cells: [-4, -4, -4, -4, 0, 0] },
    { row: 'Light damage', values: { damage: 1 }, cells: times(6, 1) },
    { row: 'a Moderate wound', values: { physical: 3 }, cells: [2, 2, 2, 2, 0, 2] },
    { row: 'an unfamiliar vehicle', values: { unfamiliar: true }, cells: [1, 1, 1, 1, 0, 0] },
    { row: 'a datajack', values: { datajack: true }, cells: [-1, -1, -1, -1, 0, 0] },
    { row: 'bad weather in book', values: { weather: 'bad' }, ruleset: 'book', cells: times(6, 0) },
    { row: 'two pursuers', pursuers: 2, cells: [2, 0, 0, 2, 0, 0] },
    { row: 'two pursuers in book', pursuers: 2, ruleset: 'book', cells: [1, 0, 0, 1, 0, 0] },
  ])('gives $cells for $row', ({ values, cells, ruleset, pursuers }) => {
    const change = (action) => actingWith(values, action, { ruleset, pursuers }) - actingWith({}, action, { ruleset });
    expect(ACTIONS.map(change)).toEqual(cells);
  });

  it('allows a ram at a gap of Accel, and not a metre more', () => {
    expect(duel({}, { accel: 8, distance: 8 }).preview('Hound', 'ram').label).toBe('Ram Fox');
    expect(duel({}, { accel: 8, distance: 9 }).refuses('Hound', 'ram')).toContain('too far to ram');
  });
});

describe('the Driving Test (SR3 p. 134)', () => {
  it.each(
    Object.entries({
      unfamiliar: 1,
      relaxed: -1,
      'stress 1': 1,
      'stress 2': 2,
      'stress 3': 3,
      'large vehicle': 2,
      'very large vehicle': 3,
      'bad weather': 2,
      'terrible weather': 4,
      combat: 2,
      datajack: -1,
      'light wound': 1,
      'moderate wound': 2,
      'serious wound': 3,
      'light stun': 1,
      'moderate stun': 2,
      'serious stun': 3,
      'light damage': 1,
      'moderate damage': 2,
      'serious damage': 3,
    }),
  )('counts %s as %i', (condition, modifier) => {
    expect(tn(alone({ skill: 3, handling: 4 }), 'Solo', 'drive', { conditions: [condition] })).toBe(4 + modifier);
  });
});

describe('the condition monitor (SR3 pp. 126, 145)', () => {
  it.each([
    { boxes: 0, penalty: 0, speed: 100 },
    { boxes: 1, penalty: 1, speed: 100 },
    { boxes: 2, penalty: 1, speed: 100 },
    { boxes: 3, penalty: 2, speed: 75 },
    { boxes: 5, penalty: 2, speed: 75 },
    { boxes: 6, penalty: 3, speed: 50 },
    { boxes: 9, penalty: 3, speed: 50 },
  ])('costs $penalty and leaves Speed $speed of 100 at $boxes boxes', ({ boxes, penalty, speed }) => {
    const car = (at) => lobby().add('Car', 'fleeing', { topSpeed: 100, speed: at, damage: boxes }).next([2, 2, 2, 5]);
    expect(car(speed).person('Car').initiative).toBe(8 - penalty);
    expect([tn(car(speed), 'Car', 'position'), tn(car(speed + 1), 'Car', 'position')]).toEqual([
      4 + penalty,
      5 + penalty,
    ]);
  });

  it.each(Object.entries({ L: 1, M: 3, S: 6, D: 10 }))('fills for level %s %i boxes', (level, boxes) => {
    expect(duel({ speed: 0 }).damage('Fox', { level }).vehicle('Fox').damage).toBe(boxes);
  });
});

describe('occupants (SR3 p. 147, Rigger 2)', () => {
  it.each([
    { conditions: ['apps'], roll: 'Resist 11M: 3 vs 6' },
    { conditions: ['crash cage'], roll: 'Resist 11M: 9 vs 11' },
    { conditions: ['belted'], roll: 'Resist 11L: 3 vs 11' },
    { conditions: ['belted', 'motorcycle'], roll: 'Resist 11M: 3 vs 11' },
  ])('face $roll with $conditions', ({ conditions, roll }) => {
    // With Body 0 the vehicle takes all of 11S.
    const table = alone({ speed: 110, body: 0 }).act('Solo', 'crash', { barrier: 10, conditions });
    expect(rolled(table)[1]).toBe(roll);
  });

  it("add the Crash Test's pool dice for free", () => {
    const table = alone({ speed: 110, body: 0, skill: 2, handling: 4, rig: 1, resistPool: 'none' });
    expect(rolled(table.act('Solo', 'crash', { pool: 2, rolled: times(4, 2) }))[2]).toBe('Resist 11M: 5 vs 11');
  });
});

describe('sensors (SR3 pp. 135-137)', () => {
  const scan = (values, options) => alone(values).act('Solo', 'sensor', { signature: 4, ...options });

  it.each(Object.entries({ 'line of sight': -2, urban: 1, fog: 1, smog: 1, rain: 1, 'moderate damage': 2 }))(
    'count %s as %i',
    (condition, modifier) => {
      expect(scan({ sensor: 3 }, { conditions: [condition] }).thrown()[0].tn).toBe(4 + modifier);
    },
  );

  it('reach as far as their rating and Flux allow', () => {
    const reach = (values) => scan(values).facts('sr3-sensor-contact')[0].working;
    const rated = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((sensor) => reach({ sensor }));
    expect(rated.map(({ flux }) => flux)).toEqual([2, 3, 5, 6, 8, 9, 11, 12, 14, 15]);
    expect(rated.map(({ rangeKm }) => rangeKm)).toEqual([2, 4, 9, 12, 20, 25, 32, 34, 38, 40]);
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((flux) => reach({ sensor: 1, flux }).rangeKm)).toEqual([
      0.25, 1, 2, 4, 6, 9, 12, 16, 20, 25, 30,
    ]);
    const modified = ['highGround', 'electricalStorm', 'builtUp', 'humid'].map(
      (key) => reach({ sensor: 4, [key]: true }).flux,
    );
    expect(modified).toEqual([10, 4, 5, 5]);
    expect(reach({ sensor: 4, humid: true, eccm: 1, eccmOn: true }).flux).toBe(5);
    expect(scan({ sensor: 1 }, { distance: 2000 }).thrown()).toHaveLength(1);
    expect(alone({ sensor: 1 }).refuses('Solo', 'sensor', { signature: 4, distance: 2001 })).toContain('reaches 2 km');
  });

  it.each([...['No', 'Basic', 'General', 'Positive', 'Detailed', 'Detailed'].entries()])(
    'make of %i successes %s contact',
    (amount, contact) => {
      expect(scan({ sensor: 5 }, { rolled: successes(amount, 5) }).told()).toContain(`${contact} contact`);
    },
  );
});

it.each(Object.entries({ simple: 2, routine: 3, average: 4, challenging: 5, difficult: 6, strenuous: 8, extreme: 9 }))(
  'has a drone understand a %s order at TN %i (SR3 p. 157)',
  (difficulty, target) => {
    const table = lobby().add('Van', 'fleeing').add('Eye', 'fleeing', { pilot: 2, owner: 'Van', stance: 'manual' });
    expect(begin(table).now('Van', 'order', { stance: 'tail', difficulty }).thrown()[0].tn).toBe(target);
  },
);

import { describe, expect, it } from 'vitest';
import { showCode } from '../../../src/rules/classic/combat/monitor.ts';
import { impactCode } from '../../../src/rules/sr3/combat/impact.ts';
import { times } from '../kit.ts';
import { alone, begin, duel, lobby, RULESETS, rolled, rowOf } from './scenes.ts';

describe.each(RULESETS)('worked examples, %s', (ruleset) => {
  const by = (standard, book) => (ruleset === 'standard' ? standard : book);

  it("rolls Roger's spin as 10 dice against TN 7", () => {
    const table = alone({ skill: 3, rig: 2, handling: 2, terrain: 'tight' }, { ruleset });
    const options = { pool: 3, autonav: 4, conditions: ['terrible weather'] };
    table.act('Solo', 'drive', options, [1, 2, 2, 3, 4, 5, 5, 5, 7, 10]);
    expect(rolled(table)).toEqual(['Driving Test: 10 vs 7']);
    expect(table.rolls()[0].roll.result).toBe(2);
  });

  it('scores the sports car 20 and the helicopter 19', () => {
    // The dice: 8 for the car's Driver Points, 6 for the helicopter's, then 3 for initiative.
    const table = lobby({ ruleset, terrain: 'tight' })
      .add('Car', 'fleeing', { type: 'sports-car', topSpeed: 210, speed: 160, skill: 4, rig: 1, driverPool: 4 })
      .add('Heli', 'pursuing', { type: 'helicopter', topSpeed: 200, speed: 190, skill: 6, distance: 100 })
      .next([11, times(7, 2), 5, times(5, 2), 3, 3, 3].flat());
    const lead = (name, action) =>
      table.preview(name, action).check.target.find(({ label }) => label.startsWith('Maneuver')).value;
    expect([rowOf(table, 'Car').score.total, rowOf(table, 'Heli').score.total]).toEqual([20, 19]);
    expect([lead('Car', 'accelerate'), lead('Car', 'hide'), lead('Heli', 'brake')]).toEqual([-2, -2, 2]);
    expect(table.set('Car', { escapeBonus: 1 }) && lead('Heli', 'relocate')).toBe(by(3, 2));
    expect(table.next().gap('Car', 'Heli')).toBe(70);
  });

  it('scores the pickup 11 and the drone 21, and has the pickup accelerate at TN 6', () => {
    const pickup = { terrain: 'tight', speed: 80, skill: 5, handling: 3, rig: 1, driverPool: 5 };
    // The dice: 10 for the pickup's Driver Points, 4 for the drone's, then 4 for initiative.
    const table = lobby({ ruleset })
      .add('Pickup', 'fleeing', pickup)
      .add('Drone', 'pursuing', { type: 'lav', terrain: 'open', speed: 60, pilot: 4 })
      .next([13, times(9, 2), 5, 2, 2, 2, times(4, 3)].flat());
    expect([rowOf(table, 'Pickup').score.total, rowOf(table, 'Drone').score.total]).toEqual([11, 21]);
    expect(table.check('Pickup', 'accelerate')).toEqual({ dice: 5, tn: 6 });
    expect(table.check('Drone', 'position')).toEqual({ dice: 4, tn: 3 });
    expect(table.preview('Drone', 'accelerate').check.target).toContainEqual(expect.objectContaining({ value: -2 }));
  });

  it('gives 20 Speed Points at speed 200, and takes the highest die of an Open Test', () => {
    const table = lobby({ ruleset }).add('Car', 'fleeing', { speed: 200, skill: 5 }).next([16, 8, 4, 3, 1, 1]);
    expect(table.vehicle('Car').track.score).toEqual({ vehicle: 0, terrain: -2, speed: 20, driver: 16 });
  });

  it('passes 12M on to an unbelted occupant', () => {
    const table = alone({ skill: 1, handling: 4, speed: 120, belts: false }, { ruleset });
    // The Crash Test fails, the vehicle has two successes, and the driver none.
    table.act('Solo', 'crash', {}, [2, 13, 13, 2, 2, 2, 2]);
    expect(rolled(table).slice(1)).toEqual([
      by('Resist 9S: 3 vs 9', 'Resist 12S: 3 vs 12'),
      `Resist ${by('12L', '12M')}: 3 vs 12`,
    ]);
  });

  it("plays the book's ram from the hit to the crash", () => {
    const target = { speed: 300, topSpeed: 300, reaction: 4, belts: true, driverArmor: 3, physical: 3, skill: 1 };
    const rammer = { speed: 152, topSpeed: 200, distance: 5, skill: 5, reaction: 6, rig: 2, resistPool: 'max' };
    const table = duel(target, rammer, { ruleset });
    const resist = [times(3, 2), times(6, 2), 1, 1];
    // The occupant shrugs the blow off, the Crash Test fails, and nobody resists the crash.
    const occupant = by([13, 13, 2], [13, 13, 13]);
    table.set('Fox', { driverBody: by(3, 4) });
    const crash = [2, times(3, 2), times(by(3, 4), 2)];
    table.now('Hound', 'ram', {}, [times(5, 5), resist, occupant, by([], 13), crash].flat(2));
    expect(rolled(table).slice(1, 6)).toEqual([
      'Resist 15S: 3 vs 15',
      'Resist 0S: 8 vs 2',
      by('Resist 15L: 3 vs 12', 'Resist 15M: 4 vs 12'),
      'Crash Test (collision): 1 vs 13',
      by('Resist 27D: 3 vs 27', 'Resist 30D: 3 vs 30'),
    ]);
    expect(table.told()).toContain('Serious damage: 0 -> 6 of 10 boxes');
    expect([table.vehicle('Hound').damage, table.field('Fox', 'speed'), table.gap('Fox', 'Hound')]).toEqual([0, 0, 0]);
  });

  it.each([
    { speed: 60, text: 'faces 6S and the vehicle 6L' },
    { speed: 250, text: 'faces 37D and the vehicle 25S' },
  ])('hits a pedestrian at $speed', ({ speed, text }) => {
    expect(alone({ speed }, { ruleset }).act('Solo', 'crash', { pedestrian: true }).told()).toContain(text);
  });

  it('stops 84 m short of the point, or at it', () => {
    const stop = (to) => duel({ accel: 14, skill: 4 }, {}, { ruleset }).now('Fox', 'position', { to }, times(4, 5));
    expect(stop(140).told()).toContain('84 short');
    expect([stop(140).field('Fox', 'speed'), stop(56).field('Fox', 'speed')]).toEqual([100, 0]);
    expect(stop(56).vehicle('Fox').track.positioning).toBe(4);
  });

  it('bars a passenger at Initiative 17 over Driver Points 11, but not at 7', () => {
    const table = duel({ passengers: [{ name: 'Kit', values: {} }] }, {}, { ruleset });
    table.set('Fox', { driverPoints: 11 }).set('Kit', { initiative: 17 });
    const warning = () => table.preview('Kit', 'shoot', { weapon: 'assault rifle' }).plan.barred;
    expect(warning()).toEqual(
      by(undefined, expect.objectContaining({ working: { initiative: 17, driverPoints: 11 } })),
    );
    table.now('Kit', 'pass');
    expect(warning()).toBeUndefined();
    table.set('Kit', { initiative: 21 });
    expect(warning(), 'at an Initiative equal to the Driver Points').toBeUndefined();
  });

  it('finds the impact code at each boundary', () => {
    const codes = [0, 1, 20, 21, 60, 61, 200, 201].map((speed) => showCode(impactCode(speed)));
    expect(codes).toEqual(['no damage', '1L', '2L', '3M', '6M', '7S', '20S', '21D']);
  });

  it('starts each speed band of the Crash Test at its boundary', () => {
    const tn = (speed) => duel({ speed, reaction: 4 }, {}, { ruleset }).check('Fox', 'crash').tn;
    expect([79, 80, 119, 120, 159, 160].map(tn)).toEqual([4, 5, 5, 6, 6, 8]);
  });

  it('caps acceleration by the turn and by the ceiling', () => {
    const speedAfter = (values, dice) =>
      duel(values, {}, { ruleset }).now('Fox', 'accelerate', {}, dice).field('Fox', 'speed');
    expect(speedAfter({ speed: 40, skill: 8 }, times(8, 5))).toBe(by(92, 104));
    expect(speedAfter({ speed: 150 }, times(3, 5))).toBe(157);
    expect(speedAfter({ speed: 110, damage: 3 }, times(3, 8))).toBe(117);
  });

  it('is overspeed above 78 with three boxes', () => {
    const tn = (speed) => duel({ speed, damage: 3 }, {}, { ruleset }).check('Fox', 'position').tn;
    expect([tn(78), tn(79)]).toEqual([6, 7]);
  });

  it.each([
    { successes: 4, speed: 110, tests: [] },
    { successes: 5, speed: 100, tests: [4, 4] },
    { successes: 6, speed: 90, tests: [4, 5] },
  ])('brakes from 150 with $successes successes', ({ successes, speed, tests }) => {
    const table = duel({ speed: 150, topSpeed: 200, accel: 10, skill: successes, reaction: 6 }, {}, { ruleset });
    table.now('Fox', 'brake', {}, times(successes * (tests.length > 0 ? 2 : 1), 5));
    const crashTest = `Crash Test (hard braking): ${successes} vs ${by(...tests)}`;
    expect(table.field('Fox', 'speed')).toBe(speed);
    expect(rolled(table).slice(1)).toEqual(tests.length > 0 ? [crashTest] : []);
  });

  it('opens a ram at a change of twice the gap', () => {
    const gain = (to) =>
      duel({}, { distance: 50, accel: 34, topSpeed: 300 }, { ruleset }).now('Hound', 'accelerate', { to }, [5, 5, 5]);
    expect(gain(199).refusal(gain(199).move('Hound', 'ram'))).toContain('too far to ram');
    expect(gain(200).preview('Hound', 'ram').label).toBe('Ram Fox');
  });

  it('hides from three pursuers', () => {
    const table = lobby({ ruleset, terrain: 'tight' }).add('Fox', 'fleeing');
    for (const name of ['A', 'B', 'C']) table.add(name, 'pursuing');
    expect(begin(table, { B: 13 }).check('Fox', 'hide').tn).toBe(by(8, 7));
  });

  it('relocates from far behind', () => {
    const table = duel({ terrain: 'tight' }, { autonavOn: true }, { ruleset, scores: { Fox: 21 } });
    expect(table.set('Fox', { escapeBonus: 3 }).check('Hound', 'relocate')).toEqual({ dice: 1, tn: by(12, 10) });
    expect(table.check('Hound', 'relocate', { passive: true })).toEqual({ dice: 3, tn: by(14, 10) });
  });

  it('counts a datajack on Positioning only in standard', () => {
    expect(duel({ datajack: true }, {}, { ruleset }).check('Fox', 'position').tn).toBe(by(3, 4));
  });

  it('gives a rigger 9 + 3D6 and a pool of 9, at most 4 a test', () => {
    const table = lobby({ ruleset }).add('Rig', 'fleeing', { reaction: 5, rig: 2, skill: 4, driverPool: 0 });
    table.next([2, 2, 2, 2, 6, 5, 1]);
    expect(table.person('Rig')).toMatchObject({ initiative: 21, pools: { 'Control Pool': 9 } });
    expect(table.refuses('Rig', 'position', { pool: 5 })).toContain('at most 4 Control Pool dice');
  });

  it('shoots vehicles', () => {
    const shoot = (armor, weapon, dice) =>
      duel({ armor }, { distance: 0, firearms: 4 }, { ruleset }).now('Hound', 'shoot', { weapon }, dice);
    const plain = shoot(0, 'heavy pistol', [5, 5, 5, 5, 4, 4, 1]);
    expect(rolled(plain)[1]).toBe('Resist 4L: 3 vs 4');
    expect(plain.vehicle('Fox').damage).toBe(3);
    expect(shoot(4, 'heavy pistol', times(4, 5)).told()).toContain('the armor stops it');
    expect(rolled(shoot(10, 'missile launcher', [5, 2, 2, 2, 11, 11, 11, 9, 9, 9]))[1]).toBe('Resist 16D: 3 vs 11');
  });

  it('counts a VCR on a Driving Test in combat', () => {
    expect(duel({ rig: 2 }, {}, { ruleset }).check('Fox', 'drive').tn).toBe(by(2, 4));
  });
});

describe('values that only a house rule gives', () => {
  it.each([
    ['small', 6],
    ['large', 8],
  ])('counts a lead of exactly 10 as the %s step (SR3 p. 141)', (value, tn) => {
    expect(duel({}, {}, { house: { 'lead-of-ten': value }, scores: { Hound: 20 } }).check('Fox', 'accelerate').tn).toBe(
      tn,
    );
  });

  it.each([
    { value: 'off', crash: 10, rammed: 10 },
    { value: 'crash', crash: 7, rammed: 10 },
    { value: 'on', crash: 7, rammed: 7 },
  ])('takes Body 3 off Power 10 under impact-body $value, but never for occupants', ({ value, crash, rammed }) => {
    const house = { 'impact-body': value };
    // The vehicle and then its driver fail to resist.
    const wall = alone({ speed: 100 }, { house }).act('Solo', 'crash', { barrier: 10 }, times(6, 2));
    expect(rolled(wall)).toEqual([`Resist ${crash}S: 3 vs ${crash}`, 'Resist 10M: 3 vs 10']);
    const ram = duel({ speed: 0 }, { distance: 0 }, { house }).now('Hound', 'ram', { rolled: [5, 2, 2] });
    expect(ram.thrown()[1].tn).toBe(rammed);
  });
});

/** What an action costs, how long what it earns lasts, and that nothing given to it is ignored. */

import { describe, expect, it } from 'vitest';
import { successes, times } from '../kit.ts';
import { alone, begin, duel, lobby, rolled } from './scenes.ts';

describe('stopping at a point (SR3 p. 142)', () => {
  const stop = (speed, to, amount) =>
    duel({ speed, topSpeed: 300, accel: 10, skill: 6 }).now('Fox', 'position', { to }, successes(amount, 6));

  it('must shed the speed as well as cover the distance', () => {
    expect(stop(290, 1, 1).told()).toContain('overshoots by 279 m, still at 290 m/turn');
    expect([stop(61, 20, 4).field('Fox', 'speed'), stop(60, 20, 4).field('Fox', 'speed')]).toEqual([61, 0]);
  });

  it('calls for no Crash Test, and moves the vehicle there', () => {
    const table = stop(100, 50, 5);
    expect([table.thrown().length, table.gap('Fox', 'Hound')]).toEqual([1, 150]);
  });

  it('crosses a finish line on the way', () => {
    const table = duel({ speed: 20, accel: 10 }, {}, { finish: { unit: 'meters', amount: 15 } });
    expect(table.now('Fox', 'position', { to: 20 }, [5, 5, 2]).vehicle('Fox').status).toBe('escaped');
  });
});

describe('braking to a standstill (SR3 pp. 141-142)', () => {
  const car = (speed) => duel({ speed, accel: 10, skill: 7 });

  it('tests, and crashes, at the speed from before', () => {
    // Braking succeeds, the Crash Test fails, and the vehicle and its driver resist nothing.
    const table = car(70).now('Fox', 'brake', {}, [times(7, 5), times(7, 2), times(6, 2)].flat());
    expect(rolled(table).slice(1, 3)).toEqual(['Crash Test (hard braking): 7 vs 5', 'Resist 4S: 3 vs 4']);
    expect(table.told()).toContain('Crashes: impact 7S, 70 -> 0 m/turn');
  });

  it('needs no test from 4 × Accel', () => {
    expect(car(40).now('Fox', 'brake', {}, times(7, 5)).field('Fox', 'speed')).toBe(0);
  });
});

describe('a ram opening (SR3 p. 142)', () => {
  // The Hound gains 24 at a gap of 12, which stays too far for its Accel of 8.
  const opened = (initiative) =>
    duel({ speed: 124 }, { distance: 12 }, { order: 'initiative' })
      .set('Hound', { initiative })
      .now('Hound', 'accelerate', {}, [5, 5, 5]);
  const holds = (table) => table.lines('Hound').includes('Has a ram opening');

  it('outlasts the turn whose last action earned it', () => {
    expect(begin(opened(10)).preview('Hound', 'ram').label).toBe('Ram Fox');
  });

  it.each([
    ['passed', (table) => table.now('Hound', 'pass')],
    ['given up with the rest of the turn', (table) => table.act('Hound', 'done')],
    ['left unused as the turn ends', (table) => table.next()],
  ])('lapses when the next action is %s', (_, waste) => {
    const table = opened(20);
    expect(holds(table)).toBe(true);
    expect(waste(table).refuses('Hound', 'ram')).toContain('too far to ram');
  });

  it('lapses with a turn in which the driver never acts', () => {
    expect(holds(opened(10).next().next())).toBe(false);
  });
});

describe('the Free Action of a pass (SR3 p. 104)', () => {
  const cop = (initiative) => duel({}, {}, { order: 'initiative' }).set('Hound', { initiative });
  const scan = (table) => table.act('Hound', 'sensor', { target: 'Fox' }, [1]);

  it('comes once for each pass that a person has', () => {
    const spent = (initiative) => scan(cop(initiative)).now('Hound', 'pass');
    expect(spent(10).refuses('Hound', 'sensor', { target: 'Fox' })).toContain('no Free Action left');
    expect(scan(spent(11)).thrown()).toHaveLength(1);
    expect(cop(0).refuses('Hound', 'sensor', { target: 'Fox' })).toContain('no Free Action left');
  });

  it('may follow the last action, and comes back in the next turn', () => {
    const table = scan(cop(10).now('Hound', 'pass'));
    expect(scan(begin(table)).thrown()).toHaveLength(1);
  });

  it('is spent by an active test at nothing in particular', () => {
    expect(cop(10).act('Hound', 'sensor').refuses('Hound', 'sensor')).toContain('no Free Action left');
  });
});

describe('aiming (SR3 p. 107)', () => {
  const gunner = (weapon) => duel({}, { weapon, distance: 5, firearms: 6, gunnery: 6 });
  const aim = (table, way) => table.preview('Hound', 'shoot', { conditions: [way] });

  it('takes the first half of the pass from a pistol, and more than a mounted gun has', () => {
    expect(aim(gunner('heavy pistol'), 'aimed').plan.cost).toBe('complex');
    expect(gunner('heavy pistol').refuses('Hound', 'shoot', { conditions: ['aimed twice'] })).toContain(
      'no time to aim',
    );
    expect(gunner('mounted cannon').refuses('Hound', 'shoot', { conditions: ['aimed'] })).toContain('no time to aim');
  });

  it('counts the Simple Actions given up just before, until anything else is done', () => {
    const table = gunner('heavy pistol').now('Hound', 'other');
    expect(aim(table, 'aimed twice').plan.cost).toBe('simple');
    expect(table.check('Hound', 'shoot', { conditions: ['aimed three times'] }).tn).toBe(2);
    expect(table.now('Hound', 'position').refuses('Hound', 'shoot', { conditions: ['aimed twice'] })).toContain(
      'no time',
    );
  });

  it('stops at half the skill', () => {
    const table = gunner('heavy pistol').set('Hound', { firearms: 5 }).now('Hound', 'other');
    expect(table.refuses('Hound', 'shoot', { conditions: ['aimed three times'] })).toContain('up to half the skill');
  });

  it('counts a pass as well', () => {
    expect(aim(gunner('mounted cannon').now('Hound', 'pass'), 'aimed twice').label).toBe('Shoot Fox');
  });
});

describe('a called shot', () => {
  const called = { conditions: ['called shot'] };
  const gunner = (weapon, fox) => duel(fox, { weapon, distance: 5 });

  it('adds a level to what gets through', () => {
    const table = gunner('heavy pistol').now('Hound', 'shoot', { ...called, rolled: [9, 2, 2] });
    expect(rolled(table).slice(0, 2)).toEqual(['Shoot Fox (heavy pistol): 3 vs 9', 'Resist 4M: 3 vs 4']);
  });

  it('pierces no armor', () => {
    expect(gunner('heavy pistol', { armor: 4 }).preview('Hound', 'shoot', called).chance).toBe(0);
  });

  it('is refused on full auto, and where the level is Deadly already', () => {
    expect(gunner('assault rifle').refuses('Hound', 'shoot', { ...called, rounds: 4 })).toContain('Full auto');
    expect(gunner('missile launcher').refuses('Hound', 'shoot', called)).toContain('Deadly already');
  });

  it('counts, like cover, on a shot by the sensors', () => {
    const table = gunner('mounted cannon', { signature: 5 }).now('Hound', 'sensor', { target: 'Fox' }, [5]);
    expect(table.check('Hound', 'shoot', { conditions: ['called shot', 'partial cover'] }).tn).toBe(13);
  });
});

describe('what a roll would ignore is refused', () => {
  const armed = (options, speed = 100) =>
    duel({ speed }, { weapon: 'mounted MMG', distance: 5, ecm: 2, speed }, options);
  const locked = () => armed().now('Hound', 'sensor', { target: 'Fox' }, [5]);

  it.each(
    [
      [locked, 'shoot', { conditions: ['smartlink'] }, 'by the sensors'],
      [locked, 'shoot', { conditions: ['moving away'] }, 'by the sensors'],
      [armed, 'shoot', { conditions: ['urban'] }, 'only a shot by the sensors'],
      [() => armed({}, 0), 'shoot', { conditions: ['moving toward'] }, 'while either party moves'],
      [() => armed({ ruleset: 'book' }), 'position', { conditions: ['bad weather'] }, 'general-modifiers'],
      [armed, 'drive', { autonav: 3 }, 'Autonav adds no dice'],
      [armed, 'drive', { conditions: ['autonav on'] }, 'Autonav adds no dice'],
      [armed, 'crash', { barrier: 4, autonav: 3 }, 'Leave autonav out'],
      [armed, 'ram', { barrier: 4, headOn: true }, 'Only a vehicle'],
      [armed, 'sensor', { target: 'Fox', signature: 2 }, 'knows the Signature'],
      [armed, 'sensor', { passive: true, conditions: ['fog'] }, 'A passive test'],
      [armed, 'sensor', { passive: true, signature: 4 }, 'A passive test'],
      [armed, 'sensor', { jam: true, complementary: 2 }, 'Jamming goes by'],
      [() => armed().set('Hound', { accel: 0 }), 'brake', {}, 'Accel 0'],
    ].map(([scene, action, options, cause]) => ({ scene, action, options, cause })),
  )('$action with $options', ({ scene, action, options, cause }) => {
    expect(scene().refuses('Hound', action, options)).toContain(cause);
  });

  it('a wound on an active Sensor Test', () => {
    expect(alone({ sensor: 2 }).refuses('Solo', 'sensor', { conditions: ['light wound'] })).toContain(
      'Wounds do not count',
    );
  });

  it('an order that the drone has already', () => {
    const table = lobby().add('Van', 'fleeing').add('Eye', 'fleeing', { pilot: 2, owner: 'Van', stance: 'manual' });
    expect(begin(table).refuses('Van', 'order', { stance: 'manual' })).toContain('has the order manual already');
  });
});

describe('Karma is offered only where it can change something', () => {
  it('not on a shot that the armor would stop', () => {
    const prompts = (armor) =>
      duel({ armor }, { weapon: 'heavy pistol', distance: 5, karma: 1 })
        .set('Hound', { luck: 'always' })
        .now('Hound', 'shoot', {}, [2, 2, 2])
        .prompts();
    expect([prompts(3).length, prompts(4).length]).toEqual([1, 0]);
    const futile = duel({ armor: 4 }, { weapon: 'heavy pistol', distance: 5, karma: 1 });
    expect(futile.refuses('Hound', 'shoot', { karmaDice: 1 })).toContain('No Karma can change');
  });

  it.each([
    { physical: 0, asked: ['Resist 7S'] },
    { physical: 10, asked: [] },
  ])("on a wreck's crash only for a driver who can still be hurt, with $physical boxes", ({ physical, asked }) => {
    const table = alone({ speed: 100, damage: 10, karma: 1, physical }).act(
      'Solo',
      'crash',
      { barrier: 10 },
      times(physical ? 6 : 3, 2),
    );
    expect(table.prompts().map(({ ask }) => ask.title + ask.detail)).toEqual(asked);
  });

  it('not where every result fills the monitor', () => {
    const hit = (physical) => duel({ karma: 1, physical, resistPool: 'none' });
    const blow = (table) =>
      table.send(
        {
          kind: 'effect',
          targets: [table.person('Fox').id],
          effect: { kind: 'damage', harm: { code: '9D' } },
          label: 'Blast',
        },
        [2, 2, 2],
      );
    // Three dice stage Deadly to Serious at best, which is 6 boxes.
    expect([blow(hit(3)).prompts().length, blow(hit(4)).prompts().length]).toEqual([1, 0]);
  });

  it('not once the wanted speed is reached', () => {
    const prompts = (to) =>
      duel({ karma: 1 }).set('Fox', { luck: 'always' }).now('Fox', 'accelerate', { to }, [5, 2, 2]).prompts();
    expect([prompts(108).length, prompts(109).length]).toEqual([0, 1]);
  });
});

describe('a label and its percentage', () => {
  it('are those of reaching the wanted speed', () => {
    const car = duel({ speed: 150, topSpeed: 200, accel: 10, skill: 4 });
    expect(car.preview('Fox', 'brake', { to: 110 })).toMatchObject({
      label: 'Brake to 110',
      chance: expect.closeTo(1 / 16),
    });
  });

  it('name no speed past the ceiling', () => {
    expect(duel({ speed: 150 }).preview('Fox', 'accelerate', { to: 200 }).label).toBe('Accelerate to 157');
  });

  it('promise nothing of a point out of reach, or of a ram at the same speed', () => {
    expect(duel({ speed: 60, accel: 10, skill: 4 }).preview('Fox', 'position', { to: 90 }).chance).toBe(0);
    expect(duel({}, { distance: 0 }).preview('Hound', 'ram').chance).toBe(0);
  });

  it('ask a hidden vehicle to beat the bonus that it has', () => {
    // Three dice at TN 4, all of which must succeed.
    const table = duel({ terrain: 'restricted' }).set('Fox', { escapeBonus: 2 });
    expect(table.preview('Fox', 'hide').chance).toBeCloseTo(1 / 8);
  });

  it('offer the driver and a tire where the armor would stop a shot', () => {
    const table = duel(
      { armor: 5 },
      { distance: 5, passengers: [{ name: 'Kit', values: { weapon: 'heavy pistol' } }] },
    );
    const shots = table.buttons('Kit').filter(({ move }) => move.action === 'shoot');
    expect(shots.map(({ label }) => label)).toEqual(['Shoot the driver of Fox', "Shoot Fox's tire"]);
  });
});

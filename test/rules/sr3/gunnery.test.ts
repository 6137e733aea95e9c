import { describe, expect, it } from 'vitest';
import { times } from '../kit.ts';
import { alone, duel, rolled } from './scenes.ts';

const pistol = { weapon: 'heavy pistol', distance: 5 };
const turret = { weapon: 'mounted MMG', distance: 100, sensor: 4, gunnery: 4 };

describe('manual fire (SR3 pp. 149-153)', () => {
  it('adds hand-held +2 and car -1 to the range band', () => {
    const tn = (distance) => duel({}, { ...pistol, distance }).check('Hound', 'shoot').tn;
    expect([5, 6, 20, 21, 40, 41, 60].map(tn)).toEqual([5, 6, 6, 7, 7, 10, 10]);
    const far = duel({}, { ...pistol, distance: 61 });
    expect(far.refusal(far.move('Hound', 'shoot'))).toContain('reaches 60 m');
  });

  it('counts the ratio of the speeds, whoever is faster', () => {
    const tn = (speed) => duel({ speed }, pistol).check('Hound', 'shoot').tn;
    expect([110, 111, 200, 201, 300, 301, 50].map(tn)).toEqual([5, 7, 7, 9, 9, 11, 7]);
  });

  it('drops the vehicle rows when both stand still', () => {
    expect(duel({ speed: 0 }, { ...pistol, speed: 0 }).check('Hound', 'shoot').tn).toBe(3);
  });

  it('counts a Maneuver Score lead from 11', () => {
    const tn = (Hound) => duel({}, pistol, { scores: { Hound } }).check('Hound', 'shoot').tn;
    expect([21, 20, 0, -1].map(tn)).toEqual([4, 5, 5, 6]);
  });

  it('takes conditions', () => {
    const tn = (...conditions) => duel({}, pistol).check('Hound', 'shoot', { conditions }).tn;
    expect([tn('smartlink'), tn('aimed'), tn('partial cover', 'moving away')]).toEqual([3, 4, 10]);
  });

  it('remembers the weapon, and kicks on the second shot of a pass', () => {
    const table = duel({}, { distance: 5 }).now('Hound', 'shoot', { weapon: 'heavy pistol' }, [2, 2, 2]);
    expect(table.check('Hound', 'shoot').tn).toBe(6);
    expect(table.now('Hound', 'shoot', {}, [2, 2, 2]).check('Hound', 'shoot').tn).toBe(5);
  });

  it('defaults to Intelligence at +4, with no pool', () => {
    const table = duel({}, { ...turret, gunnery: 0, intelligence: 5, distance: 5 });
    expect(table.check('Hound', 'shoot', { rounds: 1 })).toEqual({ dice: 5, tn: 7 });
    expect(table.refuses('Hound', 'shoot', { pool: 1 })).toContain('at most 0');
  });

  it('builds a custom weapon from the one in hand', () => {
    const table = duel({}, pistol).set('Hound', { weaponPower: 12 });
    expect(table.now('Hound', 'shoot', { rolled: [5, 2, 2] }).told()).toContain('Hits for 12M: 6L against a vehicle');
  });
});

describe('sensors (SR3 pp. 135-138, 152)', () => {
  const locked = (fox) =>
    duel({ signature: 5, ...fox }, turret).now('Hound', 'sensor', { target: 'Fox' }, [5, 2, 2, 2]);

  it('fires at Signature with half the Sensor in extra dice, once locked', () => {
    expect(locked().check('Hound', 'shoot')).toEqual({ dice: 6, tn: 6 });
    expect(locked({ terrain: 'open' }).check('Hound', 'shoot').tn).toBe(3);
    expect(locked({ type: 'helicopter' }).check('Hound', 'shoot', { conditions: ['urban'] }).tn).toBe(5);
    expect(locked().check('Hound', 'shoot', { conditions: ['manual fire'] })).toEqual({ dice: 4, tn: 5 });
  });

  it('allows one try for a lock in a pass, and loses the lock with contact', () => {
    const table = locked();
    expect(table.refuses('Hound', 'sensor', { target: 'Fox' })).toContain('Free Action');
    expect(table.now('Fox', 'hide', {}, [7, 2, 2]).vehicle('Hound').track.locks).toEqual([]);
  });

  it.each([
    [[], '9 km (Flux 5)'],
    [['high ground'], '25 km (Flux 9)'],
    [['electrical storm', 'humid air'], '2 km (Flux 2)'],
    [['built-up area', 'ECCM on'], '4 km (Flux 3)'],
  ])('reaches, with %j, %s', (conditions, text) => {
    expect(alone({ sensor: 3, eccm: 2 }).act('Solo', 'sensor', { signature: 4, conditions }).told()).toContain(text);
  });

  it("jams by all the jammer's successes, less the net successes of ECCM", () => {
    const jam = (hound, dice) => duel({ ecm: 2 }, { sensor: 1, ...hound }).now('Fox', 'sensor', { jam: true }, dice);
    const jammed = jam({}, [2, 2, 2, 2, 1]);
    expect(jammed.check('Hound', 'sensor', { target: 'Fox' }).tn).toBe(5);
    expect(jammed.set('Fox', { escapeBonus: 1 }).check('Hound', 'relocate').tn).toBe(5);
    expect(jam({}, [2, 2, 1, 2, 2]).vehicle('Hound').track.jamming).toBe(0);
    expect(jam({ eccm: 3 }, [2, 2, 2, 2, 1, 2, 2, 2, 3, 2]).vehicle('Hound').track.jamming).toBe(1);
  });
});

describe('hits (SR3 p. 149)', () => {
  const rigger = { rig: 2, skill: 3, driverPool: 0 };

  it('lets a rigger dodge with the dice that a Crash Test could not use', () => {
    const miss = duel(rigger, pistol).now('Hound', 'shoot', {}, [5, 2, 2, 4, 4, 1]);
    expect([rolled(miss)[1], miss.vehicle('Fox').damage]).toEqual(['Dodge: 3 vs 4', 0]);
    const graze = duel(rigger, pistol).now('Hound', 'shoot', {}, [5, 5, 5, 4, 4, 1, times(4, 2)].flat());
    expect([rolled(graze)[2], graze.vehicle('Fox').damage]).toEqual(['Resist 4L: 4 vs 4', 1]);
  });

  it('calls for a Crash Test after a Serious hit, and spares the occupants', () => {
    const table = duel({}, { weapon: 'shotgun', distance: 5 }).now('Hound', 'shoot', {}, [5, 5, 2, 2, 2, 2, 9, 2, 2]);
    expect(rolled(table).slice(1)).toEqual(['Resist 5M: 3 vs 5', 'Crash Test (gunfire): 3 vs 9']); // 4 + 3 + speed 2
    expect(table.person('Fox').track.physical).toBe(0);
  });

  it.each([
    [{ ballistic: 2 }, 'Resist 6M: 5 vs 4'],
    [{ rig: 1, armor: 5 }, 'Resist 4M: 5 vs 7'],
    [{ type: 'motorcycle' }, 'Resist 9M: 5 vs 9'],
    [{ armor: 9 }, undefined],
  ])('reaches the driver through %j', (fox, roll) => {
    const table = duel(fox, pistol).now('Hound', 'shoot', { conditions: ['at the driver'], rolled: [7, 2, 2] });
    expect(rolled(table)[1]).toBe(roll);
    expect(table.rolls()[0].title).toContain('Shoot the driver of Fox');
  });

  it('is not dodged on a tie', () => {
    const table = duel(rigger, pistol).now('Hound', 'shoot', {}, [5, 2, 2, 4, 2, 2, times(4, 2)].flat());
    expect(table.facts('sr3-dodge')[0].clean).toBe(false);
  });
});

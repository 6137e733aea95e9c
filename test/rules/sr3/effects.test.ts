import { describe, expect, it } from 'vitest';
import { times } from '../kit.ts';
import { duel, rolled } from './scenes.ts';

const withKit = (values) => ({ passengers: [{ name: 'Kit', values }] });
const refusal = (table, name, effect) =>
  table.refusal({ kind: 'effect', targets: [table.id(name)], effect, label: 'Effect' });
const code = (typed) => ({ kind: 'damage', harm: { code: typed } });

describe('a forced test', () => {
  const slow = () => duel({ speed: 50 }, {}, { terrain: 'tight' });

  it.each(Object.entries({ average: 5, hard: 6, extreme: 10 }))(
    'that is %s is TN %i at Handling 4, in any terrain',
    (grade, tn) => {
      expect(rolled(slow().effect('Fox', { kind: 'test', test: 'driving', grade }, times(3, 11)))).toEqual([
        `Driving Test: 3 vs ${tn}`,
      ]);
      expect(rolled(slow().effect('Fox', { kind: 'test', test: 'crash', grade }, times(3, 11)))).toEqual([
        `Crash Test: 3 vs ${tn}`,
      ]);
    },
  );

  it('counts speed, costs no action, and leaves a failure to the GM', () => {
    const table = duel({ speed: 120 }).effect('Fox', { kind: 'test', test: 'driving', grade: 'average' }, [2, 2, 2]);
    expect(table.thrown()[0].tn).toBe(4 + 1 + 4);
    expect([table.person('Fox').acted, table.rolls()[0].offer.test, table.vehicle('Fox').status]).toEqual([
      0,
      'crash',
      'in',
    ]);
  });

  it('is refused at a standstill and on foot', () => {
    const test = { kind: 'test', test: 'crash', grade: 'hard' };
    expect(refusal(duel({ speed: 0 }), 'Fox', test)).toContain('standing still');
    expect(refusal(duel({ stock: 'Pedestrian', speed: 5 }), 'Fox', test)).toContain('on foot');
  });
});

describe('a damage code', () => {
  it('is resisted by a vehicle less its Armor, and a Serious hit calls for a Crash Test', () => {
    const table = duel({ armor: 2, speed: 50 }).effect('Fox', code('8 s'), [2, 2, 2, 9, 2, 2]);
    expect(rolled(table)).toEqual(['Resist 8S: 3 vs 6', 'Crash Test (damage): 3 vs 7']);
    expect(table.vehicle('Fox').damage).toBe(6);
  });

  it('is resisted by a person with Body and Combat Pool, less impact armor', () => {
    const table = duel(withKit({ driverArmor: 2 })).effect('Kit', code('6S Stun'), [4, 4, ...times(5, 2)]);
    expect(rolled(table)).toEqual(['Resist 6S Stun: 7 vs 4']);
    expect(table.person('Kit').track).toMatchObject({ stun: 3, physical: 0 });
  });

  it('is refused if it is none, or Stun at a vehicle', () => {
    expect(refusal(duel(), 'Fox', code('8P'))).toContain('such as 8S');
    expect(refusal(duel(), 'Fox', code('8M stun'))).toContain('Stun does nothing to a vehicle');
  });
});

describe('a step of ground', () => {
  const gapAfter = (names, steps, hound) =>
    duel({}, { speed: 61, ...hound })
      .effect(names, { kind: 'ground', steps })
      .gap('Fox', 'Hound');

  it('is half the speed', () => {
    expect([gapAfter('Fox', 1), gapAfter('Fox', -1), gapAfter('Hound', 2), gapAfter(['Fox', 'Hound'], 1)]).toEqual([
      150, 50, 40, 120,
    ]);
  });

  it('takes no pursuer past the quarry unless it overtakes', () => {
    expect([gapAfter('Hound', 4), gapAfter('Fox', -3), gapAfter('Hound', 4, { overtake: true })]).toEqual([0, 0, -20]);
  });

  it('is refused at a standstill', () => {
    expect(refusal(duel({ speed: 0 }), 'Fox', { kind: 'ground', steps: 1 })).toContain('stands still');
  });
});

describe('breaking contact', () => {
  const locked = () => duel().now('Hound', 'sensor', { target: 'Fox' }, [5]);

  it('ends the locks on a vehicle, and leaves it in sight', () => {
    const { track } = locked().effect('Fox', { kind: 'contact', breaks: 'lock' }).vehicle('Hound');
    expect([track.locks, track.lost]).toEqual([[], []]);
    expect(refusal(duel(), 'Fox', { kind: 'contact', breaks: 'lock' })).toContain('Nobody has a sensor lock');
  });

  it('hides a quarry as one success would, but no pursuer and no racer', () => {
    const sight = { kind: 'contact', breaks: 'sight' };
    const table = locked().effect('Fox', sight);
    expect([table.field('Fox', 'escapeBonus'), table.vehicle('Hound').track.locks]).toEqual([1, []]);
    expect(table.refuses('Hound', 'ram', { target: 'Fox' })).toContain('lost contact');
    expect(refusal(table, 'Fox', sight)).toContain('No pursuer has Fox in sight');
    expect(refusal(duel(), 'Hound', sight)).toContain('Only a fleeing vehicle');
    expect(refusal(duel({}, {}, { mode: 'race' }), 'Fox', sight)).toContain('in a race');
  });
});

describe('a dead engine', () => {
  it('stops a car unharmed', () => {
    expect(duel().effect('Fox', { kind: 'stop' }, []).vehicle('Fox')).toMatchObject({
      status: 'stopped',
      damage: 0,
      track: { speed: 0 },
    });
  });

  it('has an aircraft land or crash', () => {
    const status = (dice) =>
      duel({ type: 'helicopter', speed: 50 }).effect('Fox', { kind: 'stop' }, dice).vehicle('Fox').status;
    expect([status([5, 2, 2]), status(times(6, 2))]).toEqual(['stopped', 'crashed']);
  });
});

describe('hindrance by 2', () => {
  const MOVES = { position: {}, drive: {}, crash: {}, ram: {}, shoot: {}, sensor: { target: 'Fox' } };

  it.each([
    { on: 'driving', holder: 'Hound', rolls: ['position', 'drive', 'crash', 'ram'] },
    { on: 'attacks', holder: 'Hound', rolls: ['shoot'] },
    { on: 'sight', holder: 'Fox', rolls: ['ram', 'shoot', 'sensor'] },
  ])('on $on bears on $rolls', ({ on, holder, rolls }) => {
    const scene = () => duel({}, { weapon: 'heavy pistol', distance: 5 });
    const hindered = scene().effect(holder, { kind: 'hinder', by: 2, on, lasts: 'sustained' });
    for (const [action, options] of Object.entries(MOVES)) {
      const change = hindered.check('Hound', action, options).tn - scene().check('Hound', action, options).tn;
      expect(change, action).toBe(rolls.includes(action) ? 2 : 0);
    }
  });

  it('on sight bears on Relocating', () => {
    const table = duel().set('Fox', { escapeBonus: 3 }).effect('Fox', { kind: 'hinder', by: 2, on: 'sight', lasts: 1 });
    expect(table.check('Hound', 'relocate').tn).toBe(2 - 1 + 3 + 2);
  });
});

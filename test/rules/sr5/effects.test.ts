import { describe, expect, it } from 'vitest';
import { hits } from '../kit.ts';
import { AMERICAR, at, opposing, stage, tactical } from './scenes.ts';

const refusalOf = (table, name, effect) =>
  table.refusal({ kind: 'effect', targets: [table.id(name)], effect, label: 'Effect' });
const ranges = (table, ...names) => names.map((name) => table.field(name, 'range'));

describe('a forced test', () => {
  const forced = (test, grade = 'average') => ({ kind: 'test', test, grade });

  it.each(Object.entries({ average: 2, hard: 3, extreme: 4 }))(
    'that is %s has threshold %i, with no terrain',
    (grade, threshold) => {
      const table = stage({ Q: AMERICAR, A: { ...AMERICAR, rig: 1 } }, { chase: { terrain: 'tight' } });
      expect(table.effect('Q', forced('driving', grade), hits(4, 8)).thrown()).toMatchObject([{ limit: 4, threshold }]);
      expect(table.effect('A', forced('crash', grade), hits(4, 9)).thrown()[0].threshold).toBe(threshold - 1);
    },
  );

  it('costs no action, is not the driving of the turn, and does not regain control', () => {
    const table = stage({ Q: { ...AMERICAR, control: 'uncontrolled' } }).effect('Q', forced('driving'), hits(2, 6));
    expect(table.person('Q').acted).toBe(0);
    expect(table.vehicle('Q').track).toMatchObject({ driven: false, control: 'uncontrolled' });
  });

  it('leaves a failed driving test to the GM, and crashes on a failed crash test', () => {
    const failed = stage({ Q: AMERICAR }).effect('Q', forced('driving'), hits(1, 8));
    expect([failed.vehicle('Q').status, failed.rolls()[0].offer.test]).toEqual(['in', 'crash']);
    const crashed = stage({ Q: { ...AMERICAR, surprised: true } }).effect('Q', forced('crash'));
    expect(crashed.vehicle('Q').status).toBe('crashed');
  });

  it('is refused for someone on foot or a vehicle that stands still', () => {
    const table = tactical({ Q: { stock: 'Pedestrian' }, A: { ...AMERICAR, speed: 0 } });
    expect(refusalOf(table, 'Q', forced('crash'))).toMatch(/on foot/);
    expect(refusalOf(table, 'A', forced('crash'))).toMatch(/standing still/);
  });
});

describe('a damage code', () => {
  const code = (typed) => ({ kind: 'damage', harm: { code: typed } });
  const crew = () => stage({ Q: { ...AMERICAR, passengers: [{ name: 'P', values: {} }] } });

  it('is resisted by a vehicle as a shot, which Armor can stop', () => {
    expect(
      crew()
        .effect('Q', code('9p ap -2'), hits(3, 11 + 6 - 2))
        .vehicle('Q').damage,
    ).toBe(6);
    expect(crew().effect('Q', code('5P'), []).facts('sr5-unharmed')).toHaveLength(1);
  });

  it("is resisted by a person behind the vehicle's Armor", () => {
    const table = crew().effect('P', code('8P'), hits(3, 3 + 9 + 6));
    expect([table.person('P').track.stun, table.vehicle('Q').damage]).toEqual([5, 0]);
  });

  it('wounds someone on foot', () => {
    const table = tactical({ Q: { stock: 'Pedestrian' } }).effect('Q', code('9P'), hits(4, 12));
    expect(table.person('Q').track.physical).toBe(5);
  });

  it('is refused with an example if it is of another edition, and on a wreck', () => {
    expect(refusalOf(crew(), 'Q', code('9M'))).toMatch(/such as 8P/);
    expect(refusalOf(crew().set('Q', { damage: 18 }), 'Q', code('9P'))).toMatch(/wrecked already/);
  });
});

describe('ground', () => {
  const ground = (steps) => ({ kind: 'ground', steps });
  const field = (options) => stage({ Q: AMERICAR, A: at('medium'), B: at('long') }, options);

  it("moves all of a quarry's links, and only its own of a pursuer", () => {
    expect(ranges(field().effect('Q', ground(1), []), 'A', 'B')).toEqual(['long', 'extreme']);
    expect(ranges(field().effect('Q', ground(-2), []), 'A', 'B')).toEqual(['short', 'short']);
    expect(ranges(field().effect('B', ground(1), []), 'A', 'B')).toEqual(['medium', 'medium']);
  });

  it('nets the steps of both sides, and uses no Acceleration', () => {
    const table = field().effect(['Q', 'A'], ground(-1), []);
    expect([...ranges(table, 'A', 'B'), table.field('Q', 'shifted')]).toEqual(['medium', 'medium', 0]);
    expect(field().effect(['Q', 'A', 'B'], ground(1), []).told()).toMatch(/No range of Q changes/);
  });

  it.each([
    { rolled: 1, status: 'in' },
    { rolled: 0, status: 'lost' },
  ])('past Extreme leaves a pursuer with $rolled hits $status', ({ rolled, status }) => {
    expect(field().effect('B', ground(-2), hits(rolled, 8)).vehicle('B').status).toBe(status);
  });

  it('gives the lead of a race to the nearest of those who pass', () => {
    const table = field({ chase: { mode: 'race' } }).effect('Q', ground(-3), []);
    expect(table.board().rows[0].vehicle).toBe(table.id('A'));
  });

  it('is refused in tactical combat', () => {
    expect(refusalOf(tactical({ Q: AMERICAR }), 'Q', ground(1))).toMatch(/metres, not ranges/);
  });
});

describe('contact', () => {
  const contact = (breaks) => ({ kind: 'contact', breaks });
  const locked = () =>
    stage({ Q: AMERICAR, A: { ...at('short'), mount: 'SMG' } }).now('A', 'sensor', { target: 'Q' }, [
      ...hits(2, 6),
      ...hits(0, 7),
    ]);

  it('breaks the locks on a vehicle, and is refused if there are none', () => {
    const table = locked();
    expect(opposing(table, 'A', 'shoot').dice).toBe(5);
    expect(opposing(table.effect('Q', contact('lock'), []), 'A', 'shoot').dice).toBe(7);
    expect(refusalOf(table, 'Q', contact('lock'))).toMatch(/Nobody has a lock/);
  });

  it('lets a quarry escape that is lost from sight, and means nothing for a pursuer or a racer', () => {
    expect(locked().effect('Q', contact('sight'), []).chase.outcome.kind).toBe('escaped');
    expect(refusalOf(locked(), 'A', contact('sight'))).toMatch(/Only a quarry/);
    const race = stage({ Q: AMERICAR, A: AMERICAR }, { chase: { mode: 'race' } });
    expect(refusalOf(race, 'Q', contact('sight'))).toMatch(/chase mode/);
  });
});

describe('a dead engine', () => {
  it('stops a quarry unharmed, so that it is caught', () => {
    const table = stage({ Q: AMERICAR, A: AMERICAR }).effect('Q', { kind: 'stop' }, []);
    expect([table.vehicle('Q').status, table.vehicle('Q').damage, table.chase.outcome.kind]).toEqual([
      'stopped',
      0,
      'caught',
    ]);
  });
});

describe('help and hindrance', () => {
  const ACTIONS = [['drive'], ['cut-off'], ['ram'], ['shoot'], ['sensor', { target: 'Q' }]];

  it.each([
    { who: 'A', on: 'driving', lost: [2, 2, 2, 0, 0] },
    { who: 'A', on: 'attacks', lost: [0, 0, 0, 2, 0] },
    { who: 'Q', on: 'sight', lost: [0, 0, 2, 2, 2] },
  ])("on $on of $who take $lost dice off A's test, Cut-Off, Ram, shot and lock", ({ who, on, lost }) => {
    const table = stage({ Q: AMERICAR, A: { ...at('short'), mount: 'SMG' } });
    const dice = () => ACTIONS.map(([action, options]) => table.check('A', action, options).dice);
    const before = dice();
    table.effect(who, { kind: 'hinder', by: 2, on, lasts: 'sustained' }, []);
    expect(dice().map((left, index) => before[index] - left)).toEqual(lost);
  });

  it('on sight count in the test to keep a quarry in sight', () => {
    const table = stage({ Q: AMERICAR, A: at('extreme') });
    table.effect('Q', { kind: 'hinder', by: 3, on: 'sight', lasts: 'roll' }, []);
    expect(table.now('Q', 'break-away', {}, [...hits(2, 8), ...hits(1, 5)]).thrown()[1].dice).toBe(5);
  });
});

import { describe, expect, it } from 'vitest';
import { hits, scripted, successes, times } from '../kit.ts';
import { refusal, STAGES, sr2, sr3, sr5 } from './scenes.ts';

const grenade = { weapon: 'grenade', target: 'Cop' };
const dee = { throwing: 4, grenades: 2 };

describe('a grenade in SR5', () => {
  const thrower = { ...dee, agility: 5 };

  it('bursts on its target at 3 hits, and the vehicle and its driver resist 16P, AP -2', () => {
    const table = sr5({ dee: thrower }).now('Dee', 'shoot', grenade, [hits(3, 4 + 5 - 2), hits(6, 15), hits(15, 16)]);

    expect(table.thrown()[0]).toMatchObject({ dice: 7, threshold: 3 });
    expect(table.vehicle('Cop').damage).toBe(16 - 6);
    expect(table.field('Cop', 'physical')).toBe(1);
    expect(table.field('Dee', 'grenades')).toBe(1);
  });

  it('falls wide of a moving vehicle on a miss', () => {
    const table = sr5({ dee: thrower }).now('Dee', 'shoot', grenade, hits(2, 7));

    expect(table.told()).toMatch(/falls wide of Cop/);
    expect(table.vehicle('Cop').damage).toBe(0);
  });

  it('scatters 1D6 metres less the hits on a miss at one that stands, and loses 2 DV a metre', () => {
    const table = sr5({ dee: thrower });
    table.chase.mode = 'tactical';
    table.set('Van', { speed: 0 }).set('Cop', { speed: 0, distance: 3 });
    table.now('Dee', 'shoot', grenade, [hits(2, 4 + 5), 5, hits(6, 15), hits(10, 16)]);

    expect(table.vehicle('Cop').damage).toBe(16 - 2 * 3 - 6);
  });

  it('has ranges of Strength × 2, 4, 6 and 10', () => {
    const at13Meters = (strength) => sr5({ dee: { ...thrower, strength }, cop: { range: 'medium' } });

    expect([7, 4, 3, 2].map((strength) => at13Meters(strength).check('Dee', 'shoot', grenade).dice)).toEqual([
      7, 6, 4, 1,
    ]);
    expect(refusal(at13Meters(1), 'shoot', grenade)).toMatch(/13 m away, and Dee throws 10 m/);
  });
});

describe.each([
  ['SR3', sr3],
  ['SR2', sr2],
])('a grenade in %s', (_, stage) => {
  it('is TN 4, 5, 8 and 9 out to Strength × 3, 5, 10 and 20', () => {
    const targets = [7, 4, 2, 1].map(
      (strength) => stage({ dee: { ...dee, strength } }).check('Dee', 'shoot', grenade).tn,
    );

    expect(targets).toEqual([4, 5, 8, 9]);
  });

  it('falls wide with no success, and takes half of a Combat Pool of 4 unless told otherwise', () => {
    const table = stage({ dee }).now('Dee', 'shoot', grenade, times(4 + 2, 2));

    expect(table.told()).toMatch(/falls wide of Cop/);
    expect(table.field('Dee', 'grenades')).toBe(1);
  });

  it('scatters 1D6 metres less 2 for each success', () => {
    const table = stage({ dee: { ...dee, strength: 7 }, cop: { armor: 12 } });
    table.dice = scripted(5, times(200, 3));

    table.now('Dee', 'shoot', { ...grenade, pool: 0, rolled: successes(1, 4) });

    expect(table.facts('crew-grenade').at(-1).meters).toBe(3);
  });
});

it('is resisted as gunfire in SR3: a car faces half the Power, a level lower', () => {
  const table = sr3({ dee: { ...dee, strength: 7 } }).now('Dee', 'shoot', { ...grenade, pool: 0 }, [
    successes(3, 4),
    successes(3, 3),
  ]);

  expect(table.thrown()[1]).toMatchObject({ dice: 3, tn: 5 });
  expect(table.vehicle('Cop').damage).toBe(3);
});

it('uses up one of the attacks that the SR2 Position Test allows', () => {
  const table = sr2({ dee }).now('Dee', 'shoot', grenade);

  expect(table.person('Dee').track.attacks).toBe(1);
});

describe.each(Object.entries(STAGES))('grenades in %s', (edition, stage) => {
  it('run out, and are not thrown by someone who was given none', () => {
    const spent = stage({ dee });
    spent.person('Dee').track.grenadesThrown = 2;
    expect(refusal(spent, 'shoot', grenade)).toMatch(/no grenade left.*field:grenades/);
    expect(refusal(stage(), 'shoot', grenade)).toMatch(/no grenade\..*field:grenades/);
  });

  it("take none of a gun's options", () => {
    const option = edition === 'sr5' ? { fire: 'burst' } : { rounds: 3 };

    expect(refusal(stage({ dee }), 'shoot', { ...grenade, ...option })).toMatch(
      /is thrown, so leave out (fire|rounds)/,
    );
  });
});

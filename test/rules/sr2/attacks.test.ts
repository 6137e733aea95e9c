import { describe, expect, it } from 'vitest';
import { times } from '../kit.ts';
import { faces, RULESETS, vanAndBike } from './setup.ts';

/** The van has a samurai aboard, who acts first and may attack twice. The bike is 10 m behind. */
function gunfight(ruleset, { gunner, van, bike } = {}) {
  const passengers = [{ name: 'Sam', values: { firearms: 4, weapon: 'assault rifle', ...gunner } }];
  return vanAndBike(ruleset, { van: { speed: 65, passengers, ...van }, bike })
    .turn({ Van: ['fight', 2], Bike: ['pursue', 1] })
    .set('Bike', { distance: 10 })
    .set('Sam', { initiative: 35 });
}

describe('weapon-resistance (SR2 p. 108)', () => {
  it('standard: a rifle leaves the bike Serious, and it crashes at its speed from before the hit', () => {
    const table = gunfight('standard').act(
      'Sam',
      'shoot',
      { rounds: 1 },
      [faces(4, 2), 3, times(5, 5), 17, 2, 2, 2].flat(),
    );
    expect(table.made().slice(1)).toEqual([
      ['Resist 8M', 1, 8],
      ['Crash Test (damage)', 5, 6],
      ['Resist 6S', 1, 6],
      ['Resist 6S', 3, 6],
    ]);
    expect(table.rolls()[1].outcome).toEqual(['Serious damage: 0 -> 6 of 10 boxes']);
    expect([table.vehicle('Bike').status, table.person('Bike').track.physical]).toEqual(['wrecked', 6]);
  });

  it('book: the same shot leaves it Moderate, with no Crash Test', () => {
    const table = gunfight('book').act('Sam', 'shoot', { rounds: 1 }, [faces(4, 2), 3].flat());
    expect(table.made().slice(1)).toEqual([['Resist 8L', 1, 7]]);
    expect([table.vehicle('Bike').damage, table.person('Bike').track.physical]).toEqual([3, 0]);
  });

  it.each([
    ['standard', 'heavy pistol', [], 3, 6, ['Resist 9M', 6, 9]],
    ['book', 'heavy pistol', [], 3, 6, ['Resist 9L', 6, 2]],
    ['standard', 'heavy pistol', [], 4, 12, ['Resist 9M', 10, 9]],
    ['book', 'heavy pistol', [], 4, 12, undefined],
    ['book', 'assault rifle', [], 1, 8, undefined],
    ['book', 'light pistol', [], 1, 0, undefined],
    ['book', 'light pistol', ['APDS'], 1, 0, ['Resist 6L', 1, 5]],
    ['book', 'light pistol', ['called shot'], 1, 0, ['Resist 6L', 1, 5]],
    ['book', 'missile launcher', [], 4, 6, ['Resist 16D', 7, 6]],
    ['standard', 'assault rifle', [], 2, 0, ['Resist 11S', 2, 11]],
  ])('%s: a %s with %j at Body %i, Armor %i', (ruleset, weapon, conditions, body, armor, resistance) => {
    const table = gunfight(ruleset, { bike: { body, armor } });
    table.act('Sam', 'shoot', { weapon, conditions, rolled: faces(4, 1) });
    expect(table.made()[1]).toEqual(resistance);
  });

  it('only the book lets a rigger put Control Pool into it', () => {
    const asked = (ruleset) =>
      gunfight(ruleset, { bike: { rig: 1 } }).act('Sam', 'shoot', { weapon: 'heavy pistol', rolled: faces(4, 1) });
    expect(RULESETS.map((ruleset) => asked(ruleset).prompts()[0]?.ask.pool.max)).toEqual([undefined, 5]);
  });
});

describe.each(RULESETS)('shooting, %s', (ruleset) => {
  it.each([
    [5, 0],
    [10, 2],
    [11, 4],
    [15, 4],
    [16, 6],
  ])('from a standstill at speed %i is %i harder', (speed, modifier) => {
    const table = gunfight(ruleset).set('Van', { stopped: true }).set('Bike', { speed });
    expect(table.figures('Sam', 'shoot', { rounds: 1 }).tn).toBe(4 + modifier);
  });

  it.each([
    [15, 4],
    [16, 5],
    [100, 6],
    [250, 9],
  ])('an assault rifle at %i m is TN %i', (distance, tn) => {
    expect(gunfight(ruleset).set('Bike', { distance }).figures('Sam', 'shoot', { rounds: 1 }).tn).toBe(tn);
  });

  it('has no shot beyond extreme range, and does no Stun damage to a vehicle', () => {
    expect(gunfight(ruleset).set('Bike', { distance: 251 }).refuses('Sam', 'shoot')).toContain('reaches 250 m');
    const table = gunfight(ruleset).set('Sam', { stunAmmo: true }).act('Sam', 'shoot', {}, faces(4, 4));
    expect(table.rolls()[0].outcome[0]).toContain('ignore Stun');
  });

  it('uses Gunnery for a mounted weapon, and Combat Pool up to the skill', () => {
    const table = gunfight(ruleset, { gunner: { gunnery: 2 } });
    expect(table.figures('Sam', 'shoot', { weapon: 'mounted LMG', rounds: 1, pool: 2 })).toEqual({ dice: 4, tn: 4 });
    expect(table.refuses('Sam', 'shoot', { weapon: 'mounted LMG', pool: 3 })).toContain('at most 2');
  });

  it('counts a phase as one attack, however many shots it holds', () => {
    const table = gunfight(ruleset, { gunner: { weapon: 'heavy pistol' } });
    const tns = times(4, 0).map(() => table.act('Sam', 'shoot', {}, times(4, 2)).made()[0][2]);
    expect(tns).toEqual([5, 6, 5, 6]);
    expect(table.refuses('Sam', 'shoot')).toContain('has used the 2 attacks');
    expect(table.refuses('Bike', 'shoot', { weapon: 'shotgun' })).toContain('allows no attack');
  });

  it('lets an exposed rider resist with Body and Combat Pool, less ballistic armor', () => {
    const table = gunfight(ruleset, { bike: { driverBody: 4, ballistic: 3 } });
    table
      .act('Sam', 'shoot', { rounds: 1, conditions: ['exposed rider'] }, faces(4, 2))
      .answer({ pool: 2 }, faces(6, 4));
    expect(table.made()).toEqual([['Resist 8M', 6, 5]]);
    expect([table.person('Bike').track.physical, table.vehicle('Bike').damage]).toEqual([1, 0]);
  });
});

describe('ram-method (SR2 p. 107)', () => {
  const alongside = (ruleset, successes = 2) =>
    vanAndBike(ruleset, { van: { stock: 'Mitsubishi Nightsky' } })
      .turn({ Van: ['flee', successes], Bike: ['pursue', 0] })
      .set('Bike', { distance: 1 })
      .set('Van', { initiative: 25 });

  it('standard: the limousine deals 7S and takes nothing, and the bike makes a Crash Test', () => {
    const table = alongside('standard').act('Van', 'ram', {}, [faces(4, 1), 2, times(3, 2), faces(5, 1)].flat());
    expect(table.made()).toEqual([
      ['Ram Bike', 4, 5],
      ['Resist 7S', 1, 7],
      ['Resist 7S', 3, 7],
      ['Crash Test (rammed)', 5, 3 + 3 + 3],
    ]);
    expect(table.vehicle('Van').damage).toBe(0);
  });

  it('standard: a rammer that takes Serious damage makes a Crash Test too, and a miss does nothing', () => {
    const table = alongside('standard').set('Bike', { initiative: 30 });
    expect(table.act('Bike', 'ram', {}, times(5, 2)).made()).toHaveLength(1);
    table
      .set('Van', { initiative: 1 })
      .act('Bike', 'ram', {}, [faces(5, 1), 2, faces(3, 3), faces(5, 1), faces(4, 1)].flat());
    expect(
      table
        .made()
        .map(([title]) => title)
        .slice(-2),
    ).toEqual(['Crash Test (damage)', 'Crash Test (rammed)']);
  });

  it.each([
    [2, 1, ['Bike']],
    [1, 1, []],
    [0, 1, ['Van']],
  ])('book: 6 dice at TN 3 against 3 at TN 8; %i to %i tests %j', (own, theirs, tested) => {
    const table = alongside('book');
    const crashDice = tested.flatMap((name) => times(name === 'Bike' ? 5 : 4, 5));
    table.act('Van', 'ram', {}, [faces(6, own), faces(3, theirs), crashDice].flat());
    expect(table.made().slice(0, 2)).toEqual([
      ['Ram Bike', 6, 3],
      ['Hold off Van', 3, 8],
    ]);
    expect(
      table
        .rolls()
        .slice(2)
        .map(({ who }) => who),
    ).toEqual(tested);
    expect(table.vehicle('Bike').damage).toBe(0);
  });

  it('control-action: only the book asks for an attack allowance', () => {
    expect(alongside('standard', 1).figures('Van', 'ram').tn).toBe(5);
    expect(alongside('book', 1).refuses('Van', 'ram')).toContain('allows no attack');
  });

  it.each(RULESETS)('%s: needs a gap of 1 m or less', (ruleset) => {
    expect(alongside(ruleset).set('Bike', { distance: 2 }).refuses('Van', 'ram')).toContain('2 m away');
  });
});

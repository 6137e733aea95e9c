import { describe, expect, it } from 'vitest';
import { successes, times } from '../kit.ts';
import { gunfight, openTurn, RULESETS } from './scenes.ts';

const ONE_ROUND = { rounds: 1 };

describe('a vehicle under fire (SR2 p. 108)', () => {
  it('standard: a rifle leaves the bike Serious, and it crashes at its speed from before the hit', () => {
    const [shot, bike, test, wreck, rider] = [successes(2, 4), [3], times(5, 5), [17], times(3, 2)];
    const table = gunfight('standard').act('Sam', 'shoot', ONE_ROUND, [shot, bike, test, wreck, rider].flat());
    expect(table.thrown().slice(1)).toEqual([
      { title: 'Resist 8M', dice: 1, tn: 8 },
      { title: 'Crash Test (damage)', dice: 5, tn: 6 },
      { title: 'Resist 6S', dice: 1, tn: 6 },
      { title: 'Resist 6S', dice: 3, tn: 6 },
    ]);
    expect(table.rolls()[1].outcome).toEqual(['Serious damage: 0 -> 6 of 10 boxes']);
    expect([table.vehicle('Bike').status, table.person('Bike').track.physical]).toEqual(['wrecked', 6]);
  });

  it('book: the same shot leaves it Moderate, with no Crash Test', () => {
    const table = gunfight('book').act('Sam', 'shoot', ONE_ROUND, [successes(2, 4), 3].flat());
    expect(table.thrown().slice(1)).toEqual([{ title: 'Resist 8L', dice: 1, tn: 7 }]);
    expect([table.vehicle('Bike').damage, table.person('Bike').track.physical]).toEqual([3, 0]);
  });

  it.each([
    ['standard', 'heavy pistol', [], 3, 6, { title: 'Resist 9M', dice: 6, tn: 9 }],
    ['book', 'heavy pistol', [], 3, 6, { title: 'Resist 9L', dice: 6, tn: 2 }],
    ['standard', 'heavy pistol', [], 4, 12, { title: 'Resist 9M', dice: 10, tn: 9 }],
    ['book', 'assault rifle', [], 1, 7, { title: 'Resist 11M', dice: 4, tn: 3 }],
    ['book', 'light pistol', ['APDS'], 1, 0, { title: 'Resist 6L', dice: 1, tn: 5 }],
    ['book', 'light pistol', ['called shot'], 1, 0, { title: 'Resist 6L', dice: 1, tn: 5 }],
    ['book', 'missile launcher', [], 4, 6, { title: 'Resist 16D', dice: 7, tn: 6 }],
    ['standard', 'assault rifle', [], 2, 0, { title: 'Resist 11S', dice: 2, tn: 11 }],
  ])('%s: a %s with %j at Body %i, Armor %i', (ruleset, weapon, conditions, body, armor, resistance) => {
    const table = gunfight(ruleset, { bike: { body, armor } });
    expect(table.act('Sam', 'shoot', { weapon, conditions, rolled: successes(1, 4) }).thrown()[1]).toEqual(resistance);
  });

  it.each([
    ['book', { weapon: 'heavy pistol' }, 12, 'its Armor stops the shot'],
    ['book', { weapon: 'assault rifle' }, 8, 'its Armor stops the shot'],
    ['book', { weapon: 'light pistol' }, 0, 'a Light weapon cannot harm a vehicle'],
    ['book', { stunAmmo: true }, 0, 'vehicles ignore Stun damage'],
    ['standard', { stunAmmo: true }, 0, 'vehicles ignore Stun damage'],
  ])('%s: %j does nothing to Armor %i, so it is no button and takes no Karma', (ruleset, weapon, armor, why) => {
    const table = gunfight(ruleset, { bike: { armor, type: 'car' }, gunner: { karma: 2, luck: 'always' } }).set(
      'Sam',
      weapon,
    );
    const atBody = table.buttons('Sam').filter(({ label }) => /^Shoot(?!.*tire)/.test(label));
    expect([table.preview('Sam', 'shoot').chance, atBody]).toEqual([0, []]);
    expect(table.act('Sam', 'shoot', {}, successes(1, 4)).told()).toBe(`Hits, to no effect: ${why}`);
  });

  it('offers a shot at the rider of a bike that the weapon cannot harm', () => {
    const labels = (ruleset) => gunfight(ruleset, { gunner: { weapon: 'light pistol' } }).buttons('Sam')[0];
    expect(RULESETS.map(labels)).toMatchObject([{ label: 'Shoot Bike' }, { label: 'Shoot Bike (rider)' }]);
  });

  it.each([
    ['standard', [], 'Hits with 9S'],
    ['book', [], 'Hits with 9M'],
    ['book', ['exposed rider'], 'Hits with 9S'],
  ])('%s: a called shot with %j adds a level to 9M', (ruleset, more, told) => {
    const options = { weapon: 'heavy pistol', conditions: ['called shot', ...more], rolled: successes(1, 4) };
    expect(gunfight(ruleset).act('Sam', 'shoot', options).rolls()[0].outcome).toEqual([told]);
  });

  it.each([
    ['standard', 'assault cannon', 'called shot', 'would add nothing'],
    ['standard', 'light pistol', 'APDS', 'APDS only lets'],
    ['book', 'heavy pistol', 'APDS', 'APDS only lets'],
  ])('%s: refuses a %s with %s, which would change nothing', (ruleset, weapon, condition, cause) => {
    expect(gunfight(ruleset).refuses('Sam', 'shoot', { weapon, conditions: [condition] })).toContain(cause);
  });

  it('never refuses a shot for APDS that the seat has for good', () => {
    expect(gunfight('standard', { gunner: { apds: true } }).preview('Sam', 'shoot').label).toBe('Shoot Bike');
  });

  it('asks for no pool dice that could not lower the damage', () => {
    const bike = { rig: 1, skill: 1 };
    const table = gunfight('book', { bike, gunner: { firearms: 9, weapon: 'missile launcher' } });
    expect(table.act('Sam', 'shoot', { rolled: successes(9, 9) }).thrown()[1].title).toBe('Resist 16D');
  });

  it('only the book lets a rigger put Control Pool into it', () => {
    const asked = (ruleset) =>
      gunfight(ruleset, { bike: { rig: 1 } }).act('Sam', 'shoot', { weapon: 'heavy pistol', rolled: successes(1, 4) });
    expect(RULESETS.map((ruleset) => asked(ruleset).prompts()[0]?.ask.pool.max)).toEqual([undefined, 5]);
  });

  it('counts each number of successes against its own resistance', () => {
    // Two dice at TN 4. One success is shrugged off by 3 of 3 dice at TN 6, and two by no roll.
    const table = gunfight('standard', { gunner: { firearms: 2, weapon: 'light pistol' }, bike: { body: 3 } });
    const chance = (1 / 2) * (1 - 1 / 6 ** 3) + 1 / 4;
    expect(table.set('Bike', { distance: 5 }).preview('Sam', 'shoot').chance).toBeCloseTo(chance, 10);
  });

  it('promises nothing against a rider whose monitor is full', () => {
    const table = gunfight('standard').set('Bike', { physical: 10 });
    expect(table.preview('Sam', 'shoot', { conditions: ['exposed rider'] }).chance).toBe(0);
  });

  it('promises damage, and not a hit', () => {
    // One die hits at TN 4. Two net successes against it stage 6L away, so all 3 dice must reach TN 6.
    const table = gunfight('standard', { gunner: { firearms: 1, weapon: 'light pistol' }, bike: { body: 3 } });
    expect(table.set('Bike', { distance: 5 }).preview('Sam', 'shoot').chance).toBeCloseTo((1 - 1 / 6 ** 3) / 2, 10);
  });
});

describe('weapon ranges (SR2 p. 88)', () => {
  it.each([
    ['light pistol', 5, 15, 30, 50],
    ['heavy pistol', 5, 20, 40, 60],
    ['submachine gun', 10, 40, 80, 150],
    ['shotgun', 10, 20, 50, 100],
    ['assault rifle', 15, 40, 100, 250],
    ['sporting rifle', 30, 60, 150, 300],
    ['sniper rifle', 40, 80, 200, 400],
    ['light machine gun', 20, 40, 80, 150],
    ['medium machine gun', 40, 150, 300, 500],
    ['heavy machine gun', 40, 150, 400, 800],
    ['assault cannon', 50, 150, 450, 1300],
    ['grenade launcher', 50, 100, 150, 300],
    ['missile launcher', 70, 150, 450, 1500],
  ])('a %s is TN 4 to %i m, 5 to %i, 6 to %i and 9 to %i', (weaponClass, short, medium, long, extreme) => {
    const table = gunfight('standard').set('Sam', { weaponClass });
    const tn = (distance) => table.set('Bike', { distance }).check('Sam', 'shoot', ONE_ROUND).tn;
    expect([short, short + 1, medium, medium + 1, long, long + 1, extreme].map(tn)).toEqual([4, 5, 5, 6, 6, 9, 9]);
    expect(table.set('Bike', { distance: extreme + 1 }).refuses('Sam', 'shoot')).toContain(`reaches ${extreme} m`);
  });
});

describe.each(RULESETS)('shooting (SR2 pp. 89, 106-108), %s', (ruleset) => {
  it.each([
    [5, 0],
    [6, 2],
    [10, 2],
    [11, 4],
    [15, 4],
    [16, 6],
  ])('from a standstill at speed %i is %i harder', (speed, modifier) => {
    const table = gunfight(ruleset).set('Van', { stopped: true }).set('Bike', { speed });
    expect(table.check('Sam', 'shoot', ONE_ROUND).tn).toBe(4 + modifier);
  });

  it.each([
    ['smartlink', -2],
    ['laser sight', -1],
    ['aimed', -1],
    ['partial cover', 4],
    ['blind fire', 8],
    ['called shot', 4],
  ])('%s adds %i', (condition, modifier) => {
    expect(gunfight(ruleset).check('Sam', 'shoot', { ...ONE_ROUND, conditions: [condition] }).tn).toBe(4 + modifier);
  });

  it('takes no more aim than the shooter has had Simple Actions for', () => {
    expect(gunfight(ruleset).refuses('Sam', 'shoot', { conditions: ['aimed three times'] })).toContain(
      'no time to aim',
    );
  });

  it('is +2 at a second target in the phase, and +1 for the second shot', () => {
    const table = gunfight(ruleset, { gunner: { weapon: 'heavy pistol' } }).add('Cop', 'pursuing', { distance: 10 });
    table.act('Sam', 'shoot', { target: 'Bike' }, times(4, 2));
    expect(table.check('Sam', 'shoot', { target: 'Cop' }).tn).toBe(5 + 2 + 1);
  });

  it('uses Gunnery for a mounted weapon, and Combat Pool up to the skill', () => {
    const table = gunfight(ruleset, { gunner: { gunnery: 2 } });
    expect(table.check('Sam', 'shoot', { weapon: 'mounted LMG', rounds: 1, pool: 2 })).toEqual({ dice: 4, tn: 4 });
    expect(table.refuses('Sam', 'shoot', { weapon: 'mounted LMG', pool: 3 })).toContain('at most 2');
  });

  it('counts a phase as one attack, however many shots it holds, and starts afresh each turn', () => {
    const table = gunfight(ruleset, { gunner: { weapon: 'heavy pistol' } });
    const tns = times(4, 0).map(() => table.act('Sam', 'shoot', {}, times(4, 2)).thrown()[0].tn);
    expect(tns).toEqual([5, 6, 5, 6]);
    expect(table.refuses('Sam', 'shoot')).toContain('has used the 2 attacks');
    expect(table.refuses('Bike', 'shoot', { weapon: 'shotgun' })).toContain('allows no attack');
    openTurn(table, { Van: ['fight', 1], Bike: ['pursue', 0] });
    expect(table.check('Sam', 'shoot').tn).toBe(5);
  });

  it('lets an exposed rider resist with Body and Combat Pool, less ballistic armor', () => {
    const table = gunfight(ruleset, { bike: { driverBody: 4, ballistic: 3 } });
    table.act('Sam', 'shoot', { rounds: 1, conditions: ['exposed rider'] }, successes(2, 4));
    expect(table.answer({ pool: 2 }, successes(4, 6)).thrown()).toEqual([{ title: 'Resist 8M', dice: 6, tn: 5 }]);
    expect([table.person('Bike').track.physical, table.vehicle('Bike').damage]).toEqual([1, 0]);
  });
});

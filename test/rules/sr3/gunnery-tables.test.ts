/** Plays every cell of the tables for gunfire (SR3 pp. 149-153, Rigger 2). */

import { describe, expect, it } from 'vitest';
import { duel } from './scenes.ts';

const shotTn = (table, options) => table.check('Hound', 'shoot', options).tn;

it.each(
  Object.entries({
    'light pistol': [5, 15, 30, 50],
    'heavy pistol': [5, 20, 40, 60],
    'submachine gun': [10, 40, 80, 150],
    shotgun: [10, 20, 50, 100],
    'assault rifle': [50, 150, 350, 550],
    'sporting rifle': [100, 250, 500, 750],
    'sniper rifle': [150, 300, 700, 1000],
    'light machine gun': [75, 200, 400, 800],
    'medium machine gun': [80, 250, 750, 1200],
    'heavy machine gun': [80, 250, 800, 1500],
    'assault cannon': [100, 300, 900, 2400],
    'grenade launcher': [50, 100, 150, 300],
    'missile launcher': [150, 450, 1200, 3000],
  }),
)('ends the range bands of the %s at %j metres', (weaponClass, [short, medium, long, extreme]) => {
  // At a crawl nothing counts but the range.
  const table = duel({ speed: 1 }, { speed: 1, weaponClass });
  const at = (distance) => shotTn(table.set('Hound', { distance }));
  expect([short, short + 1, medium, medium + 1, long, long + 1, extreme].map(at)).toEqual([4, 5, 5, 6, 6, 9, 9]);
  expect(table.set('Hound', { distance: extreme + 1 }).refuses('Hound', 'shoot')).toContain('out of range');
});

describe('a shot by eye, at TN 9 for extreme range and +2 for a hand-held gun', () => {
  const pistol = { weapon: 'heavy pistol', distance: 60 };

  it.each([
    { size: 0, types: ['pedestrian', 'motorcycle', 'ultralight'] },
    { size: -1, types: ['car', 'sports-car', 'van', 'hovercraft', 'motorboat', 'racing-boat'] },
    { size: -2, types: ['helicopter', 'small-airplane'] },
    { size: -3, types: ['heavy-truck', 'tractor-trailer', 'tracked', 'yacht', 'lav', 'fighter-jet'] },
    { size: -6, types: ['train', 'large-airplane', 'lta', 'suborbital', 'semiballistic'] },
  ])('is $size at $types', ({ size, types }) => {
    const tn = (type) => shotTn(duel({ type, speed: 5, quickness: 5 }, { ...pistol, speed: 5 }));
    expect(types.map(tn)).toEqual(types.map(() => 11 + size));
  });

  it('is +1 at a drone up to Body 2', () => {
    expect([2, 3].map((body) => shotTn(duel({ pilot: 2, body }, pistol)))).toEqual([12, 10]);
  });

  it.each(
    Object.entries({
      smartlink: -2,
      'laser sight': -1,
      aimed: -1,
      'partial cover': 4,
      'blind fire': 8,
      'called shot': 4,
      'moving toward': -1,
      'moving away': 1,
    }),
  )('counts %s as %i', (condition, modifier) => {
    expect(shotTn(duel({}, pistol), { conditions: [condition] })).toBe(10 + modifier);
  });

  it('is -1 at what stands still, and +2 at someone who runs', () => {
    const onFoot = { stock: 'Pedestrian', quickness: 3 };
    const tn = (speed) => shotTn(duel({ ...onFoot, speed }, { ...onFoot, ...pistol, speed: 0 }));
    expect([0, 3, 4].map(tn)).toEqual([8, 9, 11]);
  });

  it('takes the rows for vehicles from a speed of 5', () => {
    expect([4, 5].map((speed) => shotTn(duel({ speed: 4 }, { ...pistol, speed })))).toEqual([9, 10]);
  });

  it('is +2 at a second target, on top of the recoil', () => {
    const table = duel({}, pistol).now('Hound', 'shoot', {}, [2, 2, 2]);
    // The driver is no car, so its -1 goes.
    expect(shotTn(table, { conditions: ['at the driver'] })).toBe(11 + 2 + 1);
  });

  it('takes 2 off the recoil on a pintle mount', () => {
    const table = duel({}, { ...pistol, weaponMode: 'burst', weaponMount: 'pintle' });
    expect(shotTn(table)).toBe(9 - 1 + 3 - 2);
  });
});

describe('what reaches a vehicle', () => {
  const hit = (weapon, armor) =>
    duel({ armor }, { ...weapon, distance: 0 })
      .now('Hound', 'shoot', { rolled: [17, 2, 2] })
      .facts('sr3-shot-hit')[0];

  it.each([
    { weapon: { weaponPower: 9 }, armor: 3, effect: 'vehicle', faces: { power: 4, level: 'L' } },
    { weapon: { weaponPower: 9 }, armor: 4, effect: 'armor' },
    { weapon: { weaponPower: 9, weaponMode: 'burst' }, armor: 4, effect: 'armor' },
    {
      weapon: { weaponPower: 9, antiVehicle: true },
      armor: 17,
      effect: 'anti-vehicle',
      faces: { power: 9, level: 'M' },
    },
    { weapon: { weaponPower: 9, antiVehicle: true }, armor: 18, effect: 'armor' },
    { weapon: { weaponLevel: 'L' }, armor: 0, effect: 'light' },
    { weapon: { stunAmmo: true }, armor: 0, effect: 'stun' },
  ])('is decided as $effect for $weapon at Armor $armor', ({ weapon, armor, effect, faces }) => {
    expect(hit(weapon, armor)).toMatchObject({ effect, faces });
  });
});

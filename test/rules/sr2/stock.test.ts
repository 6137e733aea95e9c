import { expect, it } from 'vitest';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { Table } from '../kit.ts';

it.each([
  ['Chrysler-Nissan Jackrabbit', 'Car', 3, 25, 75, 1, 0, 5, 1],
  ['Ford Americar', 'Car', 4, 35, 105, 2, 0, 2, 2],
  ['Toyota Elite', 'Car', 4, 40, 120, 4, 0, 2, 4],
  ['Eurocar Westwind 2000', 'Car', 3, 70, 210, 2, 0, 2, 3],
  ['Mitsubishi Nightsky', 'Car', 4, 45, 120, 5, 3, 4, 4],
  ['Chrysler-Nissan Patrol-1', 'Car', 4, 60, 180, 3, 6, 4, 3],
  ['Ares Citymaster', 'Car', 4, 30, 120, 4, 12, 5, 3],
  ['Dodge Scoot', 'Bike', 3, 20, 60, 1, 0, 4, 0],
  ['Yamaha Rapier', 'Bike', 3, 65, 195, 1, 0, 1, 1],
  ['Harley Scorpion', 'Bike', 4, 50, 150, 3, 3, 2, 2],
  ['GMC Riverine', 'Motorboat', 3, 30, 90, 4, 6, 5, 2],
  ['Hughes WK-2 Stallion', 'Rotorcraft', 5, 170, 250, 4, 0, 3, 3],
  ['Northrup Wasp', 'Rotorcraft', 3, 65, 130, 1, 0, 3, 0],
  ['Spotter drone', 'Winged', 3, 35, 100, 2, 0, 3, 2],
  ['Patrol vehicle drone', 'Car', 3, 35, 70, 3, 6, 3, 2],
])('the %s has its printed ratings (SR2 pp. 264-265)', (stock, skill, ...ratings) => {
  const table = Table.oneOff(SR2, { stock, skill: 4 });
  const keys = ['handling', 'speed', 'topSpeed', 'body', 'armor', 'signature', 'autopilot'];
  expect(keys.map((key) => table.field('Solo', key))).toEqual(ratings);
  expect(table.preview('Solo', 'drive').check.dice).toEqual([{ label: skill, value: 4 }]);
});

it('a vehicle with one Speed cruises at a third of it', () => {
  expect(new Table(SR2).add('Van', 'fleeing', { topSpeed: 100 }).field('Van', 'speed')).toBe(33);
});

import { expect, it } from 'vitest';
import { mergeSheet } from '../../src/commands/saved/merge.ts';
import { editionById } from '../../src/rules/editions.ts';
import { readSheet } from '../../src/sheets/read.ts';
import { chummerSave, DRONE, gun, REVOLVER } from './fixtures.ts';

const merge = (changes, saved = []) =>
  mergeSheet(editionById('sr5'), readSheet(Buffer.from(chummerSave(changes))), saved);

it('keeps what was added to a character from 0.1.0, and asks again about what that made a car of', () => {
  const changes = { vehicles: { vehicle: ['Whatsit', 'Doodad'].map((name) => ({ ...DRONE, guid: name, name })) } };
  const { driver, vehicles } = merge(changes);
  const { sheet: _, ...bare } = driver;
  const old = [
    { ...bare, values: { ...driver.values, reaction: 4, sunglasses: true } },
    ...['car', 'walker'].map((type, at) => {
      const { values, source, ...rest } = vehicles[at];
      return { ...rest, values: { ...values, type }, source: { ...source, values: undefined } };
    }),
  ];

  const again = merge(changes, old);

  expect(again.driver.values).toMatchObject({ reaction: 5, sunglasses: true });
  expect(again.vehicles.map(({ values }) => values.type)).toEqual([undefined, 'walker']);
  expect(again.news.changed).toContain('Zoë: reaction 4 → 5');
});

it('follows the sheet again once a value is set back to it', () => {
  const { driver } = merge({});
  const armored = (armor) => ({ armors: { armor: { name: 'Coat', armor, equipped: 'True' } }, improvements: '' });
  const byHand = { ...driver, values: { ...driver.values, driverArmor: 9 } };

  const agreeing = merge(armored(9), [byHand]).driver;

  expect(merge(armored(11), [byHand]).driver.values.driverArmor).toBe(9);
  expect(merge(armored(11), [agreeing]).driver.values.driverArmor).toBe(11);
});

it('numbers guns that share a name, and names one that is out of range or one too many', () => {
  const spares = Array.from({ length: 20 }, (_, at) => gun(`Spare ${at}`, 'Holdouts', '6P'));
  const weapon = [
    REVOLVER,
    { ...REVOLVER, damage: '8P' },
    gun('Wonder', 'Holdouts', '7P', { accuracy: 40 }),
    ...spares,
  ];

  const { driver, notes } = merge({ weapons: { weapon } });

  expect(driver.values.guns.slice(0, 3).map(({ name }) => name)).toEqual(['Thumper', 'Thumper 2', 'Spare 0']);
  expect(driver.values.guns).toHaveLength(20);
  expect(notes.join('\n')).toMatch(/Wonder is left out.*Only 20 guns/s);
});

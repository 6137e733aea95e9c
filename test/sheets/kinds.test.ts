import { expect, it } from 'vitest';
import { kindsIn } from '../../src/sheets/kinds.ts';
import { readSheet } from '../../src/sheets/read.ts';
import { MOST } from '../../src/views/message.ts';
import { chummerSave, DRONE, generated, mod, row, skillsOf } from './fixtures.ts';

const typeIn = (file) => readSheet(Buffer.from(file)).vehicles[0].values.type;

it.each([
  ['its category', { category: 'Rotorcraft' }, {}, 'aircraft'],
  ['its model', { name: 'F-B Bumblebee' }, {}, 'aircraft'],
  ['a word in its name', { name: 'Acme Minisub' }, {}, 'boat'],
  ['its legs', { mods: { mod: mod('Drone Leg', 0, {}) } }, {}, 'walker'],
  ['the skill that names it', {}, skillsOf(['Pilot Watercraft', 3, 'Whatsit']), 'boat'],
  [
    'its model, in a category of every kind',
    { name: 'BMW Blitzkrieg', category: 'Corpsec/Police/Military' },
    {},
    'bike',
  ],
  ['nothing, where only its size is known', {}, {}, undefined],
])('tells an SR5 vehicle by %s', (_, changes, rest, type) => {
  expect(typeIn(chummerSave({ vehicles: { vehicle: { ...DRONE, name: 'Acme Whatsit', ...changes } }, ...rest }))).toBe(
    type,
  );
});

const AFLOAT_OR_ALOFT = { Handling: '4' };

it.each([
  ['its model', { ...AFLOAT_OR_ALOFT, name: 'Ares Dragon' }, {}, 'helicopter'],
  ['its notes', { ...AFLOAT_OR_ALOFT, Notes: 'Light hovercraft. Two seats' }, {}, 'hovercraft'],
  [
    'the skill that names it',
    AFLOAT_OR_ALOFT,
    { skills: [{ name: 'Motorboat', rating: 3, specialization: 'Whatsit' }] },
    'motorboat',
  ],
  ['two Handlings and Body 3', { 'Body/Armor': '3/0' }, {}, 'car'],
  ['two Handlings and Body 4', { 'Body/Armor': '4/0' }, {}, 'van'],
  ['two Handlings and Body 6', { 'Body/Armor': '6/0' }, {}, 'heavy-truck'],
  ['its figures, whatever equipment its notes list', { Notes: 'Winch, rotor drone rack' }, {}, 'car'],
  ['nothing, where it has one Handling', AFLOAT_OR_ALOFT, {}, undefined],
])('tells an SR3 vehicle by %s', (_, changes, rest, type) => {
  expect(typeIn(generated({ vehicles: [row('Acme Whatsit', changes)], ...rest }))).toBe(type);
});

it.each(['sr2', 'sr3', 'sr5'])('offers %s no more kinds than a select holds', (edition) => {
  expect(kindsIn(edition).length).toBeLessThanOrEqual(MOST.options);
});

/** How NPCs are made weaker and stronger. The figures are our own. */

import { asCast, type Lever, type Levers, partyPlus, plus } from '../../engine/edition/ladder.ts';
import type { Sr5 } from '../schema.ts';
import { RANGES } from './tables.ts';
import type { WeaponName } from './weapons.ts';

const GUNS: readonly WeaponName[] = ['hold-out', 'light pistol', 'heavy pistol', 'SMG', 'shotgun', 'assault rifle'];
const SKILL = { aspect: 'fighting', weaker: { 60: 2, 100: 1 }, stronger: { 20: asCast, 120: plus(4) } } as const;

const FIGHTING: readonly Lever<Sr5['field']>[] = [
  { key: 'firearms', ...SKILL },
  { key: 'gunnery', ...SKILL },
  { key: 'targeting', ...SKILL },
  { key: 'spellcasting', ...SKILL },
  { key: 'hacking', ...SKILL },
  { key: 'cybercombat', ...SKILL },
  { key: 'electronicWarfare', ...SKILL },
  { key: 'agility', aspect: 'fighting', weaker: { 100: 2 } },
  { key: 'logic', aspect: 'fighting', weaker: { 100: 2 } },
  { key: 'magic', aspect: 'fighting', weaker: { 60: 3, 100: 1 } },
  { key: 'spiritForce', aspect: 'fighting', weaker: { 60: 2, 100: 1 } },
  { key: 'weapon', aspect: 'fighting', scale: GUNS, weaker: { 40: asCast, 120: 0 } },
  { key: 'mount', aspect: 'fighting', scale: GUNS, weaker: { 40: asCast, 120: 0 } },
  { key: 'oil', aspect: 'fighting', weaker: { 40: 0 } },
  { key: 'smoke', aspect: 'fighting', weaker: { 40: 0 } },
];

const DRIVING: readonly Lever<Sr5['field']>[] = [
  { key: 'skill', aspect: 'driving', weaker: { 40: 4, 120: 1 }, stronger: { 120: plus(6) } },
  { key: 'reaction', aspect: 'driving', weaker: { 50: 4, 120: 2 }, stronger: { 120: plus(3) } },
  { key: 'specialized', aspect: 'driving', scale: [false, true], weaker: { 50: 0 } },
  { key: 'rig', aspect: 'driving', weaker: { 100: 0 } },
  { key: 'initiativeDice', aspect: 'driving', weaker: { 20: asCast, 100: 1 } },
  { key: 'edge', aspect: 'nerve', weaker: { 50: 0 }, stronger: { 120: plus(3) }, fromZero: true },
];

const MORALE = { key: 'morale', aspect: 'nerve', scale: ['low', 'steady', 'high'], stronger: { 40: 2 } } as const;
const TINTED = { key: 'tinted', aspect: 'protection', scale: [false, true], stronger: { 40: 1 } } as const;
const ARMOR = { key: 'armor', aspect: 'protection', stronger: { 100: plus(8) } } as const;
const BODY = { key: 'body', aspect: 'protection', unless: 'damage' } as const;
const DEVICE = { key: 'deviceRating', aspect: 'protection', stronger: { 80: 6 } } as const;

function pace(stops: Pick<Lever, 'weaker' | 'stronger'>): Lever<Sr5['field']>[] {
  return (['handling', 'topSpeed'] as const).map((key) => ({ key, aspect: 'speed', ...stops }));
}

export const LADDER: Levers<Sr5['field']> = {
  pursuing: [
    ...DRIVING,
    ...FIGHTING,
    { key: 'intuition', aspect: 'driving', weaker: { 30: asCast, 120: 2 }, stronger: { 120: plus(3) } },
    MORALE,
    TINTED,
    DEVICE,
    { ...ARMOR, weaker: { 80: asCast, 120: 6 } },
    { ...BODY, weaker: { 70: partyPlus(4), 120: partyPlus(0) }, stronger: { 120: plus(4) } },
    ...pace({ weaker: { 60: partyPlus(1), 120: partyPlus(-1) }, stronger: { 120: partyPlus(1) } }),
    { key: 'accel', aspect: 'speed', weaker: { 80: 1 }, stronger: { 80: partyPlus(0) } },
    { key: 'range', aspect: 'start', scale: RANGES, falls: true, weaker: { 60: 2, 120: 3 } },
  ],
  fleeing: [
    ...DRIVING,
    ...FIGHTING,
    { key: 'intuition', aspect: 'driving', weaker: { 50: asCast, 120: 1 }, stronger: { 80: plus(3) } },
    { key: 'willpower', aspect: 'nerve', weaker: { 60: asCast, 120: 1 }, stronger: { 80: plus(3) } },
    { ...MORALE, weaker: { 60: asCast, 120: 0 } },
    { ...TINTED, weaker: { 60: asCast, 100: 0 } },
    { ...DEVICE, weaker: { 60: asCast, 120: 1 } },
    { ...ARMOR, weaker: { 30: asCast, 110: 2 } },
    { ...BODY, weaker: { 40: asCast, 120: partyPlus(0) }, stronger: { 80: plus(6) } },
    ...pace({ weaker: { 30: partyPlus(0), 100: partyPlus(-1) }, stronger: { 40: asCast, 120: partyPlus(0) } }),
    { key: 'accel', aspect: 'speed', weaker: { 30: 1 }, stronger: { 40: asCast, 120: partyPlus(0) } },
    { key: 'range', aspect: 'start', scale: RANGES, weaker: { 20: 2, 100: 1 } },
  ],
  racing: [
    ...DRIVING,
    { key: 'intuition', aspect: 'driving', weaker: { 120: 2 }, stronger: { 120: plus(4) } },
    ...pace({ weaker: { 60: partyPlus(0), 120: partyPlus(-1) }, stronger: { 80: partyPlus(0), 120: partyPlus(1) } }),
    { key: 'accel', aspect: 'speed', weaker: { 80: 1 }, stronger: { 80: partyPlus(0), 120: partyPlus(1) } },
  ],
};

/** How NPCs are made weaker and stronger. The figures are our own. */

import { asCast, type Lever, type Levers, partyPlus, plus } from '../../engine/edition/ladder.ts';
import type { Sr5 } from '../schema.ts';
import { RANGES } from './tables.ts';
import type { WeaponName } from './weapons.ts';

const GUNS: readonly WeaponName[] = ['hold-out', 'light pistol', 'heavy pistol', 'SMG', 'shotgun', 'assault rifle'];
const SKILL = { aspect: 'fighting', weaker: { 30: 2, 50: 1 }, stronger: { 10: asCast, 60: plus(4) } } as const;

const FIGHTING: readonly Lever<Sr5>[] = [
  { key: 'firearms', ...SKILL },
  { key: 'gunnery', ...SKILL },
  { key: 'targeting', ...SKILL },
  { key: 'spellcasting', ...SKILL },
  { key: 'hacking', ...SKILL },
  { key: 'cybercombat', ...SKILL },
  { key: 'electronicWarfare', ...SKILL },
  { key: 'agility', aspect: 'fighting', weaker: { 50: 2 } },
  { key: 'logic', aspect: 'fighting', weaker: { 50: 2 } },
  { key: 'magic', aspect: 'fighting', weaker: { 30: 3, 50: 1 } },
  { key: 'spiritForce', aspect: 'fighting', weaker: { 30: 2, 50: 1 } },
  { key: 'weapon', aspect: 'fighting', scale: GUNS, weaker: { 20: asCast, 60: 0 } },
  { key: 'mount', aspect: 'fighting', scale: GUNS, weaker: { 20: asCast, 60: 0 } },
  { key: 'oil', aspect: 'fighting', weaker: { 20: 0 } },
  { key: 'smoke', aspect: 'fighting', weaker: { 20: 0 } },
];

const DRIVING: readonly Lever<Sr5>[] = [
  { key: 'skill', aspect: 'driving', weaker: { 20: 4, 60: 1 }, stronger: { 60: plus(6) } },
  { key: 'reaction', aspect: 'driving', weaker: { 25: 4, 60: 2 }, stronger: { 60: plus(3) } },
  { key: 'specialized', aspect: 'driving', scale: [false, true], weaker: { 25: 0 } },
  { key: 'rig', aspect: 'driving', weaker: { 50: 0 } },
  { key: 'initiativeDice', aspect: 'driving', weaker: { 10: asCast, 50: 1 } },
  { key: 'edge', aspect: 'nerve', weaker: { 25: 0 }, stronger: { 60: plus(3) }, fromZero: true },
];

const MORALE = { key: 'morale', aspect: 'nerve', scale: ['low', 'steady', 'high'], stronger: { 20: 2 } } as const;
const TINTED = { key: 'tinted', aspect: 'protection', scale: [false, true], stronger: { 20: 1 } } as const;
const ARMOR = { key: 'armor', aspect: 'protection', stronger: { 50: plus(8) } } as const;
const BODY = { key: 'body', aspect: 'protection', unless: 'damage' } as const;
const DEVICE = { key: 'deviceRating', aspect: 'protection', stronger: { 40: 6 } } as const;

function pace(stops: Pick<Lever, 'weaker' | 'stronger'>): Lever<Sr5>[] {
  return (['handling', 'topSpeed'] as const).map((key) => ({ key, aspect: 'speed', ...stops }));
}

export const LADDER: Levers<Sr5> = {
  pursuing: [
    ...DRIVING,
    ...FIGHTING,
    { key: 'intuition', aspect: 'driving', weaker: { 15: asCast, 60: 2 }, stronger: { 60: plus(3) } },
    MORALE,
    TINTED,
    DEVICE,
    { ...ARMOR, weaker: { 40: asCast, 60: 6 } },
    { ...BODY, weaker: { 35: partyPlus(4), 60: partyPlus(0) }, stronger: { 60: plus(4) } },
    ...pace({ weaker: { 30: partyPlus(1), 60: partyPlus(-1) }, stronger: { 60: partyPlus(1) } }),
    { key: 'accel', aspect: 'speed', weaker: { 40: 1 }, stronger: { 40: partyPlus(0) } },
    { key: 'range', aspect: 'start', scale: RANGES, falls: true, weaker: { 30: 2, 60: 3 } },
  ],
  fleeing: [
    ...DRIVING,
    ...FIGHTING,
    { key: 'intuition', aspect: 'driving', weaker: { 25: asCast, 60: 1 }, stronger: { 40: plus(3) } },
    { key: 'willpower', aspect: 'nerve', weaker: { 30: asCast, 60: 1 }, stronger: { 40: plus(3) } },
    { ...MORALE, weaker: { 30: asCast, 60: 0 } },
    { ...TINTED, weaker: { 30: asCast, 50: 0 } },
    { ...DEVICE, weaker: { 30: asCast, 60: 1 } },
    { ...ARMOR, weaker: { 15: asCast, 55: 2 } },
    { ...BODY, weaker: { 20: asCast, 60: partyPlus(0) }, stronger: { 40: plus(6) } },
    ...pace({ weaker: { 15: partyPlus(0), 50: partyPlus(-1) }, stronger: { 20: asCast, 60: partyPlus(0) } }),
    { key: 'accel', aspect: 'speed', weaker: { 15: 1 }, stronger: { 20: asCast, 60: partyPlus(0) } },
    { key: 'range', aspect: 'start', scale: RANGES, weaker: { 10: 2, 50: 1 } },
  ],
  racing: [
    ...DRIVING,
    { key: 'intuition', aspect: 'driving', weaker: { 60: 2 }, stronger: { 60: plus(4) } },
    ...pace({ weaker: { 30: partyPlus(0), 60: partyPlus(-1) }, stronger: { 40: partyPlus(0), 60: partyPlus(1) } }),
    { key: 'accel', aspect: 'speed', weaker: { 40: 1 }, stronger: { 40: partyPlus(0), 60: partyPlus(1) } },
  ],
};

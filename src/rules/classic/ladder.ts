/** The levers of the ladder that SR2 and SR3 share. The figures are our own. */

import { asCast, type Levers, partyPlus, partyTimes, plus } from '../engine/edition/ladder.ts';
import type { WeaponName } from './combat/weapons.ts';

const GUNS: readonly WeaponName[] = [
  ...(['hold-out pistol', 'light pistol', 'heavy pistol', 'submachine gun', 'shotgun', 'assault rifle'] as const),
  ...(['mounted rifle', 'mounted LMG', 'mounted MMG', 'mounted HMG'] as const),
];
const SKILL = { aspect: 'fighting', weaker: { 30: 2, 50: 1 }, stronger: { 10: asCast, 60: plus(4) } } as const;

const FIGHTING = [
  { key: 'firearms', ...SKILL },
  { key: 'gunnery', ...SKILL },
  { key: 'spellcasting', ...SKILL },
  { key: 'electronics', ...SKILL },
  { key: 'computer', ...SKILL },
  { key: 'magic', aspect: 'fighting', weaker: { 30: 3, 50: 1 } },
  { key: 'spiritForce', aspect: 'fighting', weaker: { 30: 2, 50: 1 } },
  { key: 'weapon', aspect: 'fighting', scale: GUNS, weaker: { 30: 2, 52: 2, 60: 0 } },
  { key: 'karma', aspect: 'nerve', weaker: { 30: 0 }, stronger: { 60: 3 }, fromZero: true },
] as const;

const TINTED = { key: 'tinted', aspect: 'protection', scale: [false, true] } as const;
const ARMOR = { key: 'armor', aspect: 'protection', fromZero: true } as const;
const BALLISTIC = { key: 'ballistic', aspect: 'protection', fromZero: true } as const;
const RIG = { key: 'rig', aspect: 'driving', fromZero: true } as const;
const HANDLING = { key: 'handling', aspect: 'speed', falls: true } as const;

export const CLASSIC_LEVERS = {
  pursuing: [
    { key: 'skill', aspect: 'driving', weaker: { 30: 3, 55: 1 }, stronger: { 60: plus(6) } },
    { ...RIG, weaker: { 45: asCast, 60: 0 }, stronger: { 30: asCast, 60: 2 } },
    ...FIGHTING,
    { ...ARMOR, weaker: { 40: asCast, 60: 0 }, stronger: { 60: plus(9) } },
    { key: 'body', aspect: 'protection', weaker: { 15: asCast, 50: partyPlus(0) }, stronger: { 60: plus(2) } },
    { ...BALLISTIC, stronger: { 40: 8 } },
    { ...TINTED, stronger: { 30: 1 } },
    { ...HANDLING, weaker: { 40: asCast, 60: plus(2) }, stronger: { 40: partyPlus(0) } },
    { key: 'distance', aspect: 'start', falls: true, weaker: { 60: plus(400) } },
  ],
  fleeing: [
    { key: 'skill', aspect: 'driving', weaker: { 30: 4, 60: 1 }, stronger: { 60: plus(5) } },
    { ...RIG, weaker: { 30: 0 }, stronger: { 20: asCast, 60: 2 } },
    ...FIGHTING,
    { ...ARMOR, weaker: { 10: asCast, 45: 0 }, stronger: { 40: plus(6) } },
    { key: 'body', aspect: 'protection', weaker: { 20: asCast, 55: 1 }, stronger: { 40: plus(3) } },
    { ...BALLISTIC, weaker: { 20: asCast, 50: 0 }, stronger: { 40: 8 } },
    { key: 'driverBody', aspect: 'protection', weaker: { 35: asCast, 60: 1 }, stronger: { 40: plus(3) } },
    { key: 'willpower', aspect: 'nerve', stronger: { 40: plus(3) } },
    { ...TINTED, weaker: { 25: asCast, 45: 0 }, stronger: { 20: 1 } },
    { ...HANDLING, weaker: { 30: asCast, 50: plus(3), 60: plus(8) }, stronger: { 60: partyPlus(0) } },
    { key: 'distance', aspect: 'start', falls: true, weaker: { 30: -150, 55: -20 } },
  ],
  racing: [
    { key: 'skill', aspect: 'driving', weaker: { 30: 3, 55: 1 }, stronger: { 60: plus(6) } },
    { ...RIG, weaker: { 50: asCast, 60: 0 }, stronger: { 40: asCast, 60: 3 } },
    { key: 'karma', aspect: 'nerve', weaker: { 30: 0 }, stronger: { 60: 3 }, fromZero: true },
    { ...HANDLING, weaker: { 50: asCast, 60: plus(2) } },
    {
      key: 'distance',
      aspect: 'start',
      falls: true,
      fromZero: true,
      weaker: { 60: plus(100) },
      stronger: { 60: plus(-100) },
    },
  ],
} as const satisfies Levers;

/** Speeds close in on the party's first, and then pass them. */
export const PACE = {
  pursuing: {
    weaker: { 25: partyTimes(1.3), 45: partyTimes(1), 60: partyTimes(0.7) },
    stronger: { 30: partyTimes(0.9), 60: partyTimes(1.3) },
  },
  fleeing: {
    weaker: { 15: partyTimes(0.9), 40: partyTimes(0.65), 60: partyTimes(0.4) },
    stronger: { 40: partyTimes(0.8), 60: partyTimes(1.1) },
  },
  racing: {
    weaker: { 20: partyTimes(1), 60: partyTimes(0.6) },
    stronger: { 25: partyTimes(0.9), 60: partyTimes(1.3) },
  },
} as const;

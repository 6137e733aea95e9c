/** The levers of the ladder that SR2 and SR3 share. The figures are our own. */

import { asCast, type Levers, partyPlus, partyTimes, plus } from '../engine/edition/ladder.ts';
import type { WeaponName } from './combat/weapons.ts';

const GUNS: readonly WeaponName[] = [
  ...(['hold-out pistol', 'light pistol', 'heavy pistol', 'submachine gun', 'shotgun', 'assault rifle'] as const),
  ...(['mounted rifle', 'mounted LMG', 'mounted MMG', 'mounted HMG'] as const),
];
const SKILL = { aspect: 'fighting', weaker: { 36: 2, 70: 1 }, stronger: { 20: asCast, 120: plus(4) } } as const;

const FIGHTING = [
  { key: 'firearms', ...SKILL },
  { key: 'gunnery', ...SKILL },
  { key: 'spellcasting', ...SKILL },
  { key: 'electronics', ...SKILL },
  { key: 'computer', ...SKILL },
  { key: 'magic', aspect: 'fighting', weaker: { 60: 3, 100: 1 } },
  { key: 'spiritForce', aspect: 'fighting', weaker: { 60: 2, 100: 1 } },
  { key: 'weapon', aspect: 'fighting', scale: GUNS, weaker: { 40: 2, 104: 2, 120: 0 } },
  { key: 'karma', aspect: 'nerve', weaker: { 60: 0 }, stronger: { 120: 3 }, fromZero: true },
] as const;

const TINTED = { key: 'tinted', aspect: 'protection', scale: [false, true] } as const;
const ARMOR = { key: 'armor', aspect: 'protection', fromZero: true } as const;
const BALLISTIC = { key: 'ballistic', aspect: 'protection', fromZero: true } as const;
const RIG = { key: 'rig', aspect: 'driving', fromZero: true } as const;
const HANDLING = { key: 'handling', aspect: 'speed', falls: true } as const;

export const CLASSIC_LEVERS = {
  pursuing: [
    { key: 'skill', aspect: 'driving', weaker: { 60: 3, 110: 1 }, stronger: { 120: plus(6) } },
    { ...RIG, weaker: { 90: asCast, 120: 0 }, stronger: { 60: asCast, 120: 2 } },
    ...FIGHTING,
    { ...ARMOR, weaker: { 80: asCast, 120: 0 }, stronger: { 120: plus(9) } },
    { key: 'body', aspect: 'protection', weaker: { 30: asCast, 100: partyPlus(0) }, stronger: { 120: plus(2) } },
    { ...BALLISTIC, stronger: { 80: 8 } },
    { ...TINTED, stronger: { 60: 1 } },
    { ...HANDLING, weaker: { 80: asCast, 120: plus(2) }, stronger: { 80: partyPlus(0) } },
    { key: 'distance', aspect: 'start', falls: true, weaker: { 60: plus(120), 120: plus(360) } },
  ],
  fleeing: [
    { key: 'skill', aspect: 'driving', weaker: { 60: 4, 120: 1 }, stronger: { 120: plus(5) } },
    { ...RIG, weaker: { 60: 0 }, stronger: { 40: asCast, 120: 2 } },
    ...FIGHTING,
    { ...ARMOR, weaker: { 20: asCast, 90: 0 }, stronger: { 80: plus(6) } },
    { key: 'body', aspect: 'protection', weaker: { 40: asCast, 110: 1 }, stronger: { 80: plus(3) } },
    { ...BALLISTIC, weaker: { 40: asCast, 100: 0 }, stronger: { 80: 8 } },
    { key: 'driverBody', aspect: 'protection', weaker: { 70: asCast, 120: 1 }, stronger: { 80: plus(3) } },
    { key: 'willpower', aspect: 'nerve', stronger: { 80: plus(3) } },
    { ...TINTED, weaker: { 50: asCast, 90: 0 }, stronger: { 40: 1 } },
    { ...HANDLING, weaker: { 60: asCast, 100: plus(3), 120: plus(8) }, stronger: { 120: partyPlus(0) } },
    { key: 'distance', aspect: 'start', falls: true, weaker: { 60: -150, 110: -20 } },
  ],
  racing: [
    { key: 'skill', aspect: 'driving', weaker: { 60: 3, 110: 1 }, stronger: { 120: plus(6) } },
    { ...RIG, weaker: { 100: asCast, 120: 0 }, stronger: { 80: asCast, 120: 3 } },
    { key: 'karma', aspect: 'nerve', weaker: { 60: 0 }, stronger: { 120: 3 }, fromZero: true },
    { ...HANDLING, weaker: { 100: asCast, 120: plus(2) } },
    {
      key: 'distance',
      aspect: 'start',
      falls: true,
      fromZero: true,
      weaker: { 120: plus(100) },
      stronger: { 120: plus(-100) },
    },
  ],
} as const satisfies Levers;

/** Speeds close in on the party's first, and then pass them. */
export const PACE = {
  pursuing: {
    weaker: { 50: partyTimes(1.3), 90: partyTimes(1), 120: partyTimes(0.7) },
    stronger: { 60: partyTimes(0.9), 120: partyTimes(1.3) },
  },
  fleeing: {
    weaker: { 30: partyTimes(0.9), 80: partyTimes(0.65), 120: partyTimes(0.4) },
    stronger: { 80: partyTimes(0.8), 120: partyTimes(1.1) },
  },
  racing: {
    weaker: { 40: partyTimes(1), 120: partyTimes(0.6) },
    stronger: { 50: partyTimes(0.9), 120: partyTimes(1.3) },
  },
} as const;

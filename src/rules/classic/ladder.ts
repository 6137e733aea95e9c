/** The levers of the ladder that SR2 and SR3 share. The figures are our own. */

import {
  asCast,
  type Lever,
  partyPlus,
  partyTimes,
  plus,
  type Role,
  type Stop,
  valueAt,
} from '../engine/edition/ladder.ts';
import { LEVEL_TABLE } from './combat/monitor.ts';
import type { WeaponName } from './combat/weapons.ts';

type Key =
  | (typeof FIGHTING)[number]['key']
  | 'skill'
  | 'rig'
  | 'armor'
  | 'body'
  | 'ballistic'
  | 'driverBody'
  | 'willpower'
  | 'tinted'
  | 'handling'
  | 'distance'
  | 'damage';
type Row = Lever<Key>;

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

/** A quarry is no further ahead than this. */
const within =
  (meters: number): Stop =>
  (cast) =>
    Math.max(cast, -meters);

const TINTED = { key: 'tinted', aspect: 'protection', scale: [false, true] } as const;
const ARMOR = { key: 'armor', aspect: 'protection', fromZero: true } as const;
const BALLISTIC = { key: 'ballistic', aspect: 'protection', fromZero: true } as const;
const DISTANCE = { key: 'distance', aspect: 'start', falls: true } as const;
const HANDLING = { key: 'handling', aspect: 'speed', falls: true } as const;

/**
 * To lose a rig is far too big a step for one rung. So a rigger's skill falls first, and on rung 30 the rig is traded for
 * more skill, which then falls again.
 */
function driving(rigWorth: number, atRung80: Stop): readonly Row[] {
  const [skill, rig] = [
    { key: 'skill', aspect: 'driving' },
    { key: 'rig', aspect: 'driving' },
  ] as const;
  const stronger = { 120: plus(7) };
  const rigged = (cast: number): number => Math.min(cast, 4);
  const traded = (cast: number): number => rigged(cast) + rigWorth;
  const low: Stop = (cast, party) => Math.min(traded(cast), valueAt(atRung80, cast, party));
  return [
    { ...skill, unless: 'rig', weaker: { 80: atRung80, 120: 1 }, stronger },
    { ...skill, given: 'rig', trades: true, weaker: { 29: rigged, 30: traded, 80: low, 120: 1 }, stronger },
    { ...rig, fromZero: true, weaker: { 29: 1, 30: 0 }, stronger: { 80: asCast, 120: 3 } },
  ] as const;
}

/** `rigWorth` is the skill that makes up for a rig. */
export const classicLevers = (rigWorth: number): Record<Role, readonly Row[]> => ({
  pursuing: [
    ...driving(rigWorth, 3),
    ...FIGHTING,
    { ...ARMOR, weaker: { 80: asCast, 120: 0 }, stronger: { 120: plus(9) } },
    { key: 'body', aspect: 'protection', weaker: { 30: asCast, 100: partyPlus(0) }, stronger: { 120: plus(2) } },
    { ...BALLISTIC, stronger: { 80: 8 } },
    { ...TINTED, stronger: { 60: 1 } },
    { ...HANDLING, weaker: { 105: asCast, 120: plus(2) }, stronger: { 60: asCast, 120: partyPlus(0) } },
    { ...DISTANCE, weaker: { 60: plus(140), 120: plus(440) } },
  ],
  fleeing: [
    ...driving(rigWorth, 3),
    ...FIGHTING,
    { ...ARMOR, weaker: { 10: asCast, 24: 7, 76: 0 }, stronger: { 80: plus(6) } },
    { key: 'body', aspect: 'protection', weaker: { 40: asCast, 110: 1 }, stronger: { 80: plus(3) } },
    { ...BALLISTIC, weaker: { 40: asCast, 100: 0 }, stronger: { 80: 8 } },
    { key: 'driverBody', aspect: 'protection', weaker: { 70: asCast, 120: 1 }, stronger: { 80: plus(3) } },
    { key: 'willpower', aspect: 'nerve', stronger: { 80: plus(3) } },
    { ...TINTED, weaker: { 50: asCast, 90: 0 }, stronger: { 40: 1 } },
    { ...HANDLING, weaker: { 70: asCast, 96: plus(2) }, stronger: { 60: asCast, 120: partyPlus(0) } },
    // Some parties can hurt no vehicle. For them the last rungs start it far ahead, but beaten once it is cornered.
    {
      key: 'damage',
      aspect: 'protection',
      falls: true,
      fromZero: true,
      weaker: { 70: asCast, 96: 5, 97: LEVEL_TABLE.S.boxes },
    },
    {
      ...DISTANCE,
      trades: true,
      weaker: { 60: within(150), 96: within(80), 97: -400, 108: -150, 120: -10 },
      stronger: { 120: plus(-200) },
    },
  ],
  racing: [
    ...driving(rigWorth, partyPlus(0)),
    { key: 'karma', aspect: 'nerve', weaker: { 60: 0 }, stronger: { 120: 3 }, fromZero: true },
    { ...HANDLING, weaker: { 105: asCast, 120: plus(2) } },
    { ...DISTANCE, fromZero: true, weaker: { 60: plus(100), 120: plus(500) }, stronger: { 120: plus(-300) } },
  ],
});

/** Speeds close in on the party's first, and then pass them. */
export const PACE = {
  pursuing: {
    weaker: { 50: partyTimes(1.3), 90: partyTimes(1), 120: partyTimes(0.7) },
    stronger: { 60: partyTimes(0.9), 120: partyTimes(1.3) },
  },
  fleeing: {
    weaker: { 24: partyTimes(1.25), 50: partyTimes(0.85), 96: partyTimes(0.6) },
    stronger: { 80: partyTimes(0.8), 120: partyTimes(1.1) },
  },
  racing: {
    weaker: { 40: partyTimes(1), 120: partyTimes(0.6) },
    stronger: { 50: partyTimes(0.9), 120: partyTimes(1.3) },
  },
} as const;

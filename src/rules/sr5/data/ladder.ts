/** How NPCs are made weaker and stronger. The figures are our own. */

import { asCast, type Lever, partyPlus, plus } from '../../engine/edition/ladder.ts';
import type { Sr5 } from '../schema.ts';
import { RANGES } from './tables.ts';

const PACE = {
  weaker: [partyPlus(1), partyPlus(0), partyPlus(-1)],
  stronger: [partyPlus(0), partyPlus(1), partyPlus(2)],
};
const SKILL = { aspect: 'fighting', weaker: [2, 1], stronger: [plus(5)] } as const;

export const LADDER: readonly Lever<Sr5>[] = [
  { key: 'skill', aspect: 'driving', weaker: [4, 2, 1], stronger: [plus(8)] },
  { key: 'reaction', aspect: 'driving', weaker: [4, 3, 2], stronger: [plus(5)] },
  { key: 'intuition', aspect: 'driving', weaker: [3, 1], stronger: [plus(4)] },
  { key: 'specialized', aspect: 'driving', scale: [false, true], weaker: [0, 0] },
  { key: 'rig', aspect: 'driving', weaker: [0] },
  { key: 'edge', aspect: 'nerve', weaker: [0, 0], stronger: [plus(4)], fromZero: true },
  { key: 'morale', aspect: 'nerve', scale: ['low', 'steady', 'high'], weaker: [1, 0], stronger: [2, 2] },
  { key: 'firearms', ...SKILL },
  { key: 'gunnery', ...SKILL },
  { key: 'targeting', ...SKILL },
  { key: 'spellcasting', ...SKILL },
  { key: 'hacking', ...SKILL },
  { key: 'cybercombat', ...SKILL },
  { key: 'agility', aspect: 'fighting', weaker: [2] },
  { key: 'magic', aspect: 'fighting', weaker: [3, 1] },
  { key: 'spiritForce', aspect: 'fighting', weaker: [2, 1] },
  { key: 'oil', aspect: 'fighting', weaker: [0, 0, 0] },
  { key: 'smoke', aspect: 'fighting', weaker: [0, 0, 0] },
  { key: 'armor', aspect: 'protection', weaker: [9, 2], stronger: [plus(8)] },
  { key: 'body', aspect: 'protection', weaker: [partyPlus(4), partyPlus(0)], stronger: [plus(6)], unless: 'damage' },
  { key: 'deviceRating', aspect: 'protection', weaker: [2, 1], stronger: [6] },
  { key: 'tinted', aspect: 'protection', scale: [false, true], weaker: [0, 0], stronger: [1, 1] },
  { key: 'handling', aspect: 'speed', ...PACE },
  { key: 'topSpeed', aspect: 'speed', ...PACE },
  { key: 'accel', aspect: 'speed', weaker: [asCast, 1], stronger: [partyPlus(0), partyPlus(1)] },
  { key: 'range', aspect: 'start', roles: ['fleeing'], scale: RANGES, weaker: [1, 1, 1] },
];

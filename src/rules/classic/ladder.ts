/** The levers of the ladder that SR2 and SR3 share. The figures are our own. */

import { asCast, type Lever, partyPlus, plus } from '../engine/edition/ladder.ts';

export const CLASSIC_LEVERS = [
  { key: 'skill', aspect: 'driving', weaker: [plus(-1), 3, 1], stronger: [plus(2), plus(4), plus(8)] },
  { key: 'rig', aspect: 'driving', weaker: [0, 0, 0], stronger: [asCast, 1, 2], fromZero: true },
  { key: 'karma', aspect: 'nerve', weaker: [0, 0], stronger: [1, 3], fromZero: true },
  { key: 'firearms', aspect: 'fighting', weaker: [2, 1], stronger: [plus(4)] },
  { key: 'gunnery', aspect: 'fighting', weaker: [2, 1], stronger: [plus(4)] },
  { key: 'spellcasting', aspect: 'fighting', weaker: [2, 1] },
  { key: 'magic', aspect: 'fighting', weaker: [3, 1] },
  { key: 'spiritForce', aspect: 'fighting', weaker: [2, 1] },
  { key: 'electronics', aspect: 'fighting', weaker: [2, 1] },
  { key: 'computer', aspect: 'fighting', weaker: [2, 1] },
  { key: 'armor', aspect: 'protection', weaker: [3, 0, 0], stronger: [6, 12], fromZero: true },
  { key: 'body', aspect: 'protection', weaker: [partyPlus(1), partyPlus(0), 1], stronger: [plus(3)] },
  { key: 'ballistic', aspect: 'protection', weaker: [0], stronger: [8], fromZero: true },
  { key: 'tinted', aspect: 'protection', scale: [false, true], weaker: [0, 0, 0], stronger: [1, 1] },
  { key: 'handling', aspect: 'speed', falls: true, weaker: [asCast, plus(2)], stronger: [partyPlus(0), partyPlus(-1)] },
  { key: 'distance', aspect: 'start', roles: ['fleeing'], falls: true, weaker: [-100, -30] },
] as const satisfies readonly Lever[];

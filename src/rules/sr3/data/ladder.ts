/** How NPCs are made weaker and stronger. The figures are our own. */

import { CLASSIC_LEVERS } from '../../classic/ladder.ts';
import { type Lever, partyTimes } from '../../engine/edition/ladder.ts';
import type { Sr3 } from '../schema.ts';

const PACE = {
  weaker: [partyTimes(1.1), partyTimes(0.9), partyTimes(0.6)],
  stronger: [partyTimes(0.9), partyTimes(1.1), partyTimes(1.3)],
  unless: 'stallSpeed',
} as const;

export const LADDER: readonly Lever<Sr3>[] = [
  ...CLASSIC_LEVERS,
  { key: 'topSpeed', aspect: 'speed', ...PACE },
  { key: 'accel', aspect: 'speed', ...PACE },
  { key: 'speed', aspect: 'start', ...PACE },
];

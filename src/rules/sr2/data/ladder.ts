/** How NPCs are made weaker and stronger. The figures are our own. */

import { CLASSIC_LEVERS } from '../../classic/ladder.ts';
import { type Lever, partyTimes } from '../../engine/edition/ladder.ts';
import type { Sr2 } from '../schema.ts';

const PACE = {
  weaker: [partyTimes(1.1), partyTimes(0.9), partyTimes(0.6)],
  stronger: [partyTimes(0.9), partyTimes(1.1), partyTimes(1.3)],
};

export const LADDER: readonly Lever<Sr2>[] = [
  ...CLASSIC_LEVERS,
  { key: 'speed', aspect: 'speed', ...PACE },
  { key: 'topSpeed', aspect: 'speed', ...PACE },
];

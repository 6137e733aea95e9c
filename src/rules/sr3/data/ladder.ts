/** How NPCs are made weaker and stronger. The figures are our own. */

import { classicLevers, PACE } from '../../classic/ladder.ts';
import type { Lever, Levers, Role } from '../../engine/edition/ladder.ts';
import type { Sr3 } from '../schema.ts';

function leversOf(role: Role): Lever<Sr3['field']>[] {
  const pace = { ...PACE[role], aspect: 'speed', unless: 'stallSpeed' } as const;
  return [
    ...classicLevers(4)[role],
    { key: 'topSpeed', ...pace },
    { key: 'accel', ...pace },
    { key: 'speed', ...pace },
    { key: 'pilot', aspect: 'driving', weaker: { 80: 1 } },
  ];
}

export const LADDER: Levers<Sr3['field']> = {
  pursuing: leversOf('pursuing'),
  fleeing: leversOf('fleeing'),
  racing: leversOf('racing'),
};

/** How NPCs are made weaker and stronger. The figures are our own. */

import { classicLevers, PACE } from '../../classic/ladder.ts';
import type { Lever, Levers, Role } from '../../engine/edition/ladder.ts';
import type { Sr2 } from '../schema.ts';

function leversOf(role: Role): Lever<Sr2['field']>[] {
  const pace = { ...PACE[role], aspect: 'speed' } as const;
  return [
    ...classicLevers(6)[role],
    { key: 'speed', ...pace },
    { key: 'topSpeed', ...pace },
    { key: 'autopilot', aspect: 'driving', weaker: { 100: 1 } },
  ];
}

export const LADDER: Levers<Sr2['field']> = {
  pursuing: leversOf('pursuing'),
  fleeing: leversOf('fleeing'),
  racing: leversOf('racing'),
};

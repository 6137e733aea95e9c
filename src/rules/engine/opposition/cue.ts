/** The stored form of a cue: what brings a reserve in without the GM. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';

/** As this turn opens, at the first shot that anyone fires, or when a unit of its own side is down. */
export const cueSchema = z.union([
  z.int().min(1).max(LIMITS.turns),
  z.enum(['first shot', 'unit down'], 'Give the number of a turn, such as 3, or "first shot" or "unit down"'),
]);
export type Cue = z.infer<typeof cueSchema>;

/** "in turn 3", to follow "joins". */
export function showCue(cue: Cue): string {
  if (cue === 'first shot') return 'at the first shot';
  return cue === 'unit down' ? 'when a unit of its side is down' : `in turn ${cue}`;
}

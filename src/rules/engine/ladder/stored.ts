/** What a chase and its log keep of the ladder. */

import * as z from 'zod';
import { id, tagged } from '../chase/kinds.ts';

export const CHALLENGES = ['easy', 'fair', 'hard', 'fixed'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** The rungs run from minus this, the weakest, to this. Rung 0 is the opposition as it was cast. */
export const TOP_RUNG = 120;

/** What a lever changes, as a GM is told of it. */
export const ASPECTS = ['driving', 'fighting', 'nerve', 'speed', 'protection', 'start'] as const;
export type Aspect = (typeof ASPECTS)[number];

const movedSchema = z.object({
  /** A seat or a reserve, and which of that reserve's passengers. */
  id,
  passenger: z.int().optional(),
  key: z.string(),
  was: z.unknown().optional(),
  now: z.unknown(),
  assumed: z.boolean().optional(),
});
export type Moved = z.infer<typeof movedSchema>;

/** All that a rung has done to a lobby, so that the next rung can start from the cast again. */
export const ladderSchema = z.object({
  rung: z.int(),
  moved: z.array(movedSchema),
  /** Extras who stay in the lobby until the chase begins. */
  leftOut: z.array(id),
  /** Extras who have been put in reserve. */
  added: z.array(id),
});
export type Ladder = z.infer<typeof ladderSchema>;

export const rungFact = tagged('rung', {
  rung: z.int(),
  aspects: z.array(z.enum(ASPECTS)),
  /** The figures of the first vehicle that has changed, and of its driver. */
  example: z.object({ vehicle: id, moved: z.array(movedSchema.pick({ key: true, was: true, now: true })) }).optional(),
  leftOut: z.array(id),
  added: z.array(z.object({ vehicle: id, turn: z.int() })),
});

import * as z from 'zod';
import { type Check, checkSchema } from './check.ts';

export const rollSchema = z.object({
  check: checkSchema,
  /** One total per die. */
  faces: z.array(z.int()),
  /** Successes, counted hits, the highest die or the sum, by the kind of check. */
  result: z.int(),
  /** Hits rolled, before the limit. */
  beforeLimit: z.int().optional(),
  mishap: z.enum(['disaster', 'glitch', 'critical glitch']).optional(),
  /** The dice were thrown at the table and typed in. */
  entered: z.boolean().optional(),
  /** Each use of Karma or Edge after the throw, with the faces that it replaced. */
  luck: z.array(z.object({ id: z.string(), label: z.string(), before: z.array(z.int()) })).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** Every roll has every key, which keeps the code that reads rolls quick. */
export function rollOf(
  check: Check,
  faces: number[],
  result: number,
  mishap?: Roll['mishap'],
  beforeLimit?: number,
): Roll {
  return { check, faces, result, beforeLimit, mishap, entered: undefined, luck: undefined };
}

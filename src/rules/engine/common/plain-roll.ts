import { z } from 'zod';
import { checkSchema } from '../../dice/check.ts';
import { id, type Types } from '../chase/model.ts';
import { personById } from '../chase/roster.ts';
import type { StepRule } from '../edition/steps.ts';

/** A roll from which nothing follows, such as `/roll`. */
export const plainRollSchema = z.object({
  kind: z.literal('plain-roll'),
  person: id,
  title: z.string(),
  check: checkSchema,
});

export function plainRollStep<T extends Types>(): StepRule<T, z.infer<typeof plainRollSchema>> {
  return {
    asks: (chase, { person, title, check }) => [{ kind: 'roll', who: personById(chase, person), title, check }],
    resolve: () => [],
  };
}

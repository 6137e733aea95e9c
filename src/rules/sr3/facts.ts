/** What SR3's steps tell the table. `views/wording/sr3.ts` words them. */

import { z } from 'zod';
import { classicFactSchema } from '../classic/facts.ts';
import { id, tagged } from '../engine/chase/kinds.ts';

export const factSchema = z.discriminatedUnion('kind', [
  ...classicFactSchema.options,
  tagged('sr3-gave-up', { vehicle: id }),
]);

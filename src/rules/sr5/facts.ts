/** What SR5's steps tell the table. `views/wording/sr5.ts` words them. */

import { z } from 'zod';
import { id, tagged } from '../engine/chase/kinds.ts';

export const factSchema = z.discriminatedUnion('kind', [tagged('sr5-gave-up', { vehicle: id })]);

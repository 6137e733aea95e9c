/** What spells and spirits tell, in every edition. */

import * as z from 'zod';
import { id, tagged } from '../chase/kinds.ts';

export const MAGIC_FACTS = [
  tagged('spell', { person: id, spell: z.string(), target: id, works: z.boolean() }),
  tagged('spell-watched', { watcher: id, vehicle: id, fooled: z.boolean() }),
  tagged('drain', { person: id, felt: z.boolean(), working: z.object({ force: z.int() }).optional() }),
  tagged('summoning', { person: id }),
  tagged('summoned', {
    person: id,
    answers: z.boolean(),
    working: z.object({ force: z.int(), services: z.int() }).optional(),
  }),
  tagged('spirit-power', { person: id, power: z.string(), target: id, works: z.boolean() }),
  tagged('services-left', { working: z.object({ services: z.int() }).optional() }),
  tagged('spirit-pace', { vehicle: id, faster: z.boolean(), speed: z.int() }),
  tagged('guarded', { person: id, vehicle: id, from: z.enum(['glitch', 'Accident', 'hazard']) }),
  tagged('action-lost', { person: id }),
] as const;
export type MagicFact = z.infer<(typeof MAGIC_FACTS)[number]>;

/** What the rules that SR2 and SR3 share tell the table. `views/wording/classic.ts` words them. */

import * as z from 'zod';
import { id, STANCES, tagged } from '../engine/chase/kinds.ts';
import { levelSchema } from './combat/monitor.ts';

/** The boxes that were filled on a monitor, and those that are now. */
const boxes = { before: z.int(), after: z.int() };

export const monitorSchema = z.enum(['vehicle', 'physical', 'stun']);

/** Each of the two editions spreads `classicFactSchema.options` into its own schema. */
export const classicFactSchema = z.discriminatedUnion('kind', [
  /** `level` is what was left after resistance. */
  tagged('classic-damage', { vehicle: id, level: levelSchema, ...boxes }),
  tagged('classic-wound', { person: id, level: levelSchema, monitor: monitorSchema.exclude(['vehicle']), ...boxes }),
  /** Boxes that were given or taken off without a roll. */
  tagged('classic-harm', { target: id, monitor: monitorSchema, ...boxes }),
  /** `stance` is the one that the drone has afterwards. */
  tagged('classic-order', { vehicle: id, understood: z.boolean(), stance: z.enum(STANCES) }),
  tagged('classic-wheel-taken', { person: id, vehicle: id }),
  tagged('classic-driver-fit', { vehicle: id }),
  /** The metres are left out while a vehicle is hidden. */
  tagged('classic-ground', { vehicle: id, gains: z.boolean(), meters: z.int().optional() }),
]);
export type ClassicFact = z.infer<typeof classicFactSchema>;
export type ClassicFactOf<Kind extends ClassicFact['kind']> = Extract<ClassicFact, { kind: Kind }>;

/** The stored form of the steps that the engine owns. Their rules are in `common/steps.ts`. */

import * as z from 'zod';
import { checkSchema } from '../../dice/check.ts';
import { roadStepSchema } from '../road/route.ts';
import { effectSchema, keepingSchema } from './effects.ts';
import { fieldValueSchema } from './facts.ts';
import { id, tagged } from './kinds.ts';

/** The options of a crew row, and the figures that one row hands to the next. */
export const crewOptionsSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
export type CrewOptions = z.infer<typeof crewOptionsSchema>;

export const commonStepSchema = z.discriminatedUnion('kind', [
  tagged('plain-roll', { person: id, title: z.string(), check: checkSchema }),
  tagged('jump', { person: id, vehicle: id }),
  tagged('other', { person: id, note: z.string().optional() }),
  tagged('death', { person: id, assumed: z.array(fieldValueSchema) }),
  tagged('call-ahead', { person: id, target: id }),
  tagged('forfeit', { person: id, wholeTurn: z.boolean() }),
  tagged('effect', {
    effect: effectSchema,
    targets: z.array(id),
    label: z.string(),
    keeping: keepingSchema.optional(),
  }),
  tagged('crew', { row: z.string(), person: id, target: id, options: crewOptionsSchema }),
  tagged('improvise', { person: id, target: id.optional(), dice: z.int() }),
  tagged('judge', { person: id, target: id.optional() }),
  ...roadStepSchema.options,
]);
export type CommonStep = z.infer<typeof commonStepSchema>;
export type CommonStepOf<Kind extends CommonStep['kind']> = Extract<CommonStep, { kind: Kind }>;

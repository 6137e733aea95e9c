/** What a GM can do to a lobby once its cast is seated, as the part of a scene that names seats. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { BEARINGS } from '../chase/effects.ts';
import { hazardSchema } from '../road/route.ts';

const name = z.string().min(1).max(LIMITS.nameLength);
const amount = z.int().min(-LIMITS.modifier).max(LIMITS.modifier);
const SEATS = LIMITS.vehicles + LIMITS.people;

const effectSchema = z.strictObject({
  seat: name,
  label: z.string().max(LIMITS.noteLength),
  on: z.enum(BEARINGS),
  /** Negative if it hinders. */
  help: amount,
  /** A number is the last turn in which it counts. */
  until: z.union([z.enum(['roll', 'sustained']), z.int().min(0).max(LIMITS.effectTurns)]),
});

export const rulingsShape = {
  modifiers: z
    .array(z.strictObject({ seat: name, label: z.string().min(1).max(LIMITS.noteLength), value: amount }))
    .max(SEATS * LIMITS.modifiersPerSeat)
    .optional(),
  effects: z
    .array(effectSchema)
    .max(SEATS * LIMITS.effectsPerSeat)
    .optional(),
  /** Fields that name another seat, such as `quarry`. `seat` may be in reserve. */
  targets: z
    .array(z.strictObject({ seat: name, field: z.string(), target: name }))
    .max(SEATS)
    .optional(),
  /** They are met as the first turn opens, by everybody or `only` by these. */
  hazards: z
    .array(z.strictObject({ hazard: hazardSchema, only: z.array(name).min(1).max(LIMITS.vehicles).optional() }))
    .max(LIMITS.vehicles)
    .optional(),
  /** The people in the order in which they throw their dice, where that is not the order of the cast. */
  rollOrder: z.array(name).max(SEATS).optional(),
};
export type Rulings = z.infer<z.ZodObject<typeof rulingsShape>>;

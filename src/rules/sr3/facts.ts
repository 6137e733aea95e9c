/** What SR3's steps tell the table. `views/wording/sr3.ts` words them. */

import * as z from 'zod';
import { levelSchema } from '../classic/combat/monitor.ts';
import { classicFactSchema } from '../classic/facts.ts';
import { id, tagged } from '../engine/chase/kinds.ts';

const int = z.int();
const code = z.object({ power: int, level: levelSchema });

function working<S extends z.ZodRawShape>(shape: S): { working: z.ZodOptional<z.ZodObject<S>> } {
  return { working: z.object(shape).optional() };
}

/** What held a change of speed below Accel × successes. */
const speedLimit = z.object({ by: z.enum(['asked', 'ceiling', 'cap', 'standstill']), at: int });
export type SpeedLimit = z.infer<typeof speedLimit>;

/** Why a hit does nothing, or how it comes to differ from the code that was fired. */
const shotEffect = z.enum(['stun', 'light', 'armor', 'cover', 'anti-vehicle', 'vehicle', 'through', 'direct']);
export type ShotEffect = z.infer<typeof shotEffect>;

export const factSchema = z.discriminatedUnion('kind', [
  ...classicFactSchema.options,

  tagged('sr3-score-bonus', { source: z.enum(['positioning', 'escape']), bonus: int }),
  tagged('sr3-dropped-out', { vehicle: id, why: z.enum(['no-driver', 'no-contact', 'engine']) }),
  tagged('sr3-drive-failed', {}),
  tagged('sr3-speed', {
    before: int,
    after: int,
    ...working({ accel: int, successes: int, limit: speedLimit.optional() }),
  }),
  tagged('sr3-overspeed', {}),
  tagged('sr3-stall', working({ stallSpeed: int })),
  tagged('sr3-ram-opening', { targets: z.array(id) }),
  /** `bonus` is all that this turn's Positioning has earned. */
  tagged('sr3-position', { gained: z.boolean(), bonus: int }),
  tagged('sr3-spot', {
    result: z.enum(['stops', 'reaches', 'short', 'overshoots']),
    meters: int,
    speed: int,
    ...working({ reach: int, missing: int }),
  }),

  tagged('sr3-hide', { result: z.enum(['hidden', 'no-better', 'seen']), bonus: int }),
  tagged('sr3-relocate', { target: id, found: z.boolean() }),
  tagged('sr3-contact-broken', { vehicle: id, breaks: z.enum(['lock', 'sight']) }),

  /** With no target it is at a barrier. Only a hit on a vehicle has an `impact`. */
  tagged('sr3-ram', {
    target: id.optional(),
    hit: z.boolean(),
    impact: code.extend({ speed: int, headOn: z.boolean() }).optional(),
  }),
  tagged('sr3-pedestrian-hit', { speed: int, onPedestrian: code, onVehicle: code }),
  tagged('sr3-barrier-holds', { barrier: int, limit: int }),
  tagged('sr3-barrier-broken', { barrier: int, impact: code, before: int, after: int }),
  tagged('sr3-crash', { speed: int, impact: code }),
  tagged('sr3-no-crash', { coastsFrom: int.optional() }),
  tagged('sr3-spared', { vehicle: id, people: z.array(id) }),
  tagged('sr3-ejected', { person: id, from: id, into: id }),

  /** `detail` counts the successes that tell something. */
  tagged('sr3-sensor-contact', { detail: int, ...working({ rangeKm: z.number(), flux: int }) }),
  tagged('sr3-lock', { target: id }),
  tagged('sr3-jamming', { vehicle: id, jamming: int }),

  tagged('sr3-passenger-limit', { person: id, vehicle: id, ...working({ initiative: int, driverPoints: int }) }),
  tagged('sr3-shot-missed', {}),
  /** `faces` is the code that is left to resist, if any is. */
  tagged('sr3-shot-hit', {
    effect: shotEffect,
    called: z.boolean(),
    faces: code.optional(),
    ...working({ fired: code }),
  }),
  tagged('sr3-dodge', { clean: z.boolean(), ...working({ successes: int }) }),
  tagged('sr3-tally', { attack: int, ...working({ defence: int }) }),
]);

/** What the crew's actions tell, magic aside. `views/wording/crew.ts` words them. */

import * as z from 'zod';
import { GRADES } from '../engine/chase/effects.ts';
import { id, tagged } from '../engine/chase/kinds.ts';

const worked = z.boolean();
const optional = z.int().optional();
const about = { person: id, vehicle: id };
const length = z.object({ length: z.int() }).optional();

export const crewFactSchema = z.discriminatedUnion('kind', [
  /** At 0 it was no help. */
  tagged('crew-spotted', { ...about, by: z.int(), unit: z.enum(['dice', 'successes']) }),
  /** `grade` is what is left of the hazard's test, if anything is. */
  tagged('crew-eased', { ...about, worked, grade: z.enum(GRADES).optional() }),
  tagged('crew-dropped', { vehicle: id, what: z.enum(['smoke', 'oil', 'strips']), caught: z.array(id) }),
  /** `boxes` are all that it will heal. Without them it eases the wound modifier. */
  tagged('crew-first-aid', { person: id, patient: id, worked, boxes: optional }),
  tagged('crew-repair', { ...about, worked }),
  /** `meters` is how far off it lands. It is absent while the scatter is yet to be rolled. */
  tagged('crew-grenade', { person: id, target: id, meters: optional }),
  tagged('crew-grenade-wide', { person: id, target: id }),
  tagged('crew-harmless', { target: id }),
  tagged('crew-improvised', { person: id, target: id.optional(), worked }),
  tagged('crew-ruling', { person: id }),

  tagged('crew-host', { ...about, how: z.enum(['lights', 'spared', 'failed']) }),
  tagged('crew-signal', { ...about, boxes: z.int(), filled: z.int() }),

  tagged('matrix-marks', { ...about, marks: z.int(), steered: z.enum(['rigger', 'autopilot']).optional() }),
  /** A failed Sleaze action alerts the owner, who gains a mark. */
  tagged('matrix-failed', { ...about, alerted: z.boolean() }),
  tagged('matrix-overwatch', { person: id, by: z.int(), score: z.int() }),
  tagged('matrix-spiked', { ...about, working: z.object({ dv: z.int() }).optional() }),
  /** Of a vehicle, or of a person's deck. */
  tagged('matrix-damage', {
    device: id,
    deck: z.boolean(),
    boxes: z.int(),
    to: z.int(),
    bricked: z.boolean(),
    working: length,
  }),
  tagged('matrix-controlled', { ...about, order: z.enum(['unlock', 'brake', 'swerve', 'spoof']) }),
  tagged('matrix-noise', { person: id, noise: z.int() }),
  tagged('matrix-converged', { person: id }),
]);
export type CrewFact = z.infer<typeof crewFactSchema>;
export type CrewFactOf<Kind extends CrewFact['kind']> = Extract<CrewFact, { kind: Kind }>;

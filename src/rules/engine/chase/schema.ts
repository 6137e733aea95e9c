import * as z from 'zod';
import { memoize } from '../../memoize.ts';
import type { Edition } from '../edition/edition.ts';
import { commonStepSchema } from './common-steps.ts';
import { type Chase, chaseBase, personBase, queuedBase, vehicleBase } from './model.ts';

/** The schema of a whole chase in one edition. It is not compiled: V8 would spend seconds and 50 MB on optimizing that. */
export const chaseSchema = memoize(
  ({ terrain, schemas }: Edition): z.ZodType<Chase> =>
    chaseBase.extend({
      terrain,
      nextTerrain: terrain.optional(),
      vehicles: z.array(vehicleBase.extend({ terrain, stats: schemas.vehicleStats, track: schemas.vehicleTrack })),
      people: z.array(personBase.extend({ stats: schemas.personStats, track: schemas.personTrack })),
      scene: schemas.scene,
      queue: z.array(queuedBase.extend({ step: z.union([schemas.step, commonStepSchema]) })),
    }),
);

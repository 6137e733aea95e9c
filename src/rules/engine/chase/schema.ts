import { z } from 'zod';
import { memoize } from '../../memoize.ts';
import type { Edition } from '../edition/edition.ts';
import { commonStepSchema } from './common-steps.ts';
import { type Chase, chaseBase, personBase, queuedBase, vehicleBase } from './model.ts';

/**
 * The schema of a whole chase in one edition. Only its bulk is compiled: as one function the whole is so large that V8
 * takes 50 MB to optimize it.
 */
export const chaseSchema = memoize(
  ({ terrain, schemas }: Edition): z.ZodType<Chase> =>
    chaseBase.extend({
      terrain,
      nextTerrain: terrain.optional(),
      vehicles: z.array(
        z.compile(vehicleBase.extend({ terrain, stats: schemas.vehicleStats, track: schemas.vehicleTrack })),
      ),
      people: z.array(z.compile(personBase.extend({ stats: schemas.personStats, track: schemas.personTrack }))),
      scene: schemas.scene,
      queue: z.array(queuedBase.extend({ step: z.union([schemas.step, commonStepSchema]) })),
    }),
);

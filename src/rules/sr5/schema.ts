import type { z } from 'zod';
import type * as engine from '../engine/chase/model.ts';
import { builders } from '../engine/edition/define.ts';
import type { Terrain } from './data/tables.ts';
import type { factSchema } from './facts.ts';
import type { personStats, personTrack, scene, vehicleStats, vehicleTrack } from './stats.ts';
import type { stepSchema } from './step-schema.ts';

export interface Sr5 {
  terrain: Terrain;
  vehicleStats: z.infer<typeof vehicleStats>;
  vehicleTrack: z.infer<typeof vehicleTrack>;
  personStats: z.infer<typeof personStats>;
  personTrack: z.infer<typeof personTrack>;
  scene: z.infer<typeof scene>;
  step: z.infer<typeof stepSchema>;
  fact: z.infer<typeof factSchema>;
  action: string;
  field: string;
  values: engine.Values;
}

export type Chase = engine.Chase<Sr5>;
export type Vehicle = engine.Vehicle<Sr5>;
export type Person = engine.Person<Sr5>;
export type Seat = engine.Seat<Sr5>;
export type Step = Sr5['step'];
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export const { action, field, chaseField, trackFields } = builders<Sr5>();

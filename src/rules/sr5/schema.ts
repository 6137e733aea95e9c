import type * as z from 'zod';
import type { MatrixValues, SupplyValues } from '../crew/tracks.ts';
import type * as engine from '../engine/chase/model.ts';
import { builders } from '../engine/edition/define.ts';
import type { FieldValues } from '../engine/edition/fields.ts';
import type { SpiritValues } from '../magic/stats.ts';
import type { RANGES, Terrain } from './data/tables.ts';
import type { factSchema } from './facts.ts';
import type { personStats, personTrack, scene, vehicleStats, vehicleTrack } from './schema/stats.ts';
import type { stepSchema } from './schema/steps.ts';

type VehicleTrack = z.infer<typeof vehicleTrack>;
type PersonTrack = z.infer<typeof personTrack>;

/** The fields that are neither stats nor common to all editions. */
export interface OwnValues
  extends Pick<VehicleTrack, 'visibility' | 'light' | 'wind' | 'offRoad' | 'speed' | 'group' | 'leader' | 'quarry'>,
    Pick<VehicleTrack, 'shifted' | 'control' | 'acceleratorLocked' | 'delegated' | 'flatTires'>,
    Pick<PersonTrack, 'physical' | 'stun' | 'shaken' | 'surprised' | 'ambush' | 'dumpshock' | 'buyHits'>,
    SpiritValues,
    SupplyValues,
    MatrixValues,
    Pick<PersonTrack, 'interface' | 'hotSim' | 'rush' | 'defense'> {
  range: (typeof RANGES)[number] | 'lost';
  distance: number;
  handicap: number;
  pace: 'stop' | 'walk' | 'run';
}

export interface Sr5 {
  terrain: Terrain;
  vehicleStats: z.infer<typeof vehicleStats>;
  vehicleTrack: VehicleTrack;
  personStats: z.infer<typeof personStats>;
  personTrack: PersonTrack;
  scene: z.infer<typeof scene>;
  step: z.infer<typeof stepSchema>;
  fact: z.infer<typeof factSchema>;
  action:
    | 'catch-up'
    | 'break-away'
    | 'cut-off'
    | 'ram'
    | 'stunt'
    | 'control'
    | 'evade'
    | 'shoot'
    | 'board'
    | 'order'
    | 'pass';
  field: keyof Sr5['values'];
  values: FieldValues<Terrain, Sr5['vehicleStats'], Sr5['personStats'], OwnValues & { edgeSpent: number }>;
}

export type Chase = engine.Chase<Sr5>;
export type Vehicle = engine.Vehicle<Sr5>;
export type Person = engine.Person<Sr5>;
export type Seat = engine.Seat<Sr5>;
export type Step = Sr5['step'];
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export const { action, field, chaseField, trackFields } = builders<Sr5>();

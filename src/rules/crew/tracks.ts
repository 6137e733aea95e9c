/** What a chase counts for a crew: supplies used, first aid and repairs, and the state of its electronics. */

import * as z from 'zod';
import type { Seat, Types } from '../engine/chase/model.ts';
import { range } from '../engine/edition/define.ts';
import type { Field } from '../engine/edition/fields.ts';
import { keysOf } from '../words.ts';
import { dispenserShape, SUPPLY } from './gear.ts';

export const DROPS = keysOf(dispenserShape);
export type Drop = (typeof DROPS)[number];

const tally = z.int().optional();
/** First aid and a field repair are each tried once. */
const mending = z.enum(['tried', 'worked']).optional();

export const crewVehicleTrack = {
  /** The uses that are gone, and the last turn in which it dropped anything. */
  dropped: z.partialRecord(z.enum(DROPS), z.int()).optional(),
  droppedIn: tally,
  repair: mending,
};

export const crewPersonTrack = { grenadesThrown: tally, aid: mending };

type ValuesOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

/** An edition whose stats and tracks have the shapes that every crew needs. */
export interface Crewed extends Types {
  vehicleStats: ValuesOf<typeof dispenserShape>;
  vehicleTrack: ValuesOf<typeof crewVehicleTrack>;
  personStats: { grenades?: number | undefined; medkit?: boolean | undefined };
  personTrack: ValuesOf<typeof crewPersonTrack>;
}

export function usesLeft({ vehicle: { stats, track } }: Seat<Crewed>, drop: Drop): number {
  return Math.max(0, (stats[drop] ?? 0) - (track.dropped?.[drop] ?? 0));
}

/** Nothing, for someone who was given none. */
export function grenadesLeft({ person: { stats, track } }: Seat<Crewed>): number | undefined {
  return stats.grenades === undefined ? undefined : Math.max(0, stats.grenades - (track.grenadesThrown ?? 0));
}

/** As fields, supplies are what is left. The stats behind them stay whole, so a saved seat is full in its next chase. */
export function supplyFields<T extends Crewed>(): Record<Drop | 'grenades', Field<T, number>> {
  const dispenser = (drop: Drop): Field<T, number> => ({
    of: 'vehicle',
    schema: SUPPLY,
    get: (seat) => (seat.vehicle.stats[drop] === undefined ? undefined : usesLeft(seat, drop)),
    set({ vehicle }: Seat<Crewed>, uses) {
      vehicle.stats[drop] = uses;
      delete vehicle.track.dropped?.[drop];
    },
  });
  const grenades: Field<T, number> = {
    of: 'person',
    schema: SUPPLY,
    get: grenadesLeft,
    set({ person }, left) {
      person.stats.grenades = left;
      person.track.grenadesThrown = undefined;
    },
  };
  return { smoke: dispenser('smoke'), oil: dispenser('oil'), strips: dispenser('strips'), grenades };
}
export type SupplyValues = Record<Drop | 'grenades', number>;

/** A GM can set these. */
export const matrixPersonShape = { overwatch: range(0, 200).optional(), deckDamage: range(0, 50).optional() };
export const matrixVehicleShape = { matrixDamage: range(0, 50).optional() };
export type MatrixValues = ValuesOf<typeof matrixPersonShape & typeof matrixVehicleShape>;

export const sr5CrewTrack = {
  ...crewPersonTrack,
  ...matrixPersonShape,
  /** Their marks on each vehicle or hacker, by its id. */
  marks: z.record(z.string(), z.int()).optional(),
  /** The Noise with which their deck is jamming. */
  noise: tally,
  /** The last Action Phase in which they used Control Device. */
  controlled: z.object({ turn: z.int(), phase: z.int() }).optional(),
  /** The boxes that first aid has yet to heal, and the turn in which it healed the last. */
  healing: z.object({ boxes: z.int(), turn: z.int() }).optional(),
};

/** A GM can set these: the tries that someone has made at the traffic host, and the boxes of a drone's signal. */
export const hostShape = { hostTries: range(0, 50).optional() };
export const signalShape = { signalDamage: range(0, 10).optional() };
export type ElectronicsValues = ValuesOf<typeof hostShape & typeof signalShape>;

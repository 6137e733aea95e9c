/** The ids and words that stored chases, steps, facts and effects are declared with. */

import * as z from 'zod';

/** Vehicles, people and queued steps draw their ids from one counter. */
export const id = z.int();
export type Id = number;
export type UserId = string;

/** The schema of one kind of step, fact or effect. */
export function tagged<Kind extends string, S extends z.ZodRawShape>(
  kind: Kind,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & S> {
  return z.object({ kind: z.literal(kind), ...shape });
}

/** The keys of the fields that code outside the editions has to name. */
export const FIELD = {
  terrain: 'terrain',
  distance: 'distance',
  skill: 'skill',
  reaction: 'reaction',
  handling: 'handling',
  stance: 'stance',
  ambush: 'ambush',
  name: 'name',
  finish: 'finish',
} as const;

export const SIDES = ['fleeing', 'pursuing'] as const;
export type Side = (typeof SIDES)[number];
export const STANCES = ['flee', 'race', 'tail', 'stop', 'kill', 'manual'] as const;
export type Stance = (typeof STANCES)[number];
export const MODES = ['chase', 'race', 'tactical'] as const;
export type Mode = (typeof MODES)[number];
export const ORDERS = ['initiative', 'free'] as const;
export const STATUSES = ['in', 'crashed', 'wrecked', 'stopped', 'gave up', 'lost', 'escaped', 'finished'] as const;
export type Status = (typeof STATUSES)[number];

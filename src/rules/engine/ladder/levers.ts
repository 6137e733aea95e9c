/** The value of one field on one rung. */

import * as z from 'zod';
import { type Lever, valueAt } from '../edition/ladder.ts';

/** A field's value as a number, or none if the lever has no hold on it. */
export function measure({ scale }: Lever, value: unknown): number | undefined {
  if (!scale) return typeof value === 'number' ? value : undefined;
  const place = scale.findIndex((one) => one === (value ?? false));
  return place < 0 ? undefined : place;
}

function along(lever: Lever, rung: number, cast: number, party: number): number {
  const further = rung > 0 !== Boolean(lever.falls) ? Math.max : Math.min;
  let [from, value] = [0, cast];
  for (const [to, stop] of Object.entries((rung < 0 ? lever.weaker : lever.stronger) ?? {})) {
    const wanted = valueAt(stop, cast, party);
    const next = lever.trades ? wanted : further(value, wanted);
    const share = (Math.abs(rung) - from) / (Number(to) - from);
    if (share <= 1) return value + share * (next - value);
    [from, value] = [Number(to), next];
  }
  return value;
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Each value rounds at a point of its own. They then change one by one, which keeps the rungs close. */
function rounded(value: number, place: number): number {
  return Math.floor(value + ((0.5 + place * GOLDEN) % 1));
}

export interface Reading {
  rung: number;
  /** Its place among all the values of the cast. */
  place: number;
  given: unknown;
  /** Where the party has no such value, the cast's stands in for it. */
  party: number | undefined;
}

/** The value on this rung, if it is not the cast's. */
export function valueOn(lever: Lever, schema: z.ZodType, { rung, place, given, party }: Reading): unknown {
  const cast = measure(lever, given);
  if (cast === undefined || (cast === 0 && !lever.scale && !lever.fromZero)) return undefined;
  const wanted = rounded(along(lever, rung, cast, party ?? cast), place);
  const bounds = schema instanceof z.ZodNumber ? [schema.minValue, schema.maxValue] : [];
  const [least, most] = lever.scale ? [0, lever.scale.length - 1] : bounds;
  // Adding 0 turns -0 into 0.
  const value = Math.max(least ?? wanted, Math.min(most ?? wanted, wanted)) + 0;
  return value === cast ? undefined : (lever.scale?.[value] ?? value);
}

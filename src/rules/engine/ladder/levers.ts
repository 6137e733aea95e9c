/** The value of one field on one rung. */

import { z } from 'zod';
import type { Lever } from '../edition/ladder.ts';
import { TOP_RUNG } from './stored.ts';

/** A field's value as a number, or none if the lever has no hold on it. */
export function measure({ scale }: Lever, value: unknown): number | undefined {
  if (!scale) return typeof value === 'number' ? value : undefined;
  const place = scale.findIndex((one) => one === (value ?? false));
  return place < 0 ? undefined : place;
}

function along(lever: Lever, rung: number, cast: number, party: number): number {
  const stops = (rung < 0 ? lever.weaker : lever.stronger) ?? [];
  const further = rung > 0 !== Boolean(lever.falls) ? Math.max : Math.min;
  let left = (Math.abs(rung) / TOP_RUNG) * stops.length;
  let value = cast;
  for (const stop of stops) {
    const next = further(value, typeof stop === 'number' ? stop : stop(cast, party));
    if (left <= 1) return value + left * (next - value);
    [value, left] = [next, left - 1];
  }
  return value;
}

/** The value on this rung, if it is not the cast's. Where the party has no such value, the cast's stands in for it. */
export function valueOn(lever: Lever, schema: z.ZodType, rung: number, given: unknown, party?: number): unknown {
  const cast = measure(lever, given);
  if (cast === undefined || (cast === 0 && !lever.scale && !lever.fromZero)) return undefined;
  const wanted = Math.round(along(lever, rung, cast, party ?? cast));
  const bounds = schema instanceof z.ZodNumber ? [schema.minValue, schema.maxValue] : [];
  const [least, most] = lever.scale ? [0, lever.scale.length - 1] : bounds;
  // Adding 0 turns -0 into 0.
  const value = Math.max(least ?? wanted, Math.min(most ?? wanted, wanted)) + 0;
  return value === cast ? undefined : (lever.scale?.[value] ?? value);
}

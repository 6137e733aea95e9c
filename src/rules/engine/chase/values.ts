/** Field values as people read them. */

import { isTarget } from '../edition/define.ts';
import type { Field } from '../edition/fields.ts';
import type { Chase } from './model.ts';
import { finishSchema } from './model.ts';
import { findSeat } from './roster.ts';
import { patienceSchema, showDuration } from './waiting.ts';

/** A list, as of guns, is shown by its names. */
export function showValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.map((one) => String(one.name ?? one)).join(' / ') || 'none';
  const finish = typeof value === 'object' ? finishSchema.safeParse(value).data : undefined;
  if (finish) return `${finish.amount} ${finish.unit === 'meters' ? 'm' : 'turns'}`;
  const patience = typeof value === 'object' ? patienceSchema.safeParse(value).data : undefined;
  if (patience) return showDuration(patience.seconds);
  return value === undefined ? 'none' : String(value);
}

/** The value of a seat's field. One that holds an id is shown by name. */
export function showField(chase: Chase, { schema }: Field, value: unknown): string {
  return showValue(isTarget(schema) ? findSeat(chase, Number(value))?.vehicle.name : value);
}

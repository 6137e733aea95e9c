import type { Chase, Types } from '../engine/chase/model.ts';
import { isOverridden } from '../engine/chase/overrides.ts';
import { type Result, refuse } from '../refusal.ts';

/** Refuses if the action's options or conditions have given one of these fields, which its roll would ignore. */
export function requireUnclaimed<T extends Types>(
  chase: Chase<T>,
  keys: readonly T['field'][],
  why: string,
): Result<void> {
  if (keys.some((key) => isOverridden(chase, key))) return refuse(why);
}

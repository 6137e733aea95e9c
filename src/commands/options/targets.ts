import type { Id } from '../../rules/engine/chase/kinds.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { GROUP_NAMES } from '../../rules/engine/chase/names.ts';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { inChaseOr } from './kinds.ts';

/** One vehicle or person, a side, or all. */
export const targetsOption = inChaseOr(() => GROUP_NAMES);

export function targetsOf(chase: Chase, name: string): Result<Id[]> {
  const single = namesIn(chase).get(name);
  if (single !== undefined) return [single];
  const group = chase.vehicles.filter(({ side }) => name === 'all' || side === name).map(({ id }) => id);
  return group.length > 0
    ? group
    : refuse(`No vehicle is ${name === 'all' ? 'in the chase' : name} yet. Bring one in with /chase add.`);
}

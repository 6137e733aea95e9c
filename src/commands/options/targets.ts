import type { Id } from '../../rules/engine/chase/kinds.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { GROUP_NAMES } from '../../rules/engine/chase/names.ts';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import { oneOf } from './kinds.ts';

/** One vehicle or person, a side, or all. */
export const targetsOption = oneOf('name', ({ stored }) => [
  ...(stored ? namesIn(stored.chase).keys() : []),
  ...GROUP_NAMES,
]);

export function targetsOf(chase: Chase, name: string): Id[] {
  const single = namesIn(chase).get(name);
  return single === undefined
    ? chase.vehicles.filter(({ side }) => name === 'all' || side === name).map(({ id }) => id)
    : [single];
}

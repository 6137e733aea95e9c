/** Each point of aim costs a Simple Action. Those that a person gives up just before a shot count as aiming. */

import type { Chase, Person } from '../../engine/chase/model.ts';
import { isOverridden } from '../../engine/chase/overrides.ts';
import type { CommonActionName, Cost } from '../../engine/edition/actions.ts';
import { takesTurn } from '../../engine/play/initiative.ts';
import { type Result, refuse } from '../../refusal.ts';
import { count } from '../../words.ts';
import type { Armed } from './weapons.ts';

const WAITING: readonly string[] = ['other', 'pass'] satisfies CommonActionName[];

/** An edition calls this from `turn.acted`. Any other Simple or Complex Action spoils the aim. */
export function noteAiming({ track }: Person<Armed>, action: string, cost: Cost): void {
  if (!takesTurn(cost)) return;
  const waited = WAITING.includes(action);
  track.waited = waited ? (track.waited ?? 0) + (cost === 'complex' ? 2 : 1) : undefined;
}

/** What a shot costs with its aim. One that is a Simple Action leaves the first half of its pass for aiming. */
export function costWithAim(chase: Chase<Armed>, person: Person<Armed>, cost: 'simple' | 'complex'): Result<Cost> {
  const { aim = 0, waited = 0 } = person.track;
  const grantedByGm = !isOverridden(chase, 'aim' satisfies keyof Armed['personTrack']);
  if (aim <= waited || grantedByGm) return cost;
  const most = waited + (cost === 'simple' && !person.half ? 1 : 0);
  if (aim <= most) return 'complex';
  const had = most === 0 ? '' : ` for more than ${count(most, 'Simple Action')}`;
  return refuse(`${person.name} has had no time to aim${had}. Spend the actions first with /act other, or aim less.`);
}

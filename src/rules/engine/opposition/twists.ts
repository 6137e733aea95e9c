/** The twist of a ready scene, as far as a lobby will come to it. */

import type { Chase } from '../chase/model.ts';
import { hazardTurn, turnsOf, waysOf } from '../road/legs.ts';
import type { Cue } from './cue.ts';
import { isTooLate } from './due.ts';

/** A sentence about the reserve that has this cue, or about the hazard of the leg that has this name. */
export type Twist = { words: string } & ({ cue: Cue } | { leg: string });

/** The soonest turn in which the hazard of this leg can be met, if the route has it. */
function turnOfHazard({ road }: Chase, name: string): number | undefined {
  let first = 1;
  for (const ways of road?.route.map(waysOf) ?? []) {
    const leg = ways.find((way) => way.name === name && way.hazard);
    if (leg) return hazardTurn(leg, first);
    first += Math.min(...ways.map(turnsOf));
  }
}

function isReached(lobby: Chase, twist: Twist): boolean {
  const when =
    'cue' in twist ? lobby.reserve.find(({ cue }) => cue === twist.cue)?.cue : turnOfHazard(lobby, twist.leg);
  return when !== undefined && !isTooLate(lobby, when);
}

/** With no lobby, it is all of them. */
export function tellTwists(twists: readonly Twist[], lobby?: Chase): string | undefined {
  const told = twists.filter((twist) => !lobby || isReached(lobby, twist));
  return told.map(({ words }) => words).join(' ') || undefined;
}

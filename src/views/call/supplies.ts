/** What a crew action has to go on, such as marks or grenades, for the player who is about to use it. */

import type { Seat } from '../../rules/engine/chase/model.ts';
import type { LegalMove } from '../../rules/engine/odds/moves.ts';
import { capital } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { escapeMarkdown } from '../text.ts';

/** One line on what is behind the crew actions among these moves. A plain shot is none, though a grenade is. */
export function supplyLines({ edition, chase }: ChaseView, seat: Seat, moves: readonly LegalMove[]): string[] {
  if (seat.person.user === undefined) return [];
  const isOffered = (name: string): boolean =>
    moves.some(({ move, plan }) => move.action === name && plan.steps.some(({ kind }) => kind === 'crew'));
  const held = Object.entries(edition.crew.actions).flatMap(
    ([name, action]) => (isOffered(name) && action.status?.(chase, seat)) || [],
  );
  return held.length > 0 ? [escapeMarkdown(capital(held.join(', ')))] : [];
}

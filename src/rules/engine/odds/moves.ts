import { refused } from '../../refusal.ts';
import type { Seat } from '../chase/model.ts';
import type { Cost, Game, Move } from '../edition/edition.ts';
import { type Preview, preview } from './preview.ts';

export interface LegalMove extends Preview {
  move: Move;
}

/** What a seat could do with its present action, the likeliest first, each with its odds. */
export function legalMoves(game: Game, seat: Seat, most = Number.POSITIVE_INFINITY): LegalMove[] {
  const legal: LegalMove[] = [];
  for (const move of game.edition.moves(game.chase, seat)) {
    if (legal.length >= most) break;
    const seen = preview(game, seat, move);
    if (!refused(seen) && !seen.plan.barred && !(seen.plan.cost === 'complex' && seat.person.half))
      legal.push({ ...seen, move });
  }
  return legal;
}

/** The danger in this action, or in spending the present one on anything but driving, if there is one. */
export function cautionFor(
  { edition, chase }: Game,
  seat: Seat,
  action = 'other',
  cost: Cost = 'complex',
): string | undefined {
  return edition.caution?.(chase, seat, action, cost);
}

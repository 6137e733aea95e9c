import type { Result } from '../../refusal.ts';
import { refuse, refused } from '../../refusal.ts';
import type { Fact } from '../chase/facts.ts';
import type { Seat } from '../chase/model.ts';
import { isDriving } from '../chase/roster.ts';
import { crewMoves, WORTH } from '../crew/moves.ts';
import type { Cost, Move, Plan } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';
import { type Preview, planned, preview } from './preview.ts';

export interface LegalMove extends Preview {
  move: Move;
}

function requireOpenTo({ person }: Seat, { barred, cost }: Plan): Result<void> {
  if (barred) return refuse('Only a GM can allow it.', barred);
  if (cost === 'complex' && person.half) return refuse('It takes more than the Simple Action that is left.');
}

/** The plan of a move that the seat could make with its present action, or why it could not. */
export function tryPlan(game: Game, seat: Seat, move: Move): Result<Plan> {
  const judged = planned(game, seat, move);
  return refused(judged) ? judged : (requireOpenTo(seat, judged.plan) ?? judged.plan);
}

/** The same with its odds, which take longer. */
export function tryMove(game: Game, seat: Seat, move: Move): Result<LegalMove> {
  const seen = preview(game, seat, move);
  return refused(seen) ? seen : (requireOpenTo(seat, seen.plan) ?? Object.assign(seen, { move }));
}

/** Moves are the same whatever the order of their options, and no pool dice are the same as none given. */
export function keyOf({ action, options = {} }: Move): string {
  const given = Object.entries(options).filter(
    ([key, value]) => value !== undefined && (key !== 'pool' || value !== 0),
  );
  return JSON.stringify([action, given.sort()]);
}

export type Trial = (move: Move) => Result<LegalMove>;

/** `tryMove` for one seat, working each move out once. It holds only while the chase stays as it is. */
export function trialsFor(game: Game, seat: Seat): Trial {
  const known = new Map<string, Result<LegalMove>>();
  return (move) => {
    const key = keyOf(move);
    const tried = known.get(key) ?? tryMove(game, seat, move);
    known.set(key, tried);
    return tried;
  };
}

/** How many of the edition's moves come ahead of any crew move, for someone who has a vehicle to drive. */
const DRIVING_FIRST = 2;

/** The edition's moves and the crew's as one list, the likeliest first. A crew move as good as a fair shot goes ahead of one. */
export function candidateMoves(game: Game, seat: Seat): Move[] {
  const own = game.edition.npc.moves(game.chase, seat);
  const crew = crewMoves(game, seat);
  const strong = crew.filter(({ worth }) => worth >= WORTH.shot);
  return [...own.toSpliced(isDriving(seat) ? DRIVING_FIRST : 0, 0, ...strong), ...crew.slice(strong.length)];
}

/** Under this a chance is printed as "<1%". */
const HOPELESS = 0.005;

/** Whether a move deserves a button. More has the others. */
export function couldWork({ chance = 1 }: LegalMove): boolean {
  return chance >= HOPELESS;
}

/** The seat's likeliest moves that could work, up to `most` of them. */
export function likelyMoves(game: Game, seat: Seat, most = Number.POSITIVE_INFINITY): LegalMove[] {
  const useful: LegalMove[] = [];
  for (const move of candidateMoves(game, seat)) {
    if (useful.length >= most) break;
    const legal = tryMove(game, seat, move);
    if (!refused(legal) && couldWork(legal)) useful.push(legal);
  }
  return useful;
}

/** The danger in this action, or in spending the present one on anything but driving, if there is one. */
export function cautionFor(
  { edition, chase }: Game,
  seat: Seat,
  action = 'other',
  cost: Cost = 'complex',
): Fact | undefined {
  return edition.turn.caution?.(chase, seat, action, cost);
}

/** The moves that a seat is offered in one tap, the best first. */

import { refused } from '../../refusal.ts';
import type { Seat } from '../chase/model.ts';
import { isDriving } from '../chase/roster.ts';
import { commonMove, GIVE_UP, type Move } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';
import { defaultStance } from '../edition/scenes.ts';
import { npcDecision } from './decision.ts';
import { candidateMoves, couldWork, type LegalMove, type Trial, trialsFor } from './moves.ts';

/** Runs `work` with the person playing by the usual stance of their side, as the forecast would have them. */
function asNpc<T>({ chase }: Game, { person, vehicle }: Seat, work: () => T): T {
  const { stance } = person;
  try {
    if (stance === 'manual') person.stance = defaultStance(chase.mode, vehicle.side);
    return work();
  } finally {
    person.stance = stance;
  }
}

/** Below this chance of reaching the speed that it aims for, a move is offered without that aim. */
const LIKELY = 0.5;

/** What an NPC would do in this seat. To stand by is advice only for a driver, who has to stay on the road, or in a race. */
function advisedMoves(game: Game, seat: Seat, trial: Trial): Move[] {
  const { action, options = {} } = asNpc(game, seat, () => npcDecision(game, seat));
  if (action === GIVE_UP) return [];
  if (action === 'pass' || action === 'done')
    return isDriving(seat) || game.chase.mode === 'race' ? [commonMove('pass')] : [];
  const move = { action, options: { ...options, pool: options.pool || undefined } };
  const aimed = options.to === undefined ? undefined : trial(move);
  return aimed && !refused(aimed) && (aimed.chance ?? 1) < LIKELY
    ? game.edition.npc.moves(game.chase, seat).filter((one) => one.action === action)
    : [move];
}

/** Two moves that differ only in their dice or their finer options are one choice to a player. */
function isSameChoice(one: LegalMove, other: LegalMove): boolean {
  const choice = ({ plan, move }: LegalMove): string =>
    [plan.label.split(' (')[0], plan.target, move.options?.aim].join();
  return choice(one) === choice(other);
}

/** A move with less chance than this gets a button only if nothing better is left. */
const LONG_SHOT = 0.1;

/** Up to `most` moves, each of which could work. The first is the NPC policy's, unless that is a long shot. */
export function bestMoves(game: Game, seat: Seat, most: number, trial = trialsFor(game, seat)): LegalMove[] {
  const advised = advisedMoves(game, seat, trial);
  const [fair, long]: [LegalMove[], LegalMove[]] = [[], []];
  for (const move of [...advised, ...candidateMoves(game, seat)]) {
    if (fair.length >= most) break;
    const legal = trial(move);
    if (refused(legal) || !couldWork(legal) || [...fair, ...long].some((one) => isSameChoice(one, legal))) continue;
    // A driver's other moves can do harm, so there the policy stands whatever its chance.
    const stands = isDriving(seat) && advised.includes(move);
    (stands || (legal.chance ?? 1) >= LONG_SHOT ? fair : long).push(legal);
  }
  const best = [...fair, ...long].slice(0, most);
  // A driver whose every move is hopeless can still drive on.
  const pass = best.length === 0 && most > 0 && isDriving(seat) ? trial(commonMove('pass')) : undefined;
  return pass && !refused(pass) ? [pass] : best;
}

/** What a seat does best among the crew's rows: for its buttons, for an NPC, and for the board. */

import { memoize } from '../../memoize.ts';
import { refused } from '../../refusal.ts';
import type { Person, Seat } from '../chase/model.ts';
import { isAutomatic, isDriving, seatOf } from '../chase/roster.ts';
import type { Cost, Decision, Move } from '../edition/actions.ts';
import { GIVE_UP } from '../edition/actions.ts';
import type { CrewAct, CrewChoice, CrewRules } from '../edition/crew.ts';
import type { Game } from '../edition/edition.ts';
import type { Actor } from './rows.ts';
import { bestUse, costOf, provokes } from './rows.ts';

export interface CrewMove extends Move {
  /** Roughly what it gains. See `WORTH`. */
  worth: number;
  row: CrewChoice;
  cost: Cost;
  act: CrewAct;
}

/** On the scale of a row's `worth`: the least that is worth an action, and what a fair shot with a gun comes to. */
export const WORTH = { least: 0.03, shot: 0.12 };

const entriesOf = memoize((rules: CrewRules) => Object.entries(rules.actions));

/** The attacks are judged once for all rows, and only if some row is one. */
function attackJudge({ rules, chase, seat }: Actor): () => boolean {
  let free: boolean | undefined;
  return () => {
    free ??= !rules.requireAttack?.(chase, seat) && !rules.barAttack?.(chase, seat);
    return free;
  };
}

/** Says which rows are worth judging at all. */
type Sieve = (row: CrewChoice) => boolean;

/** Each row that the seat could play with its present action, on its best target. */
function* legalMoves(actor: Actor, wanted?: Sieve): Generator<CrewMove> {
  const { rules, chase, seat } = actor;
  const able = entriesOf(rules).filter(([, action]) => action.able(seat));
  if (able.length === 0 || rules.requireCanAct(chase, seat)) return;
  const mayAttack = attackJudge(actor);
  for (const [action, { rows, pick }] of able) {
    for (const row of rows) {
      if (row.known?.(seat) === false || wanted?.(row) === false) continue;
      if (row.cost === 'complex' && !row.vary && seat.person.half) continue;
      const use = row.attack && !mayAttack() ? undefined : bestUse(actor, row, {});
      if (!use || refused(use)) continue;
      const cost = costOf(row, use.act);
      if (cost === 'complex' && seat.person.half) continue;
      const options = { ...(pick && { [pick]: row.name }), ...(row.aim && { target: use.act.target }) };
      yield { action, options, worth: use.worth, row, cost, act: use.act };
    }
  }
}

function ranked({ edition, chase }: Game, seat: Seat, wanted?: Sieve): CrewMove[] {
  return [...legalMoves({ rules: edition.crew, chase, seat }, wanted)].sort((a, b) => b.worth - a.worth);
}

/** The move with the pool dice that its roll would take anyway, so that a button can say so. */
function withUsualPool(move: CrewMove): CrewMove {
  const { pool, who } = move.row.roll?.(move.act) ?? {};
  if (!pool?.spend || who !== move.act.seat.person) return move;
  return { ...move, options: { ...move.options, pool: Math.min(pool.max, pool.spend) } };
}

/** Every crew move that is open to the seat, the best first. It is for **More**. */
export function allCrewMoves(game: Game, seat: Seat): CrewMove[] {
  return ranked(game, seat).map(withUsualPool);
}

/** The crew moves that deserve a button, the best first. */
export function crewMoves(game: Game, seat: Seat): CrewMove[] {
  return ranked(game, seat)
    .filter(({ worth }) => worth >= WORTH.least)
    .map(withUsualPool);
}

/** One who only tails or races leaves the others alone. */
function suitsStance({ stance }: Person, { attack, aim }: CrewChoice): boolean {
  return (stance !== 'tail' && stance !== 'race') || !(attack || aim?.startsWith('enemy'));
}

/** Whether the seat has any crew move that is worth waiting for. */
export function hasCrewMove(actor: Actor): boolean {
  for (const { worth, row, act } of legalMoves(actor, (one) => suitsStance(actor.seat.person, one))) {
    if (worth >= WORTH.least && !(isAutomatic(actor.seat.person) && provokes(row, act))) return true;
  }
  return false;
}

/** What a crew move must be worth to take the place of what the edition's policy would do. */
function worthToBeat(seat: Seat, { action }: Decision, cost: Cost): number {
  if (action === 'pass' || action === 'done') return WORTH.least;
  return action === 'shoot' || cost === 'free' || !isDriving(seat) ? WORTH.shot : Number.POSITIVE_INFINITY;
}

/** The move of an NPC or a forecast seat: the edition's `usual` one, or a crew move that is better and provokes nobody. */
export function withCrewDecision(game: Game, seat: Seat, usual: Decision): Decision {
  if (usual.action === GIVE_UP || usual.action === 'wheel') return usual;
  const { edition, chase } = game;
  const wanted: Sieve = (row) =>
    suitsStance(seat.person, row) && (row.vary !== undefined || Number.isFinite(worthToBeat(seat, usual, row.cost)));
  const better = ranked(game, seat, wanted).find(
    ({ action, worth, cost, row, act }) =>
      !provokes(row, act) &&
      worth >= worthToBeat(seat, usual, cost) &&
      !edition.turn.caution?.(chase, seat, action, cost),
  );
  return better
    ? { action: better.action, options: withUsualPool(better).options ?? {}, reason: better.row.reason }
    : usual;
}

/** What the board says of a person's spirit, marks and the like. These are their numbers. */
export function crewStatus({ edition, chase }: Game, person: Person): string[] {
  const seat = seatOf(chase, person);
  return entriesOf(edition.crew).flatMap(
    ([, action]) => (action.able(seat) && action.status?.(chase, seat, true)) || [],
  );
}

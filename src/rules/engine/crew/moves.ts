/** What a seat does best among the crew's rows: for its buttons, for an NPC, and for the board. */

import { memoize } from '../../memoize.ts';
import { refused } from '../../refusal.ts';
import { sortFew } from '../../sorting.ts';
import type { Person, Seat, Values } from '../chase/model.ts';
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

const tableOf = memoize((rules: CrewRules) =>
  Object.entries(rules.actions).map(([action, rule]) => ({
    action,
    rule,
    rows: rule.rows.map((row) => ({ row, known: row.known, needsWhole: row.cost === 'complex' && !row.vary })),
  })),
);

/** Says which rows are worth judging at all. */
type Sieve = (row: CrewChoice) => boolean;

/** Each row that the seat could play with its present action, on its best target, until one is `enough`. */
function legalMoves(actor: Actor, wanted?: Sieve, enough?: (move: CrewMove) => boolean): CrewMove[] {
  const { rules, chase, seat } = actor;
  const moves: CrewMove[] = [];
  let mayAttack: boolean | undefined;
  for (const { action, rule, rows } of tableOf(rules)) {
    if (!rule.able(seat)) continue;
    for (const { row, known, needsWhole } of rows) {
      if (known?.(seat) === false || wanted?.(row) === false || (needsWhole && seat.person.half)) continue;
      if (moves.length === 0 && rules.requireCanAct(chase, seat)) return moves;
      // The attacks are judged once for all rows, and only if some row is one.
      if (row.attack) mayAttack ??= !rules.requireAttack?.(chase, seat) && !rules.barAttack?.(chase, seat);
      const use = row.attack && !mayAttack ? undefined : bestUse(actor, row, {});
      if (!use || refused(use)) continue;
      const cost = costOf(row, use.act);
      if (cost === 'complex' && seat.person.half) continue;
      const options: Values = {};
      if (rule.pick) options[rule.pick] = row.name;
      if (row.aim) options.target = use.act.target;
      const move = { action, options, worth: use.worth, row, cost, act: use.act };
      if (enough?.(move)) return [move];
      moves.push(move);
    }
  }
  return enough ? [] : moves;
}

function ranked({ edition, chase }: Game, seat: Seat, wanted?: Sieve): CrewMove[] {
  return sortFew(legalMoves({ rules: edition.crew, chase, seat }, wanted), (a, b) => b.worth - a.worth);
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
  const { person } = actor.seat;
  const worthwhile = ({ worth, row, act }: CrewMove): boolean =>
    worth >= WORTH.least && !(isAutomatic(person) && provokes(row, act));
  return legalMoves(actor, (row) => suitsStance(person, row), worthwhile).length > 0;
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
  return tableOf(edition.crew).flatMap(({ rule }) => (rule.able(seat) && rule.status?.(chase, seat, true)) || []);
}

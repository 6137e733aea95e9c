/** A seat's moves as buttons, and what it has to make them with. */

import type { Person, Seat } from '../../rules/engine/chase/model.ts';
import { isDriving, seatOf } from '../../rules/engine/chase/roster.ts';
import { commonMove } from '../../rules/engine/edition/actions.ts';
import { bestMoves } from '../../rules/engine/odds/advice.ts';
import { cautionFor, type LegalMove } from '../../rules/engine/odds/moves.ts';
import { isLocated } from '../../rules/engine/odds/outlook.ts';
import { capital, count } from '../../rules/words.ts';
import { improviseButton } from '../chase/improvise.ts';
import { type ChaseView, controlId, fitsId, makeMove, seatTicket } from '../controls.ts';
import { button } from '../message.ts';
import { escapeMarkdown } from '../text.ts';
import { sentence } from '../wording/index.ts';
import { moveLabel } from './labels.ts';
import type { Hand } from './rows.ts';
import { PHONE_LINE, shortName } from './situation.ts';

const ONE_TAP_MOVES = 3;

function actionsOf({ edition, chase }: ChaseView, person: Person): number {
  return edition.turn.lineUp(chase).filter((slot) => slot.person === person).length;
}

function actionsLeft({ half }: Person, actions: number): string {
  if (!half) return count(actions, 'action');
  return actions > 1 ? `${actions - 1}½ actions` : 'half an action';
}

export function luckLeft({ edition: { luck } }: ChaseView, person: Person): string[] {
  const points = luck.points(person);
  return person.user && points > 0 ? [`${luck.name} ${points}`] : [];
}

/** "2 actions left, Control Pool 7, Karma 3", with the pools that these moves can draw on, or less to fit its `room`. */
export function resources(
  view: ChaseView,
  person: Person,
  moves: readonly LegalMove[],
  room = Number.POSITIVE_INFINITY,
): string {
  const drawn = Object.entries(person.user ? person.pools : {}).filter(
    ([name, dice]) => dice > 0 && moves.some(({ roll }) => roll?.ask.pool?.name === name),
  );
  const [actions, luck] = [actionsLeft(person, actionsOf(view, person)), luckLeft(view, person)];
  const named = drawn.map(([name, dice]) => `${name} ${dice}`);
  const full = [`${actions} left`, ...named, ...luck].join(', ');
  if (full.length <= room) return full;
  const pools = drawn.length > 1 ? named : drawn.map(([, dice]) => count(dice, 'pool die', 'pool dice'));
  return [actions, ...pools, ...luck].join(', ');
}

/** The warning for a seat whose present action had better go on driving. */
export function warningLines(view: ChaseView, seat: Seat): string[] {
  const caution = cautionFor(view, seat);
  return caution ? [escapeMarkdown(sentence(caution, view.names))] : [];
}

/** Marks, services or uses left, for those of a player's crew actions that are among their buttons. */
function crewLines({ edition, chase }: ChaseView, seat: Seat, moves: readonly LegalMove[]): string[] {
  const offered = (name: string): boolean =>
    moves.some(({ move }) => move.action === name && (name !== 'shoot' || move.options?.weapon !== undefined));
  const said = Object.entries(edition.crew.actions).flatMap(
    ([name, action]) => (offered(name) && action.able(seat) && action.status?.(chase, seat)) || [],
  );
  return seat.person.user && said.length > 0 ? [escapeMarkdown(capital(said.join('; ')))] : [];
}

/** One person's part of a ping. */
export interface SeatCall {
  hand: Hand;
  lines: string[];
}

/** The moves of a hidden vehicle would give it away, so they are left to its own side and to More. */
export function seatCall(view: ChaseView, person: Person, most = ONE_TAP_MOVES): SeatCall {
  const seat = seatOf(view.chase, person);
  const moves = isLocated(view, seat.vehicle) ? bestMoves(view, seat, Math.min(most, ONE_TAP_MOVES)) : [];
  const ticket = seatTicket(view.chase, person);
  const idOf = (move: LegalMove['move']): string => controlId(view, 'act', ticket, makeMove(move));
  const taps = moves
    .map((legal, at) => button(moveLabel(view, seat, legal), idOf(legal.move), at === 0 ? 'main' : 'plain'))
    .filter(fitsId);
  // With half a pass left and more to come, Done would give up too much.
  const passes = moves.some(({ move }) => move.action === 'pass');
  if (person.half && !passes && actionsOf(view, person) > 1 && taps.length < ONE_TAP_MOVES) {
    taps.push(button('Pass', idOf(commonMove('pass'))));
  }
  if (taps.length < ONE_TAP_MOVES && !isDriving(seat)) taps.push(improviseButton(view, seat));
  const extras = [button('More', controlId(view, 'more', ticket)), button('Done', idOf(commonMove('done')))];
  const risks = person.user ? moves.flatMap(({ roll }) => roll?.ask.risks ?? []) : [];
  const own = resources(view, person, moves, PHONE_LINE - `${person.name}: `.length);
  const supplies = crewLines(view, seat, moves);
  const shareLine = [`${person.name}: ${own}`, ...supplies].join(', ').length <= PHONE_LINE;
  const stock = [`**${shortName(person)}**: ${own}`, ...supplies];
  return {
    hand: { name: person.name, taps, extras },
    lines: [
      ...(shareLine ? [stock.join(', ')] : stock),
      ...warningLines(view, seat),
      ...[...new Set(risks)].map((risk) => `${escapeMarkdown(risk)}.`),
    ],
  };
}

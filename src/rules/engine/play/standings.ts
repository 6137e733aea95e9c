/** The record of where everyone stood, which the log keeps for each turn. */

import type { EventOf } from '../chase/events.ts';
import { isIn, vehicleById } from '../chase/roster.ts';
import type { Board, BoardRow } from '../edition/board.ts';
import type { Game } from '../edition/edition.ts';

export function standings({ edition, chase }: Game): EventOf<'turn'> {
  const { rows } = edition.display.board(chase, { gm: true, hideNpcs: false });
  const seen = edition.display.board(chase, { gm: false, hideNpcs: false }).rows;
  return {
    kind: 'turn',
    turn: chase.turn,
    standings: rows.map(({ vehicle: id, score, behind }) => {
      const { status } = vehicleById(chase, id);
      const out = status === 'in' || status === 'finished' ? undefined : true;
      const hidden = seen.some((row) => row.vehicle === id && row.behind !== behind) || undefined;
      return { id, score: score?.total, behind, hidden, out };
    }),
  };
}

/** How far behind each vehicle is, by its id. */
export function gapsOf(game: Game): Record<string, number> {
  return Object.fromEntries(standings(game).standings.map(({ id, behind = 0 }) => [id, behind]));
}

/** The board of a chase that is over, with nothing hidden: first those who got away, and last those who dropped out. */
export function finalBoard({ edition, chase }: Game): Board {
  const board = edition.display.board(chase, { gm: true, hideNpcs: false });
  const tier = ({ vehicle: id }: BoardRow): number => {
    const vehicle = vehicleById(chase, id);
    if (chase.outcome?.kind !== 'caught' && chase.outcome?.vehicles.includes(id)) return 0;
    if (vehicle.status === 'escaped' || vehicle.status === 'finished') return 1;
    return isIn(vehicle) ? 2 : 3;
  };
  return { ...board, rows: board.rows.toSorted((a, b) => tier(a) - tier(b) || (a.behind ?? 0) - (b.behind ?? 0)) };
}

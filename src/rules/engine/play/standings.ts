/** The record of where everyone stood, which the log keeps for each turn. */

import type { EventOf } from '../chase/events.ts';
import { vehicleById } from '../chase/roster.ts';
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

/** The order of the vehicles along the road, which the board's text and its picture share. */

import type { Chase, Vehicle } from '../../rules/engine/chase/model.ts';
import { isAway, isIn, vehicleById } from '../../rules/engine/chase/roster.ts';
import type { Board, BoardRow } from '../../rules/engine/edition/board.ts';

export interface Place {
  row: BoardRow;
  vehicle: Vehicle;
  /** Counted from the front. Somebody's drone has none. */
  number: number | undefined;
}

/** A hidden quarry is put first and those who search for it last, wherever they are. */
function tier({ row, vehicle }: Omit<Place, 'number'>): number {
  if (!isIn(vehicle)) return isAway(vehicle) ? 0 : 4;
  if (row.behind !== undefined) return 2;
  return vehicle.side === 'fleeing' ? 1 : 3;
}

/** From the front. The rows of a race are in that order already, and those of a chase may be ranked by a score. */
export function placesOn(chase: Chase, { rows }: Board): Place[] {
  const places = rows.map((row) => ({ row, vehicle: vehicleById(chase, row.vehicle) }));
  const pursues = ({ side }: Vehicle): number => Number(side === 'pursuing');
  if (chase.mode !== 'race') {
    places.sort(
      (a, b) =>
        tier(a) - tier(b) ||
        (a.row.behind ?? 0) - (b.row.behind ?? 0) ||
        pursues(a.vehicle) - pursues(b.vehicle) ||
        a.vehicle.id - b.vehicle.id,
    );
  }
  let counted = 0;
  return places.map((place) => ({ ...place, number: place.vehicle.owner === undefined ? ++counted : undefined }));
}

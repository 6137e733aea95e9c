/** As a chase begins, its rung becomes its cast for good. */

import { remember } from '../chase/names.ts';
import { removeVehicle } from '../chase/seats.ts';
import type { Game } from '../edition/edition.ts';

export function settleCast(game: Game): void {
  const { chase } = game;
  const isLeftOut = ({ id = 0 }: { id?: number | undefined }): boolean => chase.ladder?.leftOut.includes(id) === true;
  if (chase.ladder) {
    remember(chase, chase.reserve.filter(isLeftOut));
    chase.reserve = chase.reserve.filter((entry) => !isLeftOut(entry));
    for (const vehicle of chase.vehicles.filter(isLeftOut)) removeVehicle(game, vehicle);
  }
  chase.ladder = undefined;
  chase.ready = undefined;
  chase.origin = undefined;
}

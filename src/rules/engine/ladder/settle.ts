/** As a chase begins, its rung becomes its cast for good. */

import type { Id } from '../chase/kinds.ts';
import type { Chase } from '../chase/model.ts';
import { remember } from '../chase/names.ts';
import { findPerson } from '../chase/roster.ts';
import { removeVehicle } from '../chase/seats.ts';
import type { Game } from '../edition/edition.ts';
import { wavesOf } from './waves.ts';

/**
 * The lobby may have changed since the rung was picked. An extra stays after all if nobody else of its wave would, as
 * when the GM has removed the first or given it a cue of its own, or if it now carries a player or owns a drone.
 */
function stillLeftOut(chase: Chase, leftOut: readonly Id[]): Id[] {
  const units = wavesOf(chase);
  const needed = [
    ...chase.people.flatMap(({ user, vehicle }) => (user === undefined ? [] : vehicle)),
    ...units.map(({ owner }) => findPerson(chase, owner)?.vehicle),
  ];
  const spare = units.filter(({ id }) => leftOut.includes(id) && !needed.includes(id));
  const manned = new Set(units.flatMap((unit) => (spare.includes(unit) ? [] : unit.wave)));
  return spare.flatMap(({ id, wave }) => {
    if (manned.has(wave)) return id;
    manned.add(wave);
    return [];
  });
}

export function settleCast(game: Game): void {
  const { chase } = game;
  if (chase.ladder) {
    const leftOut = stillLeftOut(chase, chase.ladder.leftOut);
    const isLeftOut = ({ id = 0 }: { id?: Id | undefined }): boolean => leftOut.includes(id);
    remember(chase, chase.reserve.filter(isLeftOut));
    chase.reserve = chase.reserve.filter((entry) => !isLeftOut(entry));
    for (const vehicle of chase.vehicles.filter(isLeftOut)) removeVehicle(game, vehicle);
  }
  chase.ladder = undefined;
  chase.ready = undefined;
  chase.origin = undefined;
}

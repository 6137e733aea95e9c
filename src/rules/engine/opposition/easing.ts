/** A ready scene is cast for a team. As it begins, it is eased for a party of one or two, unless the GM has touched it. */

import { setField } from '../chase/fields.ts';
import type { Chase, Entry } from '../chase/model.ts';
import { remember } from '../chase/names.ts';
import { findSeat, seatOf } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import type { Input } from '../play/inputs.ts';

/** The fewest people who meet a scene as it is cast. */
export const TEAM_SIZE = 3;

function changesCast(chase: Chase, input: Input): boolean {
  const isCast = (id: number): boolean => findSeat(chase, id)?.vehicle.side !== chase.playerSide;
  switch (input.kind) {
    case 'set-reserve':
    case 'discard':
    case 'reveal':
      return true;
    case 'enter':
      return input.entries.some(({ side, driver }) => side !== chase.playerSide && driver.user === undefined);
    case 'ride':
      return isCast(input.vehicle);
    case 'set':
    case 'effect':
      return input.targets.some(isCast);
    case 'remove':
    case 'damage':
    case 'modifier':
      return [input.target].flat().some(isCast);
    default:
      return false;
  }
}

/** Call this before each input. A cast that has been changed is the GM's own. */
export function noteCastChange(chase: Chase, input: Input): void {
  if (chase.easing && changesCast(chase, input)) chase.easing = undefined;
}

/** Whether Begin would ease the scene. */
export function willEase(chase: Chase): boolean {
  if (!chase.easing) return false;
  const party = chase.people.filter((one) => !one.autopilot && seatOf(chase, one).vehicle.side === chase.playerSide);
  return party.length < TEAM_SIZE;
}

/** The reserves that a small party does not meet. */
export function teamOnly({ reserve, easing = [] }: Chase): Entry[] {
  return reserve.filter(({ id }) => easing.some((one) => one.id === id && one.leftOut));
}

export function easeScene(game: Game): void {
  const { chase } = game;
  if (willEase(chase)) {
    const leftOut = teamOnly(chase);
    chase.reserve = chase.reserve.filter((entry) => !leftOut.includes(entry));
    remember(chase, leftOut);
    for (const { id, values } of chase.easing ?? []) {
      const [seat, waiting] = [findSeat(chase, id), chase.reserve.find((entry) => entry.id === id)];
      if (waiting) waiting.values = { ...waiting.values, ...values };
      if (seat) for (const [key, value] of Object.entries(values)) setField(game, seat, key, value);
    }
  }
  chase.easing = undefined;
}

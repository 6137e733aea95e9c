/** A cast that the GM has changed is the GM's own, and never moves by itself. */

import type { Chase } from '../chase/model.ts';
import { findSeat } from '../chase/roster.ts';
import type { Input } from '../play/inputs.ts';

function changesCast(chase: Chase, input: Input): boolean {
  const isCast = (id: number): boolean => {
    const vehicle = findSeat(chase, id)?.vehicle;
    return vehicle?.side !== chase.playerSide && vehicle?.broughtBy === undefined;
  };
  switch (input.kind) {
    case 'set-reserve':
    case 'discard':
    case 'reveal':
    case 'rung':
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

/** Call this before each input. */
export function noteCastChange(chase: Chase, input: Input): void {
  if (chase.ready && changesCast(chase, input)) chase.ready = undefined;
}

/** When a reserve with a cue is to come in. */

import type { Side, Status } from '../chase/kinds.ts';
import type { Chase, Entry } from '../chase/model.ts';
import type { Cue } from './cue.ts';

/** A pursuer that has merely lost its quarry is not down. */
const DOWN: readonly Status[] = ['crashed', 'wrecked', 'stopped', 'gave up'];

export function unitsDown({ vehicles }: Chase, side: Side): number {
  return vehicles.filter((vehicle) => vehicle.side === side && DOWN.includes(vehicle.status)).length;
}

/** Whether its cue has come. A shot turns the cue `first shot` into the present turn. */
export function isCued(chase: Chase, { cue, side, downBefore = 0 }: Entry): boolean {
  if (cue === 'unit down') return unitsDown(chase, side) > downBefore;
  return typeof cue === 'number' && cue <= chase.turn;
}

/** Whether it is a turn after the chase has run its length. */
export function isTooLate({ finish }: Chase, cue: Cue): boolean {
  return typeof cue === 'number' && finish?.unit === 'turns' && cue > finish.amount;
}

/** Whether it is sure to come in before the chase has run its length. */
export function isDue(chase: Chase, entry: Entry): boolean {
  return typeof entry.cue === 'number' ? !isTooLate(chase, entry.cue) : isCued(chase, entry);
}

/** A side is not beaten while one of its reserves is due, or waits for the GM's word. */
export function hasHelpComing(chase: Chase, side: Side | undefined): boolean {
  return chase.reserve.some((entry) => entry.side === side && (entry.cue === undefined || isDue(chase, entry)));
}

/** Play rests with one side empty, and goes on by itself when that side's reserve is cued. */
export function awaitsCue(chase: Chase): boolean {
  const { outcome, reserve } = chase;
  return outcome?.kind === 'lull' && reserve.some((entry) => entry.side === outcome.beaten && isDue(chase, entry));
}

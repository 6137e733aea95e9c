/** What a shot sets off: reserves that wait for the first one, and the law's answer to being fired on. */

import type { Id } from '../chase/kinds.ts';
import type { Chase } from '../chase/model.ts';
import { findSeat, isIn } from '../chase/roster.ts';
import { type Run, type StepContext, say } from '../play/run.ts';

/**
 * Once an attack on the law has been played out, cops who meant to stop their quarry shoot to kill, and those on their
 * way come a turn sooner.
 */
export function raiseResponse(run: Run): void {
  const { chase } = run;
  const side = chase.provoked;
  if (!side) return;
  chase.provoked = undefined;
  chase.responseRaised = true;
  // To say it with no cop left on the road would give the reserve away.
  if (chase.vehicles.some((one) => one.law && isIn(one))) say(run, { kind: 'response-raised' });
  const cars = chase.vehicles.filter((vehicle) => vehicle.law && vehicle.side === side).map(({ id }) => id);
  for (const person of chase.people) {
    if (person.user === undefined && person.stance === 'stop' && cars.includes(person.vehicle)) person.stance = 'kill';
  }
  for (const entry of chase.reserve) {
    if (entry.side !== side || entry.values.law !== true) continue;
    if (entry.values.stance === 'stop') entry.values = { ...entry.values, stance: 'kill' };
    if (typeof entry.cue === 'number') entry.cue = Math.min(entry.cue, Math.max(entry.cue - 1, chase.turn + 1));
  }
}

/** Call this as a shot or any other attack is rolled. One that is made in secret sets nothing off. */
export function noteShot(chase: Chase, { secret }: StepContext, shooter: Id | undefined, target: Id | undefined): void {
  if (secret !== undefined) return;
  for (const entry of chase.reserve) if (entry.cue === 'first shot') entry.cue = chase.turn;
  const victim = chase.responseRaised ? undefined : findSeat(chase, target)?.vehicle;
  if (victim?.law && !findSeat(chase, shooter)?.vehicle.law) chase.provoked = victim.side;
}

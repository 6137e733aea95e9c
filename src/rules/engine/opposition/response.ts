/** What a shot sets off: reserves that wait for the first one, and the law's answer to being fired on. */

import type { Id } from '../chase/kinds.ts';
import type { Chase, Vehicle } from '../chase/model.ts';
import { findSeat } from '../chase/roster.ts';
import { type Run, type StepContext, sayIn } from '../play/run.ts';

/** Cops who meant to stop their quarry shoot to kill, and those on their way come a turn sooner. */
function raiseResponse(chase: Chase, { side }: Vehicle): void {
  chase.responseRaised = true;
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

/** Call this as a shot or an attacking spell is rolled. */
export function noteShot(run: Run, context: StepContext, shooter: Id | undefined, target: Id | undefined): void {
  const { chase } = run;
  for (const entry of chase.reserve) if (entry.cue === 'first shot') entry.cue = chase.turn;
  if (chase.responseRaised) return;
  const victim = findSeat(chase, target)?.vehicle;
  if (!victim?.law || findSeat(chase, shooter)?.vehicle.law) return;
  raiseResponse(chase, victim);
  sayIn(run, context, { kind: 'response-raised' }, shooter);
}

/** A driver before a hazard: the test that they would make, and what else it has in store for them. */

import type { Check, Part } from '../../dice/check.ts';
import { capital } from '../../words.ts';
import type { Grade } from '../chase/effects.ts';
import type { Seat, Vehicle } from '../chase/model.ts';
import { driverOf } from '../chase/roster.ts';
import type { RollAsk } from '../edition/asks.ts';
import { OUR_RULING } from '../edition/crew.ts';
import type { Game } from '../edition/edition.ts';
import type { Ramming } from '../edition/road.ts';
import type { Ahead, Facing } from './facing.ts';
import { barrierOf, facingOf, rowOf } from './facing.ts';
import type { Hazard } from './route.ts';

export interface Approach extends Facing {
  seat: Seat;
  hazard: Hazard;
}

/** The crash test that is a hazard's price. */
export const CRASH_TEST = { kind: 'test', test: 'crash', grade: 'average' } as const;

/** Nothing, if this vehicle does not meet it. */
export function approachOf(game: Game, ahead: Ahead | undefined, vehicle: Vehicle): Approach | undefined {
  const facing = ahead && facingOf(game, ahead, vehicle);
  return (
    facing && {
      medium: facing.medium,
      grade: facing.grade,
      hazard: ahead.hazard,
      seat: { person: driverOf(game.chase, vehicle), vehicle },
    }
  );
}

/** A hazard that is not on the road yet, and that nobody has been helped with. */
export function unplaced(hazard: Hazard): Ahead {
  return { hazard, eased: [], spared: [] };
}

/** No rig shortens a train or lengthens a jump. Without this, the bold way would always be right for a rigger. */
function unrigged({ person, vehicle }: Seat): Seat {
  return { vehicle, person: { ...person, stats: { ...person.stats, rig: 0 } } };
}

/** The test keeps its book's page, but the grade is in no book. */
function withOurGrade(check: Check, grade: Grade): Check {
  const mark = (part: Part): Part => (part.label === capital(grade) ? { ...part, page: OUR_RULING } : part);
  if (check.kind === 'target') return { ...check, target: check.target.map(mark) };
  return check.kind === 'hits' ? { ...check, threshold: check.threshold?.map(mark) } : check;
}

/** Nobody is asked for pool dice: half of those left go in, unless a standing order says all or none. */
export function hazardTest({ edition, chase }: Game, { seat, hazard }: Approach, grade: Grade): RollAsk {
  const ask = edition.road.test(chase, rowOf(hazard).grade === 'extreme' ? unrigged(seat) : seat, grade);
  const who = seat.person;
  if (!chase.unread) ask.check = withOurGrade(ask.check, grade);
  ask.who = who;
  ask.detail = ' (hazard)';
  ask.stakes = 'harm';
  ask.brief = true;
  ask.noTeamwork = true;
  const { pool } = ask;
  if (!pool) return ask;
  const wanted = { ask: Math.ceil((who.pools[pool.name] ?? 0) / 2), max: pool.max, none: 0 }[who.orders.crashPool];
  pool.spend = Math.min(pool.max, wanted);
  return ask;
}

/** The bold way past an Extreme hazard is a short cut, whatever help has made of its grade. */
export function stepsGained(hazard: Hazard): number {
  return rowOf(hazard).grade === 'extreme' ? 1 : 0;
}

/** What breaking through would cost, if the hazard is a barrier that this vehicle can break. */
export function breach({ edition, chase }: Game, { seat, hazard }: Approach): Ramming['through'] {
  const barrier = barrierOf(hazard);
  return barrier && edition.road.ram(chase, seat.vehicle, barrier).through;
}

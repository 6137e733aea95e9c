/** Plays copies of a chase to their end with nobody at the table, and counts how they went. */

import { klona } from 'klona/json';
import type { Dice } from '../../dice/dice.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Outcome, Vehicle } from '../chase/model.ts';
import { isAutomatic, seatOf, vehicleById } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { defaultStance } from '../edition/scenes.ts';
import { awaitsCue, isDue } from '../opposition/due.ts';
import { emptySide, isOneSided } from '../play/ending.ts';
import { answerTo, asksOf } from '../play/prompts.ts';
import type { Run } from '../play/run.ts';
import { nextTurn, playOn } from '../play/turn.ts';

/** How many more turns a run is given. With no finish set, a chase that lasts this long is a stalemate. */
const MORE_TURNS = { open: 30, withFinish: 200 };

export type Ending = Exclude<Outcome['kind'], 'lull'> | 'undecided';

/** The runs in which a vehicle crashed or was wrecked, and those in which it escaped or won the race outright. */
export interface Fate {
  crashed: number;
  prevailed: number;
}

/** How many of the runs went each way. */
export interface Tally {
  runs: number;
  endings: Record<Ending, number>;
  /** The runs that were decided, by the turn in which they were. */
  turns: Map<number, number>;
  fates: Map<Id, Fate>;
}

/** A run that is still open in this turn counts as undecided. */
export function horizonOf({ turn, finish }: Chase): number {
  return turn + (finish ? MORE_TURNS.withFinish : MORE_TURNS.open);
}

/** Refuses a chase that has nothing left to decide. */
export function requireUndecided(chase: Chase): Result<void> {
  if (awaitsCue(chase)) return;
  if (chase.outcome?.kind === 'lull')
    return refuse('One side has only its reserve left. Bring that in with /chase reveal.');
  if (chase.outcome) return refuse('This chase is decided already. To go back, use /chase undo.');
  const empty = emptySide(chase);
  if (empty && chase.reserve.some((entry) => entry.side === empty && isDue(chase, entry))) return;
  if (empty) return refuse(`Nobody is ${empty} yet. Have a player join, or use /chase add side:${empty}.`);
  if (isOneSided(chase)) return refuse('A race needs two vehicles. Use /chase add.');
}

/** A copy of the chase in which every seat is an NPC's. Sealed choices are taken out unread, and made afresh. */
export function unattended({ edition, chase: original }: Game): Game {
  const chase: Chase = { ...klona(original), members: {}, gone: [], held: undefined };
  chase.reserve = chase.reserve.filter(({ cue }) => cue !== undefined);
  for (const { side, values } of chase.reserve)
    if (values.stance === 'manual') values.stance = defaultStance(chase.mode, side);
  const [item] = chase.queue;
  if (item) {
    const sealed = asksOf({ edition, chase }, item).filter((ask) => ask.kind === 'choose' && ask.sealed);
    item.answers = item.answers.filter((answer) => !sealed.some((ask) => answerTo(item, ask) === answer));
  }
  for (const person of chase.people) {
    if (!isAutomatic(person)) person.stance = defaultStance(chase.mode, seatOf(chase, person).vehicle.side);
    person.user = undefined;
  }
  return { edition, chase };
}

/** One way in which an unattended chase could end. The chase that is passed in is left as it was. */
export function playOut({ edition, chase: start }: Game, dice: Dice): Game {
  const chase = klona(start);
  const run: Run = { edition, chase, dice, events: [], unattended: true };
  for (const horizon = horizonOf(start); ; nextTurn(run)) {
    const played = playOn(run, false);
    if (refused(played)) throw new Error(`An NPC's move was refused: ${played.reason}`);
    if ((chase.outcome && !awaitsCue(chase)) || chase.turn >= horizon) return run;
  }
}

function hasCrashed({ edition, chase }: Game, later: Vehicle): boolean {
  const crashes = (vehicle: Vehicle): number => edition.seats.crashes?.(vehicle) ?? 0;
  return (
    later.status === 'crashed' || later.status === 'wrecked' || crashes(later) > crashes(vehicleById(chase, later.id))
  );
}

function prevails({ outcome }: Chase, { id, status }: Vehicle): boolean {
  const won = outcome?.kind === 'won' || outcome?.kind === 'escaped';
  return status === 'escaped' || (won && outcome.vehicles.includes(id));
}

/** Plays an unattended chase again and again, and gives the same tally, brought up to date, after each run. */
export function* forecast(start: Game, dice: Dice, runs: number): Generator<Tally> {
  const tally: Tally = {
    runs: 0,
    endings: { escaped: 0, caught: 0, won: 0, draw: 0, undecided: 0 },
    turns: new Map(),
    fates: new Map(start.chase.vehicles.map(({ id }) => [id, { crashed: 0, prevailed: 0 }])),
  };
  while (tally.runs < runs) {
    const end = playOut(start, dice);
    const { outcome, vehicles } = end.chase;
    tally.runs++;
    tally.endings[!outcome || outcome.kind === 'lull' ? 'undecided' : outcome.kind]++;
    if (outcome) tally.turns.set(outcome.turn, (tally.turns.get(outcome.turn) ?? 0) + 1);
    for (const vehicle of vehicles) {
      const fate = tally.fates.get(vehicle.id);
      if (!fate) continue;
      if (hasCrashed(start, vehicle)) fate.crashed++;
      if (prevails(end.chase, vehicle)) fate.prevailed++;
    }
    yield tally;
  }
}

/** 19 times in 20, a share of this many runs is within this much of the true chance. It is widest at one half. */
export function marginOfError(runs: number): number {
  return Math.min(1, 1.96 * Math.sqrt(0.25 / runs));
}

/** The turn by which this share of the decided runs was over. */
export function turnReached({ turns }: Tally, share: number): number | undefined {
  let left = share * [...turns.values()].reduce((sum, runs) => sum + runs, 0);
  for (const [turn, runs] of [...turns].sort(([a], [b]) => a - b)) {
    left -= runs;
    if (left <= 0) return turn;
  }
}

/** Plays copies of a chase to their end with nobody at the table, and counts how they went. */

import { klona } from 'klona/json';
import { type Dice, seededDice } from '../../dice/dice.ts';
import { memoize } from '../../memoize.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { keysOf } from '../../words.ts';
import { copier } from '../chase/copies.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Outcome, Vehicle } from '../chase/model.ts';
import { isAutomatic, seatOf, vehicleById } from '../chase/roster.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { defaultStance } from '../edition/scenes.ts';
import { settleCast } from '../ladder/settle.ts';
import { awaitsCue, isDue } from '../opposition/due.ts';
import { emptySide, isOneSided } from '../play/ending.ts';
import { answerTo, asksOf } from '../play/prompts.ts';
import type { Run } from '../play/run.ts';
import { nextTurn, playOn } from '../play/turn.ts';
import { type Loss, LossWatch } from './losses.ts';
import { type Party, partyOf, playersWin } from './party.ts';

export const FORECAST_RUNS = 3000;
/** How many more turns a run is given. With no finish set, a chase that lasts this long is a stalemate. */
const MORE_TURNS = { open: 30, withFinish: 200 };

export type Ending = Exclude<Outcome['kind'], 'lull'> | 'undecided';

/** The runs in which a vehicle crashed or was wrecked, and those in which it escaped or won the race outright. */
export interface Fate {
  crashed: number;
  prevailed: number;
}

/** The runs that the players lost in one way, and how many of them in each turn. */
export interface Losses extends Omit<Loss, 'turn'> {
  runs: number;
  turns: Map<number, number>;
}

/** How many of the runs went each way. */
export interface Tally {
  runs: number;
  /** By the players. */
  won: number;
  endings: Record<Ending, number>;
  /** The runs that were decided, by the turn in which they were. */
  turns: Map<number, number>;
  fates: Map<Id, Fate>;
  losses: Map<string, Losses>;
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
  settleCast({ edition, chase });
  chase.reserve = chase.reserve.filter(({ cue }) => cue !== undefined);
  for (const entry of chase.reserve) {
    // A passenger with no stance of their own takes the driver's.
    entry.values.stance ??= 'manual';
    for (const { values } of [entry, ...(entry.passengers ?? [])])
      if (values.stance === 'manual') values.stance = defaultStance(chase.mode, entry.side);
  }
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

const copierOf = memoize(copier);

function newRun(start: Game, dice: Dice): Run {
  const chase = copierOf(start)();
  return {
    edition: start.edition,
    chase,
    dice,
    events: [],
    declared: undefined,
    halved: undefined,
    unattended: true,
    watch: undefined,
  };
}

function playToEnd(run: Run): Game {
  const { chase } = run;
  for (const horizon = horizonOf(chase); ; nextTurn(run)) {
    const played = playOn(run, false);
    if (refused(played)) throw new Error(`An NPC's move was refused: ${played.reason}`);
    if ((chase.outcome && !awaitsCue(chase)) || chase.turn >= horizon) return run;
  }
}

/** One way in which an unattended chase could end. `start` is read for its first run only, and is left as it was. */
export function playOut(start: Game, dice: Dice): Game {
  return playToEnd(newRun(start, dice));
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

/** Runs of one unattended chase, each on the dice of its own seed, so that it does not matter who plays which. */
export interface Batch {
  chase: Chase;
  /** With none, nobody's wins and losses are counted. */
  party: Party | undefined;
  seeds: readonly string[];
}

/** A forecast's runs. The seeds are always the same, so that it changes only when the chase does. */
export function batchOf(game: Game, runs: number): Batch {
  const seeds = Array.from({ length: runs }, (_, run) => String(run));
  return { chase: unattended(game).chase, party: partyOf(game.chase), seeds };
}

function countIn<Key>(counts: Map<Key, number>, key: Key, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

function lossesLike({ losses }: Tally, { way, cause }: Omit<Loss, 'turn'>): Losses {
  const key = cause ? `${way} ${cause}` : way;
  const like = losses.get(key) ?? { way, cause, runs: 0, turns: new Map() };
  losses.set(key, like);
  return like;
}

function fateOf({ fates }: Tally, id: Id): Fate {
  const fate = fates.get(id) ?? { crashed: 0, prevailed: 0 };
  fates.set(id, fate);
  return fate;
}

function countRun(tally: Tally, start: Game, party: Party | undefined, dice: Dice): void {
  const run = newRun(start, dice);
  const watch = party && new LossWatch(run, party);
  run.watch = watch && ((step) => watch.see(step));
  const { chase } = playToEnd(run);
  const { outcome } = chase;
  const ending = !outcome || outcome.kind === 'lull' ? 'undecided' : outcome.kind;
  tally.runs++;
  tally.endings[ending]++;
  for (const { id } of start.chase.vehicles) {
    const [vehicle, fate] = [vehicleById(chase, id), fateOf(tally, id)];
    if (hasCrashed(start, vehicle)) fate.crashed++;
    if (prevails(chase, vehicle)) fate.prevailed++;
  }
  if (!outcome || ending === 'undecided') return;
  countIn(tally.turns, outcome.turn);
  if (!party || !watch) return;
  if (playersWin(party, chase)) tally.won++;
  else {
    const loss = watch.loss();
    const like = lossesLike(tally, loss);
    like.runs++;
    countIn(like.turns, loss.turn);
  }
}

/** Plays the seeds in order, until they run out or it has had `enough`. */
export function tallyOf(edition: Edition, { chase, party, seeds }: Batch, enough?: () => boolean): Tally {
  const tally = addTallies();
  const start = { edition, chase };
  for (const seed of seeds) {
    countRun(tally, start, party, seededDice(seed));
    if (enough?.()) break;
  }
  return tally;
}

export function addTallies(...parts: Tally[]): Tally {
  const endings = { escaped: 0, caught: 0, won: 0, draw: 0, undecided: 0 };
  const sum: Tally = { runs: 0, won: 0, endings, turns: new Map(), fates: new Map(), losses: new Map() };
  for (const part of parts) {
    sum.runs += part.runs;
    sum.won += part.won;
    for (const ending of keysOf(endings)) endings[ending] += part.endings[ending];
    for (const [turn, runs] of part.turns) countIn(sum.turns, turn, runs);
    for (const [id, { crashed, prevailed }] of part.fates) {
      const fate = fateOf(sum, id);
      fate.crashed += crashed;
      fate.prevailed += prevailed;
    }
    for (const losses of part.losses.values()) {
      const like = lossesLike(sum, losses);
      like.runs += losses.runs;
      for (const [turn, runs] of losses.turns) countIn(like.turns, turn, runs);
    }
  }
  return sum;
}

/** The ways in which the players lose, the commonest first. */
export function commonestLosses({ losses }: Tally): Losses[] {
  return [...losses].sort(([a, one], [b, other]) => other.runs - one.runs || (a < b ? -1 : 1)).map(([, like]) => like);
}

/** 19 times in 20, a share of this many runs is within this much of the true chance. It is widest at one half. */
export function marginOfError(runs: number): number {
  return Math.min(1, 1.96 * Math.sqrt(0.25 / runs));
}

/** The turn by which this share of the decided runs was over. */
export function turnReached({ turns }: Pick<Tally, 'turns'>, share: number): number | undefined {
  let left = share * [...turns.values()].reduce((sum, runs) => sum + runs, 0);
  for (const [turn, runs] of [...turns].sort(([a], [b]) => a - b)) {
    left -= runs;
    if (left <= 0) return turn;
  }
}

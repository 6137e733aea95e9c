/** Finds the rung for a challenge in few runs. It says which rung to play next, and knows nothing of chases. */

import { addTallies, type Tally, turnReached } from '../odds/forecast.ts';
import { curveOf, type Point } from './curve.ts';
import { type Challenge, TOP_RUNG } from './stored.ts';

/** The share that the players should win, and the least and the most that still count as that. */
export const TARGETS = {
  easy: { aim: 0.85, least: 0.72, most: 0.97 },
  fair: { aim: 0.65, least: 0.5, most: 0.8 },
  hard: { aim: 0.35, least: 0.2, most: 0.5 },
} as const;
/** Below this a chase is hopeless, and above it trivial. */
export const PLAYABLE = { least: 0.3, most: 0.9 } as const;
/** A chase that has to move is aimed a little inside that band, since a fit can be some points off. */
const NEAREST = { hopeless: { aim: 0.38, ...PLAYABLE }, trivial: { aim: 0.82, ...PLAYABLE } };

export const MOST_RUNS = 320;
const RUNS = {
  /** A first look at a rung, and each later one. */
  first: 8,
  more: 16,
  /** Those on a rung that is settled on, counting half of its neighbors'. */
  enough: 90,
  /** What `easy` and `hard` leave for finding the fair rung. */
  fair: 240,
};
/** A share this near its aim is not bettered. */
const NEAR = 0.06;
/** The rungs to go on by, while all that have been tried are on one side of the aim. */
const STRIDE = 36;

/** Runs `from` up to `to` of those that a rung has. */
export interface Trial {
  rung: number;
  from: number;
  to: number;
}

export interface Fit {
  rung: number;
  /** The players' chance on it. */
  share: number;
  medianTurns: number | undefined;
  /** All that were played, on any rung. */
  runs: number;
  /** No rung gives what was asked: even the lowest is too hard, the highest too easy, or it lies between two. */
  missed?: 'too hard' | 'too easy' | 'between' | undefined;
}

type Tallies = Map<number, Tally>;
type Search<Found> = Generator<Trial, Found, Tally>;

const spent = (tallies: Tallies): number => [...tallies.values()].reduce((sum, { runs }) => sum + runs, 0);

function* tryRung(tallies: Tallies, rung: number): Search<void> {
  const before = tallies.get(rung) ?? addTallies();
  const to = before.runs + (before.runs === 0 ? RUNS.first : RUNS.more);
  tallies.set(rung, addTallies(before, yield { rung, from: before.runs, to }));
}

/** Whether chance alone would hardly put a share so far from this one: by over two standard errors. */
function isClearOf({ share, runs }: Omit<Point, 'rung'>, other: number): boolean {
  return Math.abs(share - other) > 2.2 * Math.sqrt((other * (1 - other)) / runs);
}

interface Band {
  least: number;
  most: number;
}

interface Goal extends Band {
  aim: number;
  lowest: number;
  highest: number;
  /** The runs that may have been played when it ends. */
  budget: number;
}

function pointsWithin(tallies: Tallies, { lowest, highest }: Goal): Point[] {
  return curveOf(tallies).filter(({ rung }) => rung >= lowest && rung <= highest);
}

/** The tried rung that comes nearest the aim, and the one to play next unless that will do. */
function survey(tallies: Tallies, goal: Goal): { best: number; next?: number | undefined } {
  const { aim, lowest, highest } = goal;
  const points = pointsWithin(tallies, goal);
  const easier = points.findLast(({ share }) => share >= aim);
  const harder = points.find(({ share }) => share < aim);
  const off = ({ share }: Point): number => Math.abs(share - aim);
  const [best, other] = [easier ?? [], harder ?? []].flat().sort((a, b) => off(a) - off(b));
  if (!best) return { best: lowest, next: lowest };
  const beside = points.filter(({ rung }) => Math.abs(rung - best.rung) === 1);
  const isKnown = beside.reduce((sum, { runs }) => sum + runs / 2, best.runs) >= RUNS.enough;
  if (off(best) <= NEAR) return { best: best.rung, next: isKnown ? undefined : best.rung };
  if (!easier || !harder || !other) {
    const stride = Math.min(STRIDE, Math.ceil(3 * STRIDE * off(best)));
    const next = easier ? Math.min(highest, best.rung + stride) : Math.max(lowest, best.rung - stride);
    const isEnd = next === best.rung && (isKnown || (best.runs > RUNS.first && isClearOf(best, aim)));
    return { best: best.rung, next: isEnd ? undefined : next };
  }
  const gap = harder.rung - easier.rung;
  if (gap === 1) {
    const isStep = isKnown && (other.runs >= RUNS.enough / 2 || isClearOf(other, aim));
    const next = best.runs > 2 * other.runs ? other.rung : best.rung;
    return { best: best.rung, next: isStep ? undefined : next };
  }
  const part = Math.round((gap * (easier.share - aim)) / (easier.share - harder.share));
  return { best: best.rung, next: easier.rung + Math.max(1, Math.min(gap - 1, part)) };
}

/** When the runs are spent, a rung that is near the aim on many of them is worth more than one that is nearer on few. */
function surest(points: readonly Point[], { aim }: Goal): number | undefined {
  const risk = ({ share, runs }: Point): number => (share - aim) ** 2 + 0.25 / runs;
  return points.toSorted((a, b) => risk(a) - risk(b))[0]?.rung;
}

/** At a big step, the rung that is nearer the aim can be further outside the band than the other. */
function nearestBand(points: readonly Point[], goal: Goal, rung: number): number {
  const outside = ({ share }: Point): number => Math.max(0, goal.least - share, share - goal.most);
  const known = points.filter((point) => point.rung === rung || point.runs > RUNS.first);
  const least = Math.min(...known.map(outside));
  const nearest = known.filter((point) => outside(point) === least);
  return nearest.some((point) => point.rung === rung) ? rung : (surest(nearest, goal) ?? rung);
}

function* seek(tallies: Tallies, goal: Goal): Search<number> {
  for (;;) {
    const { best, next } = survey(tallies, goal);
    if (next === undefined || spent(tallies) + RUNS.more > goal.budget) {
      const points = pointsWithin(tallies, goal);
      return nearestBand(points, goal, next === undefined ? best : (surest(points, goal) ?? best));
    }
    yield* tryRung(tallies, next);
  }
}

function fitOn(tallies: Tallies, rung: number, { least, most }: Band): Fit {
  const share = curveOf(tallies).find((point) => point.rung === rung)?.share ?? 0;
  const medianTurns = turnReached(tallies.get(rung) ?? addTallies(), 0.5);
  const fit = { rung, share, medianTurns, runs: spent(tallies) };
  if (share < least) return { ...fit, missed: rung === -TOP_RUNG ? 'too hard' : 'between' };
  return share > most ? { ...fit, missed: rung === TOP_RUNG ? 'too easy' : 'between' } : fit;
}

/** With no challenge: the cast itself if it is playable, and otherwise the nearest rung that is. */
function* nearestPlayable(tallies: Tallies): Search<number> {
  for (;;) {
    const { runs, won } = tallies.get(0) ?? addTallies();
    const cast = { runs, share: won / runs };
    const isClear = runs > RUNS.first && isClearOf(cast, PLAYABLE.least) && isClearOf(cast, PLAYABLE.most);
    if (!isClear && runs < RUNS.enough) {
      yield* tryRung(tallies, 0);
      continue;
    }
    const budget = MOST_RUNS;
    if (cast.share < PLAYABLE.least)
      return yield* seek(tallies, { ...NEAREST.hopeless, lowest: -TOP_RUNG, highest: 0, budget });
    if (cast.share <= PLAYABLE.most) return 0;
    return yield* seek(tallies, { ...NEAREST.trivial, lowest: 0, highest: TOP_RUNG, budget });
  }
}

/** `easy` and `hard` look only on their own side of the fair rung, so the three are always in order. */
export function* search(challenge: Exclude<Challenge, 'fixed'> | undefined): Search<Fit> {
  const tallies: Tallies = new Map();
  yield* tryRung(tallies, 0);
  if (!challenge) return fitOn(tallies, yield* nearestPlayable(tallies), PLAYABLE);
  const whole = { lowest: -TOP_RUNG, highest: TOP_RUNG };
  const fair = yield* seek(tallies, { ...whole, ...TARGETS.fair, budget: RUNS.fair });
  if (challenge === 'fair') return fitOn(tallies, fair, TARGETS.fair);
  const side = challenge === 'easy' ? { highest: fair } : { lowest: fair };
  const rung = yield* seek(tallies, { ...whole, ...side, ...TARGETS[challenge], budget: MOST_RUNS });
  return fitOn(tallies, rung, TARGETS[challenge]);
}

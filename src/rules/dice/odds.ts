import { type Check, type CheckOf, poolSize, successesFrom, targetNumber, total } from './check.ts';
import { boughtHits, fewestOnesToGlitch, withinLimit } from './hits.ts';

/** The chance of each result, indexed by the result. */
export type Distribution = number[];

/** Exploding dice have no highest result. After this many sixes in a row, what is left is below double precision. */
export const MOST_SIXES = 24;

/** The chance that one exploding die totals at least `target`. */
export function dieReaches(target: number): number {
  if (target <= 1) return 1;
  const sixes = Math.floor((target - 1) / 6);
  return (7 - (target - 6 * sixes)) / (sixes === 0 ? 6 : 6 ** (sixes + 1));
}

export function binomial(trials: number, chance: number): Distribution {
  const chances = [(1 - chance) ** trials];
  for (let wins = 1, last = chances[0] ?? 0; wins <= trials; wins++) {
    last *= ((trials - wins + 1) / wins) * (chance / (1 - chance));
    chances.push(last);
  }
  return chances;
}

export function sumOfDice(die: Distribution, dice: number, longest = Number.POSITIVE_INFINITY): Distribution {
  let sums = [1];
  for (let added = 0; added < dice; added++) {
    const next = new Array<number>(Math.min(longest, sums.length + die.length - 1)).fill(0);
    sums.forEach((chance, sum) => {
      for (let face = 0; face < die.length && sum + face < next.length; face++) {
        next[sum + face] = (next[sum + face] ?? 0) + chance * (die[face] ?? 0);
      }
    });
    sums = next;
  }
  return sums;
}

/** Hits of one die under the Rule of Six: k hits are k sixes and a miss, or k - 1 sixes and a five. */
export const EXPLODING_HITS: Distribution = Array.from({ length: MOST_SIXES }, (_, hits) =>
  hits === 0 ? 4 / 6 : (4 / 6 + 1) / 6 ** hits,
);
const PLAIN_DIE: Distribution = [0, ...new Array<number>(6).fill(1 / 6)];

function regroup(chances: Distribution, resultOf: (index: number) => number): Distribution {
  const grouped = new Array<number>(resultOf(chances.length - 1) + 1).fill(0);
  chances.forEach((chance, index) => {
    grouped[resultOf(index)] = (grouped[resultOf(index)] ?? 0) + chance;
  });
  return grouped;
}

function targetDistribution(check: CheckOf<'target'>): Distribution {
  const reaching = binomial(poolSize(check), dieReaches(targetNumber(check)));
  return check.extra ? regroup(reaching, (dice) => successesFrom(check, dice)) : reaching;
}

/** NPCs weigh their moves by these, and there are only a hundred sizes of pool. */
const HITS_BY_DICE: Distribution[][] = [];

function plainHits(dice: number, most: number): Distribution {
  HITS_BY_DICE[dice] ??= [];
  HITS_BY_DICE[dice][most] ??= regroup(binomial(dice, 1 / 3), (rolled) => Math.min(rolled, most));
  return HITS_BY_DICE[dice][most];
}

function hitsDistribution(check: CheckOf<'hits'>): Distribution {
  const dice = poolSize(check);
  if (check.bought) return regroup([1], () => withinLimit(check, boughtHits(check)));
  if (!check.explode) return plainHits(dice, withinLimit(check, dice));
  const hits = sumOfDice(EXPLODING_HITS, dice, dice + 2 * MOST_SIXES);
  return check.limit ? regroup(hits, (rolled) => withinLimit(check, rolled)) : hits;
}

/** Every vehicle makes an Open Test every turn, and there are only a hundred sizes of pool. */
const OPEN_BY_DICE: Distribution[] = [];

function openDistribution(dice: number): Distribution {
  const atMost = (result: number): number => (result < 0 ? 0 : (1 - dieReaches(result + 1)) ** dice);
  OPEN_BY_DICE[dice] ??= Array.from({ length: 6 * MOST_SIXES }, (_, result) => atMost(result) - atMost(result - 1));
  return OPEN_BY_DICE[dice];
}

/** The exact chance of every result of a check. A sum below 0 counts as 0. */
export function distribution(check: Check): Distribution {
  const dice = poolSize(check);
  switch (check.kind) {
    case 'target':
      return targetDistribution(check);
    case 'hits':
      return hitsDistribution(check);
    case 'sum':
      return regroup(sumOfDice(PLAIN_DIE, dice), (sum) => Math.max(0, sum + total(check.bonus)));
    case 'open':
      return openDistribution(dice);
  }
}

function tail(chances: Distribution, from: number): number {
  if (from <= 0) return 1;
  let sum = 0;
  for (let result = chances.length - 1; result >= from; result--) sum += chances[result] ?? 0;
  // Rounding must not turn a near certainty into a promise.
  return chances.some((chance, result) => result < from && chance > 0) ? Math.min(sum, 1 - Number.EPSILON) : 1;
}

export function chanceOfAtLeast(check: Check, result: number): number {
  // NPCs ask this of every move that they weigh, and it needs no distribution.
  if (result === 1 && check.kind === 'target' && !check.extra) {
    const none = (1 - dieReaches(targetNumber(check))) ** poolSize(check);
    return none > 0 ? Math.min(1 - none, 1 - Number.EPSILON) : 1;
  }
  return tail(distribution(check), result);
}

export function chanceOfGlitch(check: CheckOf<'hits'>): number {
  const dice = poolSize(check);
  return check.bought ? 0 : tail(binomial(dice, 1 / 6), fewestOnesToGlitch(dice));
}

export function meanResult(check: Check): number {
  return distribution(check).reduce((sum, chance, result) => sum + chance * result, 0);
}

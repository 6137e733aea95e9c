/** Every way in which a check can come out, mishaps included, for odds that depend on more than its result. */

import type { Check, CheckOf } from './check.ts';
import { poolSize, targetNumber } from './check.ts';
import { fewestOnesToGlitch } from './hits.ts';
import type { Distribution } from './odds.ts';
import { binomial, dieReaches, distribution, EXPLODING_HITS, MOST_SIXES, sumOfDice } from './odds.ts';
import type { Roll } from './result.ts';
import { readDice } from './roll.ts';

export interface Possible extends Pick<Roll, 'result' | 'mishap'> {
  chance: number;
}

/** One roll that stands for all those with the same successes or hits, and the same mishap. */
export interface Throw {
  chance: number;
  roll: Roll;
}

function faces(good: number, face: number, dice: number, rest: number): number[] {
  return Array.from({ length: dice }, (_, die) => (die < good ? face : rest));
}

function targetThrows(check: CheckOf<'target'>): Throw[] {
  const [dice, target] = [poolSize(check), targetNumber(check)];
  const allOnes = dice > 0 ? 6 ** -dice : 0;
  const thrown = (chance: number, good: number, rest: number): Throw => ({
    chance,
    roll: readDice(check, faces(good, target, dice, rest)),
  });
  const miss = target > 2 ? 2 : 1;
  return binomial(dice, dieReaches(target)).flatMap((chance, good) =>
    good === 0 && miss > 1 ? [thrown(allOnes, 0, 1), thrown(chance - allOnes, 0, miss)] : thrown(chance, good, miss),
  );
}

/** Under the Rule of Six, the hits of a die beyond its first: none after a five, and those of a new die after a six. */
const FURTHER_HITS = EXPLODING_HITS.map((chance, hits) => (chance + (hits === 0 ? 1 : 0)) / 2);

function hitsThrows(check: CheckOf<'hits'>): Throw[] {
  const dice = poolSize(check);
  return binomial(dice, 1 / 3).flatMap((chance, good) => {
    // One in four of the dice that miss is a one.
    const ones = binomial(dice - good, 1 / 4).slice(fewestOnesToGlitch(dice));
    const glitch = ones.reduce((sum, share) => sum + share, 0);
    const further = check.explode ? sumOfDice(FURTHER_HITS, good, 2 * MOST_SIXES) : [1];
    return further.flatMap((share, extra) => {
      const thrown = (likely: number, rest: number): Throw => ({
        chance: chance * share * likely,
        roll: readDice(
          check,
          faces(good, 5, dice, rest).map((face, die) => (die === 0 ? face + 6 * extra : face)),
        ),
      });
      return glitch > 0 ? [thrown(1 - glitch, 2), thrown(glitch, 1)] : [thrown(1, 2)];
    });
  });
}

export function throwsOf(check: Check): Throw[] {
  if (check.kind === 'target') return targetThrows(check).filter(({ chance }) => chance > 0);
  if (check.kind === 'hits' && !check.bought) return hitsThrows(check);
  return distribution(check).flatMap((chance, result) =>
    chance > 0 ? { chance, roll: { check, faces: [], result } } : [],
  );
}

/** A roll's result with what more dice could add to it, up to `most`. */
export function improved(
  { result, mishap }: Pick<Roll, 'result' | 'mishap'>,
  gains: Distribution,
  most = Number.POSITIVE_INFINITY,
): Possible[] {
  return gains.map((chance, gain) => ({ chance, result: Math.min(most, result + gain), mishap }));
}

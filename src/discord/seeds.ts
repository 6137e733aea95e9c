import { randomInt } from 'node:crypto';
import { type Dice, seededDice } from '../rules/dice/dice.ts';

/** 47 random bits in three characters. Seeding takes longer than a roll, and longer with every character. */
function freshSeed(): string {
  const bits = randomInt(2 ** 47);
  return String.fromCharCode(bits % 2 ** 16, (bits / 2 ** 16) % 2 ** 16, bits / 2 ** 32);
}

/**
 * Dice for one input after another, each from a fresh random seed. With a `seed` the run repeats exactly; an input
 * that throws no dice draws none, so it cannot shift the rolls that follow.
 */
export function diceSource(seed?: string): () => Dice {
  let drawn = 0;
  return () => {
    let dice: Dice | undefined;
    return () => {
      dice ??= seededDice(seed === undefined ? freshSeed() : `${seed}:${drawn++}`);
      return dice();
    };
  };
}

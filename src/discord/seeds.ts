import { randomUUID } from 'node:crypto';
import { type Dice, seededDice } from '../rules/dice/dice.ts';

/**
 * Dice for one input after another, each from a fresh random seed. With a `seed` the run repeats exactly; an input
 * that throws no dice draws none, so it cannot shift the rolls that follow.
 */
export function diceSource(seed?: string): () => Dice {
  let drawn = 0;
  return () => {
    let dice: Dice | undefined;
    return () => {
      dice ??= seededDice(seed === undefined ? randomUUID() : `${seed}:${drawn++}`);
      return dice();
    };
  };
}

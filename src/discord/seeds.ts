import { randomInt } from 'node:crypto';
import { type Dice, seededDice } from '../rules/dice/dice.ts';

const unforeseeable: Dice = () => randomInt(1, 7);

/**
 * Dice for one input after another, from the system's secure generator. With a `seed` the run repeats exactly; an input
 * that throws no dice draws no seed of its own, so it cannot shift the rolls that follow.
 */
export function diceSource(seed?: string): () => Dice {
  if (seed === undefined) return () => unforeseeable;
  let drawn = 0;
  return () => {
    let dice: Dice | undefined;
    return () => {
      dice ??= seededDice(`${seed}:${drawn++}`);
      return dice();
    };
  };
}

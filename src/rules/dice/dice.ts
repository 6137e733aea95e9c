import seedrandom from 'seedrandom';

/** Each call throws one six-sided die. */
export type Dice = () => number;

export function seededDice(seed: string): Dice {
  const random = seedrandom.alea(seed);
  return () => Math.floor(random() * 6) + 1;
}

/** One die under the Rule of Six: sixes are thrown again and added (SR3 p. 38, SR5 p. 56). */
export function explodingDie(dice: Dice): number {
  let total = 0;
  let face: number;
  do {
    face = dice();
    total += face;
  } while (face === 6);
  return total;
}

export function throwDice(dice: Dice, amount: number, explode: boolean): number[] {
  const totals = new Array<number>(amount);
  for (let die = 0; die < amount; die++) totals[die] = explode ? explodingDie(dice) : dice();
  return totals;
}

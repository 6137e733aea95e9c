import { type Result, refuse } from '../refusal.ts';
import { count } from '../words.ts';
import { type Check, explodes, poolSize, successesFrom, targetNumber, total } from './check.ts';
import { type Dice, throwDice } from './dice.ts';
import { readHits } from './hits.ts';
import { type Roll, rollOf } from './result.ts';

/** Reads thrown dice as the check asks. */
export function readDice(check: Check, faces: number[]): Roll {
  if (check.kind === 'hits') return readHits(check, faces);
  if (check.kind === 'sum')
    return rollOf(
      check,
      faces,
      faces.reduce((sum, face) => sum + face, total(check.bonus)),
    );
  const target = check.kind === 'target' ? targetNumber(check) : 0;
  let highest = 0;
  let successes = 0;
  for (const face of faces) {
    if (face > highest) highest = face;
    if (face >= target) successes++;
  }
  if (check.kind === 'open') return rollOf(check, faces, highest);
  // The Rule of One (SR3 p. 38).
  if (highest === 1) return rollOf(check, faces, 0, 'disaster');
  return rollOf(check, faces, successesFrom(check, successes));
}

function diceThrown(check: Check): number {
  return check.kind === 'hits' && check.bought ? 0 : poolSize(check);
}

export function roll(check: Check, dice: Dice): Roll {
  return readDice(check, throwDice(dice, diceThrown(check), explodes(check)));
}

/** Takes dice that were thrown at the table, one total per die. */
export function enterRoll(check: Check, faces: number[]): Result<Roll> {
  const needed = diceThrown(check);
  if (faces.length !== needed) {
    return refuse(
      `This roll takes ${count(needed, 'die', 'dice')}, but rolled has ${faces.length}. Give one total per die.`,
    );
  }
  for (const face of faces) {
    if (face < 1 || (face > 6 && !explodes(check)))
      return refuse(`A die cannot show ${face} on this roll. Check rolled.`);
    if (face % 6 === 0 && explodes(check)) {
      return refuse(`No die can total ${face}: a 6 is rolled again and added. Roll it again and give the total.`);
    }
  }
  return { ...readDice(check, faces), entered: true };
}

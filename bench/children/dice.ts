/** Times our dice against rpg-dice-roller, in alternating batches, and prints each batch's microseconds as JSON. */
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { diceSource } from '../../src/discord/seeds.ts';
import type { Check } from '../../src/rules/dice/check.ts';
import { roll } from '../../src/rules/dice/roll.ts';
import { alternate, scaled } from '../figures.ts';

const ROUNDS = 100;
const BATCH_MS = 10;
const TARGETS = [4, 5, 6, 9, 11];
const freshDice = diceSource();

/** The CPU time of one roll. */
function rolling(rollAgainst: (target: number) => number): () => number {
  return () => {
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    let rolls = 0;
    for (; performance.now() - started < BATCH_MS; rolls += TARGETS.length)
      for (const target of TARGETS)
        if (rollAgainst(target) > 8) throw new Error('Eight dice gave over eight successes');
    const { user, system } = process.cpuUsage(cpu);
    return (user + system) / rolls;
  };
}

function wheelmanRoll(target: number): number {
  const [pool, parts] = [[{ label: 'dice', value: 8 }], [{ label: 'TN', value: target }]];
  const check: Check = { kind: 'target', dice: pool, target: parts, page: '' };
  return roll(check, freshDice()).result;
}

const samples = await alternate(scaled(ROUNDS), {
  baseline: rolling((target) => new DiceRoll(`8d6!!=6>=${target}`).total),
  own: rolling(wheelmanRoll),
});
console.log(JSON.stringify(samples));

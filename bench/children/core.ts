/** Times the rules core against rpg-dice-roller, in alternating batches, and prints each batch's microseconds as JSON. */
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { diceSource } from '../../src/discord/seeds.ts';
import type { Check } from '../../src/rules/dice/check.ts';
import type { Dice } from '../../src/rules/dice/dice.ts';
import { roll } from '../../src/rules/dice/roll.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Edition } from '../../src/rules/engine/edition/edition.ts';
import { playOut, unattended } from '../../src/rules/engine/odds/forecast.ts';
import { alternate, scaled } from '../figures.ts';
import { sceneLobbies } from '../stages.ts';

const ROUNDS = 40;
const BATCH_MS = 20;
const TARGETS = [4, 5, 6, 9, 11];
const freshDice = diceSource();
const keptDice = freshDice();

/** The CPU time of one unit of work. `work` says how many units it did. */
function timed(work: (turn: number) => number): () => number {
  let turn = 0;
  return () => {
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    let units = 0;
    while (performance.now() - started < BATCH_MS) units += work(turn++);
    const { user, system } = process.cpuUsage(cpu);
    return (user + system) / units;
  };
}

function rolling(rollAgainst: (target: number) => number): () => number {
  return timed(() => {
    for (const target of TARGETS) if (rollAgainst(target) > 8) throw new Error('Eight dice gave over eight successes');
    return TARGETS.length;
  });
}

function wheelmanRoll(target: number, dice: Dice): number {
  const [pool, parts] = [[{ label: 'dice', value: 8 }], [{ label: 'TN', value: target }]];
  const check: Check = { kind: 'target', dice: pool, target: parts, page: '' };
  return roll(check, dice).result;
}

/**
 * An action is one call of the NPC policy, or one of SR2's declarations. The rest of each turn, such as initiative
 * and damage resistance, is charged to the actions.
 */
function simulating(edition: Edition): () => number {
  let actions = 0;
  const { declare } = edition.steps;
  const countingDeclarations: Edition['steps'] = declare
    ? {
        declare: {
          ...declare,
          resolve(resolution) {
            actions += resolution.choices.length;
            return declare.resolve(resolution);
          },
        },
      }
    : {};
  const counting: Edition = {
    ...edition,
    steps: { ...edition.steps, ...countingDeclarations },
    npc: {
      ...edition.npc,
      policy(chase, seat) {
        actions++;
        return edition.npc.policy(chase, seat);
      },
    },
  };
  const starts = sceneLobbies(edition).map((chase) => unattended({ edition: counting, chase }));
  const dice = freshDice();
  return timed(() => {
    actions = 0;
    for (const start of starts) playOut(start, dice);
    return actions;
  });
}

const samples = await alternate(scaled(ROUNDS), {
  roller: rolling((target) => new DiceRoll(`8d6!!=6>=${target}`).total),
  roll: rolling((target) => wheelmanRoll(target, keptDice)),
  seeded: rolling((target) => wheelmanRoll(target, freshDice())),
  ...Object.fromEntries(EDITIONS.map((edition) => [edition.id, simulating(edition)])),
});
console.log(JSON.stringify(samples));

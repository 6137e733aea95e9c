import { targetNumber, withDice } from '../dice/check.ts';
import { explodingDie } from '../dice/dice.ts';
import { binomial, dieReaches, distribution } from '../dice/odds.ts';
import { type Roll, rollOf } from '../dice/result.ts';
import { readDice } from '../dice/roll.ts';
import { improved } from '../dice/throws.ts';
import type { Person } from '../engine/chase/model.ts';
import type { OptionChoice } from '../engine/edition/actions.ts';
import { builders, range } from '../engine/edition/define.ts';
import type { Field } from '../engine/edition/fields.ts';
import type { Luck, LuckOffer } from '../engine/edition/luck.ts';
import { numberIn } from '../engine/play/rolls.ts';
import { refuse } from '../refusal.ts';
import { count } from '../words.ts';
import type { Classic } from './types.ts';

function timesUsed(roll: Roll, id: string): number {
  return roll.luck?.filter((use) => use.id === id).length ?? 0;
}

/** Only first throws can be a disaster, and bought successes stay. */
function withFaces(roll: Roll, faces: number[]): Roll {
  const { result } = readDice(roll.check, faces);
  return rollOf(roll.check, faces, result + timesUsed(roll, 'buy'));
}

function reroll(roll: Roll, what: string, again: (face: number, index: number) => boolean): LuckOffer {
  const cost = timesUsed(roll, 'reroll') + 1;
  return {
    id: 'reroll',
    label: `Karma: reroll ${what} (${cost})`,
    cost,
    odds({ check, faces }) {
      if (check.kind === 'target') {
        // With no success yet, the first that comes brings a helper's with it.
        if (roll.result === 0) return improved({ result: 0 }, distribution(check));
        return improved({ result: roll.result }, binomial(faces.filter(again).length, dieReaches(targetNumber(check))));
      }
      const kept = Math.max(0, ...faces.filter((face, index) => !again(face, index)));
      const die = distribution({ ...check, dice: [{ label: 'Die', value: 1 }] });
      return die.map((chance, face) => ({ chance, result: Math.max(kept, face) }));
    },
    apply: (_, dice) =>
      withFaces(
        roll,
        roll.faces.map((face, index) => (again(face, index) ? explodingDie(dice) : face)),
      ),
  };
}

const AVERT: LuckOffer = {
  id: 'avert',
  label: 'Karma: avert disaster (1)',
  cost: 1,
  apply: (roll) => withFaces(roll, roll.faces),
  odds: ({ result }) => [{ chance: 1, result }],
};

const BUY: LuckOffer = {
  id: 'buy',
  label: 'Karma: buy a success (1, for good)',
  cost: 1,
  burns: true,
  apply: (roll) => ({ ...roll, result: roll.result + 1 }),
  odds: ({ result }) => [{ chance: 1, result: result + 1 }],
};

function offers(roll: Roll): LuckOffer[] {
  const { check, faces } = roll;
  if (faces.length === 0 || timesUsed(roll, AVERT.id) > 0) return [];
  if (check.kind === 'open') {
    const lowest = faces.indexOf(Math.min(...faces));
    return [reroll(roll, 'the lowest die', (_, index) => index === lowest)];
  }
  if (check.kind !== 'target') return [];
  if (roll.mishap) return [AVERT];
  const failed = (face: number): boolean => face < targetNumber(check);
  return [...(faces.some(failed) ? [reroll(roll, 'failures', failed)] : []), ...(roll.result > 0 ? [BUY] : [])];
}

/** The `worth` of a roll on which one success is as good as many. */
export function passOrFail(successes: number): number {
  return Math.min(1, successes);
}

/** The first extra die costs 1, the second 2, and so on. */
function costOfDice(extra: number): number {
  return (extra * (extra + 1)) / 2;
}

/** The extra dice that a person can pay for, as values of the `karmaDice` option. */
export function karmaDiceAhead(person: Person<Classic>): OptionChoice['variants'] {
  const variants = [];
  for (let karmaDice = 1; costOfDice(karmaDice) <= KARMA.points(person); karmaDice++) {
    variants.push({
      label: `Karma: ${count(karmaDice, 'extra die', 'extra dice')} (${costOfDice(karmaDice)})`,
      options: { karmaDice },
    });
  }
  return variants;
}

export const karmaSchema = range(0, 100);

/** A chase counts the points, since one that is burnt must stay burnt. Only a test outside it takes them as an option. */
export function karmaField<T extends Classic>(): Field<T, number> {
  return builders<T>().field({
    of: 'person',
    schema: karmaSchema,
    tracked: true,
    get: ({ person }) => person.stats.karma,
    set: ({ person }, points) => {
      person.stats.karma = points;
    },
  });
}

/** The Karma Pool (SR3 p. 246, SR2 pp. 190-191). Only SR3 offers the `karmaDice` option. */
export const KARMA: Luck<Classic> = {
  name: 'Karma',
  spentField: 'karmaSpent',
  points: (person) => (person.autopilot ? 0 : Math.max(0, person.stats.karma - person.luckSpent)),
  burn(person) {
    person.stats.karma--;
  },
  offers: (_, roll) => offers(roll),
  before(_, ask, check, options) {
    const extra = numberIn(options, 'karmaDice') ?? 0;
    if (extra === 0) return { check, cost: 0 };
    const rating = check.dice[0]?.value ?? 0;
    if (ask.noLuck) return refuse('No Karma can change what comes of this roll. Leave karma-dice out.');
    if (extra > rating)
      return refuse(`Karma adds at most as many dice as the rating rolled, here ${rating}. Lower karma-dice.`);
    if (check.kind === 'sum') return refuse('Karma adds no initiative dice. Leave karma-dice out.');
    return { check: withDice(check, { label: 'Karma', value: extra }), cost: costOfDice(extra) };
  },
};

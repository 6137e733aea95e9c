import * as z from 'zod';
import { type CheckOf, type Part, poolSize, total } from '../../dice/check.ts';
import { throwDice } from '../../dice/dice.ts';
import { fewestOnesToGlitch, hitsOf, readHits } from '../../dice/hits.ts';
import { binomial, type Distribution, EXPLODING_HITS, sumOfDice } from '../../dice/odds.ts';
import type { Roll } from '../../dice/result.ts';
import type { Possible } from '../../dice/throws.ts';
import { improved } from '../../dice/throws.ts';
import { noteGiven } from '../../engine/chase/assumed.ts';
import type { Values } from '../../engine/chase/model.ts';
import { personById } from '../../engine/chase/roster.ts';
import type { ActionRule } from '../../engine/edition/actions.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import type { Luck, LuckOffer } from '../../engine/edition/luck.ts';
import { LIMITS } from '../../limits.ts';
import { refuse, refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import { INITIATIVE, PAGES } from '../data/tables.ts';
import type { Person, Sr5 } from '../schema.ts';

const RATINGS = ['1', '2', '3', '4', '5', '6', '7', '8'];

/**
 * `push` pushes the limit with a known Edge attribute, and `3` with an attribute of 3.
 * `after 3` spends nothing yet: it tells the attribute, so that the uses after the roll can be offered.
 */
export const edgeOption = z.enum(['push', ...RATINGS, ...RATINGS.map((rating) => `after ${rating}`)]).meta({
  aliases: {
    ...Object.fromEntries(['yes', 'true', 'before', 'push the limit', 'blitz'].map((word) => [word, 'push'])),
    ...Object.fromEntries(RATINGS.map((rating) => [`${rating} after`, `after ${rating}`])),
  },
});

function edgeIn({ edge }: Values): { rating: number | undefined; after: boolean } | undefined {
  if (edge === undefined) return undefined;
  const [, after, rating] = /^(after )?(\d)$/.exec(String(edge)) ?? [];
  return { rating: rating === undefined ? undefined : Number(rating), after: after !== undefined };
}

export function edgeLeft(person: Person): number {
  return person.autopilot ? 0 : Math.max(0, person.stats.edge - person.luckSpent);
}

/** Edge dice are added, the limit falls away and sixes are thrown again. */
function pushed({ limit: _, ...check }: CheckOf<'hits'>, edge: number): CheckOf<'hits'> {
  const dice = [...check.dice, { label: 'Edge (Push the Limit)', value: edge, page: PAGES.edge }];
  return { ...check, dice, explode: true };
}

export const BLITZ: Part = { label: 'Edge (Blitz)', value: INITIATIVE.mostDice, page: PAGES.edge };

/** The hits of one Edge die, given that it does not show a one. */
const HITS_WITHOUT_ONE = EXPLODING_HITS.map((chance, hits) => (hits === 0 ? chance - 1 / 6 : chance) / (5 / 6));
/** Long runs of sixes that are rarer than this are left out of the odds. */
const NEGLIGIBLE = 1e-9;

/** The hits of so many Edge dice that show no one. Odds ask for these thousands of times, so they are kept. */
const GAINS: Distribution[] = [];

function gainsOf(dice: number): Distribution {
  GAINS[dice] ??= sumOfDice(HITS_WITHOUT_ONE, dice).filter((chance) => chance > NEGLIGIBLE);
  return GAINS[dice];
}

/** A glitch is judged afresh on all the dice, so the Edge dice can bring one about or end one. */
function pushOdds({ faces, result, beforeLimit = result }: Roll, added: number): Possible[] {
  const onesToGlitch = fewestOnesToGlitch(faces.length + added) - faces.filter((face) => face === 1).length;
  const clean: Possible[] = [];
  const glitched: Possible[] = [];
  binomial(added, 1 / 6).forEach((chanceOfOnes, ones) => {
    const glitches = ones >= onesToGlitch;
    const outcomes = glitches ? glitched : clean;
    gainsOf(added - ones).forEach((chance, gain) => {
      const hits = beforeLimit + gain;
      const glitch = hits === 0 ? 'critical glitch' : 'glitch';
      outcomes[gain] ??= { chance: 0, result: hits, mishap: glitches ? glitch : undefined };
      outcomes[gain].chance += chanceOfOnes * chance;
    });
  });
  return [...clean, ...glitched];
}

/** After the roll all the Edge dice are thrown, however far below zero the pool was. */
function pushAfter(check: CheckOf<'hits'>, edge: number): LuckOffer {
  const added = Math.min(edge, LIMITS.dice - poolSize(check));
  const floor = { label: 'to the minimum', value: poolSize(check) - total(check.dice) };
  const wider = pushed({ ...check, dice: floor.value > 0 ? [...check.dice, floor] : check.dice }, added);
  return {
    id: 'push',
    label: `Edge: Push the Limit (+${count(added, 'die', 'dice')})`,
    cost: 1,
    odds: (roll) => pushOdds(roll, added),
    apply: ({ faces }, dice) => readHits(wider, [...faces, ...throwDice(dice, added, true)]),
  };
}

/** Only the first throw can glitch, and its glitch stays. */
function secondChance(check: CheckOf<'hits'>): LuckOffer {
  return {
    id: 'second-chance',
    label: 'Edge: Second Chance',
    cost: 1,
    odds: (roll) =>
      improved(
        roll,
        binomial(roll.faces.filter((face) => hitsOf(face) === 0).length, 1 / 3),
        check.limit && total(check.limit),
      ),
    apply({ faces, mishap }, dice) {
      const thrown = faces.map((face) => (hitsOf(face) > 0 ? face : dice()));
      return { ...readHits(check, thrown), mishap };
    },
  };
}

const CLOSE_CALL: LuckOffer = {
  id: 'close-call',
  label: 'Edge: Close Call',
  cost: 1,
  apply: (roll) => ({ ...roll, mishap: roll.mishap === 'critical glitch' ? 'glitch' : undefined }),
  odds: ({ result, mishap }) => [{ chance: 1, result, mishap: mishap === 'critical glitch' ? 'glitch' : undefined }],
};

/** A test takes one use of Edge at most, and bought hits take none. */
function offers(person: Person, roll: Roll, needed = 0): LuckOffer[] {
  const { check, faces, mishap } = roll;
  if (check.kind !== 'hits' || check.explode || check.bought || roll.luck) return [];
  const limit = check.limit ? total(check.limit) : Number.POSITIVE_INFINITY;
  const canImprove = roll.result < limit && faces.some((face) => hitsOf(face) === 0) && mishap !== 'critical glitch';
  const reroll = canImprove ? [secondChance(check)] : [];
  const push = pushAfter(check, person.stats.edge);
  // Second Chance keeps the limit and adds no dice. Where it cannot bring a success, it comes last or not at all.
  const gains =
    Math.min(limit, faces.length) >= needed
      ? [...reroll, push]
      : [push, ...(check.threshold && check.limit ? [] : reroll)];
  return mishap ? [CLOSE_CALL, ...gains] : gains;
}

/** SR5 p. 56. */
export const EDGE: Luck<Sr5> = {
  name: 'Edge',
  spentField: 'edgeSpent' satisfies Sr5['field'],
  points: edgeLeft,
  offers,
  ahead: (person) =>
    edgeLeft(person) > 0
      ? [{ label: `Push the Limit (+${count(person.stats.edge, 'die', 'dice')})`, options: { edge: 'push' } }]
      : [],
  before(chase, { who, noLuck }, check, options) {
    const given = edgeIn(options);
    if (!given) return { check, cost: 0 };
    const known = who.assumed.includes('edge') ? undefined : who.stats.edge;
    const edge = given.rating ?? known;
    if (edge === undefined) return refuse('Give the Edge attribute: edge:3 pushes the limit with 3 dice.');
    if (!chase.loose && known !== undefined && edge !== known) {
      return refuse(`${who.name} has Edge ${known}, not ${edge}. Give edge:push to push the limit with it.`);
    }
    if (given.after) return { check, cost: 0 };
    if (noLuck || who.autopilot)
      return refuse("Edge works only on a person's own roll, and this is none. Leave it out.");
    if (check.kind === 'hits' && check.bought) return refuse('Bought hits take no Edge. Leave one of the two out.');
    // The attribute is still unknown only in a preview, whose seat has no points to pay with.
    return {
      check: check.kind === 'hits' ? pushed(check, edge) : { ...check, dice: [BLITZ] },
      cost: edge === known ? 1 : 0,
    };
  },
};

export const learnEdgeStep: StepRuleOf<Sr5, 'learn-edge'> = {
  resolve({ chase, step }) {
    const person = personById(chase, step.person);
    person.stats.edge = step.edge;
    noteGiven(person, 'edge');
    if (step.offer) person.orders.luck = 'always';
    return [];
  },
};

/** Makes an action learn the Edge attribute from its `edge` option, so that a chase counts the points from then on. */
export function learningEdge(rule: ActionRule<Sr5>): ActionRule<Sr5> {
  return {
    ...rule,
    plan(chase, seat, options) {
      const plan = rule.plan(chase, seat, options);
      if (options.edge === undefined) return plan;
      const { person } = seat;
      const { rating: edge, after = false } = edgeIn(options) ?? {};
      if (refused(plan) || edge === undefined || !(chase.loose || person.assumed.includes('edge'))) return plan;
      // A test outside a chase that asks for the offer gets it, however the dice fall.
      const step = { kind: 'learn-edge' as const, person: person.id, edge, offer: after && chase.loose };
      return { ...plan, steps: [step, ...plan.steps] };
    },
  };
}

import type { Roll } from '../../dice/result.ts';
import { matchWord } from '../../matching.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import { audienceOfAsk } from '../chase/audience.ts';
import type { Audience } from '../chase/events.ts';
import type { Answer, Person, Queued, Values } from '../chase/model.ts';
import { stepRuleOf } from '../common/steps.ts';
import type { Ask, Choice, ChooseAsk, RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import type { LuckOffer } from '../edition/luck.ts';
import { isWorthStopping, type Made } from '../odds/luck-odds.ts';
import { isAskedSparingly, luckOffers } from './luck.ts';
import { makeRoll, neededResult, numberIn, requirePoolDice } from './rolls.ts';
import type { Run } from './run.ts';
import { usualPool } from './standing-roll.ts';

/** A roll on which Karma or Edge could be spent. */
export interface Rethink {
  ask: RollAsk;
  answer: Answer;
  roll: Roll;
  offers: LuckOffer[];
}

/** Something that play has stopped for. */
export type Prompt = {
  /** Changes whenever the prompt is answered, so a button can name exactly this one. */
  id: string;
  /** The GM, if absent. */
  who: Person | undefined;
  /** Who may see the numbers. */
  audience: Audience;
  /** A GM decides for a player, who may not see the roll. */
  forGm?: boolean;
} & (
  | { kind: 'roll'; ask: RollAsk }
  | ({ kind: 'luck'; needed: number | undefined } & Rethink)
  | { kind: 'choose'; ask: ChooseAsk }
);

export const KEEP = 'keep';

const PLAY_ON: ChooseAsk = {
  kind: 'choose',
  title: 'Nothing is left to decide here',
  options: [{ id: KEEP, label: 'Play on' }],
  fallback: { choice: KEEP, pool: 0 },
};

export function asksOf({ edition, chase }: Game, { step }: Pick<Queued, 'step'>): Ask[] {
  return stepRuleOf(edition, step).asks?.(chase, step, edition) ?? [];
}

export function answerTo(item: Queued, ask: Ask): Answer | undefined {
  if (item.answers.length === 0) return undefined;
  const who = ask.who?.id;
  for (const answer of item.answers) if (answer.who === who) return answer;
}

/** The result of the roll that this one is made against, once that has been made. */
export function rivalResult(item: Queued, { against }: RollAsk): number | undefined {
  return against && item.answers.find((answer) => answer.who === against.who.id)?.roll?.result;
}

function promptId(item: Queued, ask: Ask, stage: number): string {
  return `${item.id}.${ask.who?.id ?? 0}.${stage}`;
}

/** The roll that this one is made against, once that has been made. */
export function madeRival(item: Queued, asks: readonly Ask[], { against }: RollAsk): Made | undefined {
  const ask = against && asks.find(({ who }) => who === against.who);
  const answer = ask && answerTo(item, ask);
  return ask?.kind === 'roll' && answer?.roll ? { ask, roll: answer.roll, pool: answer.pool } : undefined;
}

/** With `always`, luck is offered however little it would gain. */
export function rethinkOf(
  game: Game,
  item: Queued,
  asks: readonly Ask[],
  ask: RollAsk,
  always = false,
): Rethink | undefined {
  const answer = answerTo(item, ask);
  if (!answer?.roll || answer.final) return undefined;
  const { roll } = answer;
  if (game.edition.luck.points(ask.who) <= 0) return undefined;
  const offers = luckOffers(game.edition, ask, roll, rivalResult(item, ask));
  if (offers.length === 0) return undefined;
  const sparing = !always && isAskedSparingly(game.chase, ask.who);
  if (sparing && !isWorthStopping(game, offers, { ask, roll, pool: answer.pool }, madeRival(item, asks, ask))) return;
  return { ask, answer, roll, offers };
}

function luckPrompt(game: Game, item: Queued, rethink: Rethink): Prompt {
  const { ask, roll } = rethink;
  const { who } = ask;
  const needed = neededResult(ask, roll.check, rivalResult(item, ask));
  const id = promptId(item, ask, 1 + (roll.luck?.length ?? 0));
  const audience = audienceOfAsk(game, item, who);
  const forGm = who.user !== undefined && audience?.includes(who.user) === false;
  return { id, who, audience, forGm, kind: 'luck', needed, ...rethink };
}

/** What the step still waits for. Karma and Edge are offered once all its rolls are on the table. */
function promptsFor(game: Game, item: Queued, asks: readonly Ask[], always = false): Prompt[] {
  const prompts: Prompt[] = [];
  for (const ask of asks) {
    if (answerTo(item, ask)) continue;
    const { who } = ask;
    const id = promptId(item, ask, 0);
    const audience = audienceOfAsk(game, item, who);
    prompts.push(
      ask.kind === 'roll' ? { id, who, audience, kind: 'roll', ask } : { id, who, audience, kind: 'choose', ask },
    );
  }
  if (prompts.length > 0) return prompts;
  for (const ask of asks) {
    const rethink = ask.kind === 'roll' && rethinkOf(game, item, asks, ask, always);
    if (rethink) prompts.push(luckPrompt(game, item, rethink));
  }
  return prompts;
}

/**
 * What play has stopped for. A chase may have stopped under an earlier release for something that today's rules would
 * not ask: an offer of luck then still stands, and for anything else the GM is asked to play on.
 */
export function openPrompts(game: Game): Prompt[] {
  const item = game.chase.queue[0];
  if (!item) return [];
  const asks = asksOf(game, item);
  const prompts = promptsFor(game, item, asks);
  if (prompts.length > 0) return prompts;
  const offers = promptsFor(
    game,
    item,
    asks.map((ask) => ({ ...ask, worth: undefined, noLuck: false })),
    true,
  );
  return offers.length > 0 ? offers : promptsFor(game, { ...item, answers: [] }, [PLAY_ON]);
}

export function isSealed(prompt: Prompt): boolean {
  return prompt.kind === 'choose' && prompt.ask.sealed === true;
}

/** The answer of someone who is skipped. */
export function defaultAnswer(prompt: Prompt): Values {
  if (prompt.kind === 'luck') return { choice: KEEP };
  if (prompt.kind === 'choose') return { ...prompt.ask.fallback };
  return usualPool(prompt.ask);
}

function chosen(options: Values, ids: readonly string[]): Result<string> {
  if (typeof options.choice !== 'string') return refuse(`Give choice, one of: ${ids.join(', ')}.`);
  if (options.rolled !== undefined) return refuse('This prompt takes a choice, not dice. Leave rolled out.');
  return matchWord(options.choice, ids, 'choice');
}

/** Spends luck on this offer, or with none lets the roll stand. */
export function takeOffer(run: Run, { ask, answer, roll }: Rethink, offer: LuckOffer | undefined): void {
  if (isAskedSparingly(run.chase, ask.who)) ask.who.savesLuck = (!offer && !roll.luck) || undefined;
  if (!offer) {
    answer.final = true;
    return;
  }
  if (offer.burns) run.edition.luck.burn?.(ask.who);
  else ask.who.luckSpent += offer.cost;
  const luck = [...(roll.luck ?? []), { id: offer.id, label: offer.label, before: roll.faces }];
  answer.roll = { ...offer.apply(roll, run.dice), entered: roll.entered, luck };
}

function spendLuck(run: Run, rethink: Rethink, options: Values): Result<void> {
  const choice = chosen(options, [KEEP, ...rethink.offers.map((offer) => offer.id)]);
  if (refused(choice)) return choice;
  takeOffer(
    run,
    rethink,
    rethink.offers.find(({ id }) => id === choice),
  );
}

export function choiceAnswer({ who }: ChooseAsk, { choice, pool }: Choice): Answer {
  return { who: who?.id, pool, choice, roll: undefined, own: undefined, final: true };
}

function choose(ask: ChooseAsk, options: Values): Result<Answer> {
  const ids = ask.options.map(({ id }) => id);
  const choice = ask.variants?.find((variant) => variant === options.choice) ?? chosen(options, ids);
  if (refused(choice)) return choice;
  const pool = numberIn(options, 'pool') ?? 0;
  const tooMany = requirePoolDice(ask.who, ask.pool, pool);
  return refused(tooMany) ? tooMany : choiceAnswer(ask, { choice, pool });
}

export function answerPrompt(run: Run, item: Queued, prompt: Prompt, options: Values): Result<void> {
  if (prompt.kind === 'luck') return spendLuck(run, prompt, options);
  if (prompt.kind === 'roll' && options.choice !== undefined) {
    return refuse(`${prompt.ask.title} is a roll, not a choice. Leave choice out.`);
  }
  const answer =
    prompt.kind === 'roll' ? makeRoll(run, prompt.ask, { ...item.declared, ...options }) : choose(prompt.ask, options);
  if (refused(answer)) return answer;
  item.answers.push(answer);
}

/** Refuses while play is stopped for an answer. */
export function requireNoPrompt(game: Game): Result<void> {
  if (game.chase.queue.length === 0) return;
  const prompts = openPrompts(game);
  const first = prompts[0];
  if (!first) return;
  const who = list([...new Set(prompts.map(({ who, forGm }) => (who && !forGm ? who.name : 'the GM')))]);
  return refuse(`Waiting on ${who} to answer first, with a button or /act answer. The GM can use /chase skip.`);
}

/** Fits the opposition of a lobby while its channel goes on, and has the handler carry on with the result. */

import pLimit from 'p-limit';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { chaseSchema } from '../../rules/engine/chase/schema.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { type Fit, fit, fitsAtBegin, MOST_RUNS } from '../../rules/engine/ladder/fit.ts';
import type { Challenge } from '../../rules/engine/ladder/stored.ts';
import { addTallies } from '../../rules/engine/odds/forecast.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { fitProgress, type Unfitted } from '../../views/chase/fit.ts';
import { type ChaseContext, loadContext, withChase } from '../core/context.ts';
import { after, type Deps, type Reply } from '../core/request.ts';
import { Effort, type Simulator } from './simulator.ts';

/** A fit is bounded by its runs. Only a huge lobby needs this long for them. */
const BUDGET_MS = 60_000;
/** If the lobby has changed during this many fits, the channel waits for the next. */
const MOST_INTERLUDES = 3;

/** Whether Begin will pick a rung for this lobby, on this host. */
export function movesAtBegin({ autoFit }: Deps, chase: Chase): boolean {
  return (autoFit || chase.challenge !== undefined) && fitsAtBegin(chase);
}

/** What is to be fitted. */
export interface Question {
  game: Game;
  challenge: Exclude<Challenge, 'fixed'> | undefined;
}

/** The schema puts the keys in one order. Any input notes its author's name in `members`, which no run reads. */
function keyOf({ game, challenge }: Question): string {
  return JSON.stringify([{ ...chaseSchema(game.edition).parse(game.chase), members: undefined }, challenge]);
}

interface Fitting {
  /** The same question has the same answer. */
  key: string;
  effort: Effort;
  /** It never rejects. */
  answer: Promise<Fit | Unfitted>;
}

/** Those under way, one for each chase and purpose. A second tap shares the first one's. */
const underWay = new Map<string, Fitting>();

/** If all shared the threads in a rush, all would wait until it was over, each with its copies of a lobby. */
const inTurn = pLimit(16);

async function search(simulator: Simulator, { game, challenge }: Question, effort: Effort): Promise<Fit | Unfitted> {
  const batches = fit(game, challenge);
  let step = batches.next();
  while (!step.done) {
    const tallies = await simulator.play([step.value], effort).catch(() => undefined);
    if (!tallies) return 'failed';
    const tally = addTallies(...tallies);
    if (tally.runs < step.value.seeds.length) return 'too slow';
    step = batches.next(tally);
  }
  return step.value;
}

function fittingFor(simulator: Simulator, name: string, key: string, question: Question): Fitting {
  const earlier = underWay.get(name);
  if (earlier?.key === key) return earlier;
  earlier?.effort.abandon();
  const effort = new Effort({ budgetMs: BUDGET_MS, urgent: true });
  const answer = inTurn(search, simulator, question, effort).finally(() => {
    if (underWay.get(name)?.effort === effort) underWay.delete(name);
  });
  const fitting = { key, effort, answer };
  underWay.set(name, fitting);
  return fitting;
}

/** A handler that may need a fit. After each wait it is asked again, about the chase as it is by then. */
export interface FittingHandler {
  purpose: 'begin' | 'make fair';
  /** What to fit, or the reply if there is nothing to. */
  ask(context: ChaseContext): Promise<Result<Reply | Question>>;
  answer(context: ChaseContext, found: Fit | Unfitted, question: Question): Promise<Result<Reply>>;
}

const ENDED = refuse('That chase was ended meanwhile, so nothing was done.');

async function anew(context: ChaseContext): Promise<Result<ChaseContext>> {
  const stored = await context.store.chases.byId(context.stored.id);
  if (!stored || stored.ended) return ENDED;
  return withChase({ ...(await loadContext(context, context.request, stored)), typed: context.typed }, stored);
}

export async function withFit(
  context: ChaseContext,
  handler: FittingHandler,
  waited: readonly Fitting[] = [],
): Promise<Result<Reply>> {
  const question = await handler.ask(context);
  if (refused(question) || 'response' in question) return question;
  const key = keyOf(question);
  const last = waited.at(-1);
  const isAnswered = last?.key === key && !last.effort.isAbandoned;
  const fitting = isAnswered
    ? last
    : fittingFor(context.simulator, `${context.stored.id} ${handler.purpose}`, key, question);
  if (isAnswered || waited.length >= MOST_INTERLUDES) return handler.answer(context, await fitting.answer, question);
  return after({
    done: fitting.answer,
    progress: () => fitProgress(fitting.effort.runs, MOST_RUNS),
    async resume() {
      const now = await anew(context);
      return refused(now) ? now : withFit(now, handler, [...waited, fitting]);
    },
  });
}

import * as z from 'zod';
import { openPrompts } from '../../rules/engine/play/prompts.ts';
import { poolOption } from '../../rules/engine/play/rolls.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { choiceAnswer } from '../../views/call/choices.ts';
import { parseQuery } from '../../views/controls.ts';
import { answer } from '../act/attempt.ts';
import { ownPrompt } from '../act/seating.ts';
import { parseOptions } from '../options/parse.ts';
import type { Handlers } from './handler.ts';
import { askIfPlayers, type Handler, stale, usingUp } from './handler.ts';

const ANSWER_OPTIONS = { pool: poolOption, choice: z.string().max(64) };

/** A button holds its answer in its id, and a select gives it as what was `picked`. */
const answerButton: Handler = (context, control, picked) => {
  const { epoch, ticket, detail } = control;
  const prompt = openPrompts(context).find(({ id }) => id === ticket);
  if (!prompt || epoch !== context.stored.epoch) return stale(context);
  const options = parseOptions(ANSWER_OPTIONS, picked ? { choice: picked } : parseQuery(detail), context);
  if (refused(options)) return options;
  return askIfPlayers(context, control, prompt.forGm ? undefined : prompt.who) ?? answer(context, prompt, options);
};

/** The buttons of a choice are shared, and each click answers for the clicker, with their usual pool dice. */
const choose = usingUp(
  ({ chase }) => `${chase.queue[0]?.id}`,
  (context, { detail: choice }) => {
    const prompt = ownPrompt(context);
    if (prompt?.kind !== 'choose')
      return refuse('No choice is waiting for you. A GM can answer for a player with /act answer and as.');
    const { repeat } = prompt.ask;
    if (choice === '')
      return repeat
        ? answer(context, prompt, { ...repeat })
        : refuse('You have no earlier choice to repeat. Pick one.');
    return answer(context, prompt, choiceAnswer(prompt.ask, choice));
  },
);

export const PROMPT_CONTROLS = { answer: answerButton, choose } satisfies Handlers;

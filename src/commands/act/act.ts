import { EDITIONS } from '../../rules/editions.ts';
import { hasPools } from '../../rules/engine/chase/fields.ts';
import { actionsOf } from '../../rules/engine/common/actions.ts';
import type { ActionRule } from '../../rules/engine/edition/actions.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { optionsOf, rollOptionsOf } from '../../rules/engine/play/action-rules.ts';
import { KEEP, openPrompts } from '../../rules/engine/play/prompts.ts';
import { poolOption } from '../../rules/engine/play/rolls.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { type Command, chaseCommand, command, NO_CHASE } from '../core/command.ts';
import { withChase } from '../core/context.ts';
import { showOption } from '../options/common.ts';
import { option } from '../options/kinds.ts';
import { answer, attemptOrOdds } from './attempt.ts';
import { promptFor, seatFor } from './seating.ts';
import { withGunChosen, withNamedGuns } from './weapon.ts';

function actionCommand(action: string, { summary, command: group = 'act' }: ActionRule): Command {
  const path = `${group} ${action}`;
  return chaseCommand({
    path,
    summary,
    options(edition) {
      const rule = actionsOf(edition).get(action);
      const show: Partial<{ show: typeof showOption }> = rule?.rolls ? { show: showOption } : {};
      return rule && { ...withNamedGuns(optionsOf(edition, rule)), ...show, as: targetOption };
    },
    run(context, { as, show, ...options }, given) {
      const seat = seatFor(context, as);
      if (refused(seat)) return seat;
      return attemptOrOdds(context, { seat, move: { action, options: withGunChosen(options) }, show }, { path, given });
    },
  });
}

const choiceOption = option({
  about: 'one of the answers on offer',
  read: (text) => text,
  suggest(_, context) {
    const prompt = context.stored && promptFor(withChase(context, context.stored));
    if (prompt?.kind === 'choose') return prompt.ask.options.map(({ id }) => id);
    return prompt?.kind === 'luck' ? [KEEP, ...prompt.offers.map(({ id }) => id)] : [KEEP];
  },
});

const answerCommand = command({
  path: 'act answer',
  summary: 'Answer an open prompt',
  options: (edition) => ({
    choice: choiceOption,
    ...(hasPools(edition) && { pool: poolOption }),
    ...rollOptionsOf(edition),
    as: targetOption,
  }),
  async run(context, { as, ...options }) {
    const inChase = context.stored && withChase(context, context.stored);
    const prompt = inChase && promptFor(inChase, as);
    if (inChase && prompt) return answer(inChase, prompt, options);
    // A test outside any chase can stop for an answer too.
    const scene =
      as === undefined ? await context.store.chases.newest(context.request.channelId, context.actor.user) : undefined;
    const own = scene && openPrompts(scene)[0];
    if (scene && own) return answer(withChase(context, scene), own, options);
    return inChase ? refuse('No prompt is waiting for you. See who is up with /chase status.') : NO_CHASE;
  },
});

/** One subcommand for each action of any of these editions, under the command that its rule names. */
export function actionCommands(editions: readonly Edition[]): Command[] {
  const rules = new Map<string, ActionRule>();
  for (const edition of editions) {
    for (const [action, rule] of actionsOf(edition)) if (!rules.has(action)) rules.set(action, rule);
  }
  return [...rules].map(([action, rule]) => ({ ...actionCommand(action, rule), action }));
}

export const ACT_COMMANDS: readonly Command[] = [...actionCommands(EDITIONS), answerCommand];

/** The Roll button under a GM's call for a test. */

import { optionsOf, ruleOf } from '../../rules/engine/play/action-rules.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import type { Draft } from '../../state/drafts.ts';
import type { Control } from '../../views/controls.ts';
import { notice } from '../../views/message.ts';
import { attempt } from '../act/attempt.ts';
import { type Context, channelContext } from '../core/context.ts';
import type { Deps, Given, Reply, Request } from '../core/request.ts';
import { parseOptions } from '../options/parse.ts';
import { answersIn, withNumbers } from './numbers.ts';
import { playOneOff, settingOf } from './setting.ts';

const KEPT = notice(
  'I will use those numbers for calls in this channel for a week. /driver save and /garage add replace them, and keep them for good.',
);

/** A seat keeps the numbers from a form. Outside a chase they are kept as a draft, which expires by itself. */
function keptUnder({ request, edition }: Context): string {
  return `numbers ${request.channelId} ${request.userId} ${edition.id}`;
}

async function keptNumbers(context: Context): Promise<Given> {
  return (await context.store.drafts.read(keptUnder(context), context.request.userId))?.given ?? {};
}

async function keepNumbers(context: Context, given: Given): Promise<void> {
  const { store, request } = context;
  await store.drafts.take(keptUnder(context), request.userId);
  await store.drafts.put(keptUnder(context), request.userId, { command: '', given, moment: '' });
}

async function roll(context: Context, control: Control, call: Draft, answers: Given): Promise<Result<Reply>> {
  const { edition: _, vehicle, ...given } = call.given;
  const rule = ruleOf(context.edition, call.command);
  if (refused(rule)) return rule;
  const options = parseOptions(optionsOf(context.edition, rule), given, context);
  if (refused(options)) return options;
  const move = { action: call.command, options };
  const whose = { vehicle: vehicle === undefined ? undefined : `${vehicle}` };
  const setting = await settingOf(context, rule, move, whose, [control.detail]);
  if (refused(setting)) return setting;
  const { seat, chase, scene, mustBeSecret } = setting;
  const wanted = { seat, move, asked: true };
  if (chase) {
    return withNumbers(context, control, { game: chase, seat, move }, answers, (numbers) =>
      attempt(chase, { ...wanted, numbers }),
    );
  }
  const known = { ...(await keptNumbers(context)), ...answers };
  return withNumbers(context, control, { game: scene, seat, move }, known, async (numbers) => {
    const fromForm = Object.keys(answers).length > 0;
    if (fromForm) await keepNumbers(context, known);
    const reply = await playOneOff(context, scene, { ...wanted, numbers, show: mustBeSecret ? 'secret' : undefined });
    if (refused(reply) || !fromForm) return reply;
    return { ...reply, followUps: [...(reply.followUps ?? []), { message: KEPT, private: true }] };
  });
}

/** The control names the call, its player and its GM. A refusal or a form leaves the call standing. */
export async function rollCalled(
  deps: Deps,
  request: Request,
  control: Control,
  value: string,
): Promise<Result<Reply>> {
  const { drafts } = deps.store;
  const { chaseId: id, ticket: player } = control;
  if (request.userId !== player)
    return refuse('That roll is for the player who was called on. For one of your own, use /drive.');
  const call = await drafts.take(id, player);
  if (!call)
    return refuse('That has been rolled already, or has expired. The GM can call for another with /drive for.');
  let reply: Result<Reply> | undefined;
  try {
    reply = await roll(await channelContext(deps, request, call.given.edition), control, call, answersIn(value));
    return reply;
  } finally {
    if (!reply || refused(reply) || reply.response.form) await drafts.put(id, player, call);
  }
}

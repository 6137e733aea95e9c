import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { Repeat } from '../../state/errors.ts';
import { type Control, parseControlId } from '../../views/controls.ts';
import { COLORS, notice } from '../../views/message.ts';
import { momentOf } from '../act/attempt.ts';
import { LOOKS } from '../controls/details.ts';
import { LOBBY_CONTROLS } from '../controls/lobby.ts';
import { PROMPT_CONTROLS } from '../controls/prompts.ts';
import { SEAT_CONTROLS } from '../controls/seat.ts';
import { TURN_CONTROLS } from '../controls/turns.ts';
import { ERASE_CONTROL, erase } from '../saved/erase.ts';
import { suggestions } from './autocomplete.ts';
import { COMMANDS } from './catalog.ts';
import { channelContext, loadContext, withChase } from './context.ts';
import type { Handled } from './request.ts';
import {
  type Completion,
  type Deps,
  type Given,
  type Invocation,
  privately,
  type Reply,
  type Request,
} from './request.ts';

const BY_PATH = new Map(COMMANDS.map((command) => [command.path, command]));
/** What each button and select of a running chase does, by the name in its custom id. */
const CHANGING = new Map(
  [LOBBY_CONTROLS, TURN_CONTROLS, SEAT_CONTROLS, PROMPT_CONTROLS].flatMap((some) => Object.entries(some)),
);
const LOOKING = new Map(Object.entries(LOOKS));
/** A test outside a chase has no controls but these. */
const OF_A_PROMPT = ['answer', 'choose', 'more'];

async function runCommand(deps: Deps, request: Request, path: string, given: Given): Promise<Result<Reply>> {
  const command = BY_PATH.get(path);
  if (!command) return refuse('That command no longer exists. Reload Discord, or see /help.');
  return command.execute(await channelContext(deps, request, given.edition), given);
}

/** The Roll button under `show:odds`. A refusal, such as "not your turn", leaves it ready for later. */
async function rollDraft(
  deps: Deps,
  request: Request,
  { chaseId: draftId, detail: show }: Control,
): Promise<Result<Reply>> {
  const { drafts } = deps.store;
  const draft = await drafts.take(draftId, request.userId);
  if (!draft) return refuse('That has been rolled already, or has expired. Type the command again for a new roll.');
  let reply: Result<Reply> | undefined;
  try {
    const current = momentOf(await channelContext(deps, request)) === draft.moment;
    if (!current) return refuse('The chase has moved on since those odds were worked out. Type the command again.');
    reply = await runCommand(deps, request, draft.command, {
      ...draft.given,
      show: show === 'secret' ? show : 'public',
    });
    return reply;
  } finally {
    if (!reply || refused(reply)) await drafts.put(draftId, request.userId, draft);
  }
}

async function useControl(deps: Deps, request: Request, customId: string, value = ''): Promise<Result<Reply>> {
  const control = parseControlId(customId);
  if (control.name === 'draft') return rollDraft(deps, request, control);
  if (control.name === ERASE_CONTROL) return { ...(await erase(deps, request)), replaces: true };
  const handler = LOOKING.get(control.name) ?? CHANGING.get(control.name);
  const stored = handler && (await deps.store.chases.byId(control.chaseId));
  if (!handler || stored?.channelId !== request.channelId)
    return refuse('That button belongs to nothing that is still kept. See /chase status.');
  if (stored.ended && !LOOKING.has(control.name))
    return refuse('That chase has ended. Start a new one with /chase start.');
  if (stored.chase.loose && !OF_A_PROMPT.includes(control.name)) {
    return refuse('That button belongs to no chase. See /chase status.');
  }
  return handler(withChase(await loadContext(deps, request, stored), stored), control, value);
}

/** Handles a command or a click. An event that was stored before gets no reply at all. */
export async function handle(
  { store, dice }: Deps,
  request: Request,
  invocation: Invocation,
): Promise<Handled | undefined> {
  let stored = false;
  const deps = {
    dice,
    store: store.reportingTo(() => {
      stored = true;
    }),
  };
  const work = (): Promise<Result<Reply>> =>
    invocation.kind === 'command'
      ? runCommand(deps, request, invocation.path, invocation.given)
      : useControl(deps, request, invocation.customId, invocation.value);
  const unqueued = invocation.kind === 'command' && BY_PATH.get(invocation.path)?.unqueued;
  try {
    const reply = await (unqueued ? work() : store.inOrder(request.channelId, work));
    const worded = refused(reply) ? privately(notice(reply.reason, COLORS.failure)) : reply;
    if (stored) return { ...worded, stored };
    // A repeat finds its own work done, and would be refused or called out of date.
    return worded.response.private && (await store.log.entry(request.id)) ? undefined : worded;
  } catch (error) {
    if (error instanceof Repeat) return undefined;
    throw error;
  }
}

export async function complete(deps: Deps, request: Request, { path, given, focused }: Completion): Promise<string[]> {
  const context = await channelContext(deps, request, given.edition);
  const shape = BY_PATH.get(path)?.options(context.edition) ?? {};
  const schema = Object.hasOwn(shape, focused) ? shape[focused] : undefined;
  return schema ? suggestions(schema, `${given[focused] ?? ''}`, { ...context, given }) : [];
}

import { extended } from '../../rules/extended.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { Repeat } from '../../state/errors.ts';
import { parseControlId } from '../../views/controls.ts';
import { COLORS, notice } from '../../views/message.ts';
import { CONTROLS, NOT_KEPT, UNQUEUED_CONTROLS } from '../controls/table.ts';
import { suggestions } from './autocomplete.ts';
import { COMMAND_BY_PATH, contextFor, runCommand } from './catalog.ts';
import { channelContext } from './context.ts';
import type { Handled, Hooks, Interlude } from './request.ts';
import { type Completion, type Deps, type Invocation, privately, type Reply, type Request } from './request.ts';

async function invoke(deps: Deps, request: Request, invocation: Invocation): Promise<Result<Reply>> {
  if (invocation.kind === 'command') {
    const { path, given } = invocation;
    const context = await channelContext(deps, request, given.edition);
    context.typed = true;
    return runCommand(context, path, given);
  }
  const control = parseControlId(invocation.customId);
  return control ? CONTROLS[control.name](deps, request, control, invocation.value ?? '') : NOT_KEPT;
}

function isUnqueued(invocation: Invocation): boolean {
  if (invocation.kind === 'command') return COMMAND_BY_PATH.get(invocation.path)?.unqueued === true;
  return UNQUEUED_CONTROLS.some((name) => name === parseControlId(invocation.customId)?.name);
}

/** Handles a command or a click. An event that was stored before gets no reply at all. */
export async function handle(
  { store, dice, simulator, autoFit }: Deps,
  request: Request,
  invocation: Invocation,
  { beforeStoring, showProgress }: Hooks = {},
): Promise<Handled | undefined> {
  let stored = false;
  const deps = {
    dice,
    simulator,
    autoFit,
    store: store.reportingTo({
      before: beforeStoring,
      after: () => {
        stored = true;
      },
    }),
  };
  const work = (): Promise<Result<Reply>> => invoke(deps, request, invocation);
  try {
    let reply = await (isUnqueued(invocation) ? work() : store.inOrder(request.channelId, work));
    while (!refused(reply) && reply.interlude) {
      const { done, progress, resume }: Interlude = reply.interlude;
      showProgress?.(progress);
      await done;
      reply = await store.inOrder(request.channelId, resume);
    }
    const worded = refused(reply) ? privately(notice(reply.reason, COLORS.failure)) : reply;
    if (stored) return extended(worded, { stored });
    // A repeat finds its own work done, and would be refused or called out of date.
    return worded.response.private && (await store.log.entry(request.id)) ? undefined : worded;
  } catch (error) {
    if (error instanceof Repeat) return undefined;
    throw error;
  }
}

export async function complete(deps: Deps, request: Request, { path, given, focused }: Completion): Promise<string[]> {
  const command = COMMAND_BY_PATH.get(path);
  if (!command) return [];
  const channel = await channelContext(deps, request, given.edition);
  const meant = await contextFor(command, channel, given);
  const context = refused(meant) ? channel : meant;
  const shape = command.options(context.edition) ?? {};
  const schema = Object.hasOwn(shape, focused) ? shape[focused] : undefined;
  return schema ? suggestions(schema, `${given[focused] ?? ''}`, { ...context, given }) : [];
}

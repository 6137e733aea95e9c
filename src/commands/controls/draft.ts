import type { Result } from '../../rules/refusal.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import type { Control } from '../../views/controls.ts';
import { momentOf } from '../act/attempt.ts';
import { runCommand } from '../core/catalog.ts';
import { channelContext } from '../core/context.ts';
import type { Deps, Reply, Request } from '../core/request.ts';

/** The Roll button under `show:odds`. A refusal, such as "not your turn", leaves it ready for later. */
export async function rollDraft(
  deps: Deps,
  request: Request,
  { chaseId: draftId, detail: show }: Control,
): Promise<Result<Reply>> {
  const { drafts } = deps.store;
  const draft = await drafts.take(draftId, request.userId);
  if (!draft) return refuse('That has been rolled already, or has expired. Type the command again for a new roll.');
  let reply: Result<Reply> | undefined;
  try {
    const context = await channelContext(deps, request, draft.given.edition);
    if (momentOf(context) !== draft.moment) {
      return refuse('The chase has moved on since those odds were worked out. Type the command again.');
    }
    reply = await runCommand(context, draft.command, { ...draft.given, show: show === 'secret' ? show : 'public' });
    return reply;
  } finally {
    if (!reply || refused(reply)) await drafts.put(draftId, request.userId, draft);
  }
}

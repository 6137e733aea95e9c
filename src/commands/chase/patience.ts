/** What happens in a chase when a clock of its patience runs out. */

import { waitsOf } from '../../rules/engine/play/waits.ts';
import { refused } from '../../rules/refusal.ts';
import type { Store } from '../../state/store.ts';
import type { Claim } from '../../state/waits.ts';
import { reminder, timeIsUp } from '../../views/chase/patience.ts';
import type { Message } from '../../views/message.ts';
import { loadContext, withChase } from '../core/context.ts';
import { play } from '../core/play.ts';
import { publicView } from '../core/recovery.ts';
import { type Deps, WHEELMAN } from '../core/request.ts';

/** The reminder, or the word that time is up. There is none if nothing that was claimed is still awaited. */
export async function patienceNotice(store: Store, claim: Claim): Promise<Message | undefined> {
  const stored = await store.chases.live(claim.channelId);
  if (stored?.id !== claim.chaseId || !stored.chase.patience) return undefined;
  const [first, ...others] = waitsOf(stored).filter(({ ticket }) => claim.tickets.includes(ticket));
  const word = claim.timeIsUp ? timeIsUp : reminder;
  return first && word(await publicView(store, stored), [first, ...others]);
}

/** Plays the defaults as an input with this id, and says whether there were any to play. */
export function takeDefaults(deps: Deps, id: string, { chaseId, channelId, tickets }: Claim): Promise<boolean> {
  return deps.store.inOrder(channelId, async () => {
    const stored = await deps.store.chases.live(channelId);
    if (stored?.id !== chaseId || !stored.chase.patience) return false;
    const { parentId, guildId } = stored;
    const request = { id, channelId, parentId, guildId, ...WHEELMAN, roleIds: [], managesServer: true, userNames: {} };
    const context = withChase(await loadContext(deps, request, stored), stored);
    return !refused(await play(context, { kind: 'timeout', tickets }));
  });
}

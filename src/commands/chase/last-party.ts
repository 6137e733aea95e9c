/** The party of a GM's last chase, which stands in for players who have not joined yet. */

import type { Game } from '../../rules/engine/edition/edition.ts';
import { withPartyOf } from '../../rules/engine/odds/last-party.ts';
import { hasPlayers } from '../../rules/engine/odds/party.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import type { ChaseContext } from '../core/context.ts';

const CHASES_LOOKED_AT = 20;

/**
 * A copy of the lobby with that party in it. It is read anew each time from a chase of which the caller is a GM, so it
 * shows them nothing that they could not see, and holds nobody who has been erased.
 */
export async function withLastParty({ store, actor, edition, chase, stored }: ChaseContext): Promise<Result<Game>> {
  if (chase.phase !== 'lobby' || hasPlayers(chase))
    return refuse('Your last party can stand in only in a lobby that no player has joined. Leave last-party out.');
  for await (const earlier of store.chases.recentOf(actor.user, CHASES_LOOKED_AT)) {
    const isOwn = earlier.id !== stored.id && earlier.chase.gms.includes(actor.user);
    if (isOwn && earlier.edition === edition && earlier.chase.turn > 0 && hasPlayers(earlier.chase))
      return withPartyOf(earlier.chase, { edition, chase });
  }
  return refuse(
    `I know of no ${edition.label} chase that you ran for players. Add an NPC in their place with /chase add.`,
  );
}

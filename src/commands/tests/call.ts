/** `/drive for:`, with which a GM asks a player for a test. */

import type { UserId } from '../../rules/engine/chase/kinds.ts';
import { personOfUser, seatOf } from '../../rules/engine/chase/roster.ts';
import type { ActionRule } from '../../rules/engine/edition/actions.ts';
import { planned } from '../../rules/engine/odds/preview.ts';
import { situationOf } from '../../rules/engine/play/action-rules.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { kebab, list } from '../../rules/words.ts';
import { callMessage } from '../../views/called-test.ts';
import { refusalText } from '../../views/wording/index.ts';
import { Names } from '../../views/wording/names.ts';
import type { SeatMove } from '../act/attempt.ts';
import type { Context } from '../core/context.ts';
import { type Given, publicly, type Reply } from '../core/request.ts';
import { isOfChase } from './setting.ts';

type Asked = Pick<SeatMove, 'move' | 'note'>;

/** Where there is no chase and the server has no GM role, nothing says who the GM is, so it is whoever asks. */
function requireMayCall({ actor, stored, settings }: Context): Result<void> {
  if (stored) return requireGm(actor, 'call for a test');
  if (!actor.gm && settings.gmRole !== undefined)
    return refuse("Only someone with this server's GM role can call for a test. Leave for out to roll your own.");
}

function requireLeftToPlayer({ edition }: Context, given: Given): Result<void> {
  const players = ['as', 'show', 'pool', 'rolled', ...Object.keys(edition.rollOptions)].filter((key) => key in given);
  if (players.length === 0) return;
  return refuse(
    `With for, the player makes the roll, in the open. Leave out ${list(players.map(kebab))}, or leave out for.`,
  );
}

/** What the chase would refuse the player is refused to the GM, who can put it right. */
function requirePossible(context: Context, player: UserId, { move }: Asked, given: Given): Result<void> {
  const { stored, edition } = context;
  const person = stored?.edition === edition ? personOfUser(stored.chase, player) : undefined;
  const vehicle = given.vehicle === undefined ? undefined : `${given.vehicle}`;
  if (!stored || !person || !isOfChase(context, move, { vehicle })) return;
  const judged = planned(stored, seatOf(stored.chase, person), move);
  return refused(judged) ? refuse(refusalText(judged, Names.of(stored.chase))) : undefined;
}

export async function callForTest(
  context: Context,
  rule: ActionRule,
  player: UserId,
  asked: Asked,
  given: Given,
): Promise<Result<Reply>> {
  const { request, edition, actor, store } = context;
  const { move, note } = asked;
  const judged =
    requireMayCall(context) ??
    requireLeftToPlayer(context, given) ??
    requirePossible(context, player, asked, given) ??
    situationOf(rule, move.options ?? {});
  if (refused(judged)) return judged;
  // The call is kept as the player's, so it holds neither the GM's id nor their words.
  const { for: _, note: __, ...kept } = given;
  await store.drafts.put(request.id, player, {
    command: move.action,
    given: { ...kept, edition: edition.id },
    moment: '',
  });
  const options = { vehicle: given.vehicle, ...move.options };
  return publicly(callMessage({ id: request.id, edition, player, gm: actor, options, note }));
}

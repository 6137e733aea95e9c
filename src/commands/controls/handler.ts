import { type Result, refused } from '../../rules/refusal.ts';
import { call } from '../../views/chase/whos-up.ts';
import type { Control } from '../../views/controls.ts';
import { joined, type Message, unpinged } from '../../views/message.ts';
import { type ChaseDesk, shownToCaller } from '../core/context.ts';
import { privately, type Reply } from '../core/request.ts';

/** `value` is what was picked in a select. */
export type Handler = (desk: ChaseDesk, control: Control, value: string) => Promise<Result<Reply>> | Result<Reply>;

/** A button whose moment has passed does nothing, and shows how things stand now. */
export function stale(desk: ChaseDesk): Reply {
  const now = unpinged(call(shownToCaller(desk)));
  return privately(joined({ content: 'That button is out of date, so nothing was done. As things stand:' }, now));
}

/** For a control that an undo makes stale, and that uses up the ticket given here. */
export function usingUp(ticketNow: (desk: ChaseDesk) => string, handler: Handler): Handler {
  return (desk, control, value) =>
    control.epoch === desk.stored.epoch && control.ticket === ticketNow(desk)
      ? handler(desk, control, value)
      : stale(desk);
}

/** The reply takes the place of the private message whose control was used, with this message if one is given. */
export function replacing(reply: Result<Reply>, message?: Message): Result<Reply> {
  if (refused(reply)) return reply;
  return { ...reply, replaces: true, response: { ...reply.response, message: message ?? reply.response.message } };
}

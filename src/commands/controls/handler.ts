import type { Person } from '../../rules/engine/chase/model.ts';
import { type Refusal, type Result, refused } from '../../rules/refusal.ts';
import { whosUp } from '../../views/chase/whos-up.ts';
import type { Control, ControlName } from '../../views/controls.ts';
import { confirmedId } from '../../views/controls.ts';
import { COLORS, joined, type Message, notice, question, unpinged } from '../../views/message.ts';
import { type ChaseContext, callerView } from '../core/context.ts';
import { privately, type Reply } from '../core/request.ts';

/** `value` is what was picked in a select. */
export type Handler = (
  context: ChaseContext,
  control: Control,
  value: string,
) => Promise<Result<Reply>> | Result<Reply>;

export type Handlers = Partial<Record<ControlName, Handler>>;

/** A button whose moment has passed does nothing, and shows how things stand now. */
export function stale(context: ChaseContext): Reply {
  const now = unpinged(whosUp(callerView(context)));
  return privately(joined({ content: 'That button is out of date, so nothing was done. As things stand:' }, now));
}

/** For a control that an undo makes stale, and that uses up the ticket given here. */
export function usingUp(ticketNow: (context: ChaseContext) => string, handler: Handler): Handler {
  return (context, control, value) =>
    control.epoch === context.stored.epoch && control.ticket === ticketNow(context)
      ? handler(context, control, value)
      : stale(context);
}

/** A tap can land on someone else's button by accident, so a GM is asked before it is played for a player. */
export function askIfPlayers({ actor }: ChaseContext, control: Control, person: Person | undefined): Reply | undefined {
  if (control.confirmed || !actor.gm || person?.user === undefined || person.user === actor.user) return undefined;
  return privately(
    question(`That button is ${person.name}'s. Use it for them?`, `Yes, for ${person.name}`, confirmedId(control)),
  );
}

/** The reply takes the place of the private message whose control was used, with this message if one is given. */
export function replacing(reply: Result<Reply>, message?: Message): Result<Reply> {
  if (refused(reply)) return reply;
  return { ...reply, replaces: true, response: { ...reply.response, message: message ?? reply.response.message } };
}

/** A select keeps a pick that is answered with a new message, and will not send it again. So its panel is drawn anew. */
export function redrawn({ reason }: Refusal, panel: Message): Reply {
  return { ...privately(joined(panel, notice(reason, COLORS.failure))), replaces: true };
}

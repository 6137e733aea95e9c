/** The messages that follow an input: what happened, then whom the chase waits for. */

import type { ChaseEvent, ShownEvent, Viewer } from '../../rules/engine/chase/events.ts';
import { findPerson } from '../../rules/engine/chase/roster.ts';
import { type ChaseView, controlId, seatTicket } from '../controls.ts';
import type { Button } from '../message.ts';
import { button, buttonRow, customIds, embedsLength, joined, type Message, MOST } from '../message.ts';
import { tell } from '../rolls/events.ts';
import { boardMessage } from './board.ts';
import { whosUp } from './whos-up.ts';

/** The tests that these rolls let the GM call for. */
function offerButtons(view: ChaseView, told: readonly ShownEvent[]): Button[] {
  const offers = new Map(
    told.flatMap((event) => ('offer' in event && event.offer ? [[event.offer.person, event.offer]] : [])),
  );
  return [...offers.values()].flatMap(({ label, test, person: id }) => {
    const person = findPerson(view.chase, id);
    if (!person) return [];
    const customId = controlId(view, 'offer', seatTicket(view.chase, person), test);
    return button(offers.size > 1 ? `${label}: ${person.name}` : label, customId, 'danger');
  });
}

/** Whether the channel is told of a roll without its working. */
function isShortened(event: ChaseEvent, { hideNpcs }: Viewer): boolean {
  if (event.kind !== 'roll' || event.audience) return false;
  return event.weight ? event.weight === 'brief' : event.npc === true && hideNpcs;
}

interface Happening {
  /** The id of the input. */
  id: string;
  events: readonly ChaseEvent[];
}

/** `told` are those of the input's events that this message tells, as the viewer may know them. */
export function resultMessage(
  view: ChaseView,
  input: Happening,
  told: readonly ShownEvent[],
  ending: Message = {},
): Message {
  const shortened = input.events.some((event) => isShortened(event, view.viewer));
  const details = shortened ? [button('Details', controlId(view, 'details', input.id))] : [];
  const components = buttonRow([...details, ...offerButtons(view, told)]);
  return joined(tell(told, view.names, { beside: ending.embeds }), ending, { components });
}

/** The board with whoever is up, in one message. Their buttons come last, nearest to hand. */
export function boardAndWhosUp(view: ChaseView): Message {
  const board = boardMessage(view);
  const ending = whosUp(view);
  const taken = new Set(ending.components?.flatMap(customIds));
  const rows = (board.components ?? []).filter((row) => !customIds(row).some((id) => taken.has(id)));
  const fits = embedsLength([...(board.embeds ?? []), ...(ending.embeds ?? [])]) <= MOST.embedTotal;
  return joined(
    { ...board, components: rows.slice(0, MOST.rows - (ending.components?.length ?? 0)) },
    fits ? ending : { ...ending, embeds: [] },
  );
}

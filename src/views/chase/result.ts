/** The messages that follow an input: what happened, then whom the chase waits for. */

import type { ShownEvent } from '../../rules/engine/chase/events.ts';
import type { Summary } from '../../rules/engine/chase/facts.ts';
import { findPerson } from '../../rules/engine/chase/roster.ts';
import { isHalted } from '../../rules/engine/play/ending.ts';
import { type ChaseView, controlId, seatTicket } from '../controls.ts';
import type { Button } from '../message.ts';
import { button, customIds, embedsLength, joined, type Message, MOST } from '../message.ts';
import { tellInFull } from '../rolls/events.ts';
import { detailsButton, withButtons } from '../story/details.ts';
import { isVerdict } from '../story/episodes.ts';
import { tellStory } from '../story/tell.ts';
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

/** The situation under a decided chase is its verdict, so a story that the situation follows leaves that out. */
export function beforeSituation({ chase }: ChaseView, told: readonly ShownEvent[]): ShownEvent[] {
  return told.filter((event) => !isHalted(chase) || event.kind !== 'note' || !isVerdict(event));
}

interface Happening {
  /** The id of the input. */
  id: string;
  summary: Summary;
}

/**
 * What came of an input, and then `ending`. `told` are those of its events that the message tells, as the viewer may
 * know them. A test outside a chase is told in full, and anything else as a story with a Details button.
 */
export function storyMessage(
  view: ChaseView,
  { id, summary }: Happening,
  told: readonly ShownEvent[],
  ending: Message = {},
): Message {
  const oneOff = view.chase.loose || (summary.kind === 'input' && summary.input === 'test');
  if (oneOff) return joined(tellInFull(told, view.names, ending.embeds), ending);
  const story = tellStory(ending.embeds?.length ? beforeSituation(view, told) : told, view.names, ending.embeds);
  const rolled = told.some(({ kind, weight }) => (kind === 'roll' || kind === 'screened') && weight !== 'routine');
  return withButtons(joined(story, ending), rolled ? [detailsButton(view, id)] : []);
}

/** The same, with the GM's buttons for the tests that it lets them call for. */
export function resultMessage(
  view: ChaseView,
  input: Happening,
  told: readonly ShownEvent[],
  ending: Message = {},
): Message {
  const offers = offerButtons(view, told);
  return storyMessage(view, input, told, offers.length > 0 ? withButtons(ending, offers) : ending);
}

/** The board with whoever is up, in one message. Their buttons come first, right under the situation. */
export function boardAndWhosUp(view: ChaseView): Message {
  const board = boardMessage(view);
  const ending = whosUp(view);
  const taken = new Set(ending.components?.flatMap(customIds));
  const rows = (board.components ?? []).filter((row) => !customIds(row).some((id) => taken.has(id)));
  const fits = embedsLength([...(board.embeds ?? []), ...(ending.embeds ?? [])]) <= MOST.embedTotal;
  // Once play rests on a verdict, the board says all that the situation would.
  const rests = isHalted(view.chase) && view.chase.queue.length === 0;
  return joined({ ...board, components: [] }, fits && !rests ? ending : { ...ending, embeds: [] }, {
    components: rows,
  });
}

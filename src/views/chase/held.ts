/** The messages about held moves. */

import type { ChaseEvent } from '../../rules/engine/chase/events.ts';
import type { Person } from '../../rules/engine/chase/model.ts';
import { heldNewsFact } from '../../rules/engine/chase/waiting.ts';
import { type ChaseView, controlId, seatTicket } from '../controls.ts';
import { button, buttonRow, type Message } from '../message.ts';
import { mention } from '../text.ts';
import { HELD_NEWS } from '../wording/waiting.ts';

export function takeBack(view: ChaseView, person: Person): Message {
  return { components: buttonRow([button('Take back', controlId(view, 'withdraw', seatTicket(view.chase, person)))]) };
}

/** Discord takes a private answer only to one's own input, so senders are mentioned in the channel, with no secret. */
export function heldNews(view: ChaseView, input: { id: string; events: readonly ChaseEvent[] }): Message | undefined {
  const news = input.events.flatMap((event) =>
    event.kind === 'note' && event.fact.kind === 'held-news' ? heldNewsFact.parse(event.fact) : [],
  );
  // Someone who has been erased since is no member.
  const told = news.filter(({ user }) => user in view.chase.members);
  const usersOf = (some: typeof told): string[] => [...new Set(some.map(({ user }) => user))];
  if (told.length === 0) return undefined;
  const lines = Object.entries(HELD_NEWS).flatMap(([kind, text]) => {
    const users = usersOf(told.filter((one) => one.news === kind));
    return users.length > 0 ? `${users.map(mention).join(' ')}: what you sent ${text}. See Details.` : [];
  });
  return {
    content: lines.join('\n'),
    pings: usersOf(told),
    components: buttonRow([button('Details', controlId(view, 'details', input.id, 'held'))]),
  };
}

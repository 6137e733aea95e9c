import type { Person } from '../../rules/engine/chase/model.ts';
import type { ChaseView } from '../controls.ts';
import type { Message } from '../message.ts';
import { escapeMarkdown, fitLines, mention } from '../text.ts';

const NAMES_ROOM = 1200;

/** Names those who are awaited, with their users to notify. What no player controls falls to the first GM. */
export function addressed(
  { chase }: ChaseView,
  people: readonly (Person | undefined)[],
): Required<Pick<Message, 'content' | 'pings'>> {
  const userFor = (who: Person | undefined): string | undefined => who?.user ?? chase.gms[0];
  const names = [...new Set(people)].map((who) => {
    const user = userFor(who);
    return `**${escapeMarkdown(who?.name ?? 'GM')}**${user ? ` (${mention(user)})` : ''}`;
  });
  return {
    content: fitLines(names, NAMES_ROOM, ', '),
    pings: [...new Set(people.flatMap((who) => userFor(who) ?? []))],
  };
}

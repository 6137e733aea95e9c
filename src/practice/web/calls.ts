/** Finds the messages whose mentions put a red @ on a seat. */
import { type Control, parseControlId } from '../../views/controls.ts';
import { controlsOf } from '../controls.ts';
import type { Message } from '../fake-discord/messages.ts';

const idsOf = (message: Message): Control[] =>
  controlsOf(message).flatMap(({ custom_id = '' }) => parseControlId(custom_id) ?? []);

const isRecap = ({ embeds }: Message): boolean => embeds.some(({ title }) => title?.startsWith('Recap'));

/**
 * The newest public message, and the running chase's newest call on anyone. A roll outside the chase does not
 * replace that call, even if it asks something of its own. Only a chase has a Begin or Next turn button.
 */
export function standingCalls(seen: Message[]): Message[] {
  const open = seen.filter(({ onlyFor }) => !onlyFor);
  const sinceLastChase = open.slice(open.findLastIndex(isRecap) + 1);
  const chase = sinceLastChase.flatMap(idsOf).findLast(({ name }) => name === 'next')?.chaseId;
  const call = sinceLastChase.findLast(
    (message) => message.content.includes('<@') && idsOf(message).some(({ chaseId }) => chaseId === chase),
  );
  return [call, open.at(-1)].filter((message) => message !== undefined);
}

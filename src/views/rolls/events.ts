import type { APIEmbed } from 'discord-api-types/v10';
import type { EventOf, Screened, ShownEvent } from '../../rules/engine/chase/events.ts';
import { COLORS, embedsLength, type Message, MOST } from '../message.ts';
import { escapeMarkdown, fitLines, PLAIN } from '../text.ts';
import { sentence } from '../wording/index.ts';
import type { Names } from '../wording/names.ts';
import { sources } from './check.ts';
import { outcomeLines, rollEmbed, rollLines, rollSummary, rollTitle } from './roll.ts';

function screenedResult({ result }: Screened): string {
  if (typeof result === 'number') return `Result ${result}`;
  return result ? 'Success' : 'Failure';
}

function oneLine(event: EventOf<'note' | 'roll' | 'move'> | Screened, names: Names): string {
  if (event.kind === 'move') return `${names.of(event.who)}: ${names.label(event.action)} (${event.reason})`;
  if (event.kind === 'note') return sentence(event.fact, names);
  if (event.kind === 'roll') return rollSummary(event, names);
  return [rollTitle(event, names), screenedResult(event), ...outcomeLines(event, names)].join('. ');
}

function linesOf(event: ShownEvent, names: Names): string | string[] {
  switch (event.kind) {
    case 'roll': {
      const working = [...rollLines(event, names, PLAIN), sources(event.roll.check)].map((line) => `  ${line}`);
      return [`${rollTitle(event, names)}${event.audience ? ' (secret)' : ''}`, ...working];
    }
    case 'note':
    case 'screened':
    case 'move':
      return oneLine(event, names);
    case 'turn': {
      const scores = event.standings.map(({ id, score }) => `${names.of(id)}${score === undefined ? '' : ` ${score}`}`);
      return `== ${event.final ? 'After turn' : 'Turn'} ${event.turn}: ${scores.join(', ')}`;
    }
  }
}

/** Events in full, as the lines of a text file. */
export function eventLines(events: readonly ShownEvent[], names: Names): string[] {
  return events.flatMap((event) => linesOf(event, names.in(event)));
}

/** Lines that follow one another share an embed. */
function fullEmbeds(events: readonly ShownEvent[], chaseNames: Names): APIEmbed[] {
  const groups: (APIEmbed | string[])[] = [];
  for (const event of events) {
    const names = chaseNames.in(event);
    const last = groups.at(-1);
    if (event.kind === 'roll') groups.push(rollEmbed(event, names));
    else if (event.kind === 'turn') continue;
    else if (Array.isArray(last)) last.push(escapeMarkdown(oneLine(event, names)));
    else groups.push([escapeMarkdown(oneLine(event, names))]);
  }
  return groups.map((group) =>
    Array.isArray(group) ? { description: group.join('\n'), color: COLORS.neutral } : group,
  );
}

/** The embeds, if they fit in a message beside the others. If not, as much of them as does, and the events as a file. */
export function fitted(
  embeds: APIEmbed[],
  events: readonly ShownEvent[],
  names: Names,
  beside: readonly APIEmbed[] = [],
  lines = (): string[] => embeds.flatMap(({ description = '' }) => description.split('\n')),
): Message {
  const room = MOST.embedTotal - embedsLength(beside);
  const fits =
    embeds.length + beside.length <= MOST.embeds &&
    embedsLength(embeds) <= room &&
    embeds.every(({ description = '' }) => description.length <= MOST.description);
  if (fits) return { embeds };
  return {
    embeds: [{ description: fitLines(lines(), Math.min(MOST.description, room)), color: COLORS.neutral }],
    files: [{ name: 'details.txt', data: eventLines(events, names).join('\n') }],
  };
}

/** Tells every roll in full: for Details, and for a test outside a chase. The events are already projected. */
export function tellInFull(events: readonly ShownEvent[], names: Names, beside?: readonly APIEmbed[]): Message {
  const lines = (): string[] =>
    events.flatMap((event) => (event.kind === 'turn' ? [] : escapeMarkdown(oneLine(event, names.in(event)))));
  return fitted(fullEmbeds(events, names), events, names, beside, lines);
}

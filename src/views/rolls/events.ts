import type { APIEmbed } from 'discord-api-types/v10';
import type { EventOf, Screened, ShownEvent } from '../../rules/engine/chase/events.ts';
import { COLORS, embedsLength, type Message, MOST } from '../message.ts';
import { escapeMarkdown, fitLines, PLAIN } from '../text.ts';
import { sentence } from '../wording/index.ts';
import type { Names } from '../wording/names.ts';
import { sources } from './check.ts';
import { outcomeLines, resultPhrase, rollEmbed, rollLines, rollSummary, rollTitle } from './roll.ts';

function screenedResult({ result }: Screened): string {
  if (typeof result === 'number') return `Result ${result}`;
  return result ? 'Success' : 'Failure';
}

function oneLine(event: EventOf<'note' | 'roll'> | Screened, names: Names): string {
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
      return oneLine(event, names);
    case 'move':
      return `${names.of(event.who)}: ${names.label(event.action)} (${event.reason})`;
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

/** A roll to show in full, or a line of markdown. */
type Piece = APIEmbed | string;

/** The move has named the roll and the roller already. */
function ownRoll(event: EventOf<'roll'> | Screened, names: Names): string {
  return [event.kind === 'roll' ? resultPhrase(event.roll) : screenedResult(event), ...outcomeLines(event, names)].join(
    '. ',
  );
}

/** An NPC's move and all that came of it make one line. */
function pieces(events: readonly ShownEvent[], chaseNames: Names, full: (event: ShownEvent) => boolean): Piece[] {
  const shown: Piece[] = [];
  let openMove: 'no' | 'unrolled' | 'rolled' = 'no';
  for (const event of events) {
    const names = chaseNames.in(event);
    if (event.kind === 'turn') continue;
    if (event.kind === 'move') {
      const move = `${names.label(event.action)} (${event.reason})`;
      shown.push(`**${escapeMarkdown(names.of(event.who))}**: ${escapeMarkdown(move)}`);
      openMove = 'unrolled';
    } else if (event.kind === 'roll' && full(event)) {
      shown.push(rollEmbed(event, names));
      openMove = 'no';
    } else if (event.weight === 'brief' && openMove !== 'no') {
      const text = event.kind !== 'note' && openMove === 'unrolled' ? ownRoll(event, names) : oneLine(event, names);
      shown.push(`${shown.pop()}. ${escapeMarkdown(text.replace(/\.$/, ''))}`);
      openMove = 'rolled';
    } else {
      shown.push(escapeMarkdown(oneLine(event, names)));
      openMove = 'no';
    }
  }
  return shown;
}

function toEmbeds(shown: readonly Piece[], longest: number): APIEmbed[] {
  const groups: (APIEmbed | string[])[] = [];
  for (const piece of shown) {
    const last = groups.at(-1);
    if (typeof piece === 'string' && Array.isArray(last)) last.push(piece);
    else groups.push(typeof piece === 'string' ? [piece] : piece);
  }
  return groups.map((group) =>
    Array.isArray(group) ? { description: fitLines(group, longest), color: COLORS.neutral } : group,
  );
}

/** A line for each event, as far as there is room. */
function asLines(events: readonly ShownEvent[], names: Names, room: number): APIEmbed[] {
  const lines = pieces(events, names, () => false);
  return toEmbeds(lines, Math.min(MOST.description, room));
}

export interface Telling {
  /** Show routine rolls and those of NPCs in full too. */
  detailed?: boolean;
  /** What else the message must hold. */
  beside?: readonly APIEmbed[] | undefined;
}

/** Tells events that are already projected for their viewer. What does not fit is shortened, and attached in full. */
export function tell(
  all: readonly ShownEvent[],
  names: Names,
  { detailed = false, beside = [] }: Telling = {},
): Message {
  const events = detailed ? all : all.filter(({ weight }) => weight !== 'routine');
  const room = MOST.embedTotal - embedsLength(beside);
  const fits = (embeds: APIEmbed[]): boolean =>
    embeds.length + beside.length <= MOST.embeds &&
    embedsLength(embeds) <= room &&
    embeds.every(({ description = '' }) => description.length <= MOST.description);

  const inFull = ({ weight }: ShownEvent): boolean => detailed || weight === undefined;
  const whole = toEmbeds(pieces(events, names, inFull), Number.POSITIVE_INFINITY);
  if (fits(whole)) return { embeds: whole };
  const files = [{ name: 'details.txt', data: eventLines(events, names).join('\n') }];
  const first = events[0];
  const lead = first?.kind === 'roll' && first.weight === undefined ? [rollEmbed(first, names.in(first))] : [];
  const shorter = [...lead, ...asLines(events.slice(lead.length), names, Math.max(100, room - embedsLength(lead)))];
  return { embeds: fits(shorter) ? shorter : asLines(events, names, room), files };
}

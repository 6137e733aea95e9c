import type { APIEmbed } from 'discord-api-types/v10';
import type { ChaseEvent, EventOf } from '../../rules/engine/chase/events.ts';
import { COLORS, embedsLength, type Message, MOST } from '../message.ts';
import { escapeMarkdown, fitLines, PLAIN } from '../text.ts';
import { sources } from './check.ts';
import { resultPhrase, rollEmbed, rollLines, rollSummary } from './roll.ts';

function linesOf(event: ChaseEvent): string | string[] {
  switch (event.kind) {
    case 'roll': {
      const working = [...rollLines(event, PLAIN), sources(event.roll.check)].map((line) => `  ${line}`);
      return [`${event.title}: ${event.who}${event.secret ? ' (secret)' : ''}`, ...working];
    }
    case 'note':
      return event.text;
    case 'move':
      return `${event.who}: ${event.label} (${event.reason})`;
    case 'turn': {
      const scores = event.standings.map(({ name, score }) => (score === undefined ? name : `${name} ${score}`));
      return `== ${event.final ? 'After turn' : 'Turn'} ${event.turn}: ${scores.join(', ')}`;
    }
  }
}

/** Events in full, as the lines of a text file. */
export function eventLines(events: readonly ChaseEvent[]): string[] {
  return events.flatMap(linesOf);
}

/** A roll to show in full, or a line of markdown. */
type Piece = APIEmbed | string;

function oneLine(event: EventOf<'note' | 'roll'>): string {
  return event.kind === 'note' ? event.text : rollSummary(event);
}

/** The move has named the roll and the roller already. */
function ownRoll({ roll, outcome }: EventOf<'roll'>): string {
  return [resultPhrase(roll), ...outcome].join('. ');
}

/** An NPC's move and all that came of it make one line. */
function pieces(events: readonly ChaseEvent[], full: (event: ChaseEvent) => boolean): Piece[] {
  const shown: Piece[] = [];
  let openMove: 'no' | 'unrolled' | 'rolled' = 'no';
  for (const event of events) {
    if (event.kind === 'turn') continue;
    if (event.kind === 'move') {
      shown.push(`**${escapeMarkdown(event.who)}**: ${escapeMarkdown(`${event.label} (${event.reason})`)}`);
      openMove = 'unrolled';
    } else if (event.kind === 'roll' && full(event)) {
      shown.push(rollEmbed(event));
      openMove = 'no';
    } else if (event.weight === 'brief' && openMove !== 'no') {
      const text = event.kind === 'roll' && openMove === 'unrolled' ? ownRoll(event) : oneLine(event);
      shown.push(`${shown.pop()}. ${escapeMarkdown(text.replace(/\.$/, ''))}`);
      openMove = 'rolled';
    } else {
      shown.push(escapeMarkdown(oneLine(event)));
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
function asLines(events: readonly ChaseEvent[], room: number): APIEmbed[] {
  const lines = pieces(events, () => false);
  return toEmbeds(lines, Math.min(MOST.description, room));
}

export interface Telling {
  /** Show routine rolls and those of NPCs in full too. */
  detailed?: boolean;
  /** What else the message must hold. */
  beside?: readonly APIEmbed[] | undefined;
}

/** Tells events that are already projected for their viewer. What does not fit is shortened, and attached in full. */
export function tell(all: readonly ChaseEvent[], { detailed = false, beside = [] }: Telling = {}): Message {
  const events = detailed ? all : all.filter(({ weight }) => weight !== 'routine');
  const room = MOST.embedTotal - embedsLength(beside);
  const fits = (embeds: APIEmbed[]): boolean =>
    embeds.length + beside.length <= MOST.embeds &&
    embedsLength(embeds) <= room &&
    embeds.every(({ description = '' }) => description.length <= MOST.description);

  const inFull = ({ weight }: ChaseEvent): boolean => detailed || weight === undefined;
  const whole = toEmbeds(pieces(events, inFull), Number.POSITIVE_INFINITY);
  if (fits(whole)) return { embeds: whole };
  const files = [{ name: 'details.txt', data: eventLines(events).join('\n') }];
  const first = events[0];
  const lead = first?.kind === 'roll' && first.weight === undefined ? [rollEmbed(first)] : [];
  const shorter = [...lead, ...asLines(events.slice(lead.length), Math.max(100, room - embedsLength(lead)))];
  return { embeds: fits(shorter) ? shorter : asLines(events, room), files };
}

import type { APIEmbed } from 'discord-api-types/v10';
import type { ChaseEvent } from '../rules/engine/events.ts';
import { sources } from './check.ts';
import { COLORS, embedsLength, type Message, MOST } from './message.ts';
import { resultPhrase, rollEmbed, rollLines, rollSummary } from './roll.ts';
import { fitLines, PLAIN, plain } from './text.ts';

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

/** An NPC's move and all that came of it make one line. */
function pieces(events: readonly ChaseEvent[], full: (event: ChaseEvent) => boolean): Piece[] {
  const shown: Piece[] = [];
  let openMove: 'no' | 'unrolled' | 'rolled' = 'no';
  for (const event of events) {
    if (event.kind === 'turn') continue;
    if (event.kind === 'move') {
      shown.push(`**${plain(event.who)}**: ${plain(`${event.label} (${event.reason})`)}`);
      openMove = 'unrolled';
    } else if (event.kind === 'roll' && full(event)) {
      shown.push(rollEmbed(event));
      openMove = 'no';
    } else if (event.weight === 'brief' && openMove !== 'no') {
      const own = event.kind === 'roll' && openMove === 'unrolled';
      const text =
        event.kind === 'note'
          ? event.text
          : own
            ? [resultPhrase(event.roll), ...event.outcome].join('. ')
            : rollSummary(event);
      shown.push(`${shown.pop()}. ${plain(text.replace(/\.$/, ''))}`);
      openMove = 'rolled';
    } else {
      shown.push(plain(event.kind === 'note' ? event.text : rollSummary(event)));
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

  const whole = toEmbeds(
    pieces(events, ({ weight }) => detailed || weight === undefined),
    Number.POSITIVE_INFINITY,
  );
  if (fits(whole)) return { embeds: whole };
  const files = [{ name: 'details.txt', data: eventLines(events).join('\n') }];
  const first = events[0];
  const lead = first?.kind === 'roll' && first.weight === undefined ? [rollEmbed(first)] : [];
  const rest = pieces(events.slice(lead.length), () => false);
  const shorter = [...lead, ...toEmbeds(rest, Math.min(MOST.description, Math.max(100, room - embedsLength(lead))))];
  return {
    embeds: fits(shorter)
      ? shorter
      : toEmbeds(
          pieces(events, () => false),
          Math.min(MOST.description, room),
        ),
    files,
  };
}

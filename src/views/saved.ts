import type { APIEmbed } from 'discord-api-types/v10';
import type { Saved } from '../rules/saved.ts';
import { capital } from '../rules/words.ts';
import { condition, driverLines, heading, labelled, statsLine } from './card.ts';
import { COLORS, type Message, MOST } from './message.ts';
import { escapeMarkdown, fitLines, MARKDOWN } from './text.ts';

/** Two embeds of this much, with their titles, stay within one message. */
const ROOM = 2700;

export function embed(title: string, lines: readonly string[], room: number, color: number = COLORS.neutral): APIEmbed {
  return { title: escapeMarkdown(title), description: fitLines(lines, room) || undefined, color };
}

function linesOf(one: Saved): string[] {
  if (one.kind === 'driver') return driverLines(one, MARKDOWN);
  return [
    escapeMarkdown(capital(condition(one))),
    ...labelled('Stats', statsLine(one.edition, one.values), MARKDOWN),
    ...labelled('Known as', one.knownAs.filter((word) => word !== one.name).join(', '), MARKDOWN),
  ];
}

/** A sentence on what was done, above the things that it was done to. */
export function savedMessage(said: string, saved: readonly Saved[]): Message {
  return { content: escapeMarkdown(said), embeds: saved.map((one) => embed(heading(one), linesOf(one), ROOM)) };
}

function line(one: Saved): string {
  return one.kind === 'driver' ? heading(one) : `${heading(one)}: ${condition(one)}`;
}

/** A list that is too long for a message comes whole as a file. */
export function savedList(title: string, saved: readonly Saved[]): Message {
  const lines = saved.map(line);
  const marked = lines.map(escapeMarkdown);
  const fits = marked.join('\n').length <= MOST.description;
  return {
    embeds: [embed(`${title}: ${saved.length}`, marked, MOST.description)],
    files: fits ? [] : [{ name: 'list.txt', data: `${lines.join('\n')}\n` }],
  };
}

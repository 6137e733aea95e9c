import { isOfUnknownKind, type SavedDriver, type SavedVehicle } from '../rules/saved.ts';
import { count, list } from '../rules/words.ts';
import { driverLines, heading, rideLines } from './card.ts';
import { COLORS, type Message, MOST } from './message.ts';
import { embed } from './saved.ts';
import { escapeMarkdown, MARKDOWN, PLAIN, type Style } from './text.ts';

/** What importing a character again did. */
export interface News {
  changed: string[];
  /** What the player had changed by hand, and so differs from the sheet. */
  kept: string[];
}

export interface Imported {
  driver: SavedDriver;
  vehicles: readonly SavedVehicle[];
  news: News | undefined;
  counted: readonly string[];
  notes: readonly string[];
}

interface Section {
  title: string;
  lines: string[];
  color?: number;
}

function sectionsOf({ driver, vehicles, news, counted, notes }: Imported, style: Style): Section[] {
  const listed = (title: string, items: readonly string[] = [], color?: number): Section[] =>
    items.length === 0 ? [] : [{ title, lines: items.map((item) => `- ${style.text(item)}`), color }];
  const unknown = vehicles.filter(isOfUnknownKind).map(({ name }) => name);
  const ask =
    unknown.length > 0
      ? [`The sheet does not show what kind of vehicle this is, so pick it below: ${list(unknown)}.`]
      : [];
  const rides = vehicles.map((vehicle, at) => `${at > 0 ? '\n' : ''}${rideLines(driver, vehicle, style).join('\n')}`);
  return [
    ...listed('What changed', news?.changed.length === 0 ? ['Nothing.'] : news?.changed),
    ...listed('Kept as you set it', news?.kept),
    { title: heading(driver), lines: driverLines(driver, style) },
    { title: vehicles.length === 0 ? 'No vehicles' : count(vehicles.length, 'vehicle'), lines: rides },
    ...listed('Counted in', counted),
    ...listed('Check these', [...ask, ...notes], COLORS.waiting),
  ];
}

const lengthOf = ({ lines }: Section): number => lines.join('\n').length;
const FOR_TITLES = 400;

/** The most for one section. Those that are short leave their share to the others. */
function roomAmong(sections: readonly Section[]): number {
  const lengths = sections.map(lengthOf).sort((a, b) => a - b);
  let left = MOST.embedTotal - FOR_TITLES;
  for (const [at, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - at));
    if (length > share) return Math.min(share, MOST.description);
    left -= length;
  }
  return MOST.description;
}

/** What was read and what was not. Where the message cannot hold it all, a file does. */
export function importMessage(said: string, imported: Imported): Message {
  const sections = sectionsOf(imported, MARKDOWN);
  const room = roomAmong(sections);
  const embeds = sections.map(({ title, lines, color }) => embed(title, lines, room, color));
  if (sections.every((section) => lengthOf(section) <= room)) return { content: escapeMarkdown(said), embeds };
  const whole = sectionsOf(imported, PLAIN).map(({ title, lines }) => `${[title, ...lines].join('\n')}\n`);
  const content = escapeMarkdown(`${said} The file has what does not fit here.`);
  return { content, embeds, files: [{ name: 'import.txt', data: whole.join('\n') }] };
}

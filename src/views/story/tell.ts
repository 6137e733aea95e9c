/** Tells what happened in a chase: a player's own roll with its dice, and a sentence for everything else. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { ShownEvent } from '../../rules/engine/chase/events.ts';
import { extended } from '../../rules/extended.ts';
import { COLORS, type Message } from '../message.ts';
import { fitted } from '../rolls/events.ts';
import { colorOf, workingLines } from '../rolls/roll.ts';
import { escapeMarkdown, MARKDOWN } from '../text.ts';
import type { Names } from '../wording/names.ts';
import { beatsOf, remarksOf } from './beats.ts';
import { type Episode, episodesOf, isVerdict } from './episodes.ts';
import { gist, isStatement, type Sentence, type Statement, sentencesOf, sentenceText } from './grammar.ts';

interface Passage extends Episode {
  sentences: Sentence[];
  remarks: string[];
}

function passageOf(episode: Episode, names: Names): Passage {
  const [first, ...rest] = sentencesOf(beatsOf(episode, names));
  const reason = episode.move?.reason;
  const explained = isStatement(first)
    ? extended(first, { reason })
    : first && `${first}${reason ? ` (${reason})` : ''}`;
  return extended(episode, { sentences: explained ? [explained, ...rest] : [], remarks: remarksOf(episode, names) });
}

/**
 * NPCs that do the same for the same reason share a sentence, unless something else has happened in between. So do
 * those in a row of whom there is the same news, such as that they are not surprised.
 */
function merged(passages: readonly Passage[]): Passage[] {
  const alike = new Map<string, Statement>();
  return passages.filter(({ move, own, remarks, sentences: [only, ...more] }, index) => {
    const isPlain = move || (!own && remarks.length === 0);
    const key = isPlain && isStatement(only) && more.length === 0 ? gist(only) : undefined;
    if (move ? !passages[index - 1]?.move : key === undefined || passages[index - 1]?.move) alike.clear();
    if (key === undefined || !isStatement(only)) return true;
    const twin = alike.get(key);
    if (twin) twin.subjects.push(...only.subjects);
    else alike.set(key, only);
    return !twin;
  });
}

/** What follows from a roll or a move is one paragraph. Other news takes a line each. */
function linesOf({ move, own, events, sentences, remarks }: Passage): string[] {
  const texts = sentences.map((sentence) => escapeMarkdown(sentenceText(sentence)));
  const said = remarks.map(escapeMarkdown);
  const paragraph = (parts: string[]): string[] => (parts.length > 0 ? [parts.join(' ')] : []);
  if (events.some(isVerdict)) return texts.map(MARKDOWN.bold);
  const isNews = !move && events.length > 1 && events.every(({ kind }) => kind === 'note');
  if (!own) return [...(isNews ? texts : paragraph(texts)), ...said];
  const [headline = '', ...rest] = texts;
  return [[MARKDOWN.bold(headline), ...rest].join(' '), ...said, ...(own.shown ? [] : workingLines(own))];
}

function embedsOf(passages: readonly Passage[]): APIEmbed[] {
  const embeds: APIEmbed[] = [];
  let open: APIEmbed | undefined;
  for (const passage of passages) {
    const description = linesOf(passage).join('\n');
    if (description === '') continue;
    if (passage.own) {
      embeds.push({ description, color: colorOf(passage.own) });
      open = undefined;
    } else if (open) open.description += `\n${description}`;
    else {
      open = { description, color: COLORS.neutral };
      embeds.push(open);
    }
  }
  return embeds;
}

/** The events are already projected for their viewer. What does not fit is shortened, and attached in full. */
export function tellStory(events: readonly ShownEvent[], names: Names, beside?: readonly APIEmbed[]): Message {
  const passages = merged(episodesOf(events).map((episode) => passageOf(episode, names)));
  const told = events.filter(({ weight }) => weight !== 'routine');
  return fitted(embedsOf(passages), told, names, beside);
}

/** The pages of `/help` and `/rules`. */

import type { Chase } from '../rules/engine/chase/model.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import { rulesetName } from '../rules/engine/edition/rulesets.ts';
import type { Tip, Topic } from '../rules/engine/edition/topic.ts';
import { OPPOSITION_TOPICS } from '../rules/engine/opposition/topics.ts';
import { roadTopics } from '../rules/engine/road/topics.ts';
import { kebab } from '../rules/words.ts';
import { GUIDES, type Guide } from './guides.ts';
import { COLORS, type Message, MOST } from './message.ts';
import { clip, escapeMarkdown, fitLines } from './text.ts';

interface Listed {
  path: string;
  summary: string;
}

export interface OptionHelp {
  key: string;
  required: boolean;
  description: string;
  /** What it takes, if that needs saying. */
  takes: string;
}

function optionLine({ key, required, description, takes }: OptionHelp): string {
  const about = takes ? `${description} (${takes})` : description;
  return `**${kebab(key)}**${required ? ' (needed)' : ''} ${escapeMarkdown(about)}`;
}

function tipLines(path: string, { about, example, topic }: Tip): string[] {
  const more = topic ? [`**The rule** /rules topic:${topic}`] : [];
  return [escapeMarkdown(about), `**For example** /${path} ${example}`.trim(), ...more, ''];
}

export function commandGuide({ path, summary }: Listed, options: readonly OptionHelp[], tip: Tip | undefined): Guide {
  const lines = [`${escapeMarkdown(summary)}.`, ...(tip ? tipLines(path, tip) : []), ...options.map(optionLine)];
  return { title: `/${path}`, lines };
}

export function commandList(commands: readonly Listed[]): Guide {
  return { title: 'Commands', lines: commands.map(({ path, summary }) => `**${path}** ${escapeMarkdown(summary)}`) };
}

function page({ title, lines }: Guide, footer: string): Message {
  const description = fitLines(lines, MOST.description);
  return { embeds: [{ title, description, color: COLORS.neutral, footer: { text: footer } }] };
}

export function helpMessage({ label }: Edition, guide: Guide): Message {
  return page(guide, `${label} · More topics: ${Object.keys(GUIDES).join(', ')}, commands, or any command's name`);
}

function topicIndex({ label }: Edition, topics: readonly Topic[]): Topic {
  return { title: `${label} topics`, page: 'Pick one in topic', lines: topics.map(({ title }) => title) };
}

export function topicsOf(edition: Edition, rules: Chase['rules']): Topic[] {
  return [...edition.display.topics(rules), ...roadTopics(edition), ...OPPOSITION_TOPICS];
}

/** The topic with this title, or else a list of them all. */
export function rulesMessage(edition: Edition, rules: Chase['rules'], wanted: string | undefined): Message {
  const topics = topicsOf(edition, rules);
  const topic = topics.find(({ title }) => title === wanted) ?? topicIndex(edition, topics);
  const guide = { title: clip(escapeMarkdown(topic.title), MOST.title), lines: topic.lines.map(escapeMarkdown) };
  return page(guide, `${topic.page} · ${edition.label}, ${rulesetName(edition, rules)}`);
}

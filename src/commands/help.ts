import { z } from 'zod';
import type { Edition } from '../rules/engine/edition.ts';
import { kebab } from '../rules/words.ts';
import { GUIDES } from '../views/guides.ts';
import { COLORS, MOST } from '../views/message.ts';
import { fitLines, plain } from '../views/text.ts';
import { wordsOf } from './autocomplete.ts';
import { type Command, command } from './command.ts';
import { describeOption } from './descriptions.ts';
import { kindOf, oneOf } from './options/kinds.ts';
import { privately } from './request.ts';

/** What an option takes, in a few words. */
export function describeValues(schema: z.ZodType): string {
  const about = kindOf(schema)?.about;
  if (about) return about;
  if (schema instanceof z.ZodNumber) return `${schema.minValue} to ${schema.maxValue}`;
  if (schema instanceof z.ZodBoolean) return 'True or False';
  if (schema instanceof z.ZodString && schema.maxLength) return `up to ${schema.maxLength} characters`;
  return wordsOf(schema).join(', ');
}

function reference(
  { path, summary, options, required }: Command,
  edition: Edition,
): { title: string; lines: string[] } {
  const lines = Object.entries(options(edition) ?? {}).map(([key, schema]) => {
    const takes = describeValues(schema);
    return `**${kebab(key)}**${required.includes(key) ? ' (needed)' : ''} ${plain(`${describeOption(path, key)}${takes && ` (${takes})`}`)}`;
  });
  return { title: `/${path}`, lines: [`${plain(summary)}.`, ...lines] };
}

/** `/help`, over the other commands. */
export function helpCommand(commands: readonly Command[]): Command {
  const inEdition = (edition: Edition): Command[] => commands.filter(({ options }) => options(edition));
  const topicOption = oneOf('topic', ({ desk }) => [
    ...Object.keys(GUIDES),
    'commands',
    ...inEdition(desk.edition).map(({ path }) => path),
  ]);
  return command({
    path: 'help',
    summary: 'Start here',
    options: () => ({ topic: topicOption }),
    aside: true,
    run({ edition }, { topic = 'start' }) {
      const own = inEdition(edition);
      const single = own.find(({ path }) => path === topic);
      const all = { title: 'Commands', lines: own.map(({ path, summary }) => `**${path}** ${plain(summary)}`) };
      const { title, lines } = GUIDES[topic] ?? (single ? reference(single, edition) : all);
      const footer = {
        text: `${edition.label} · More topics: ${Object.keys(GUIDES).join(', ')}, commands, or any command's name`,
      };
      return privately({
        embeds: [{ title, description: fitLines(lines, MOST.description), color: COLORS.neutral, footer }],
      });
    },
  });
}

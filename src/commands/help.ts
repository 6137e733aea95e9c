import * as z from 'zod';
import { COMMON_TIPS } from '../rules/engine/common/actions.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import type { Tip } from '../rules/engine/edition/topic.ts';
import { GUIDES } from '../views/guides.ts';
import { commandGuide, commandList, helpMessage, type OptionHelp } from '../views/reference.ts';
import { wordsOf } from './core/autocomplete.ts';
import { type Command, command } from './core/command.ts';
import { describeOption } from './core/descriptions.ts';
import { privately } from './core/request.ts';
import { kindOf, oneOf } from './options/kinds.ts';

/** What an option takes, in a few words. */
export function describeValues(schema: z.ZodType): string {
  const about = kindOf(schema)?.about;
  if (about) return about;
  if (schema instanceof z.ZodNumber) return `${schema.minValue} to ${schema.maxValue}`;
  if (schema instanceof z.ZodBoolean) return 'True or False';
  if (schema instanceof z.ZodString && schema.maxLength) return `up to ${schema.maxLength} characters`;
  return wordsOf(schema).join(', ');
}

function optionHelp({ path, options, required }: Command, edition: Edition): OptionHelp[] {
  return Object.entries(options(edition) ?? {}).map(([key, schema]) => ({
    key,
    required: required.includes(key),
    description: describeOption(path, key),
    takes: describeValues(schema),
  }));
}

function tipFor({ display, crew }: Edition, action: string): Tip | undefined {
  const ofCrew = Object.entries(crew.actions).find(([name]) => name === action)?.[1].tip;
  return display.tips[action] ?? ofCrew ?? COMMON_TIPS[action];
}

/** `/help`, over the other commands. */
export function helpCommand(commands: readonly Command[]): Command {
  const inEdition = (edition: Edition): Command[] => commands.filter(({ options }) => options(edition));
  const topicOption = oneOf('topic', (context) => [
    ...Object.keys(GUIDES),
    'commands',
    ...inEdition(context.edition).map(({ path }) => path),
  ]);
  return command({
    path: 'help',
    summary: 'Start here',
    options: () => ({ topic: topicOption }),
    unqueued: true,
    run({ edition }, { topic = 'start' }) {
      const own = inEdition(edition);
      const single = own.find(({ path }) => path === topic);
      const tip = single?.action === undefined ? undefined : tipFor(edition, single.action);
      const guide =
        GUIDES[topic] ?? (single ? commandGuide(single, optionHelp(single, edition), tip) : commandList(own));
      return privately(helpMessage(edition, guide));
    },
  });
}

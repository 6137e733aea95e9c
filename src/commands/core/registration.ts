import {
  type APIApplicationCommandBasicOption,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import * as z from 'zod';
import { EDITIONS } from '../../rules/editions.ts';
import { kebab } from '../../rules/words.ts';
import { kindOf } from '../options/kinds.ts';
import { wordsOf } from './autocomplete.ts';
import type { Command } from './command.ts';
import { describeOption, GROUPS } from './descriptions.ts';

const MOST_FIXED_CHOICES = 3;

/** Each option of a command with its schema in every edition that has it. */
export function optionsAcrossEditions(command: Command): Map<string, z.ZodType[]> {
  const options = new Map<string, z.ZodType[]>(command.required.map((key) => [key, []]));
  for (const edition of EDITIONS) {
    for (const [key, schema] of Object.entries(command.options(edition) ?? {}))
      options.set(key, [...(options.get(key) ?? []), schema]);
  }
  return options;
}

/** The loosest form that takes what any edition would. The edition in force then parses it strictly. */
function registeredOption(command: Command, key: string, schemas: z.ZodType[]): APIApplicationCommandBasicOption {
  const base = {
    name: kebab(key),
    description: describeOption(command.path, key),
    required: command.required.includes(key) || undefined,
  };
  const kinds = schemas.flatMap((schema) => kindOf(schema) ?? []);
  const type = kinds[0]?.type;
  if (type === OptionType.User) return { ...base, type };
  if (type === OptionType.Role) return { ...base, type };
  if (type === OptionType.Attachment) return { ...base, type };
  if (schemas.every((schema) => schema instanceof z.ZodBoolean)) return { ...base, type: OptionType.Boolean };
  if (kinds.length === 0 && schemas.every((schema) => schema instanceof z.ZodNumber)) {
    const min_value = Math.min(...schemas.map(({ minValue }) => minValue ?? 0));
    const max_value = Math.max(...schemas.map(({ maxValue }) => maxValue ?? 0));
    return { ...base, type: OptionType.Integer, min_value, max_value };
  }
  const [first] = schemas;
  const fixed =
    first instanceof z.ZodEnum && schemas.length === EDITIONS.length && schemas.every((schema) => schema === first);
  if (fixed && first.options.length <= MOST_FIXED_CHOICES && !command.path.startsWith('act ')) {
    return { ...base, type: OptionType.String, choices: wordsOf(first).map((word) => ({ name: word, value: word })) };
  }
  const completes = kinds.some(({ suggest }) => suggest) || schemas.some((schema) => wordsOf(schema).length > 0);
  if (completes) return { ...base, type: OptionType.String, autocomplete: true };
  return {
    ...base,
    type: OptionType.String,
    max_length: (first instanceof z.ZodString && first.maxLength) || undefined,
  };
}

function registeredOptions(command: Command): APIApplicationCommandBasicOption[] {
  return [...optionsAcrossEditions(command)].map(([key, schemas]) => registeredOption(command, key, schemas));
}

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** A chase needs a server's channel. Everything else works wherever the app does. */
const SERVER_ONLY = ['act', 'crew', 'chase', 'settings'];

export function registration(commands: readonly Command[]): RESTPutAPIApplicationCommandsJSONBody {
  const names = new Set(commands.map(({ path }) => path.split(' ')[0] ?? path));
  return [...names].map((name) => {
    const reach = SERVER_ONLY.includes(name)
      ? { contexts: [Guild], integration_types: [GuildInstall] }
      : { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] };
    const single = commands.find(({ path }) => path === name);
    if (single) return { name, description: single.summary, options: registeredOptions(single), ...reach };
    const options = commands
      .filter(({ path }) => path.startsWith(`${name} `))
      .map((command) => ({
        type: OptionType.Subcommand as const,
        name: command.path.slice(name.length + 1),
        description: command.summary,
        options: registeredOptions(command),
      }));
    return { name, description: GROUPS[name] ?? name, options, ...reach };
  });
}

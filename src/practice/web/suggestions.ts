/** What Discord's command picker offers for a half-typed line: commands, then options, then their values. */
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Choice, type Command, isBranch, type Option } from '../fake-discord/command-limits.ts';
import { OPTION_START } from '../line.ts';
import type { Person } from '../person.ts';
import { type Suggestion, type Suggestions, seatSchema } from './protocol.ts';

type Leaf = { path: string; description: string; options: Option[] };

function leavesOf(above: string, { name, description, options }: Command | Option): Leaf[] {
  const path = `${above}${name}`;
  const below = options ?? [];
  return below.some(isBranch)
    ? below.flatMap((it) => leavesOf(`${path} `, it))
    : [{ path, description, options: below }];
}

const allLeaves = (commands: Command[]): Leaf[] => commands.flatMap((command) => leavesOf('/', command));

/** The command that a line has spelled out in full. */
export function commandOf(line: string, commands: Command[]): Leaf | undefined {
  const typed = `${line.trim().toLowerCase().replace(/\s+/g, ' ')} `;
  return allLeaves(commands).find(({ path }) => typed.startsWith(`${path} `));
}

function matchingCommands(line: string, commands: Command[]): Suggestion[] {
  const words = line.toLowerCase().split(/[\s/]+/);
  return allLeaves(commands)
    .filter(({ path }) => words.every((word) => path.split(/[ /]/).some((part) => part.startsWith(word))))
    .map(({ path, description }) => ({ label: path, about: description, line: `${path} ` }));
}

function fixedChoices({ type, choices = [] }: Option): Choice[] {
  const named = (names: string[]): Choice[] => names.map((name) => ({ name, value: name }));
  if (type === OptionType.Boolean) return named(['true', 'false']);
  if (type === OptionType.User || type === OptionType.Mentionable)
    return named(seatSchema.options.map((it) => `@${it}`));
  return choices;
}

async function matchingValues(person: Person, line: string, option: Option, typed: string): Promise<Suggestion[]> {
  const choices = option.autocomplete
    ? await person.complete(line)
    : fixedChoices(option).filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  const before = line.slice(0, line.length - typed.length);
  return choices.map(({ name, value }) => ({ label: name, line: `${before}${value} ` }));
}

export async function suggest(person: Person, commands: Command[], line: string): Promise<Suggestions> {
  const command = commandOf(line, commands);
  if (!command || line.trimStart().length <= command.path.length) return { items: matchingCommands(line, commands) };

  const given = [...line.matchAll(OPTION_START)].flatMap(({ index }) => {
    const option = command.options.find(({ name }) => line.toLowerCase().startsWith(`${name}:`, index));
    return option ? [{ option, typed: line.slice(index + option.name.length + 1) }] : [];
  });
  const word = line.split(/\s/).at(-1) ?? '';
  const names = command.options
    .filter((option) => !given.some((it) => it.option === option) && option.name.startsWith(word.toLowerCase()))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      about: required ? `${description} (required)` : description,
      line: `${line.slice(0, line.length - word.length)}${name}:`,
    }));

  const last = given.at(-1);
  const valueBefore = last?.typed.slice(0, Math.max(0, last.typed.length - word.length)).trim();
  if (!last || (valueBefore && word === '')) return { hint: `${command.path}: ${command.description}`, items: names };
  const { option, typed } = last;
  return {
    hint: `${option.name}: ${option.description}`,
    items: [...(valueBefore ? names : []), ...(await matchingValues(person, line, option, typed))],
    wantsFile: option.type === OptionType.Attachment && typed.trim() === '',
  };
}

/** What Discord's command picker offers for a half-typed line: commands, then options, then their values. */
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Choice, type Command, isBranch, type Option } from '../fake-discord/command-limits.ts';
import { impliedOption, OPTION_START } from '../line.ts';
import type { Person } from '../person.ts';
import type { Suggestion, Suggestions } from './protocol.ts';
import { SEATS } from './seats.ts';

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
  if (type === OptionType.User || type === OptionType.Mentionable) return named(SEATS.map((it) => `@${it}`));
  return choices;
}

/** An option on the line, with all that follows its name. */
type Given = { option: Option; typed: string };

const lastWord = (line: string): string => line.split(/\s/).at(-1) ?? '';
const without = (end: string, line: string): string => line.slice(0, line.length - end.length);

function namedIn(text: string, options: Option[]): Given[] {
  return [...text.matchAll(OPTION_START)].flatMap(({ index }) => {
    const option = options.find(({ name }) => text.toLowerCase().startsWith(`${name}:`, index));
    return option ? [{ option, typed: text.slice(index + option.name.length + 1) }] : [];
  });
}

function matchingNames(line: string, options: Option[]): Suggestion[] {
  const word = lastWord(line);
  return options
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      about: required ? `${description} (required)` : description,
      line: `${without(word, line)}${name}:`,
    }));
}

/** `exact` is the value that is typed in full already, if the list has it. */
async function matchingValues(
  person: Person,
  line: string,
  { option, typed }: Given,
): Promise<{ exact: Suggestion[]; others: Suggestion[] }> {
  const wanted = typed.trim().toLowerCase();
  const choices = option.autocomplete
    ? await person.complete(line)
    : fixedChoices(option).filter(({ name }) => name.toLowerCase().includes(wanted));
  const isExact = ({ name, value }: Choice): boolean => [name, `${value}`].some((it) => it.toLowerCase() === wanted);
  const suggestion = ({ name, value }: Choice): Suggestion => ({
    label: name,
    line: `${without(typed, line)}${value}${`${value}`.endsWith('=') ? '' : ' '}`,
  });
  return {
    exact: choices.filter(isExact).map(suggestion),
    others: choices.filter((it) => !isExact(it)).map(suggestion),
  };
}

/**
 * The last word of a line may go on with a value or begin the next option's name, so both are offered.
 * Tab takes the first, which is a value unless the text before that word is a whole one.
 */
async function valuesAndNames(person: Person, line: string, given: Given, names: Suggestion[]): Promise<Suggestion[]> {
  const { exact, others } = await matchingValues(person, line, given);
  const word = lastWord(given.typed);
  const earlier = without(word, given.typed);
  if (names.length === 0 || /(^|,)\s*$/.test(earlier)) return [...(word ? exact : []), ...others];
  if (exact.length === 0) return [...others, ...names];
  // The bot repeats free text as a value, so a match does not yet show that the word belongs to it.
  const before = word ? await matchingValues(person, without(word, line), { ...given, typed: earlier }) : { exact };
  return before.exact.length > 0 ? [...names, ...others] : [...exact, ...others, ...names];
}

export async function suggest(person: Person, commands: Command[], line: string): Promise<Suggestions> {
  const command = commandOf(line, commands);
  const rest = command && line.replace(new RegExp(`^(\\s*\\S+){${command.path.split(' ').length}}`), '');
  if (!command || !rest) return { items: matchingCommands(line, commands) };

  const bare = rest.trimStart();
  const implied = /^[^\s:]+:/.test(bare) ? undefined : impliedOption(command.options);
  const given = [...(implied ? [{ option: implied, typed: bare }] : []), ...namedIn(rest, command.options)];
  // A first word with no colon may be a value with no name, or the start of any name.
  const undecided = implied !== undefined && bare === lastWord(line);
  const free = command.options.filter((option) => undecided || !given.some((it) => it.option === option));
  const names = matchingNames(line, free);

  const last = given.at(-1);
  const wantsFile = last?.option.type === OptionType.Attachment && last.typed.trim() === '';
  if (!last || !bare) return { hint: `${command.path}: ${command.description}`, items: names, wantsFile };
  const items = undecided
    ? [...names, ...(await valuesAndNames(person, line, last, []))]
    : await valuesAndNames(person, line, last, names);
  return { hint: `${last.option.name}: ${last.option.description}`, items, wantsFile };
}

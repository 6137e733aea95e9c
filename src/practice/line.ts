/** Reads a typed slash command as the Discord client does, and throws on what the client would not send. */
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Command, isBranch, type Option } from './fake-discord/command-limits.ts';

type Value = string | number | boolean;
export type GivenOption = { name: string; type: OptionType; value?: Value; focused?: true; options?: GivenOption[] };

type Reading = {
  /** The id of the user, role, channel or file that this text names. */
  resolve(type: OptionType, text: string): string;
  /** The line is still being typed, and its last option wants suggestions. */
  unfinished?: boolean;
};

/** Where a `name:` begins. */
export const OPTION_START = /(?<=\s)(?=[^\s:]+:)/g;

/** The option that takes a value typed with no name before it: the first required one, or the only one. */
export function impliedOption(declared: Option[]): Option | undefined {
  return declared.length === 1 ? declared[0] : declared.find(({ required }) => required);
}

const listOf = (items: { name: string }[]): string => items.map(({ name }) => name).join(', ') || 'none';

function firstWord(text: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  return [word.toLowerCase(), rest];
}

export function parseLine(
  line: string,
  commands: Command[],
  reading: Reading,
): { command: Command; options: GivenOption[] } {
  const [word, rest] = firstWord(line);
  const command = commands.find(({ name }) => `/${name}` === word);
  if (!command) throw new Error(`There is no command ${word}. The commands are: ${listOf(commands)}.`);
  return { command, options: parseLevel(word, command.options ?? [], rest, reading) };
}

function parseLevel(path: string, declared: Option[], text: string, reading: Reading): GivenOption[] {
  if (!declared.some(isBranch)) return parseOptions(path, declared, text, reading);
  const [word, rest] = firstWord(text);
  const branch = declared.find(({ name }) => name === word);
  if (!branch) throw new Error(`${path} needs one of these next: ${listOf(declared)}.`);
  return [
    { name: word, type: branch.type, options: parseLevel(`${path} ${word}`, branch.options ?? [], rest, reading) },
  ];
}

function parseOptions(path: string, declared: Option[], text: string, reading: Reading): GivenOption[] {
  const typed = splitOptions(path, declared, text);
  const focused = reading.unfinished ? typed.at(-1) : undefined;
  if (reading.unfinished && !focused?.option.autocomplete) throw new Error(`${path} offers no suggestions there.`);
  const missing = declared.filter((it) => it.required && !typed.some(({ option }) => option === it));
  if (!focused && missing.length > 0) throw new Error(`${path} needs ${listOf(missing)}.`);
  return typed.map(({ option, text }) => {
    const { name, type } = option;
    if (option === focused?.option) return { name, type, value: text.trim(), focused: true };
    return { name, type, value: parseValue(option, text.trim(), reading) };
  });
}

/** A value runs to the next known `name:`. Only free text may hold an unknown one. */
function splitOptions(path: string, declared: Option[], text: string): { option: Option; text: string }[] {
  const typed: { option: Option; text: string }[] = [];
  for (const piece of text.split(OPTION_START).filter(Boolean)) {
    const [, name, value = piece] = /^([^\s:]+):(.*)$/s.exec(piece) ?? [];
    const last = typed.at(-1);
    const option = name || last ? declared.find((it) => it.name === name?.toLowerCase()) : impliedOption(declared);
    if (typed.some((it) => it.option === option)) throw new Error(`${name} is given twice.`);
    if (option) typed.push({ option, text: value });
    else if (last?.option.type === OptionType.String && !last.option.choices?.length) last.text += piece;
    else {
      const problem = name ? `has no option ${name}` : `takes options as name:value, not "${piece.trim()}"`;
      throw new Error(`${path} ${problem}. Its options are: ${listOf(declared)}.`);
    }
  }
  return typed;
}

function parseValue(option: Option, text: string, reading: Reading): Value {
  const { name, type, choices } = option;
  const wrong = (wanted: string) => new Error(`${name} must be ${wanted}, not "${text}".`);
  const lowered = text.toLowerCase();
  if (!text) throw new Error(`${name} needs a value.`);
  if (choices?.length) {
    const choice = choices.find((it) => [it.name, String(it.value)].some((form) => form.toLowerCase() === lowered));
    if (!choice) throw wrong(`one of ${listOf(choices)}`);
    return choice.value;
  }
  switch (type) {
    case OptionType.String: {
      const { min_length = 0, max_length = 6000 } = option;
      if (text.length < min_length) throw new Error(`${name} takes at least ${min_length} characters.`);
      if (text.length > max_length) throw new Error(`${name} takes at most ${max_length} characters.`);
      return text;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
      if (type === OptionType.Integer && !/^[-+]?\d+$/.test(text)) throw wrong('a whole number');
      if (!/^[-+]?\d*\.?\d+$/.test(text)) throw wrong('a number');
      if (Number(text) < min_value) throw wrong(`at least ${min_value}`);
      if (Number(text) > max_value) throw wrong(`at most ${max_value}`);
      return Number(text);
    }
    case OptionType.Boolean:
      if (lowered !== 'true' && lowered !== 'false') throw wrong('true or false');
      return lowered === 'true';
    default:
      return reading.resolve(type, text);
  }
}

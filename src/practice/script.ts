/** The practice language: one input a line, in a file or typed. */

export type Action =
  | { kind: 'type'; line: string }
  | { kind: 'click'; label: string }
  | { kind: 'select'; placeholder: string; label: string }
  | { kind: 'submit'; answers: Record<string, string> };

export type Step =
  | { kind: 'seed'; seed: string }
  | { kind: 'expect'; text: string }
  | { kind: 'input'; speaker?: string; action: Action; said: string };

export const HELP = `Type one input a line. Ctrl-D or "quit" leaves.
  /help                        a slash command
  click Join                   a button, by its label
  select Vehicle = Ford        an option of a select
  submit Name = Kit; Side = 2  the fields of an open form
  alice: /chase join           speak as alice from here on (you start as gm)`;

/** Any run of white space, byte order marks and no-break spaces included, counts as one space. */
export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Gives nothing for a blank line or a comment, and throws on a line that means nothing. */
export function parseStep(raw: string): Step | undefined {
  const line = tidy(raw);
  if (!line || line.startsWith('#')) return undefined;
  const [verb, rest] = splitVerb(line);
  if (verb === 'seed') return { kind: 'seed', seed: needed(rest, 'seed WORD') };
  if (verb === 'expect') return { kind: 'expect', text: needed(rest, 'expect TEXT') };
  const [, speaker, said = line] = /^([^\s:/]+) ?: ?(.*)$/.exec(line) ?? [];
  return { kind: 'input', speaker, action: parseAction(said), said };
}

function parseAction(said: string): Action {
  if (said.startsWith('/')) return { kind: 'type', line: said };
  const [verb, rest] = splitVerb(said);
  if (verb === 'click') return { kind: 'click', label: needed(rest, 'click LABEL') };
  if (verb === 'select') {
    const [placeholder, label] = splitPair(rest, 'select PLACEHOLDER = OPTION');
    return { kind: 'select', placeholder, label };
  }
  if (verb === 'submit') {
    const pairs = rest.split(';').filter(Boolean);
    return {
      kind: 'submit',
      answers: Object.fromEntries(pairs.map((it) => splitPair(it, 'submit FIELD = TEXT; ...'))),
    };
  }
  throw new Error(`"${said}" is no input. Start with a /command, click, select or submit.`);
}

function splitVerb(line: string): [verb: string, rest: string] {
  const [verb = '', ...rest] = line.split(' ');
  return [verb.toLowerCase(), rest.join(' ')];
}

function splitPair(text: string, form: string): [string, string] {
  const [left = '', ...right] = text.split('=');
  return [needed(left.trim(), form), needed(right.join('=').trim(), form)];
}

function needed(text: string, form: string): string {
  if (!text) throw new Error(`Write this line as "${form}".`);
  return text;
}

import * as z from 'zod';
import { fieldsOf, typedFields } from '../../rules/engine/chase/fields.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import type { Field } from '../../rules/engine/edition/fields.ts';
import { looseName, matchWord } from '../../rules/matching.ts';
import { memoize } from '../../rules/memoize.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { capital, kebab, quote } from '../../rules/words.ts';
import { type OptionContext, option } from './kinds.ts';
import { readValue } from './parse.ts';
import { LENGTH_OR_SPEED } from './quantities.ts';

type Scope = Field['of'] | undefined;

type FieldNames = ReadonlyMap<string, [key: string, field: Field]>;

function namesWithin(edition: Edition, scope: Scope): FieldNames {
  const fields = typedFields(edition).filter(([, { of }]) => scope === undefined || of === scope);
  const names = new Map(fields.map((entry) => [kebab(entry[0]), entry]));
  for (const key of scope === 'person' ? fieldsOf(edition).keys() : []) {
    const own = names.get(kebab(`driver${capital(key)}`));
    if (own && !names.has(kebab(key))) names.set(kebab(key), own);
  }
  return names;
}

const namesByScope = memoize((edition: Edition) => ({
  seat: namesWithin(edition, undefined),
  vehicle: namesWithin(edition, 'vehicle'),
  person: namesWithin(edition, 'person'),
}));

/** Fields by the name that people type. Where only a person is meant, `body` is their own. */
export function fieldNames(context: OptionContext, scope?: Scope): FieldNames {
  return namesByScope(context.edition)[scope ?? 'seat'];
}

const MOST_WORDS_IN_NAME = 4;

/** `armor=6`, `armor: 6`, `armor 6` and `armor6` are the same, and a switch needs no value. */
function splitPair(pair: string, known: ReadonlySet<string>): [name: string, value: string | undefined] {
  const [, name, value] = /^([^=:]*)[=:](.*)$/.exec(pair) ?? [];
  if (name !== undefined) return [name, value?.trim()];
  const words = pair.replace(/^(\p{L}+)(?=\d)/u, '$1 ').split(' ');
  for (let length = Math.min(words.length, MOST_WORDS_IN_NAME); length > 0; length--) {
    const start = words.slice(0, length).join(' ');
    if (known.has(looseName(start))) return [start, words.slice(length).join(' ') || undefined];
  }
  return [pair.replace(/ [+-]?\d.*/, ''), undefined];
}

/** Commas or semicolons separate the pairs, and so does a space after a number and its unit. */
const UNIT = `(?:${LENGTH_OR_SPEED})`;
const SEPARATOR = new RegExp(
  `;|,(?!\\d)| (?=\\p{L})(?<=\\d(?: ?${UNIT})?\\.? )(?!(?:${UNIT}|per|an?|h)(?![\\p{L}-]))`,
  'iu',
);

/** A list, as of spells, runs on over commas until the next stat is named. */
function pairsOf(text: string, fields: FieldNames, known: ReadonlySet<string>): string[] {
  const lists = [...fields].flatMap(([name, [, { schema }]]) => (schema instanceof z.ZodArray ? looseName(name) : []));
  const nameIn = (pair: string): string => looseName(splitPair(pair, known)[0]);
  const pairs: string[] = [];
  for (const part of text.replace(/\.$/, '').split(SEPARATOR)) {
    const [last, pair] = [pairs.at(-1), part.trim()];
    const runsOn = last && lists.includes(nameIn(last)) && !known.has(nameIn(pair)) && !/[=:]/.test(pair);
    if (pair) pairs.push(runsOn ? `${pairs.pop()}, ${pair}` : pair);
  }
  return pairs;
}

export function readStats(text: string, context: OptionContext, scope?: Scope): Result<Values> {
  const fields = fieldNames(context, scope);
  const names = [...fields.keys()];
  const known = new Set(names.map(looseName));
  const values: Values = {};
  for (const pair of new Set(pairsOf(text, fields, known))) {
    const [typed, written] = splitPair(pair, known);
    const name = matchWord(typed.trim(), names, 'stat');
    if (refused(name)) return name;
    const [key, field] = fields.get(name) ?? [];
    if (!key || !field) continue;
    if (!written && !(field.schema instanceof z.ZodBoolean))
      return refuse(`${quote(pair)} has no value. Write it as ${name}=3.`);
    const value = readValue(field.schema, written || 'on', name, context);
    if (refused(value)) return value;
    if (key in values && values[key] !== value)
      return refuse(`${name} is given twice, with different values. Keep one.`);
    values[key] = value;
  }
  return values;
}

/** The `stats` option: any fields by name, such as `armor=6, willpower=4`. */
export function statsOption(scope?: Scope): z.ZodType<Values> {
  return option({
    about: 'name=value pairs, separated by commas',
    read: (text, context) => readStats(text, context, scope),
    suggest(typed, context) {
      const before = typed.slice(0, typed.lastIndexOf(',') + 1);
      if (/=/.test(typed.slice(before.length))) return [typed];
      const names = [...fieldNames(context, scope)].filter(([, [, field]]) => !field.perTurn);
      return names.map(([name]) => `${before}${before && ' '}${name}=`);
    },
  });
}

/** Joins fields given as options with those given in `stats`. */
export function withStats(values: Values, stats: Values = {}): Result<Values> {
  const twice = Object.keys(stats).find((key) => key in values && values[key] !== stats[key]);
  return twice ? refuse(`${kebab(twice)} is given both as an option and in stats. Keep one.`) : { ...values, ...stats };
}

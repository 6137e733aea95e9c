import * as z from 'zod';
import type { Values } from '../../rules/engine/chase/model.ts';
import { findSeat } from '../../rules/engine/chase/roster.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import { isTarget } from '../../rules/engine/edition/define.ts';
import { extended } from '../../rules/extended.ts';
import { looseName, matchWord, wordsSpelled } from '../../rules/matching.ts';
import { memoize, memoizeByName } from '../../rules/memoize.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { kebab, quote } from '../../rules/words.ts';
import type { Context } from '../core/context.ts';
import type { Given } from '../core/request.ts';
import { editionWord, isEveryday } from './everyday.ts';
import { kindOf, type OptionContext } from './kinds.ts';
import { boundsOf } from './numbers.ts';
import { readWhole } from './quantities.ts';

/** Printable ASCII, with single spaces between its words. */
const PLAIN_WORDS = /^(?! )(?!.*(?: {2}| $))[ -~]*$/;

/** One line of well-formed text, without the controls that could turn the text around it. */
export function cleanText(text: string): string {
  if (PLAIN_WORDS.test(text)) return text;
  return text
    .toWellFormed()
    .replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Buttons name their target by id. */
function readTargetId(id: number, { stored }: OptionContext): Result<number> {
  return stored && findSeat(stored.chase, id)
    ? id
    : refuse('That target is no longer in the chase. See /chase status.');
}

const YES = ['true', 'yes', 'on', 'y', '1'];
const NO = ['false', 'no', 'off', 'n', '0'];

function readFlag(text: string, name: string): Result<boolean> {
  if (YES.includes(looseName(text))) return true;
  return NO.includes(looseName(text)) ? false : refuse(`${name} must be on or off, not ${quote(text)}.`);
}

function readText(schema: z.ZodType, text: string, name: string): Result<unknown> {
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data;
  if (schema instanceof z.ZodString && (text === '' || text.length > (schema.maxLength ?? text.length))) {
    return refuse(`${name} must be 1 to ${schema.maxLength} characters long, and this has ${text.length}.`);
  }
  return refuse(`${name} cannot be ${quote(text)}: ${parsed.error.issues[0]?.message}.`);
}

const aliasesSchema = z.record(z.string(), z.string()).default({});

const wordsOf = memoize((schema: z.ZodEnum): string[] => schema.options.map(String));

/** One of the schema's words, one of its aliases, or an everyday word for one. */
function readWord(schema: z.ZodEnum, text: string, name: string, { edition }: Context): Result<string> {
  const words = wordsOf(schema);
  const [own] = wordsSpelled(text, words);
  if (own !== undefined) return own;
  const aliases = aliasesSchema.parse(schema.meta()?.aliases);
  const [alias] = wordsSpelled(text, Object.keys(aliases));
  const word = alias === undefined ? editionWord(text, words, name) : aliases[alias];
  if (word !== undefined) return word;
  if (name !== 'condition' || !isEveryday(text)) return matchWord(text, words, name);
  return refuse(
    `${edition.label} has no modifier for ${quote(text)} on this roll. Leave it out, and give the GM's ruling in modifier.`,
  );
}

const MOST_ITEMS = 100;

function readList(element: z.ZodType, text: string, name: string, context: OptionContext): Result<unknown[]> {
  const numbers = element instanceof z.ZodNumber;
  const items = text
    .split(numbers ? /[\s,;[\]()]+|\band\b/i : /[,;&+]|\band\b/i)
    .map((item) => item.trim())
    .filter((item) => item !== '' && item !== '.');
  if (items.length > MOST_ITEMS)
    return refuse(`${name} takes at most ${MOST_ITEMS} values, and this has ${items.length}.`);
  const values: unknown[] = [];
  for (const item of items) {
    const value = readValue(element, item, numbers ? `Each value of ${name}` : name.replace(/s$/, ''), context);
    if (refused(value)) return value;
    if (numbers || !values.includes(value)) values.push(value);
  }
  return values;
}

const namesTarget = memoize(isTarget);
const nameOfOption = memoizeByName(kebab);

type Reader = (text: string, name: string, context: OptionContext) => Result<unknown>;

const readerOf = memoize((schema: z.ZodType): Reader => {
  const kind = kindOf(schema);
  if (kind) return (text, name, context) => kind.read(text, context, name);
  const bounds = boundsOf(schema);
  if (bounds) return (text, name) => readWhole(text, bounds, name);
  if (schema instanceof z.ZodEnum) return (text, name, context) => readWord(schema, text, name, context);
  const element = schema instanceof z.ZodArray && schema.element;
  if (element instanceof z.ZodType) return (text, name, context) => readList(element, text, name, context);
  return schema instanceof z.ZodBoolean ? readFlag : (text, name) => readText(schema, text, name);
});

/** Reads one value as people type it, and checks it against its schema. */
export function readValue(
  schema: z.ZodType,
  value: string | number | boolean,
  name: string,
  context: OptionContext,
): Result<unknown> {
  if (typeof value === 'number' && namesTarget(schema)) return readTargetId(value, context);
  return readerOf(schema)(cleanText(`${value}`), name, context);
}

/** Parses strictly: an option that the edition in force has no use for is refused by name. */
export function parseOptions(
  shape: Shape,
  given: Given,
  context: Context,
  required: readonly string[] = [],
): Result<Values> {
  const missing = required.find((key) => given[key] === undefined);
  if (missing) return refuse(`Give ${kebab(missing)}.`);
  const values: Values = {};
  const reading = extended(context, { given });
  for (const [key, typed] of Object.entries(given)) {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!schema) {
      const instead = Object.keys(shape).find((known) => kebab(known).endsWith(`-${key}`));
      const way = instead ? `Leave it out, or give ${kebab(instead)}.` : 'Leave it out.';
      return refuse(`The option ${quote(kebab(key))} means nothing here in ${context.edition.label}. ${way}`);
    }
    const value = readValue(schema, typed, nameOfOption(key), reading);
    if (refused(value)) return value;
    values[key] = value;
  }
  return values;
}

import { closest } from 'fastest-levenshtein';
import { type Result, refuse } from './refusal.ts';

/** The form in which typed words are compared: case, width, spacing, hyphens and quotes do not matter. */
export function normalizeName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}_'"‘’“”]/gu, '');
}

/** `topSpeed` as people see it: `top-speed`. */
export function kebab(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b and c". */
export function list(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** The keys of a table, typed. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Typed text, short enough to repeat in a refusal. */
export function quote(text: string): string {
  return `"${text.length > 64 ? `${text.slice(0, 63).toWellFormed()}…` : text}"`;
}

const MOST_WORDS_LISTED = 8;

/** Finds the word that was typed, or refuses with the nearest. */
export function matchWord<Word extends string>(typed: string, words: readonly Word[], what: string): Result<Word> {
  const wanted = normalizeName(typed);
  const found = words.find((word) => word === typed) ?? words.find((word) => normalizeName(word) === wanted);
  if (found !== undefined) return found;
  const unknown = `Unknown ${what} ${quote(typed)}.`;
  if (words.length === 0) return refuse(`${unknown} There is none to choose from here.`);
  const folded = words.map(normalizeName);
  const partial = wanted.length > 2 ? words[folded.findIndex((word) => word.includes(wanted))] : undefined;
  const nearest = partial ?? words[folded.indexOf(closest(wanted.slice(0, 64), folded))];
  const choices = words.length <= MOST_WORDS_LISTED ? ` Choose from: ${words.join(', ')}.` : '';
  return refuse(`${unknown} Did you mean "${nearest}"?${choices}`);
}

/** Like `matchWord`, but a part of exactly one name is enough: "americar" finds the Ford Americar. */
export function matchName(typed: string, names: readonly string[], what: string): Result<string> {
  const wanted = normalizeName(typed);
  if (wanted === '' || names.some((name) => normalizeName(name) === wanted)) return matchWord(typed, names, what);
  const matches = names.filter((name) => normalizeName(name).includes(wanted));
  if (matches.length < 2) return matches[0] ?? matchWord(typed, names, what);
  return refuse(`${quote(typed)} could be ${list(matches.slice(0, MOST_WORDS_LISTED), 'or')}. Pick one from the list.`);
}

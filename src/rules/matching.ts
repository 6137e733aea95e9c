/** Finds the word or the name that someone meant by what they typed. */

import { distance } from 'fastest-levenshtein';
import { type Result, refuse } from './refusal.ts';
import { list, quote } from './words.ts';

/** Two names are the same if they agree in this form: case, width, spacing, hyphens and quotes do not matter. */
export function normalizeName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}_'"\u2018\u2019\u201c\u201d]/gu, '');
}

/** Letters that Unicode does not split into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** A name is still found in this form, which also drops accents, a # and a closing full stop. */
export function looseName(text: string): string {
  return normalizeName(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f#]|\.$/g, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** The words that the typed one is, in the strictest form in which it is any. So "Jose" and "José" can both be had. */
export function wordsSpelled<Word extends string>(typed: string, words: readonly Word[]): Word[] {
  const exact = words.find((word) => word === typed);
  if (exact !== undefined) return [exact];
  for (const form of [normalizeName, looseName]) {
    const wanted = form(typed);
    const found = words.filter((word) => form(word) === wanted);
    if (found.length > 0) return form === looseName ? found : found.slice(0, 1);
  }
  return [];
}

/** A number is never cut in two, so "Ganger 1" is no part of "Ganger 12". */
function holds(name: string, part: string): boolean {
  const splitsNumber = (at: number): boolean => at > 0 && /^\d\d$/.test(name.slice(at - 1, at + 1));
  const at = name.indexOf(part);
  return at >= 0 && !splitsNumber(at) && !splitsNumber(at + part.length);
}

/** Of a batch such as Ganger, Ganger 2 and Ganger 3, the names of those with this number, each with its stem. */
function members(names: readonly string[], number: number): { name: string; stem: string }[] {
  return names.flatMap((name) => {
    const [, stem = name, own = 1] = /^(.+) (\d{1,2})$/.exec(name) ?? [];
    return Number(own) === number ? { name, stem: looseName(stem) } : [];
  });
}

/** The names that the typed text could mean: a whole name, a member of a batch by its number, or a part of a name. */
export function namesMeant(typed: string, names: readonly string[]): string[] {
  const whole = wordsSpelled(typed, names);
  const wanted = looseName(typed);
  if (whole.length > 0 || wanted === '') return whole;
  const number = /(?<!\d)\d{1,2}(?=\.?$)/.exec(typed)?.[0] ?? '';
  const batch = number === '' ? [] : members(names, Number(number));
  const start = wanted.slice(0, -number.length);
  const ways = [
    batch.flatMap(({ name, stem }) => (stem === start ? name : [])),
    names.filter((name) => holds(looseName(name), wanted)),
    batch.flatMap(({ name, stem }) => (holds(stem, start) ? name : [])),
  ];
  return ways.find(({ length }) => length > 0) ?? [];
}

const MOST_WORDS_LISTED = 8;
const MOST_SUGGESTED = 3;
const LETTERS_PER_SLIP = 3;

/** The words with a part that begins as typed, or else the nearest, if at most one letter in three is wrong. */
function closeTo(typed: string, words: readonly string[]): string[] {
  const wanted = looseName(typed);
  const begins = (word: string): boolean =>
    [word, ...word.split(/[ -]/)].some((part) => looseName(part).startsWith(wanted));
  const begun = wanted.length > 2 ? words.filter(begins) : [];
  if (begun.length > 0) return begun;
  const allowed = Math.floor((wanted.length + 1) / LETTERS_PER_SLIP);
  const slips = words
    .map(looseName)
    .map((word) => (Math.abs(word.length - wanted.length) > allowed ? allowed + 1 : distance(wanted, word)));
  const fewest = Math.min(allowed, ...slips);
  return wanted.length > 2 ? words.filter((_, index) => slips[index] === fewest) : [];
}

/** The one word that was found. Several are refused as ambiguous, and none with a suggestion if one is close. */
export function onlyOne<Word extends string>(
  found: readonly Word[],
  typed: string,
  words: readonly Word[],
  what: string,
): Result<Word> {
  const [first, second] = found;
  if (second !== undefined)
    return refuse(`${quote(typed)} could be ${list(found.slice(0, MOST_WORDS_LISTED), 'or')}. Pick one from the list.`);
  if (first !== undefined) return first;
  const unknown = `Unknown ${what} ${quote(typed)}.`;
  if (words.length === 0) return refuse(`${unknown} There is none to choose from here.`);
  const close = closeTo(typed, words).slice(0, MOST_SUGGESTED);
  const suggestion = close.length > 0 ? ` Did you mean ${list(close.map(quote), 'or')}?` : '';
  const choices = words.length <= MOST_WORDS_LISTED ? ` Choose from: ${words.join(', ')}.` : '';
  return refuse(`${unknown}${suggestion + choices || ' Pick one from the list that appears as you type.'}`);
}

/** Finds the word that was typed whole. */
export function matchWord<Word extends string>(typed: string, words: readonly Word[], what: string): Result<Word> {
  return onlyOne(wordsSpelled(typed, words), typed, words, what);
}

/** Like `matchWord`, but a part of exactly one name is enough: "americar" finds the Ford Americar. */
export function matchName(typed: string, names: readonly string[], what: string): Result<string> {
  return onlyOne(namesMeant(typed, names), typed, names, what);
}

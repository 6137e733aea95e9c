import * as z from 'zod';
import { looseName, namesMeant } from '../../rules/matching.ts';
import { MOST } from '../../views/message.ts';
import { editionWordsBegun } from '../options/everyday.ts';
import { kindOf, type OptionContext } from '../options/kinds.ts';

/** The values of a schema that has a fixed few. */
export function wordsOf(schema: z.ZodType): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodArray && schema.element instanceof z.ZodEnum ? wordsOf(schema.element) : [];
}

/** First what the typed text would be read as, then those that start with it, then those that hold it. */
function matching(candidates: readonly string[], typed: string): string[] {
  const wanted = looseName(typed);
  if (wanted === '') return [...candidates];
  const meant = namesMeant(typed, candidates);
  const places = candidates.map((candidate) => ({ candidate, at: looseName(candidate).indexOf(wanted) }));
  const holding = [...places.filter(({ at }) => at === 0), ...places.filter(({ at }) => at > 0)].map(
    ({ candidate }) => candidate,
  );
  return [...new Set(meant.length === 1 ? [...meant, ...holding] : [...holding, ...meant])];
}

/** An everyday word is completed to the edition's own. */
function completeWord(words: readonly string[], typed: string): string[] {
  return [...new Set([...matching(words, typed), ...editionWordsBegun(typed, words)])];
}

/** A list is completed one item at a time, keeping those already typed. */
function completeList(words: readonly string[], typed: string): string[] {
  const items = typed.split(',').map((item) => item.trim());
  const last = items.pop() ?? '';
  const used = new Set(items.map(looseName));
  const unused = words.filter((word) => !used.has(looseName(word)));
  return completeWord(unused, last).map((word) => [...items.filter(Boolean), word].join(', '));
}

export async function suggestions(schema: z.ZodType, typed: string, context: OptionContext): Promise<string[]> {
  // Nothing that begins with a longer text could be offered.
  if (typed.length > MOST.optionText) return [];
  const own = await kindOf(schema)?.suggest?.(typed, context);
  const complete = schema instanceof z.ZodArray ? completeList : completeWord;
  const found = own ? matching(own, typed) : complete(wordsOf(schema), typed);
  return found.filter(({ length }) => length > 0 && length <= MOST.optionText).slice(0, MOST.options);
}

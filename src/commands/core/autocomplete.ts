import { z } from 'zod';
import { normalizeName } from '../../rules/words.ts';
import { MOST } from '../../views/message.ts';
import { kindOf, type OptionContext } from '../options/kinds.ts';

/** The values of a schema that has a fixed few. */
export function wordsOf(schema: z.ZodType): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodArray && schema.element instanceof z.ZodEnum ? wordsOf(schema.element) : [];
}

/** Those that hold what was typed, and first those that start with it. */
function matching(candidates: readonly string[], typed: string): string[] {
  const wanted = normalizeName(typed);
  if (wanted === '') return [...candidates];
  const places = candidates.map((candidate) => ({ candidate, at: normalizeName(candidate).indexOf(wanted) }));
  return [...places.filter(({ at }) => at === 0), ...places.filter(({ at }) => at > 0)].map(
    ({ candidate }) => candidate,
  );
}

/** A list is completed one item at a time, keeping those already typed. */
function completeList(words: readonly string[], typed: string): string[] {
  const items = typed.split(',').map((item) => item.trim());
  const last = items.pop() ?? '';
  const used = new Set(items.map(normalizeName));
  return matching(
    words.filter((word) => !used.has(normalizeName(word))),
    last,
  ).map((word) => [...items.filter(Boolean), word].join(', '));
}

export async function suggestions(schema: z.ZodType, typed: string, context: OptionContext): Promise<string[]> {
  const own = await kindOf(schema)?.suggest?.(typed, context);
  const found =
    !own && schema instanceof z.ZodArray
      ? completeList(wordsOf(schema), typed)
      : matching(own ?? wordsOf(schema), typed);
  return found.filter(({ length }) => length > 0 && length <= MOST.optionText).slice(0, MOST.options);
}

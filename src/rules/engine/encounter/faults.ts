/** Refusals that name the key at fault in a file, such as `cast[0].values.handling`. */

import type * as z from 'zod';
import { wordsSpelled } from '../../matching.ts';
import { type Refusal, type Result, refuse } from '../../refusal.ts';
import { quote } from '../../words.ts';

export type Path = readonly PropertyKey[];

const LONGEST_KEY = 40;

export function faultAt(path: Path, reason: string): Refusal {
  const steps = path.map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, LONGEST_KEY).toWellFormed()}`,
  );
  return refuse(path.length > 0 ? `At ${steps.join('').replace(/^\./, '')}: ${reason}` : reason);
}

const UNKNOWN_KEY = 'There is no such key. Check its spelling, or take it out.';

/** Of the forms that a value can take, it was meant to have the one that it has the type and the keys for. */
function distanceOf(issues: readonly z.core.$ZodIssue[]): number {
  const isMissing = ({ input, path }: z.core.$ZodIssue): boolean => input === undefined && path.length === 1;
  const isOtherType = (issue: z.core.$ZodIssue): boolean =>
    issue.path.length === 0 &&
    (issue.code === 'invalid_type' || (issue.code === 'invalid_value' && typeof issue.input !== 'string'));
  if (issues.some(isOtherType)) return Number.MAX_SAFE_INTEGER;
  return issues.filter(isMissing).length - Number(issues.some(({ input }) => input !== undefined)) / 2;
}

function faultOf(issue: z.core.$ZodIssue | undefined, above: Path): Refusal {
  if (!issue) return faultAt(above, 'It cannot be read.');
  const path = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys') return faultAt([...path, ...issue.keys.slice(0, 1)], UNKNOWN_KEY);
  if (issue.input === undefined) return faultAt(path, 'It is missing.');
  // Of two forms that are as near, the later is the plainer: a leg, and not a fork.
  if (issue.code === 'invalid_union' && issue.errors.length > 0)
    return faultOf(issue.errors.toReversed().sort((a, b) => distanceOf(a) - distanceOf(b))[0]?.[0], path);
  const found = typeof issue.input === 'object' ? '' : ` The file has ${quote(String(issue.input))}.`;
  return faultAt(path, `${issue.message}.${found}`);
}

/** A key that parsing has dropped. It is a slip, and would otherwise be lost in silence. */
function strayKey(given: unknown, kept: unknown): Path | undefined {
  if (given === kept || typeof given !== 'object' || typeof kept !== 'object' || !given || !kept) return undefined;
  const known = new Map(Object.entries(kept));
  for (const [key, value] of Object.entries(given)) {
    const below = known.has(key) ? strayKey(value, known.get(key)) : [];
    if (below) return [Array.isArray(given) ? Number(key) : key, ...below];
  }
  return undefined;
}

/** Rewrites, in place, each word that is refused only for its capitals or its spacing. */
function respell(root: object, issues: readonly z.core.$ZodIssue[], above: Path): void {
  for (const issue of issues) {
    const path = [...above, ...issue.path];
    if (issue.code === 'invalid_union') for (const issues of issue.errors) respell(root, issues, path);
    if (issue.code !== 'invalid_value' || typeof issue.input !== 'string') continue;
    const [word] = wordsSpelled(issue.input, issue.values.map(String));
    const holder = path.slice(0, -1).reduce((part: object, key) => Reflect.get(part, key), root);
    if (word !== undefined) Reflect.set(holder, path.at(-1) ?? '', word);
  }
}

export function parsedAt<T>(schema: z.ZodType<T>, given: unknown, path: Path = []): Result<T> {
  const root = { given };
  const first = schema.safeParse(given, { reportInput: true });
  if (!first.success) respell(root, first.error.issues, ['given']);
  const parsed = first.success ? first : schema.safeParse(root.given, { reportInput: true });
  if (!parsed.success) return faultOf(parsed.error.issues[0], path);
  const stray = strayKey(given, parsed.data);
  return stray ? faultAt([...path, ...stray], UNKNOWN_KEY) : parsed.data;
}

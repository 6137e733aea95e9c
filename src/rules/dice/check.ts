import * as z from 'zod';

export const partSchema = z.object({
  label: z.string(),
  value: z.int(),
  /** Where it differs from the page of the check. */
  page: z.string().optional(),
  /** The ruleset key that this part depends on. */
  rule: z.string().optional(),
});
/** One term of a dice pool, target number, limit or threshold, with its reason. */
export type Part = z.infer<typeof partSchema>;

const parts = z.array(partSchema);
const common = { dice: parts, page: z.string() };

export const checkSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('target'),
    target: parts,
    /** Successes that someone's help adds, if the roll has one of its own. */
    extra: parts.optional(),
  }),
  z.object({
    ...common,
    kind: z.literal('hits'),
    limit: parts.optional(),
    threshold: parts.optional(),
    /** The Rule of Six applies. */
    explode: z.boolean().optional(),
    /** No dice are thrown: four of them buy one hit. */
    bought: z.boolean().optional(),
  }),
  z.object({ ...common, kind: z.literal('open') }),
  z.object({ ...common, kind: z.literal('sum'), bonus: parts }),
]);
/** A roll that is yet to be made. Rolling, exact odds and the reply all read this one value. */
export type Check = z.infer<typeof checkSchema>;
export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>;

const MINIMUM_TARGET = 2;

export function total(terms: readonly Part[]): number {
  let sum = 0;
  for (const term of terms) sum += term.value;
  return sum;
}

export type Modifiers = (Part | false | undefined)[];

/** Adds those of the modifiers that change anything to these terms. */
export function addParts(kept: Part[], ...modifiers: Modifiers): Part[] {
  for (const modifier of modifiers) if (modifier && modifier.value !== 0) kept.push(modifier);
  return kept;
}

/** A base term and those of its modifiers that change anything. */
export function terms(base: Part, ...modifiers: Modifiers): Part[] {
  return addParts([base], ...modifiers);
}

export function poolSize(check: Check): number {
  return Math.max(0, total(check.dice));
}

/** Modifiers are added first, and only then is the minimum applied (SR3 p. 38). */
export function targetNumber(check: CheckOf<'target'>): number {
  return Math.max(MINIMUM_TARGET, total(check.target));
}

export function explodes(check: Check): boolean {
  return check.kind === 'hits' ? check.explode === true : check.kind !== 'sum';
}

/** The result that passes the check, where it can be passed or failed by itself. */
export function passMark(check: Check): number | undefined {
  if (check.kind === 'target') return 1;
  return check.kind === 'hits' && check.threshold ? total(check.threshold) : undefined;
}

export function targetCheck(page: string, dice: Part[], target: Part[], extra?: Part[]): CheckOf<'target'> {
  return { kind: 'target', page, dice, target, extra };
}

/** The same check on other dice. */
export function withDiceOf<Kind extends Check>(check: Kind, dice: Part[]): Kind {
  // Most rolls that take pool dice are of this kind, and to name its keys is much quicker than to spread them.
  if (check.kind !== 'target') return { ...check, dice };
  return targetCheck(check.page, dice, check.target, check.extra) as Kind;
}

export function withDice(check: Check, extra: Part): Check {
  return extra.value === 0 ? check : withDiceOf(check, [...check.dice, extra]);
}

/** Adds a situational modifier where this kind of check takes it. Open Tests take none. */
export function withModifier(check: Check, modifier: Part): Check {
  if (modifier.value === 0) return check;
  switch (check.kind) {
    case 'target':
      return targetCheck(check.page, check.dice, [...check.target, modifier], check.extra);
    case 'hits':
      return withDice(check, modifier);
    case 'sum':
      return { ...check, bonus: [...check.bonus, modifier] };
    case 'open':
      return check;
  }
}

/** Makes the check easier by `value`, or harder if that is negative, whichever way its own modifiers count. */
export function withHelp(check: Check, { label, value }: Part): Check {
  return withModifier(check, { label, value: check.kind === 'target' ? -value : value });
}

/** A helper's share in a roll: dice and 1 on the limit (SR5 p. 49), or extra successes (SR3 p. 97). */
export function withTeamwork(check: Check, part: Part): Check {
  if (check.kind === 'target') return targetCheck(check.page, check.dice, check.target, [...(check.extra ?? []), part]);
  if (check.kind !== 'hits') return check;
  const limit = check.limit && [...check.limit, { ...part, value: 1 }];
  return withDice({ ...check, limit }, part);
}

/** What so many dice that reach the target number come to. */
export function successesFrom({ extra }: CheckOf<'target'>, reaching: number): number {
  return extra && reaching > 0 ? reaching + total(extra) : reaching;
}

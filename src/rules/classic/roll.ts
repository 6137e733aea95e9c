import * as z from 'zod';
import type { Check } from '../dice/check.ts';
import type { CommonStep } from '../engine/chase/common-steps.ts';
import type { ActionRule } from '../engine/edition/actions.ts';
import { builders, range } from '../engine/edition/define.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import type { Classic } from './types.ts';

const TITLES = { success: 'Success Test', open: 'Open Test', initiative: 'Initiative' };
type Kind = keyof typeof TITLES;

const AVERAGE_TARGET = 4;

/** `/roll`, for the kinds of roll that an edition has, each with its page. */
export function rollAction<T extends Classic>(pages: Partial<Record<Kind, string>>): ActionRule<T> {
  const kinds = (['success', 'open', 'initiative'] as const).filter((kind) => pages[kind]);
  return builders<T>().action({
    summary: 'Roll plain dice',
    options: { dice: range(1, LIMITS.dice), target: range(1, 99), kind: z.enum(kinds) },
    rolls: true,
    alwaysLoose: true,
    plan(_, { person }, { dice, target, kind = 'success' }) {
      if (dice === undefined) return refuse(`Give dice, from 1 to ${LIMITS.dice}.`);
      if (kind !== 'success' && target !== undefined)
        return refuse(`kind:${kind} has no target number. Leave target out.`);
      const common = { dice: [{ label: 'Dice', value: dice }], page: pages[kind] ?? '' };
      const base = { label: target === undefined ? 'assumed' : 'Target', value: target ?? AVERAGE_TARGET };
      const checks: Record<Kind, Check> = {
        success: { ...common, kind: 'target', target: [base] },
        open: { ...common, kind: 'open' },
        initiative: { ...common, kind: 'sum', bonus: [] },
      };
      const step: CommonStep = { kind: 'plain-roll', person: person.id, title: TITLES[kind], check: checks[kind] };
      return { label: TITLES[kind], cost: 'none', steps: [step] };
    },
  });
}

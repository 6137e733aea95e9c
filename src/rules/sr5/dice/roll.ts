import * as z from 'zod';
import type { Check, Part } from '../../dice/check.ts';
import { range } from '../../engine/edition/define.ts';
import { LIMITS } from '../../limits.ts';
import { refuse } from '../../refusal.ts';
import { BUYING } from '../data/conditions.ts';
import { INITIATIVE, PAGES } from '../data/tables.ts';
import { action } from '../schema.ts';
import { hitsAsk } from './checks.ts';

function given(label: string, value: number | undefined): Part[] | undefined {
  return value === undefined ? undefined : [{ label, value }];
}

/** `/roll`. Its `target` is the threshold. */
export const rollAction = action({
  summary: 'Roll plain dice',
  options: {
    dice: range(1, LIMITS.dice),
    target: range(1, 99),
    limit: range(1, 99),
    kind: z.enum(['success', 'initiative']),
  },
  conditions: BUYING,
  rolls: true,
  alwaysLoose: true,
  plan(_, { person }, { target, limit, kind = 'success', ...options }) {
    const dice = given('pool', options.dice);
    if (!dice) return refuse(`Give dice, from 1 to ${LIMITS.dice}.`);
    const initiative = kind === 'initiative';
    if (initiative && (target ?? limit) !== undefined)
      return refuse('Initiative has no target or limit. Leave them out.');
    if (initiative && (options.dice ?? 0) > INITIATIVE.mostDice) {
      return refuse(`Initiative takes at most ${INITIATIVE.mostDice} dice. Put Reaction + Intuition in modifier.`);
    }
    const title = initiative ? 'Initiative' : 'Success Test';
    const hits = { dice, limit: given('of', limit), threshold: given('of', target), page: PAGES.dice };
    const check: Check = initiative
      ? { kind: 'sum', dice, bonus: [], page: PAGES.initiative }
      : hitsAsk(person, title, hits).check;
    return { label: title, cost: 'none', steps: [{ kind: 'plain-roll', person: person.id, title, check }] };
  },
});

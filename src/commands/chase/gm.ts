import { nameSchema } from '../../rules/engine/chase/fields.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import { range } from '../../rules/engine/edition/define.ts';
import { optionsOf } from '../../rules/engine/play/action-rules.ts';
import { LIMITS } from '../../rules/limits.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { flagOption } from '../options/common.ts';
import { userOption } from '../options/kinds.ts';
import { targetsOf, targetsOption } from '../options/targets.ts';

export const damage = chaseCommand({
  path: 'chase damage',
  summary: 'Give damage or a lasting modifier (GM)',
  options(edition) {
    const { target: _, ...own }: Shape = optionsOf(edition, edition.damage);
    return { vehicle: targetsOption, ...own, modifier: range(-LIMITS.modifier, LIMITS.modifier), label: nameSchema };
  },
  required: ['vehicle'],
  run(context, { vehicle, modifier, label, ...options }) {
    const target = targetsOf(context.chase, vehicle);
    if (refused(target)) return target;
    if (modifier === undefined && label === undefined) return play(context, { kind: 'damage', target, options });
    if (modifier === undefined) return refuse('label names a modifier. Give modifier too.');
    if (Object.keys(options).length > 0) return refuse('Give damage and a modifier one at a time.');
    return play(context, { kind: 'modifier', target, modifier: { label: label ?? 'GM', value: modifier } });
  },
});

export const gm = chaseCommand({
  path: 'chase gm',
  summary: 'Make someone a GM of this chase (GM)',
  options: () => ({ user: userOption, remove: flagOption }),
  required: ['user'],
  run: (context, { user, remove = false }) =>
    play(context, { kind: 'gm', user, name: context.request.userNames[user] ?? 'That member', remove }),
});

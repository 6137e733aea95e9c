/** `/chase effect`: a GM's way to the effects that spells, hazards and the like have. */

import * as z from 'zod';
import type { Effect, EffectOf, Running } from '../../rules/engine/chase/effects.ts';
import { BEARINGS, GRADES } from '../../rules/engine/chase/effects.ts';
import { nameSchema } from '../../rules/engine/chase/fields.ts';
import { range } from '../../rules/engine/edition/define.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { LIMITS } from '../../rules/limits.ts';
import { looseName } from '../../rules/matching.ts';
import type { Result } from '../../rules/refusal.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { keysOf, list, quote } from '../../rules/words.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { stanceOption } from '../options/common.ts';
import { option } from '../options/kinds.ts';
import { readWhole, UNITS } from '../options/quantities.ts';
import { targetsOf, targetsOption } from '../options/targets.ts';

const OPTIONS = {
  vehicle: targetsOption,
  effect: z.enum(['test', 'crash test', 'damage', 'help', 'hinder', 'ground', 'contact', 'stop', 'end']),
  label: nameSchema,
  grade: z.enum(GRADES),
  code: nameSchema,
  boxes: range(1, 100),
  by: range(1, LIMITS.modifier),
  on: z.enum(BEARINGS),
  lasts: option<Running['until']>({
    about: 'roll, sustained, or a number of turns',
    read: readLength,
    suggest: () => ['roll', '1 turn', '2 turns', '3 turns', 'sustained'],
  }),
  steps: range(-LIMITS.groundSteps, LIMITS.groundSteps),
  breaks: z.enum(['lock', 'sight']),
  stance: stanceOption,
};
type Options = { [Key in keyof typeof OPTIONS]?: z.output<(typeof OPTIONS)[Key]> };

function readLength(text: string): Result<Running['until']> {
  const turns = readWhole(
    text.replace(/^for /i, ''),
    { unit: UNITS.turns, least: 1, most: LIMITS.effectTurns },
    'lasts',
  );
  if (!refused(turns)) return turns;
  const word = (['roll', 'sustained'] as const).find((one) => looseName(text).replace(/^(the)?next/, '') === one);
  return word ?? refuse(`lasts must be roll, sustained, or 1 to ${LIMITS.effectTurns} turns, not ${quote(text)}.`);
}

interface Row {
  /** The options that mean something with it. */
  takes: readonly (keyof Options)[];
  make(options: Options): Result<Effect>;
}

const forcedTest = (test: EffectOf<'test'>['test']): Row => ({
  takes: ['grade'],
  make: ({ grade = 'average' }) => ({ kind: 'test', test, grade }),
});

const lasting = (kind: 'help' | 'hinder'): Row => ({
  takes: ['by', 'on', 'lasts'],
  make: ({ by = 2, on = 'driving', lasts = 'roll' }) => ({ kind, by, on, lasts }),
});

const ROWS: Record<Exclude<Options['effect'], 'end' | undefined>, Row> = {
  test: forcedTest('driving'),
  'crash test': forcedTest('crash'),
  damage: {
    takes: ['code', 'boxes'],
    make({ code, boxes }) {
      if (code !== undefined && boxes === undefined) return { kind: 'damage', harm: { code } };
      if (boxes !== undefined && code === undefined) return { kind: 'damage', harm: { boxes } };
      return refuse('Give either code, for damage to resist, or boxes.');
    },
  },
  help: lasting('help'),
  hinder: lasting('hinder'),
  ground: {
    takes: ['steps'],
    make: ({ steps }) => (steps ? { kind: 'ground', steps } : refuse('Give steps: 1 gains a step, and -1 loses one.')),
  },
  contact: { takes: ['breaks'], make: ({ breaks = 'sight' }) => ({ kind: 'contact', breaks }) },
  stop: { takes: ['stance'], make: ({ stance }) => ({ kind: 'stop', stance }) },
};

export const effect = chaseCommand({
  path: 'chase effect',
  summary: 'Force a test, help, hinder and more (GM)',
  options: () => OPTIONS,
  required: ['vehicle', 'effect'],
  run(context, { vehicle, effect: name, label, ...options }) {
    const barred = requireGm(context.actor, 'give effects');
    if (refused(barred)) return barred;
    const targets = targetsOf(context.chase, vehicle);
    if (refused(targets)) return targets;
    const row = name === 'end' ? undefined : ROWS[name];
    const stray = keysOf(OPTIONS).find((key) => key in options && !row?.takes.includes(key));
    if (stray)
      return refuse(
        `${stray} means nothing with effect:${name}, which takes ${list(['label', ...(row?.takes ?? [])])}.`,
      );
    if (!row) return play(context, { kind: 'end-effect', targets, label });
    const made = row.make(options);
    return refused(made)
      ? made
      : play(context, { kind: 'effect', targets, effect: made, label: label ?? "GM's ruling" });
  },
});

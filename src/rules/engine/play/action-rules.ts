import * as z from 'zod';
import { memoize } from '../../memoize.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import { fieldOf } from '../chase/fields.ts';
import type { Seat, Values } from '../chase/model.ts';
import { requireGiven } from '../chase/one-off.ts';
import { override } from '../chase/overrides.ts';
import { actionsOf } from '../common/actions.ts';
import type { ActionRule, Plan, Shape } from '../edition/actions.ts';
import { CALL_AHEAD } from '../edition/actions.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { callAheadAction } from '../opposition/law.ts';
import { ROLL_OPTIONS } from './rolls.ts';

export const rollOptionsOf = memoize((edition: Edition): Shape => ({ ...edition.rollOptions, ...ROLL_OPTIONS }));

function shapeOf(edition: Edition, rule: ActionRule): Shape {
  const fields = (rule.fields ?? []).map((key) => [key, fieldOf(edition, key).schema]);
  return {
    ...Object.fromEntries(fields),
    ...rule.options,
    ...(rule.conditions && { conditions: z.array(z.enum(Object.keys(rule.conditions))) }),
    ...(rule.rolls && rollOptionsOf(edition)),
  };
}

const shapesOf = memoize((edition: Edition) => memoize((rule: ActionRule) => shapeOf(edition, rule)));

/** Every option that a rule takes: its fields, its own, its conditions and those of its roll. */
export function optionsOf(edition: Edition, rule: ActionRule): Readonly<Shape> {
  return shapesOf(edition)(rule);
}

/** An action or a test, by name. */
export function ruleOf(edition: Edition, name: string): Result<ActionRule> {
  if (name === CALL_AHEAD) return callAheadAction;
  const tests: Readonly<Record<string, ActionRule>> = edition.tests;
  const rule = actionsOf(edition).get(name) ?? (Object.hasOwn(tests, name) ? tests[name] : undefined);
  return (
    rule ?? refuse(`${edition.label} has no action "${name}". Its actions are ${list([...actionsOf(edition).keys()])}.`)
  );
}

function pick(options: Values, keys: readonly string[]): Values {
  const picked: Values = {};
  for (const key in options) if (options[key] !== undefined && keys.includes(key)) picked[key] = options[key];
  return picked;
}

const declarable = memoize((edition: Edition) => ['pool', ...Object.keys(rollOptionsOf(edition))]);

/** What these options say about the person's own roll. */
export function declaredIn(edition: Edition, options: Values): Values {
  return pick(options, declarable(edition));
}

/** The field values that the options and conditions of an action stand for. */
export function situationOf(rule: ActionRule, options: Values): Result<Values> {
  const values = rule.fields ? pick(options, rule.fields) : {};
  if (!Array.isArray(options.conditions)) return values;
  const setBy: Record<string, string> = {};
  for (const word of options.conditions) {
    const meant: Values = rule.conditions?.[word] ?? {};
    for (const key in meant) {
      const value = meant[key];
      if (key in values && values[key] !== value) {
        return refuse(`"${word}" and ${setBy[key] ?? `the ${key} option`} cannot both apply. Keep one.`);
      }
      values[key] = value;
      setBy[key] = `"${word}"`;
    }
  }
  return values;
}

/** Plans an action, with its options and conditions overriding the seat's fields. */
export function planIn(game: Game, seat: Seat, rule: ActionRule, options: Values): Result<Plan> {
  const situation = situationOf(rule, options);
  if (refused(situation)) return situation;
  const { chase } = game;
  const missing = rule.needs && requireGiven(chase, seat, rule.needs);
  return missing ?? override(game, seat, situation) ?? rule.plan(chase, seat, options);
}

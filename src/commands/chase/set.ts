import * as z from 'zod';
import { chaseFieldsOf, fieldsOf, typedFields } from '../../rules/engine/chase/fields.ts';
import { FIELD } from '../../rules/engine/chase/kinds.ts';
import type { Finish } from '../../rules/engine/chase/model.ts';
import { GROUP_NAMES } from '../../rules/engine/chase/names.ts';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { looseName, matchWord, wordsSpelled } from '../../rules/matching.ts';
import { memoize } from '../../rules/memoize.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { kebab, list, quote } from '../../rules/words.ts';
import { wordsOf } from '../core/autocomplete.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { cueOption } from '../options/cue.ts';
import { moveFinish } from '../options/finish.ts';
import { inChaseOr, kindOf, type OptionContext, option, reserveNames } from '../options/kinds.ts';
import { boundsOf } from '../options/numbers.ts';
import { readValue } from '../options/parse.ts';
import { readWhole } from '../options/quantities.ts';
import { targetsOf } from '../options/targets.ts';

/** All that can be set, by the name that people type. */
const settable = memoize((edition: Edition): ReadonlyMap<string, { key: string; schema: z.ZodType }> => {
  const fields = [...typedFields(edition), ...chaseFieldsOf(edition), ['cue', { schema: cueOption }] as const];
  return new Map(fields.map(([key, { schema }]) => [kebab(key), { key, schema }]));
});

interface Chosen {
  name: string;
  key: string;
  schema: z.ZodType;
}

function chosenField({ edition, given }: OptionContext): Chosen | undefined {
  const [name = ''] = wordsSpelled(`${given.field}`, [...settable(edition).keys()]);
  const field = settable(edition).get(name);
  return field && { name, ...field };
}

/** A new value, or an amount by which to change the present one. */
interface Setting {
  value: unknown;
  by?: number;
}

const CHANGE = /^(?:(\+=?|up |plus )|(\p{Dash}=|down )|(\p{Dash}|minus )) ?(?:by )?(?=[.,]?\d)/iu;

function movedFinish(was: Finish | undefined, size: string, sign: number): Result<Setting> {
  const value = moveFinish(was, size, sign);
  return refused(value) ? value : { value };
}

/** `+10` and `down 10` are changes. So is `-10`, unless the field can be negative. */
function readSetting(text: string, { name, key, schema }: Chosen, context: OptionContext): Result<Setting> {
  const [start, up, , minus] = CHANGE.exec(text) ?? [];
  if (start === undefined || schema instanceof z.ZodString) {
    const value = readValue(schema, text, name, context);
    return refused(value) ? value : { value };
  }
  if (key === FIELD.finish) return movedFinish(context.stored?.chase.finish, text.slice(start.length), up ? 1 : -1);
  const bounds = boundsOf(schema);
  if (!bounds) return refuse(`${name} cannot be changed by ${quote(text)}. Give its new value.`);
  const size = text.slice(start.length);
  if (minus && bounds.least < 0) {
    const value = readWhole(`-${size}`, bounds, name);
    return refused(value) ? value : { value };
  }
  const amount = readWhole(size, { ...bounds, least: 0, most: bounds.most - bounds.least }, `A change of ${name}`);
  return refused(amount) ? amount : { value: undefined, by: up ? amount : -amount };
}

const fieldOption = option({
  about: 'a field, from the list',
  read(text, context) {
    const name = matchWord(text, [...settable(context.edition).keys()], 'field');
    return refused(name) ? name : (settable(context.edition).get(name)?.key ?? name);
  },
  suggest: (_, context) => [...settable(context.edition).keys()],
});

const valueOption = option<Setting>({
  about: 'a number or word that suits the field',
  read(text, context) {
    const field = chosenField(context);
    // Without a field, the refusal is that of the field option.
    if (!field || (field.key === FIELD.finish && looseName(text) === 'none')) return { value: undefined };
    return readSetting(text, field, context);
  },
  suggest(typed, context) {
    const schema = chosenField(context)?.schema;
    if (schema instanceof z.ZodBoolean) return ['on', 'off'];
    const words = schema ? wordsOf(schema) : [];
    return (schema && kindOf(schema)?.suggest?.(typed, context)) ?? (words.length > 0 ? words : [typed]);
  },
});

export const set = chaseCommand({
  path: 'chase set',
  summary: 'Set any number (GM)',
  options: () => ({
    field: fieldOption,
    value: valueOption,
    vehicle: inChaseOr((context) => [...GROUP_NAMES, ...reserveNames(context)]),
  }),
  required: ['field', 'value'],
  run(context, { field: key, value: setting, vehicle }) {
    const { edition, chase, actor } = context;
    const ofSeat = fieldsOf(edition).has(key) || key === 'cue';
    const namesNoSeat = vehicle === undefined || (vehicle === 'all' && !ofSeat);
    if (namesNoSeat && chaseFieldsOf(edition).has(key)) return play(context, { kind: 'set-chase', key, ...setting });
    const barred = requireGm(actor, 'set values');
    if (refused(barred)) return barred;
    if (!ofSeat) return refuse(`${kebab(key)} belongs to the whole chase. Leave vehicle out.`);
    const waiting = reserveNames(context);
    if (key === 'cue') {
      const name = vehicle ?? (waiting.length === 1 ? waiting[0] : undefined);
      if (name !== undefined && waiting.includes(name))
        return play(context, { kind: 'set-reserve', name, key, ...setting });
      const choices =
        waiting.length > 0 ? `Give vehicle: ${list(waiting, 'or')}.` : 'Put an NPC there with /chase add.';
      return refuse(`Only an NPC in reserve has a cue. ${choices}`);
    }
    if (vehicle === undefined)
      return refuse(`Say whose ${kebab(key)} in vehicle: a name in the chase, a side, or all.`);
    if (waiting.includes(vehicle) && !namesIn(chase).has(vehicle))
      return play(context, { kind: 'set-reserve', name: vehicle, key, ...setting });
    const targets = targetsOf(chase, vehicle);
    return refused(targets) ? targets : play(context, { kind: 'set', targets, key, ...setting });
  },
});

import { z } from 'zod';
import { chaseFieldsOf, fieldsOf } from '../../rules/engine/chase/fields.ts';
import { memoize } from '../../rules/engine/edition/define.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { kebab, matchWord, normalizeName } from '../../rules/words.ts';
import { wordsOf } from '../core/autocomplete.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { kindOf, type OptionContext, option } from '../options/kinds.ts';
import { readValue } from '../options/parse.ts';
import { targetsOf, targetsOption } from '../options/targets.ts';

/** All that can be set, by the name that people type. */
const settable = memoize((edition: Edition): ReadonlyMap<string, { key: string; schema: z.ZodType }> => {
  const fields = [...fieldsOf(edition), ...chaseFieldsOf(edition)];
  return new Map(fields.map(([key, { schema }]) => [kebab(key), { key, schema }]));
});

function chosenField(context: OptionContext): { name: string; key: string; schema: z.ZodType } | undefined {
  const [name, field] =
    [...settable(context.edition)].find(
      ([known]) => normalizeName(known) === normalizeName(`${context.given.field}`),
    ) ?? [];
  return name && field ? { name, ...field } : undefined;
}

const fieldOption = option({
  about: 'a field, from the list',
  read(text, context) {
    const name = matchWord(text, [...settable(context.edition).keys()], 'field');
    return refused(name) ? name : (settable(context.edition).get(name)?.key ?? name);
  },
  suggest: (_, context) => [...settable(context.edition).keys()],
});

const valueOption = option<unknown>({
  about: 'a number or word that suits the field',
  read(text, context) {
    const field = chosenField(context);
    if (field?.key === 'finish' && normalizeName(text) === 'none') return undefined;
    return field && readValue(field.schema, text, field.name, context);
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
  options: () => ({ field: fieldOption, value: valueOption, vehicle: targetsOption }),
  required: ['field', 'value'],
  run(context, { field: key, value, vehicle }) {
    const { edition, chase, actor } = context;
    const ofSeat = fieldsOf(edition).has(key);
    const namesNoSeat = vehicle === undefined || (vehicle === 'all' && !ofSeat);
    if (namesNoSeat && chaseFieldsOf(edition).has(key)) return play(context, { kind: 'set-chase', key, value });
    const barred = requireGm(actor, 'set values');
    if (refused(barred)) return barred;
    if (!ofSeat) return refuse(`${kebab(key)} belongs to the whole chase. Leave vehicle out.`);
    const targets = vehicle === undefined ? [] : targetsOf(chase, vehicle);
    if (targets.length === 0)
      return refuse(`Say whose ${kebab(key)} in vehicle: a name in the chase, a side that has vehicles, or all.`);
    return play(context, { kind: 'set', targets, key, value });
  },
});

import { z } from 'zod';
import { chaseFieldsOf, fieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Chase, Id } from '../../rules/engine/chase/model.ts';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import { GROUP_NAMES } from '../../rules/engine/chase/seats.ts';
import { once } from '../../rules/engine/edition/define.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { checkGm } from '../../rules/engine/play/inputs.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { fold, kebab, matchWord } from '../../rules/words.ts';
import { wordsOf } from '../core/autocomplete.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { type Context, kindOf, oneOf, option } from '../options/kinds.ts';
import { readValue } from '../options/parse.ts';

/** All that can be set, by the name that people type. */
const settable = once((edition: Edition): ReadonlyMap<string, { key: string; schema: z.ZodType }> => {
  const fields = [...fieldsOf(edition), ...chaseFieldsOf(edition)];
  return new Map(fields.map(([key, { schema }]) => [kebab(key), { key, schema }]));
});

function chosenField(context: Context): { name: string; key: string; schema: z.ZodType } | undefined {
  const [name, field] =
    [...settable(context.desk.edition)].find(([known]) => fold(known) === fold(`${context.given.field}`)) ?? [];
  return name && field ? { name, ...field } : undefined;
}

const fieldOption = option({
  about: 'a field, from the list',
  read(text, context) {
    const name = matchWord(text, [...settable(context.desk.edition).keys()], 'field');
    return refused(name) ? name : (settable(context.desk.edition).get(name)?.key ?? name);
  },
  suggest: (_, context) => [...settable(context.desk.edition).keys()],
});

const valueOption = option<unknown>({
  about: 'a number or word that suits the field',
  read(text, context) {
    const field = chosenField(context);
    if (field?.key === 'finish' && fold(text) === 'none') return undefined;
    return field && readValue(field.schema, text, field.name, context);
  },
  suggest(typed, context) {
    const schema = chosenField(context)?.schema;
    if (schema instanceof z.ZodBoolean) return ['on', 'off'];
    const words = schema ? wordsOf(schema) : [];
    return (schema && kindOf(schema)?.suggest?.(typed, context)) ?? (words.length > 0 ? words : [typed]);
  },
});

const targetsOption = oneOf('name', ({ desk: { stored } }) => [
  ...(stored ? namesIn(stored.chase).keys() : []),
  ...GROUP_NAMES,
]);

function targetsOf(chase: Chase, name: string): Id[] {
  const single = namesIn(chase).get(name);
  return single === undefined
    ? chase.vehicles.filter(({ side }) => name === 'all' || side === name).map(({ id }) => id)
    : [single];
}

export const set = chaseCommand({
  path: 'chase set',
  summary: 'Set any number (GM)',
  options: () => ({ field: fieldOption, value: valueOption, vehicle: targetsOption }),
  required: ['field', 'value'],
  run(desk, { field: key, value, vehicle }) {
    const { edition, chase, actor } = desk;
    const ofSeat = fieldsOf(edition).has(key);
    const namesNoSeat = vehicle === undefined || (vehicle === 'all' && !ofSeat);
    if (namesNoSeat && chaseFieldsOf(edition).has(key)) return play(desk, { kind: 'set-chase', key, value });
    const barred = checkGm(actor, 'set values');
    if (refused(barred)) return barred;
    if (!ofSeat) return refuse(`${kebab(key)} belongs to the whole chase. Leave vehicle out.`);
    const targets = vehicle === undefined ? [] : targetsOf(chase, vehicle);
    if (targets.length === 0)
      return refuse(`Say whose ${kebab(key)} in vehicle: a name in the chase, a side that has vehicles, or all.`);
    return play(desk, { kind: 'set', targets, key, value });
  },
});

import { z } from 'zod';
import { optionsOf } from '../../rules/engine/action-rules.ts';
import { range, targetOption } from '../../rules/engine/define.ts';
import type { Shape } from '../../rules/engine/edition.ts';
import { chaseFieldsOf, fieldsOf, nameSchema, showValue } from '../../rules/engine/fields.ts';
import { checkControl, checkGm } from '../../rules/engine/inputs.ts';
import { type Chase, type Id, STANCES } from '../../rules/engine/model.ts';
import { namesIn, seatById } from '../../rules/engine/roster.ts';
import { GROUP_NAMES } from '../../rules/engine/seats.ts';
import { LIMITS } from '../../rules/limits.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { fold, kebab, matchWord } from '../../rules/words.ts';
import { notice } from '../../views/message.ts';
import { wordsOf } from '../autocomplete.ts';
import { chaseCommand } from '../command.ts';
import { fieldOptions, flagOption } from '../options/common.ts';
import { type Context, kindOf, oneOf, option, userOption } from '../options/kinds.ts';
import { readValue } from '../options/parse.ts';
import { play } from '../play.ts';
import { privately } from '../request.ts';
import { seatFor } from '../seating.ts';

/** All that can be set, by the name that people type. */
function settable({ desk: { edition } }: Context): Map<string, { key: string; schema: z.ZodType }> {
  const fields = [...fieldsOf(edition), ...chaseFieldsOf(edition)];
  return new Map(fields.map(([key, { schema }]) => [kebab(key), { key, schema }]));
}

function chosenField(context: Context): { name: string; key: string; schema: z.ZodType } | undefined {
  const [name, field] = [...settable(context)].find(([known]) => fold(known) === fold(`${context.given.field}`)) ?? [];
  return name && field ? { name, ...field } : undefined;
}

const fieldOption = option({
  about: 'a field, from the list',
  read(text, context) {
    const name = matchWord(text, [...settable(context).keys()], 'field');
    return refused(name) ? name : (settable(context).get(name)?.key ?? name);
  },
  suggest: (_, context) => [...settable(context).keys()],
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
  run(table, { field: key, value, vehicle }) {
    const { edition, chase, actor } = table;
    const ofSeat = fieldsOf(edition).has(key);
    if (chaseFieldsOf(edition).has(key) && (vehicle === undefined || (!ofSeat && vehicle === 'all'))) {
      return play(table, { kind: 'set-chase', key, value });
    }
    const barred = checkGm(actor, 'set values');
    if (refused(barred)) return barred;
    if (!ofSeat) return refuse(`${kebab(key)} belongs to the whole chase. Leave vehicle out.`);
    const targets = vehicle === undefined ? [] : targetsOf(chase, vehicle);
    if (targets.length === 0)
      return refuse(`Say whose ${kebab(key)} in vehicle: a name in the chase, a side that has vehicles, or all.`);
    return play(table, { kind: 'set', targets, key, value });
  },
});

export const damage = chaseCommand({
  path: 'chase damage',
  summary: 'Give damage or a lasting modifier (GM)',
  options(edition) {
    const { target: _, ...own }: Shape = optionsOf(edition, edition.damage);
    return { vehicle: targetOption, ...own, modifier: range(-LIMITS.modifier, LIMITS.modifier), label: nameSchema };
  },
  required: ['vehicle'],
  run(table, { vehicle: target, modifier, label, ...options }) {
    if (modifier === undefined && label === undefined) return play(table, { kind: 'damage', target, options });
    if (modifier === undefined) return refuse('label names a modifier. Give modifier too.');
    if (Object.keys(options).length > 0) return refuse('Give damage and a modifier one at a time.');
    return play(table, { kind: 'modifier', target, modifier: { label: label ?? 'GM', value: modifier } });
  },
});

export const gm = chaseCommand({
  path: 'chase gm',
  summary: 'Make someone a GM of this chase (GM)',
  options: () => ({ user: userOption, remove: flagOption }),
  required: ['user'],
  run: (table, { user, remove = false }) =>
    play(table, { kind: 'gm', user, name: table.request.userNames[user] ?? 'That member', remove }),
});

const stanceOption = z.enum(STANCES);

export const orders = chaseCommand({
  path: 'chase orders',
  summary: 'Set standing orders, or see them',
  options(edition) {
    const keys = [...fieldsOf(edition)].flatMap(([key, { order }]) => (order ? key : []));
    return { ...fieldOptions(edition, keys), stance: stanceOption, as: targetOption };
  },
  run(table, { as, ...values }) {
    const { edition, chase, actor } = table;
    const own = chase.people.find((person) => person.user === actor.user && !person.autopilot);
    const seat = as === undefined && own ? seatById(chase, own.id) : seatFor(table, as);
    if (refused(seat)) return seat;
    if (Object.keys(values).length > 0) return play(table, { kind: 'orders', seat: seat.person.id, values });
    const standing = [...fieldsOf(edition)].filter(([key, { order }]) => order || key === 'stance');
    const lines = standing.map(
      ([key, field]) =>
        `${kebab(key)}: ${showValue(field.get(seat, chase) ?? (field.schema instanceof z.ZodBoolean ? false : undefined))}`,
    );
    return (
      checkControl(actor, seat.person) ??
      privately(notice(`Standing orders of ${seat.person.name}\n${lines.join('\n')}`))
    );
  },
});

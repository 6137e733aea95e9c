/** What players bring to a chase beside their stats: their standing orders, and what it uses up, such as a spirit. */

import type { Game } from '../edition/edition.ts';
import type { Field } from '../edition/fields.ts';
import { fieldsOf } from './fields.ts';
import type { Person, Values } from './model.ts';
import { seatOf } from './roster.ts';

function valuesOf({ edition, chase }: Game, person: Person, wanted: (field: Field, key: string) => boolean): Values {
  const values: Values = {};
  for (const [key, field] of fieldsOf(edition)) {
    const value = field.of === 'person' && wanted(field, key) ? field.get(seatOf(chase, person), chase) : undefined;
    if (value !== undefined) values[key] = value;
  }
  return values;
}

const isBrought = ({ brought }: Field): boolean => brought === true;

/** Call this as the first turn opens. */
export function noteBrought(game: Game): void {
  for (const person of game.chase.people) {
    const values = person.user === undefined ? {} : valuesOf(game, person, isBrought);
    if (Object.keys(values).length > 0) person.brought = values;
  }
}

/** Whoever began with nothing, or joined late, has what they hold now. */
export function broughtValues(game: Game, person: Person): Values {
  // An order that was never given can follow a house rule, which the next chase may not have.
  const given: Values = { ...person.track, ...person.orders };
  const orders = valuesOf(game, person, ({ order }, key) => order !== undefined && given[key] !== undefined);
  return { ...orders, ...(person.brought ?? valuesOf(game, person, isBrought)) };
}

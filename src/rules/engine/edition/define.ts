import { z } from 'zod';
import type { Types, Values } from '../chase/model.ts';
import type { ActionRule, ChaseField, Field, Shape } from './edition.ts';

/** An option that names a vehicle or a person in the chase, and reaches the rules as their id. */
export const targetOption = z.int();

export function range(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** The schema of one kind of step. */
export function stepOf<Kind extends string, S extends z.ZodRawShape>(
  kind: Kind,
  shape: S,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & S> {
  return z.object({ kind: z.literal(kind), ...shape });
}

/** The schema of a value itself, without its default or its being optional. */
export function bare(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return bare(schema.unwrap());
  if (schema instanceof z.ZodType) return schema;
  throw new TypeError('Options and fields are declared with classic zod schemas');
}

type OptionsOf<S extends Shape> = { [Key in keyof S]?: z.output<S[Key]> };

/** Builders that tie each declaration's schema to the types of its callbacks, for one edition. */
export interface Builders<T extends Types> {
  action<S extends Shape>(rule: ActionRule<T, OptionsOf<S>> & { options: S }): ActionRule<T>;
  field<Value>(field: Field<T, Value>): Field<T>;
  chaseField<Value>(field: ChaseField<T, Value>): ChaseField<T>;
  /** Makes each key of a shape a field that is kept under the same key in the track. */
  trackFields(
    of: 'vehicle' | 'person',
    shape: Shape,
    traits?: Pick<Field<T>, 'tracked' | 'earned' | 'order' | 'cost'>,
  ): Record<string, Field<T>>;
}

export function builders<T extends Types>(): Builders<T> {
  return {
    action: (rule) => rule,
    field: (field) => field,
    chaseField: (field) => field,
    trackFields: (of, shape, traits) =>
      Object.fromEntries(
        Object.entries(shape).map(([key, schema]): [string, Field<T>] => [
          key,
          {
            ...traits,
            of,
            schema: bare(schema),
            get: (seat) => seat[of].track[key],
            set: (seat, value) => {
              const track: Values = seat[of].track;
              track[key] = value;
            },
          },
        ]),
      ),
  };
}

/** Computes something once for each edition, rule or other long-lived object. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

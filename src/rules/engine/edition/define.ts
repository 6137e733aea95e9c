import * as z from 'zod';
import type { Types, Values } from '../chase/model.ts';
import type { ActionRule, Shape } from './actions.ts';
import type { ChaseField, Field, FieldTable } from './fields.ts';

/** An option that names a vehicle or a person in the chase, and reaches the rules as their id. */
export const targetOption = z.int().meta({ kind: 'target' });

/** Goes by the schema's metadata, so that a described or refined copy is a target too. */
export function isTarget(schema: z.ZodType): boolean {
  return bare(schema).meta()?.kind === 'target';
}

/** A place among the seat's guns. It is never typed: `weapon` takes a gun's name and stands for it. */
export const gunOption = z.int().min(0);

export function range(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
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
  field<Value>(field: Field<T, Value>): Field<T, Value>;
  chaseField<Value>(field: ChaseField<T, Value>): ChaseField<T>;
  /** Makes each key of a shape a field that is kept under the same key in the track. */
  trackFields<S extends Shape>(
    of: 'vehicle' | 'person',
    shape: S,
    traits?: Pick<Field<T>, 'tracked' | 'earned' | 'brought' | 'order' | 'unset' | 'cost'>,
  ): FieldTable<T, OptionsOf<S>>;
}

export function builders<T extends Types>(): Builders<T> {
  return {
    action: (rule) => rule,
    field: (field) => field,
    chaseField: (field) => field,
    trackFields(of, shape, traits) {
      const fields = Object.entries(shape).map(([key, schema]): [string, Field<T>] => [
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
      ]);
      return Object.fromEntries(fields) as FieldTable<T, OptionsOf<typeof shape>>;
    },
  };
}

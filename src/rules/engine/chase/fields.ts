import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { memoize } from '../../memoize.ts';
import { type Result, refuse } from '../../refusal.ts';
import { capital, keysOf } from '../../words.ts';
import { bare, builders, range } from '../edition/define.ts';
import type { Edition, Game } from '../edition/edition.ts';
import type { ChaseField, Field } from '../edition/fields.ts';
import { CHALLENGES } from '../ladder/stored.ts';
import { noteGiven } from './assumed.ts';
import type { FieldValue } from './facts.ts';
import { FIELD, ORDERS, SIDES, STANCES, STATUSES } from './kinds.ts';
import { type Chase, finishSchema, ordersSchema, type Seat, type Types, type Values } from './model.ts';
import { patienceSchema } from './waiting.ts';

const { field, chaseField } = builders<Types>();

const ORDER_TEXTS: Record<keyof typeof ordersSchema.shape, string> = {
  crashPool: 'Pool dice on forced rolls',
  luck: 'When to offer rerolls',
  idle: 'With nothing useful to do',
  dice: 'Who throws forced rolls',
  hazards: 'The way past a hazard',
};

/** A field that is kept under `key` in a record of the vehicle or the person. */
function stored(of: Field['of'], key: string, schema: z.ZodType, record = (seat: Seat): Values => seat[of]): Field {
  return {
    of,
    schema: bare(schema),
    get: (seat) => record(seat)[key],
    set: (seat, value) => {
      record(seat)[key] = value;
    },
  };
}

export function hasPools(edition: Edition): boolean {
  return 'pool' in edition.tests.drive.options;
}

function commonFields(edition: Edition): Record<string, Field> {
  const orders = keysOf(ORDER_TEXTS)
    .filter((key) => hasPools(edition) || key !== 'crashPool')
    .map((key) => [
      key,
      { ...stored('person', key, ordersSchema.shape[key], ({ person }) => person.orders), order: ORDER_TEXTS[key] },
    ]);
  return {
    terrain: stored('vehicle', 'terrain', edition.terrain),
    side: stored('vehicle', 'side', z.enum(SIDES)),
    law: { ...stored('vehicle', 'law', z.boolean()), earned: true },
    status: { ...stored('vehicle', 'status', z.enum(STATUSES)), earned: true },
    damage: field({
      of: 'vehicle',
      schema: range(0, 100),
      tracked: true,
      get: ({ vehicle }) => vehicle.damage,
      set: ({ vehicle }, boxes) => {
        vehicle.damage = Math.min(boxes, edition.seats.boxes(vehicle));
        if (vehicle.damage === edition.seats.boxes(vehicle)) vehicle.status = 'wrecked';
        else if (vehicle.status === 'wrecked') vehicle.status = 'in';
      },
    }),
    stance: stored('person', 'stance', z.enum(STANCES)),
    initiative: { ...stored('person', 'initiative', range(-20, 100)), perTurn: true },
    [edition.luck.spentField]: stored('person', 'luckSpent', range(0, 100)),
    ...Object.fromEntries(orders),
  };
}

/** The stats as fields. A person's stat that shares its key with a vehicle's is `driverBody`, not `body`. */
export const statFields = memoize(({ schemas }: Edition): ReadonlyMap<string, Field> => {
  const fields = new Map<string, Field>();
  for (const of of ['vehicle', 'person'] as const) {
    for (const [key, schema] of Object.entries(schemas[`${of}Stats`].shape)) {
      fields.set(
        fields.has(key) ? `driver${capital(key)}` : key,
        stored(of, key, schema, (seat) => seat[of].stats),
      );
    }
  }
  return fields;
});

/** Every field of a seat, by key. */
export const fieldsOf = memoize(
  (edition: Edition): ReadonlyMap<string, Field> =>
    new Map([...statFields(edition), ...Object.entries(commonFields(edition)), ...Object.entries(edition.fields)]),
);

/** The fields that people can type. A list of more than words, as of guns, comes only from a sheet. */
export function typedFields(edition: Edition): [string, Field][] {
  return [...fieldsOf(edition)].filter(
    ([, { schema }]) => !(schema instanceof z.ZodArray) || schema.element instanceof z.ZodEnum,
  );
}

export function fieldOf(edition: Edition, key: string): Field {
  const found = fieldsOf(edition).get(key);
  if (!found) throw new Error(`${edition.label} has no field ${key}`);
  return found;
}

/** Moves the chase into new terrain. Vehicles that were given their own keep it. */
export function setTerrain(chase: Chase, terrain: string): void {
  chase.terrain = terrain;
  for (const vehicle of chase.vehicles) {
    if (vehicle.ownTerrain) continue;
    vehicle.terrain = terrain;
    noteGiven(vehicle, FIELD.terrain);
  }
}

export const nameSchema = z.string().min(1).max(LIMITS.nameLength);

export const chaseFieldsOf = memoize((edition: Edition): ReadonlyMap<string, ChaseField> => {
  const own = <Key extends 'name' | 'mode' | 'order' | 'finish' | 'patience' | 'challenge'>(
    key: Key,
    schema: z.ZodType<Chase[Key]>,
  ): ChaseField =>
    chaseField<Chase[Key]>({
      schema,
      get: (chase) => chase[key],
      set: (chase, value) => {
        chase[key] = value;
      },
    });
  const terrain = chaseField({ schema: edition.terrain, get: (chase) => chase.terrain, set: setTerrain });
  return new Map(
    Object.entries({
      terrain,
      name: own('name', nameSchema),
      mode: own('mode', z.enum(edition.modes)),
      order: own('order', z.enum(ORDERS)),
      finish: own('finish', finishSchema),
      patience: own('patience', patienceSchema),
      challenge: own('challenge', z.enum(CHALLENGES)),
      ...edition.chaseFields,
    }),
  );
});

export function setChaseField({ edition, chase }: Game, key: string, value: unknown): Result<void> {
  chaseFieldsOf(edition).get(key)?.set(chase, value);
  const { measuresDistance: modes } = edition.turn;
  if (chase.finish?.unit === 'meters' && !(typeof modes === 'boolean' ? modes : modes.includes(chase.mode))) {
    const where = modes ? ` in ${chase.mode} mode` : '';
    return refuse(`${edition.label} does not track metres travelled${where}. Give finish in turns, such as "6 turns".`);
  }
}

/** Sets a field for good. It is then no longer assumed. */
export function setField({ edition, chase }: Game, seat: Seat, key: string, value: unknown): void {
  const { of, set } = fieldOf(edition, key);
  set(seat, value, chase);
  noteGiven(seat[of], key);
  if (key === FIELD.terrain) seat.vehicle.ownTerrain = true;
}

/** Refuses the first of these values that its field would not take as meant. */
export function requireValidValues({ edition, chase }: Game, values: Values, seat?: Seat): Result<void> {
  for (const key in values) {
    const value = values[key];
    const barred = value === undefined ? undefined : fieldOf(edition, key).check?.(value, chase, seat);
    if (barred) return barred;
  }
}

/** Those of these fields that nobody has given, with the values that stand in. */
export function assumedValues({ edition, chase }: Game, seat: Seat, keys: readonly string[]): FieldValue[] {
  const values: FieldValue[] = [];
  for (const key of keys) {
    const { of, get } = fieldOf(edition, key);
    const assumed = seat[of].assumed.includes(key) && !chase.lent.some((lent) => lent.key === key);
    if (assumed) values.push({ key, value: get(seat, chase) });
  }
  return values;
}

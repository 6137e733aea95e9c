/** Values that can be read and set by name. */

import type * as z from 'zod';
import type { Result } from '../../refusal.ts';
import type { Side, Stance, Status } from '../chase/kinds.ts';
import type { Chase, Orders, Seat, Types } from '../chase/model.ts';
import type { Cost } from './actions.ts';

/** A value that can be read and set by name: by `/chase set`, `stats`, an option or a condition. */
export interface Field<T extends Types = Types, Value = unknown> {
  of: 'vehicle' | 'person';
  /** An integer range, an enum or a boolean. */
  schema: z.ZodType<Value>;
  /** A standing order, which players set for themselves. The text describes its option. */
  order?: string;
  /** What a standing order comes to until it is given, where that is not "none". */
  unset?: string;
  /** What switching it costs a player during a turn. */
  cost?(seat: Seat<T>): Cost;
  /** The chase keeps count of it, so an option cannot stand in for it. */
  tracked?: boolean;
  /** It is won in play or granted by a GM, so a player cannot join with it. */
  earned?: boolean;
  /** A chase uses it up, and a party that stands in for a forecast has what it began with. */
  brought?: boolean;
  /** Each turn works it out anew, so it cannot be set before the first. */
  perTurn?: boolean;
  /** Refuses a value that would do nothing here, or not what was meant. A seat that is yet to enter is not given. */
  check?(value: Value, chase: Chase<T>, seat: Seat<T> | undefined): Result<void>;
  get(seat: Seat<T>, chase: Chase<T>): Value | undefined;
  set(seat: Seat<T>, value: Value, chase: Chase<T>): void;
}

/** A value of the whole chase that `/chase start` and `/chase set` can give. */
export interface ChaseField<T extends Types = Types, Value = unknown> {
  schema: z.ZodType<Value>;
  get(chase: Chase<T>): Value | undefined;
  set(chase: Chase<T>, value: Value): void;
}

/** The fields that every edition has. */
interface CommonValues<Terrain> extends Orders {
  terrain: Terrain;
  side: Side;
  law: boolean;
  status: Status;
  damage: number;
  stance: Stance;
  initiative: number;
}

/** A person's stat that shares its key with a vehicle's is `driverBody`, not `body`. */
type PersonValues<OfVehicle, OfPerson> = {
  [Key in keyof OfPerson & string as Key extends keyof OfVehicle ? `driver${Capitalize<Key>}` : Key]: OfPerson[Key];
};

/** An edition's `values`, from its stats and the values of its `Own` fields. */
export type FieldValues<Terrain, OfVehicle, OfPerson, Own> = Partial<
  CommonValues<Terrain> & OfVehicle & PersonValues<OfVehicle, OfPerson> & Own
>;

/** An edition's table of fields satisfies this, so that it has a field of the right type for each of its `Own` values. */
export type FieldTable<T extends Types, Own> = { [Key in keyof Own]-?: Field<T, NonNullable<Own[Key]>> };

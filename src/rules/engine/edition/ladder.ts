/** The rows by which an edition says how its NPCs are made weaker and stronger. */

import type { Aspect } from '../ladder/stored.ts';

/** What the opposition does in a chase. */
export type Role = 'pursuing' | 'fleeing' | 'racing';

/** A value on the way up or down: a number, or one that follows from the cast's own and from the party's best. */
export type Stop = number | ((cast: number, party: number) => number);

export function valueAt(stop: Stop, cast: number, party: number): number {
  return typeof stop === 'number' ? stop : stop(cast, party);
}

export const asCast: Stop = (cast) => cast;
export const plus =
  (amount: number): Stop =>
  (cast) =>
    cast + amount;
export const partyPlus =
  (amount: number): Stop =>
  (_, party) =>
    party + amount;
export const partyTimes =
  (factor: number): Stop =>
  (_, party) =>
    party * factor;

/** One field that the ladder moves. */
export interface Lever<Key extends string = string> {
  key: Key;
  aspect: Aspect;
  /**
   * The value so many rungs below or above 0, with a straight line from each stop to the next. A stop that would lead
   * the wrong way is passed over, so that a lower rung is never the stronger in anything.
   */
  weaker?: Readonly<Record<number, Stop>>;
  stronger?: Readonly<Record<number, Stop>>;
  /** The lower value is the stronger, as Handling is in SR3. */
  falls?: boolean;
  /** The values of a field that is no number. A stop is a place in this list. */
  scale?: readonly (string | boolean)[];
  /** A 0 can be raised too. Otherwise it means that they have no such thing. */
  fromZero?: boolean;
  /** Its stops are taken as they are, since it makes up for what another lever takes away all at once. */
  trades?: boolean;
  /** It is moved only where this other field is set, or only where it is not. */
  given?: Key;
  unless?: Key;
}

export type Levers<Key extends string = string> = Readonly<Record<Role, readonly Lever<Key>[]>>;

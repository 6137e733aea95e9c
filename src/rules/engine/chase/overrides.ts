/** An option or a condition stands in for a field until its cascade is over. */

import type { Result } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import { kebab } from '../../words.ts';
import type { Game } from '../edition/edition.ts';
import { fieldOf } from './fields.ts';
import type { Seat, Values } from './model.ts';
import { findSeat } from './roster.ts';

/** Sets fields until the present cascade is over. */
export function override({ edition, chase }: Game, seat: Seat, values: Values): Result<void> {
  for (const [key, value] of Object.entries(values)) {
    const { get, set, tracked } = fieldOf(edition, key);
    if (tracked && !chase.loose) {
      return refuse(`The chase keeps count of ${kebab(key)}, so leave that out. The GM can change it with /chase set.`);
    }
    chase.lent.push({ person: seat.person.id, key, value, was: get(seat, chase) });
    set(seat, value, chase);
  }
}

/** Puts back what was overridden, except where play has changed the value since. */
export function clearOverrides({ edition, chase }: Game): void {
  for (const { person, key, value, was } of chase.lent.reverse()) {
    const seat = findSeat(chase, person);
    const { get, set } = fieldOf(edition, key);
    if (seat && get(seat, chase) === value) set(seat, was, chase);
  }
  chase.lent = [];
}

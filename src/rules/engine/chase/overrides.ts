/** An option or a condition stands in for a field until its cascade is over. */

import { klona } from 'klona/json';
import type { Result } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import { kebab } from '../../words.ts';
import type { Game } from '../edition/edition.ts';
import { fieldOf } from './fields.ts';
import type { Id } from './kinds.ts';
import type { Chase, Queued, Seat, Types, Values } from './model.ts';
import { findSeat } from './roster.ts';

function lend({ edition, chase }: Game, seat: Seat, key: string, value: unknown): void {
  const { get, set } = fieldOf(edition, key);
  chase.lent.push({ person: seat.person.id, key, value, was: get(seat, chase) });
  set(seat, value, chase);
}

/** Sets fields until the present cascade is over. */
export function override(game: Game, seat: Seat, values: Values): Result<void> {
  for (const key in values) {
    if (fieldOf(game.edition, key).tracked && !game.chase.loose) {
      return refuse(`The chase keeps count of ${kebab(key)}, so leave that out. The GM can change it with /chase set.`);
    }
    lend(game, seat, key, values[key]);
  }
}

/** Whether an option or a condition stands in for this field: for this person, or with none given for anyone. */
export function isOverridden<T extends Types>(chase: Chase<T>, key: T['field'], person?: Id): boolean {
  return chase.lent.some((lent) => lent.key === key && (person === undefined || lent.person === person));
}

/** Puts back what was overridden, except where play has changed the value since. Returns what it took off. */
export function clearOverrides({ edition, chase }: Game): NonNullable<Queued['paused']> {
  if (chase.lent.length === 0) return [];
  const cleared: NonNullable<Queued['paused']> = [];
  for (const { person, key, value, was } of chase.lent.reverse()) {
    const seat = findSeat(chase, person);
    const { get, set } = fieldOf(edition, key);
    if (!seat || get(seat, chase) !== value) continue;
    set(seat, was, chase);
    cleared.push({ person, key, value });
  }
  chase.lent = [];
  return cleared.reverse();
}

/** What is done while a prompt is open must meet the seats' own values, and not those of the roll that waits. */
export function pauseOverrides(game: Game): void {
  const [waiting] = game.chase.queue;
  if (waiting && game.chase.lent.length > 0) waiting.paused = clearOverrides(game);
}

export function resumeOverrides(game: Game, item: Queued): void {
  for (const { person, key, value } of item.paused ?? []) {
    const seat = findSeat(game.chase, person);
    if (seat) lend(game, seat, key, value);
  }
  item.paused = undefined;
}

/** A copy in which every seat has its own values, for whatever is to keep them. */
export function withoutOverrides({ edition, chase }: Game): Game {
  const copy = { edition, chase: klona(chase) };
  clearOverrides(copy);
  return copy;
}

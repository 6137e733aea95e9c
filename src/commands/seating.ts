import type { Id, Person, Seat } from '../rules/engine/model.ts';
import { peopleUp } from '../rules/engine/order.ts';
import { openPrompts, type Prompt } from '../rules/engine/prompts.ts';
import { personOfUser, seatById, seatOf } from '../rules/engine/roster.ts';
import { type Result, refuse } from '../rules/refusal.ts';
import type { Table } from './desk.ts';

/** Everyone whom the chase is waiting for. */
export function awaited(table: Table): Person[] {
  return [...openPrompts(table).flatMap(({ who }) => who ?? []), ...peopleUp(table)];
}

/** The seat that a command speaks for: `as`, else the caller's own, else for a GM the NPC that is awaited. */
export function seatFor(table: Table, as: Id | undefined): Result<Seat> {
  const { chase, actor } = table;
  if (as !== undefined) return seatById(chase, as);
  const waiting = awaited(table);
  const person =
    waiting.find(({ user }) => user === actor.user) ??
    personOfUser(chase, actor.user) ??
    chase.people.find(({ user }) => user === actor.user) ??
    waiting.find(({ user }) => actor.gm && user === undefined);
  if (person) return seatOf(chase, person);
  return refuse(actor.gm ? 'Say whose seat with as.' : 'You have no seat in this chase. Take one with /chase join.');
}

/** The prompt that the caller's answer is for: their own, and for a GM then an NPC's or, if `anyones`, a player's. */
export function promptFor(table: Table, as: Id | undefined, anyones: boolean): Prompt | undefined {
  const { chase, actor } = table;
  const prompts = openPrompts(table);
  if (as !== undefined) return prompts.find(({ who }) => who === seatById(chase, as).person);
  const own = prompts.find(({ who }) => who?.user === actor.user);
  if (own || !actor.gm) return own;
  return prompts.find(({ who }) => who?.user === undefined) ?? (anyones ? prompts[0] : undefined);
}

import type { Id, Person, Seat } from '../rules/engine/model.ts';
import { peopleUp } from '../rules/engine/order.ts';
import { openPrompts, type Prompt } from '../rules/engine/prompts.ts';
import { personOfUser, seatById, seatOf } from '../rules/engine/roster.ts';
import { type Result, refuse } from '../rules/refusal.ts';
import type { Table } from './desk.ts';

/** Everyone whom the chase is waiting for. */
function awaited(table: Table): Person[] {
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

/** The prompt that waits for this seat. */
export function promptOf(table: Table, seat: Id): Prompt | undefined {
  return openPrompts(table).find(({ who }) => who === seatById(table.chase, seat).person);
}

/** The caller's own prompt, or for a GM then one that no player has to answer. */
export function ownPrompt(table: Table): Prompt | undefined {
  const { actor } = table;
  const prompts = openPrompts(table);
  const own = prompts.find(({ who }) => who?.user === actor.user);
  return own ?? prompts.find(({ who }) => actor.gm && who?.user === undefined);
}

/** The prompt that an answer is for: that of `as`, else the caller's own, else for a GM anyone's. */
export function promptFor(table: Table, as?: Id): Prompt | undefined {
  if (as !== undefined) return promptOf(table, as);
  return ownPrompt(table) ?? (table.actor.gm ? openPrompts(table)[0] : undefined);
}

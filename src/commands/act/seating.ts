import type { Id } from '../../rules/engine/chase/kinds.ts';
import type { Person, Seat } from '../../rules/engine/chase/model.ts';
import { personOfUser, seatById, seatOf } from '../../rules/engine/chase/roster.ts';
import { peopleUp } from '../../rules/engine/play/initiative.ts';
import { openPrompts, type Prompt } from '../../rules/engine/play/prompts.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import type { ChaseContext } from '../core/context.ts';

/** Everyone whom the chase is waiting for. */
function awaited(context: ChaseContext): Person[] {
  return [...openPrompts(context).flatMap(({ who }) => who ?? []), ...peopleUp(context)];
}

/**
 * The seat that a command speaks for: `as`, else the caller's own, else for a GM the NPC that is awaited. With
 * `awaitedFirst`, that NPC comes before a seat of their own that is not awaited.
 */
export function seatFor(context: ChaseContext, as: Id | undefined, awaitedFirst = false): Result<Seat> {
  const { chase, actor } = context;
  if (as !== undefined) return seatById(chase, as);
  const waiting = awaited(context);
  const npc = waiting.find(({ user }) => actor.gm && user === undefined);
  const own = personOfUser(chase, actor.user) ?? chase.people.find(({ user }) => user === actor.user);
  const person = waiting.find(({ user }) => user === actor.user) ?? (awaitedFirst ? (npc ?? own) : (own ?? npc));
  if (person) return seatOf(chase, person);
  return refuse(actor.gm ? 'Say whose seat with as.' : 'You have no seat in this chase. Take one with /chase join.');
}

/** The prompt that waits for this seat. */
export function promptOf(context: ChaseContext, seat: Id): Prompt | undefined {
  return openPrompts(context).find(({ who }) => who === seatById(context.chase, seat).person);
}

/** The caller's own prompt, or for a GM then one that no player has to answer. */
export function ownPrompt(context: ChaseContext): Prompt | undefined {
  const { actor } = context;
  const prompts = openPrompts(context);
  const own = prompts.find(({ who, forGm }) => who?.user === actor.user && !forGm);
  return own ?? prompts.find(({ who, forGm }) => actor.gm && (forGm || who?.user === undefined));
}

/** The prompt that an answer is for: that of `as`, else the caller's own, else for a GM anyone's. */
export function promptFor(context: ChaseContext, as?: Id): Prompt | undefined {
  if (as !== undefined) return promptOf(context, as);
  return ownPrompt(context) ?? (context.actor.gm ? openPrompts(context)[0] : undefined);
}

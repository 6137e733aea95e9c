/** What an input was, for the log and for undo. */

import { audienceOf } from '../chase/audience.ts';
import type { Audience, ChaseEvent } from '../chase/events.ts';
import type { CommonFactOf, Summary } from '../chase/facts.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase } from '../chase/model.ts';
import type { Game } from '../edition/edition.ts';
import type { Actor, Input } from './inputs.ts';
import { openPrompts } from './prompts.ts';

type Parts = Omit<CommonFactOf<'input'>, 'kind'>;

function partsOf(before: Chase, after: Chase, input: Input): Parts {
  const idsIn = (seats: readonly { id?: Id | undefined }[]): Id[] => seats.flatMap(({ id }) => id ?? []);
  const isNew = (id: Id): boolean => id > before.lastId;
  switch (input.kind) {
    case 'enter':
      return {
        input: input.reserve ? 'reserve' : 'add',
        seats: idsIn([...after.vehicles, ...after.reserve]).filter(isNew),
      };
    case 'discard':
      return { input: 'discard', seats: idsIn(before.reserve.filter(({ name }) => name === input.name)) };
    case 'ride':
      return { input: 'ride', seats: [input.vehicle] };
    case 'leave':
    case 'orders':
    case 'hold':
    case 'withdraw':
      return { input: input.kind, seats: [input.seat] };
    case 'remove':
    case 'damage':
    case 'modifier':
      return { input: input.kind, seats: [input.target].flat() };
    case 'effect':
    case 'end-effect':
      return { input: 'effect', seats: input.targets };
    case 'gm':
      return { input: input.remove ? 'dismiss' : 'appoint', user: input.user };
    case 'set':
    case 'set-reserve':
    case 'set-chase':
      return { input: 'set', what: input.key };
    case 'next':
      return { input: 'next', turn: before.turn };
    case 'act':
      // While a prompt is open, an action can only be its answer, which may be sealed.
      if (before.queue.length > 0) return { input: 'answer', seats: [input.seat] };
      return { input: 'act', what: input.move.action, seats: [input.seat] };
    default:
      return { input: input.kind };
  }
}

export function summarize(before: Chase, after: Chase, input: Input): Summary {
  return { kind: 'input', ...partsOf(before, after, input) };
}

/** Who may know that this input was made at all. */
export function audienceOfInput(game: Game, actor: Actor, input: Input, events: readonly ChaseEvent[]): Audience {
  if (input.kind === 'answer') return openPrompts(game).find(({ id }) => id === input.prompt)?.audience;
  if (input.kind === 'act') return audienceOf(game, { secret: input.secret ? actor.user : undefined }, input.seat);
  const unseen = events.length > 0 && events.every(({ audience }) => audience);
  return unseen ? [...new Set([actor.user, ...events.flatMap(({ audience = [] }) => audience)])] : undefined;
}

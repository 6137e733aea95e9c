import type { Id } from '../../rules/engine/chase/model.ts';
import { findPerson, findVehicle } from '../../rules/engine/chase/roster.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import type { Input } from '../../rules/engine/play/inputs.ts';
import { kebab, list } from '../../rules/words.ts';

/** An input in a few words, for the log and for undo. It holds no option, so it gives away no secret or sealed choice. */
export function summarize({ chase }: Game, input: Input): string {
  const name = (id: Id): string => (findVehicle(chase, id) ?? findPerson(chase, id))?.name ?? 'someone';
  switch (input.kind) {
    case 'enter':
      return `${input.reserve ? 'reserve' : 'add'} ${list([...new Set(input.entries.map((entry) => entry.name))])}`;
    case 'reveal':
      return 'reveal NPCs';
    case 'discard':
      return `remove ${input.name} from the reserve`;
    case 'ride':
      return `a passenger for ${name(input.vehicle)}`;
    case 'leave':
      return `${name(input.seat)} leaves`;
    case 'remove':
      return `remove ${name(input.target)}`;
    case 'gm':
      return `${input.remove ? 'dismiss' : 'appoint'} ${input.name} as GM`;
    case 'set':
    case 'set-chase':
      return `set ${kebab(input.key)}`;
    case 'orders':
      return `orders for ${name(input.seat)}`;
    case 'damage':
    case 'modifier':
      return `${input.kind} for ${name(input.target)}`;
    case 'next-terrain':
      return 'terrain for the next turn';
    case 'next':
      return chase.phase === 'lobby' ? 'Begin' : `Next turn, after turn ${chase.turn}`;
    case 'skip':
      return 'skip';
    case 'act':
      // While a prompt is open, an action can only be its answer.
      if (chase.queue.length > 0) return `an answer by ${name(input.seat)}`;
      return `${input.secret ? 'a secret action' : input.move.action} by ${name(input.seat)}`;
    case 'answer':
      return 'an answer to a prompt';
  }
}

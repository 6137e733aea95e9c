import type { Dice } from '../../dice/dice.ts';
import type { ChaseEvent } from '../chase/events.ts';
import type { Id, Queued, Step, Values } from '../chase/model.ts';
import type { Game } from '../edition/edition.ts';

/** What a person has said about their own next roll. */
export interface Declared {
  person: Id;
  /** `pool`, `rolled`, `modifier` and the edition's other roll options. */
  options: Values;
}

/** One input being played out. The chase is a private copy, changed in place and thrown away on a refusal. */
export interface Run extends Game {
  dice: Dice;
  events: ChaseEvent[];
  declared?: Declared | undefined;
  /** Nobody is at the table, so every prompt takes its default and no roll is told of. */
  unattended?: boolean;
}

/** What the steps of one cascade hand down to each other. */
export type StepContext = Pick<Queued, 'secret' | 'secretSeat' | 'automatic'>;

/** Puts steps ahead of everything that is waiting. */
export function enqueue({ chase }: Game, steps: readonly Step[], origin: StepContext = {}): void {
  const { secret, secretSeat, automatic } = origin;
  chase.queue.unshift(
    ...steps.map((step) => ({ id: ++chase.lastId, step, answers: [], secret, secretSeat, automatic })),
  );
}

export function say(run: Run, text: string, { secret, automatic }: StepContext = {}): void {
  run.events.push({ kind: 'note', text, secret, weight: automatic ? 'brief' : undefined });
}

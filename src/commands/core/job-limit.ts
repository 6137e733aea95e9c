/** Keeps slow work, such as a log or an erasure, from piling up: a few at once, and one for each user. */

import pLimit, { type LimitFunction } from 'p-limit';
import type { Result } from '../../rules/refusal.ts';
import { refuse } from '../../rules/refusal.ts';

export class JobLimit {
  readonly #what: string;
  readonly #mostInHand: number;
  readonly #inTurn: LimitFunction;
  readonly #users = new Set<string>();

  /** `what` is one such job, as in "Your forecast". */
  constructor(what: string, { atOnce, inHand }: Record<'atOnce' | 'inHand', number>) {
    this.#what = what;
    this.#mostInHand = inHand;
    this.#inTurn = pLimit(atOnce);
  }

  /** Refuses at once, or else runs the work in its turn. */
  start<T>(user: string, work: () => Promise<T>): Result<Promise<T>> {
    if (this.#users.has(user)) return refuse(`Your last ${this.#what} is still under way. Give it a few seconds.`);
    if (this.#users.size >= this.#mostInHand)
      return refuse(`Too many ${this.#what}s are waiting. Try again in half a minute.`);
    this.#users.add(user);
    return this.#inTurn(work).finally(() => this.#users.delete(user));
  }
}

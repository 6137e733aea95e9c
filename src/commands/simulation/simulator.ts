import type { Batch, Tally } from '../../rules/engine/odds/forecast.ts';

/** One forecast or fit: what it may use, and what it has used. */
export class Effort {
  /** A table is waiting for it, so it goes ahead of what is not urgent. */
  readonly urgent: boolean;
  runs = 0;
  /** Nobody wants its result any more. */
  isAbandoned = false;
  #msLeft: number;

  /** Only the time in which its own runs are played counts toward `budgetMs`, and no wait for a thread. */
  constructor({ budgetMs, urgent = false }: { budgetMs: number; urgent?: boolean }) {
    this.#msLeft = budgetMs;
    this.urgent = urgent;
  }

  get isSpent(): boolean {
    return this.isAbandoned || this.#msLeft <= 0;
  }

  count(runs: number, ms: number): void {
    this.runs += runs;
    this.#msLeft -= ms;
  }

  abandon(): void {
    this.isAbandoned = true;
  }
}

/** Plays unattended chases, away from the channels' inputs. */
export interface Simulator {
  /** A tally for each batch. Once the effort is spent, they hold only the runs that there was time for. */
  play(batches: readonly Batch[], effort: Effort): Promise<Tally[]>;
}

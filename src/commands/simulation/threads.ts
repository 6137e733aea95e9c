/** Spreads runs over the cores. Threads start when they are needed, stay warm for a while, and then go. */

import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Piscina } from 'piscina';
import { inPackage } from '../../in-package.ts';
import { addTallies, type Batch, type Tally } from '../../rules/engine/odds/forecast.ts';
import type { Effort, Simulator } from './simulator.ts';
import type { Slice } from './worker.ts';

/** A thread loads built JavaScript, even when the rest runs from its TypeScript. As one bundle it loads twice as fast. */
const WORKER = inPackage('dist/commands/simulation/worker.js');
/** Each holds a copy of the rules, so more would cost more memory than the time is worth. */
const MOST_THREADS = 4;
/** In a container with a limit on memory: what is left to the rest of the bot, and what a thread is reckoned at. */
const MEGABYTES = { bot: 200, thread: 60 };
/** Long enough for a GM who is tuning a lobby to find them warm. */
const KEEP_WARM_MS = 60_000;
/** A run's garbage dies young, so a small nursery costs little time and saves memory. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 128 };
/** No run takes nearly so long, so the thread is stuck and is ended. */
const STUCK_AFTER_MS = 30_000;
/** The least that a thread is sent at a time, in seeds and of its part of a batch. Less is not worth sending the chase. */
const LEAST_SHARE = { seeds: 5, ofItsPart: 1 / 8 };

export interface ThreadOptions {
  onError(error: unknown): void;
  threads?: number;
  keepWarmMs?: number;
  worker?: URL;
}

/** A batch with the seeds that nobody is playing yet, and what has come of the others. */
interface InHand {
  batch: Batch;
  seeds: string[];
  tally: Tally;
}

/** `limitBytes` is 0 where memory has no limit. */
export function threadsFor(cores: number, limitBytes: number): number {
  const room = limitBytes ? Math.floor((limitBytes / 2 ** 20 - MEGABYTES.bot) / MEGABYTES.thread) : cores;
  return Math.max(1, Math.min(MOST_THREADS, cores, room));
}

export class Threads implements Simulator {
  readonly #options: Required<ThreadOptions>;
  readonly #inTurn: LimitFunction;
  readonly #urgent = new Set<Promise<unknown>>();
  #pool: Promise<Piscina<Batch, Slice>> | undefined;
  #closed = false;

  constructor(options: ThreadOptions) {
    const threads = threadsFor(availableParallelism(), process.constrainedMemory());
    this.#options = { threads, keepWarmMs: KEEP_WARM_MS, worker: WORKER, ...options };
    this.#inTurn = pLimit(this.#options.threads);
  }

  async play(batches: readonly Batch[], effort: Effort): Promise<Tally[]> {
    const all = batches.map((batch) => ({ batch, seeds: [...batch.seeds], tally: addTallies() }));
    const lanes = Promise.all(Array.from({ length: this.#options.threads }, () => this.#lane(all, effort)));
    if (effort.urgent) this.#urgent.add(lanes);
    try {
      await lanes;
    } catch (error) {
      // The other threads need not go on.
      all.length = 0;
      throw error;
    } finally {
      this.#urgent.delete(lanes);
    }
    return all.map(({ tally }) => tally);
  }

  /** How many are running. */
  async size(): Promise<number> {
    return (await this.#pool)?.threads.length ?? 0;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#pool)?.destroy();
  }

  /** Keeps one thread busy. Its shares shrink toward the end, so that the threads finish together. */
  async #lane(all: readonly InHand[], effort: Effort): Promise<void> {
    const { threads } = this.#options;
    for (;;) {
      while (!effort.urgent && this.#urgent.size > 0) await Promise.allSettled(this.#urgent);
      const next = all.find(({ seeds }) => seeds.length > 0);
      if (!next || effort.isSpent) return;
      const left = all.reduce((sum, { seeds }) => sum + seeds.length, 0);
      const least = Math.max(LEAST_SHARE.seeds, (LEAST_SHARE.ofItsPart * next.batch.seeds.length) / threads);
      const seeds = next.seeds.splice(0, Math.ceil(Math.max(least, left / (2 * threads - 1))));
      const slice = { ...next.batch, seeds };
      // A thread that has died is replaced, so one more try may do.
      const { tally, ms } = await this.#inTurn(() => this.#run(slice).catch(() => this.#run(slice)));
      next.seeds.unshift(...seeds.slice(tally.runs));
      next.tally = addTallies(next.tally, tally);
      effort.count(tally.runs, ms / threads);
    }
  }

  async #run(batch: Batch): Promise<Slice> {
    if (this.#closed) throw new Error('The threads have been closed');
    this.#pool ??= this.#open();
    try {
      // Named here and not for the pool, a file that cannot be loaded fails the task at once.
      const filename = this.#options.worker.href;
      return await (await this.#pool).run(batch, { filename, signal: AbortSignal.timeout(STUCK_AFTER_MS) });
    } catch (error) {
      if (!this.#closed) this.#options.onError(error);
      throw error;
    }
  }

  async #open(): Promise<Piscina<Batch, Slice>> {
    const { threads, keepWarmMs, onError } = this.#options;
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Batch, Slice>({
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: keepWarmMs,
      resourceLimits: RESOURCE_LIMITS,
      recordTiming: false,
    });
    return pool.on('error', onError);
  }
}

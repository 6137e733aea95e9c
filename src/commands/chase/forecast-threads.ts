/** Runs forecasts on other threads, a few at a time, so that they hold up no channel. */

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Tally } from '../../rules/engine/odds/forecast.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { JobLimit } from '../core/job-limit.ts';
import type { Job } from './forecast-worker.ts';

/** A thread loads built JavaScript, even when the rest runs from its TypeScript. */
const WORKER = new URL('../../../dist/commands/chase/forecast-worker.js', import.meta.url);
const BUDGET_MS = 5000;
/** A run's garbage dies young, so a small nursery costs little time and saves memory. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 128 };
/** One core is left to the rest of the bot. */
const AT_ONCE = Math.min(4, Math.max(1, availableParallelism() - 1));

export interface Forecasting {
  /** The runs so far. */
  tally(): Tally | undefined;
  /** Settles when all the runs are played or the time is up. */
  done: Promise<void>;
}

const forecasts = new JobLimit('forecast', { atOnce: AT_ONCE, inHand: 8 * AT_ONCE });

async function work(job: Job, report: (tally: Tally) => void): Promise<void> {
  const worker = new Worker(WORKER, { workerData: job, resourceLimits: RESOURCE_LIMITS }).on('message', report);
  const timer = setTimeout(() => void worker.terminate(), BUDGET_MS);
  await once(worker, 'exit').finally(() => clearTimeout(timer));
}

export function startForecast(user: string, job: Job): Result<Forecasting> {
  let latest: Tally | undefined;
  const done = forecasts.start(user, () =>
    work(job, (tally) => {
      latest = tally;
    }),
  );
  return refused(done) ? done : { tally: () => latest, done };
}

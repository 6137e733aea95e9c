import type { Logger } from 'pino';

/** Work that goes on in the background, kept track of so that the bot can finish it before it stops. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** A failure is logged, so the promise that it gives never rejects. */
  run(what: string, work: Promise<unknown>): Promise<void> {
    const task = work
      .catch((error: unknown) => this.#log.error({ error }, `Failed: ${what}`))
      .then(() => void this.#running.delete(task));
    this.#running.add(task);
    return task;
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}

import { SnowflakeUtil } from 'discord.js';
import type { Logger } from 'pino';
import { patienceNotice, takeDefaults } from '../../commands/chase/patience.ts';
import { type Deps, WHEELMAN } from '../../commands/core/request.ts';
import type { Owns } from '../../state/tables.ts';
import type { Due } from '../../state/waits.ts';
import type { Message } from '../../views/message.ts';
import type { Tasks } from '../tasks.ts';
import type { Api } from './api.ts';
import type { Outbox } from './outbox.ts';
import type { Redelivery } from './redelivery.ts';

const CHECK_EVERY_MS = 5000;

export interface PatienceParts {
  deps: Deps;
  api: Api;
  outbox: Outbox;
  redelivery: Redelivery;
  tasks: Tasks;
  log: Logger;
  owns: Owns;
}

const newId = (): string => `${SnowflakeUtil.generate()}`;

/** Reminds those whom a chase has waited for, and then takes their defaults. Each happens only once the channel is told. */
export class Patience {
  readonly #parts: PatienceParts;
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void> | undefined;
  #stopped = false;

  constructor(parts: PatienceParts) {
    this.#parts = parts;
  }

  /** Nobody can act while the connection to Discord is down, so nothing is checked unless `isConnected`. */
  start(isConnected: () => boolean): void {
    this.#timer = setInterval(() => {
      if (isConnected() && !this.#checking) void this.check();
    }, CHECK_EVERY_MS).unref();
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
  }

  /** Sees to all that is due by now, after any check that is under way. */
  check(): Promise<void> {
    const work = Promise.resolve(this.#checking).then(() => this.#checkAll());
    const checking = this.#parts.tasks.run('checking patience', work).then(() => {
      if (this.#checking === checking) this.#checking = undefined;
    });
    this.#checking = checking;
    return checking;
  }

  async #checkAll(): Promise<void> {
    const { deps, owns, tasks } = this.#parts;
    for (const due of await deps.store.waits.due(owns)) {
      if (!this.#stopped) await tasks.run('taking a default', this.#settle(due));
    }
  }

  async #settle(due: Due): Promise<void> {
    const { deps, redelivery } = this.#parts;
    const { waits } = deps.store;
    const claim = await waits.claim(due);
    if (!claim) return;
    const notice = await patienceNotice(deps.store, claim);
    if (!notice) return waits.drop(claim);
    if (!(await this.#post(claim.channelId, notice))) return;
    if (!claim.timeIsUp) return waits.reminded(claim);
    const id = newId();
    try {
      if (!(await takeDefaults(deps, id, claim))) await waits.drop(claim);
    } finally {
      // A commit that seems to fail may have counted. What is not in the log is not posted.
      redelivery.add([{ id, channelId: claim.channelId, userId: WHEELMAN.userId }]);
    }
  }

  async #post(channelId: string, message: Message): Promise<boolean> {
    const { api, outbox, log } = this.#parts;
    const nonce = newId();
    const send = (): Promise<string> => api.postInChannel(channelId, message, nonce);
    try {
      await Promise.all(outbox.add({ channelId, posts: [{ message }], send }).map(({ messageId }) => messageId));
      return true;
    } catch (error) {
      log.debug({ error, channelId }, 'Patience is paused, as the bot cannot post');
      return false;
    }
  }
}

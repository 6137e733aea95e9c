import type { Logger } from 'pino';
import type { BoardEdit } from '../../commands/core/request.ts';
import type { Store } from '../../state/store.ts';
import type { Tasks } from '../tasks.ts';
import type { Api, InteractionRef } from './api.ts';

/** Edits that follow each other this closely are sent as one. */
const COALESCE_MS = 100;
/** A minute short of the life of an interaction token. */
const TOKEN_MS = 14 * 60_000;

interface Recent {
  messageId: Promise<string | undefined>;
  /** The interaction that posted it, if one did. */
  origin: InteractionRef | undefined;
  expiry: NodeJS.Timeout;
}

interface Wanted {
  edit: BoardEdit;
  channelId: string;
  /** Resolves when the newest input's reply is out: with its interaction, if that can post the board again. */
  replied: Promise<InteractionRef | undefined>;
}

/** Keeps each chase's board up to date, after the replies and never in their way. */
export class BoardUpdates {
  readonly #recent = new Map<string, Recent>();
  readonly #wanted = new Map<string, Wanted>();
  readonly #editing = new Set<string>();
  readonly #sleepers = new Set<() => void>();
  #hurrying = 0;
  readonly #api: Api;
  readonly #store: Store;
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(api: Api, store: Store, tasks: Tasks, log: Logger) {
    this.#api = api;
    this.#store = store;
    this.#tasks = tasks;
    this.#log = log;
  }

  /** A new board is on its way. Edits wait for its id, and those meant for the old one are dropped. */
  posting(chaseId: string, sending: Promise<string | undefined>, origin: InteractionRef | undefined): void {
    this.#wanted.delete(chaseId);
    clearTimeout(this.#recent.get(chaseId)?.expiry);
    const messageId = sending.catch(() => undefined);
    const recent = { messageId, origin, expiry: setTimeout(() => this.#recent.delete(chaseId), TOKEN_MS).unref() };
    this.#recent.set(chaseId, recent);
    const note = async (id: string | undefined): Promise<void> => {
      if (this.#recent.get(chaseId) === recent) await this.#store.chases.setBoard(chaseId, id);
    };
    this.#tasks.run('noting the board', messageId.then(note));
  }

  /** Call it in the order of the inputs: the last one stands. */
  refresh(wanted: Wanted): void {
    const { chaseId } = wanted.edit;
    this.#wanted.set(chaseId, wanted);
    if (this.#editing.has(chaseId)) return;
    this.#editing.add(chaseId);
    this.#tasks.run('updating the board', this.#keepEditing(chaseId));
  }

  /** Sends waiting edits at once, until `work` is done. */
  async hurry(work: () => Promise<void>): Promise<void> {
    this.#hurrying++;
    for (const wake of this.#sleepers) wake();
    await work();
    this.#hurrying--;
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, this.#hurrying > 0 ? 0 : COALESCE_MS);
      this.#sleepers.add(wake);
    });
  }

  async #keepEditing(chaseId: string): Promise<void> {
    try {
      while (this.#wanted.has(chaseId)) {
        await this.#pause();
        const wanted = this.#wanted.get(chaseId);
        this.#wanted.delete(chaseId);
        if (wanted) await this.#edit(wanted);
      }
    } finally {
      this.#editing.delete(chaseId);
    }
  }

  async #edit({ edit, channelId, replied }: Wanted): Promise<void> {
    const recent = this.#recent.get(edit.chaseId);
    const origin = await replied;
    const messageId = recent ? await recent.messageId : edit.messageId;
    try {
      if (messageId) return await this.#api.editEmbeds(channelId, messageId, edit.edited(), recent?.origin);
    } catch (error) {
      this.#log.info({ error }, 'The board could not be edited, so it is posted again');
    }
    if (!origin || this.#recent.get(edit.chaseId) !== recent || this.#wanted.has(edit.chaseId)) return;
    const sending = this.#api
      .prepare({ message: { ...edit.again(), pings: [] } })
      .then((payload) => this.#api.followUp(origin, payload));
    this.posting(edit.chaseId, sending, origin);
    await sending;
  }
}

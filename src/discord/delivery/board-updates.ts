import type { Logger } from 'pino';
import type { BoardEdit, Reply } from '../../commands/core/request.ts';
import type { Store } from '../../state/store.ts';
import { type Message, unpinged } from '../../views/message.ts';
import type { Tasks } from '../tasks.ts';
import type { Api, InteractionRef } from './api.ts';
import { LastCalls } from './last-calls.ts';
import type { Outbox, Sending } from './outbox.ts';
import { type Payload, textOf } from './payloads.ts';

/** Edits that follow each other this closely are sent as one. */
const COALESCE_MS = 100;
/** A minute short of the life of an interaction token. */
const TOKEN_MS = 14 * 60_000;
const UNDONE: Payload = {
  body: { ...textOf({ message: { content: 'This turn was undone.' } }).body, attachments: [] },
};

interface Recent {
  messageId: Promise<string | undefined>;
  /** The interaction that posted it, if one did. */
  origin: InteractionRef | undefined;
  expiry: NodeJS.Timeout;
}

interface Wanted {
  edit: BoardEdit;
  channelId: string;
  inputId: string;
  /** Resolves when the newest input's reply is out: with its interaction, if that can post the board again. */
  replied: Promise<InteractionRef | undefined>;
}

/** An edit keeps the board's picture, and its content unless the message has one. */
function editOf(message: Message): Payload {
  return { body: { ...textOf({ message }).body, content: message.content } };
}

/** Keeps each chase's board up to date, after the replies and never in their way. */
export class BoardUpdates {
  readonly #recent = new Map<string, Recent>();
  readonly #wanted = new Map<string, Wanted>();
  readonly #editing = new Map<string, Promise<void>>();
  readonly #sleepers = new Set<() => void>();
  #hurrying = 0;
  readonly #calls: LastCalls;
  readonly #api: Api;
  readonly #outbox: Outbox;
  readonly #store: Store;
  readonly #tasks: Tasks;
  readonly #log: Logger;

  constructor(api: Api, outbox: Outbox, store: Store, tasks: Tasks, log: Logger) {
    this.#calls = new LastCalls(api, TOKEN_MS);
    this.#api = api;
    this.#outbox = outbox;
    this.#store = store;
    this.#tasks = tasks;
    this.#log = log;
  }

  /** Call it with whatever has just been put in the outbox. `origin` is the interaction that will post it. */
  track(sendings: readonly Sending[], origin: InteractionRef | undefined): void {
    for (const { post, messageId } of sendings) if (post.boardOf) this.#posting(post.boardOf, messageId, origin);
    for (const sending of sendings) this.#calls.track(sending, origin);
  }

  /** Takes the buttons off the ping that an undone input ended with. */
  withdrawCall(channelId: string, chaseId: string): void {
    const failed = (error: unknown): void => this.#log.info({ error }, 'An undone ping could not be edited');
    this.#tasks.run('withdrawing a ping', this.#calls.withdraw(channelId, chaseId).catch(failed));
  }

  /** Replaces the board of an undone turn with one line. Call it before the board that follows is tracked. */
  retire(channelId: string, { chaseId, messageId: storedId }: NonNullable<Reply['retire']>): void {
    const [recent, editing] = [this.#recent.get(chaseId), this.#editing.get(chaseId)];
    const replace = async (): Promise<void> => {
      await editing;
      const messageId = recent ? await recent.messageId : storedId;
      if (messageId) await this.#api.editInChannel(channelId, messageId, UNDONE, recent?.origin);
    };
    const failed = (error: unknown): void => this.#log.info({ error }, 'An undone board could not be edited');
    this.#tasks.run('retiring a board', replace().catch(failed));
  }

  /** A new board is on its way. Edits wait for its id, and those meant for the old one are dropped. */
  #posting(chaseId: string, sending: Promise<string | undefined>, origin: InteractionRef | undefined): void {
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
    this.#editing.set(chaseId, this.#tasks.run('updating the board', this.#keepEditing(chaseId)));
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
    while (this.#wanted.has(chaseId)) {
      await this.#pause();
      const wanted = this.#wanted.get(chaseId);
      this.#wanted.delete(chaseId);
      if (wanted) await this.#tasks.run('updating the board', this.#edit(wanted));
    }
    this.#editing.delete(chaseId);
  }

  async #edit(wanted: Wanted): Promise<void> {
    const { edit, channelId, replied } = wanted;
    const recent = this.#recent.get(edit.chaseId);
    const origin = await replied;
    const messageId = recent ? await recent.messageId : edit.messageId;
    try {
      if (messageId) return await this.#api.editInChannel(channelId, messageId, editOf(edit.edited()), recent?.origin);
    } catch (error) {
      this.#log.info({ error }, 'The board could not be edited, so it is posted again');
    }
    if (!origin) return;
    const [sending] = await this.#store.inOrder(channelId, () => this.#postAgain(wanted, recent, origin));
    await sending?.messageId;
  }

  /** The new board says who is awaited, so it goes up only if nothing has happened since its input. */
  async #postAgain(
    { edit, channelId, inputId }: Wanted,
    was: Recent | undefined,
    origin: InteractionRef,
  ): Promise<Sending[]> {
    const { log } = this.#store;
    const entry = await log.entry(inputId);
    if ((entry && !(await log.isLatest(entry))) || this.#recent.get(edit.chaseId) !== was) return [];
    const posts = [{ message: unpinged(edit.again()), boardOf: edit.chaseId }];
    const sendings = this.#outbox.add({ channelId, posts, send: (post) => this.#api.followUp(origin, post) });
    this.track(sendings, origin);
    return sendings;
  }
}

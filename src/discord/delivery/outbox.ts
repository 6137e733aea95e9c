import { setTimeout as sleep } from 'node:timers/promises';
import { type Retelling, retelling } from '../../commands/core/recovery.ts';
import type { Post } from '../../commands/core/request.ts';
import type { Store } from '../../state/store.ts';
import { isEmpty } from '../../views/message.ts';
import { LONGEST_WAIT_MS } from './api.ts';
import { rateLimitMs } from './errors.ts';
import { nextPost, type Waiting } from './merging.ts';
import { hasFiles } from './payloads.ts';

/** What has waited this long fails at the next rate limit, so that no flood keeps a channel behind for good. */
const PATIENCE_MS = 60_000;

/** The public posts of one input, and the way to send them. */
export interface Batch {
  channelId: string;
  posts: readonly Post[];
  /** Gives the message's id. `index` counts the batch's own posts. */
  send(post: Post, index: number): Promise<string | undefined>;
  /** Without this, the posts go out as they are. */
  merging?:
    | undefined
    | {
        /** The input's id in the log, if it is stored. */
        entryId: string | undefined;
        isAcknowledged(): boolean;
      };
}

export interface Sending {
  post: Post;
  /** Resolves once what the post had to say is in the channel: with its id, if it is a message of its own. */
  messageId: Promise<string | undefined>;
}

interface Slot {
  post: Post;
  resolve(messageId: string | undefined): void;
  reject(error: unknown): void;
}

interface Queued extends Batch {
  /** The posts that are not out yet. */
  slots: Slot[];
  since: number;
  retelling?: Promise<Retelling | undefined>;
}

function waitingOf({ posts, slots, merging }: Queued, retelling?: Retelling): Waiting {
  return {
    retelling,
    posts: slots.map(({ post }) => post),
    begun: slots.length < posts.length,
    alone: !merging,
    acknowledged: merging?.isAcknowledged() ?? false,
  };
}

/** Sends each channel's public messages one at a time, in the order in which they were added. */
export class Outbox {
  readonly #queues = new Map<string, Queued[]>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** In a channel where nothing waits, the first request is made at once. If a post fails, so do those after it. */
  add({ channelId, posts, send, merging }: Batch): Sending[] {
    const slots: Slot[] = [];
    const sendings = posts.map((post) => {
      const messageId = new Promise<string | undefined>((resolve, reject) => slots.push({ post, resolve, reject }));
      messageId.catch(() => undefined);
      return { post, messageId };
    });
    if (slots.length === 0) return [];
    const queue = this.#queues.get(channelId) ?? [];
    queue.push({ channelId, posts, send, merging, slots, since: performance.now() });
    if (!this.#queues.has(channelId)) void this.#drain(channelId, queue);
    return sendings;
  }

  async #drain(channelId: string, queue: Queued[]): Promise<void> {
    this.#queues.set(channelId, queue);
    while (queue.length > 0) {
      await this.#sendNext(queue);
      while (queue[0]?.slots.length === 0) queue.shift();
    }
    this.#queues.delete(channelId);
  }

  /** The log is read only when there is something to merge with. If it cannot be read, nothing is merged. */
  async #waiting(queued: Queued): Promise<Waiting> {
    const { merging } = queued;
    if (merging?.entryId) queued.retelling ??= retelling(this.#store, merging.entryId).catch(() => undefined);
    return waitingOf(queued, await queued.retelling);
  }

  async #sendNext(queue: readonly Queued[]): Promise<void> {
    const { post, merged, carries } = nextPost(
      queue.length > 1 ? await Promise.all(queue.map((one) => this.#waiting(one))) : queue.map((one) => waitingOf(one)),
    );
    const covered = queue.slice(0, merged + Number(carries));
    const sender = covered.at(-1);
    if (!sender) return;
    try {
      const isVoid = !carries && isEmpty(post.message) && !hasFiles(post.message);
      const id = isVoid ? undefined : await sender.send(post, sender.posts.length - sender.slots.length);
      for (const { slots } of queue.slice(0, merged)) for (const slot of slots.splice(0)) slot.resolve(undefined);
      if (carries) sender.slots.shift()?.resolve(id);
    } catch (error) {
      const wait = rateLimitMs(error) ?? Number.POSITIVE_INFINITY;
      const isPatient = covered.every(({ since }) => performance.now() - since < PATIENCE_MS);
      if (wait <= LONGEST_WAIT_MS && isPatient) await sleep(wait);
      else for (const { slots } of covered) for (const slot of slots.splice(0)) slot.reject(error);
    }
  }
}

import type { Logger } from 'pino';
import { FAILURES } from '../../commands/core/recovery.ts';
import { FAILED, type Handled, type Request } from '../../commands/core/request.ts';
import type { Store } from '../../state/store.ts';
import type { Message } from '../../views/message.ts';
import type { Api, InteractionRef } from './api.ts';
import type { BoardUpdates } from './board-updates.ts';
import { mayHaveArrived } from './errors.ts';
import type { Outbox, Sending } from './outbox.ts';
import type { Redelivery } from './redelivery.ts';
import type { Responder } from './responder.ts';

/** How far a reply has got. */
interface Progress {
  /** How many of the channel's messages are out, with their files. */
  sent: number;
  /** Whether all of them are. */
  channel: boolean;
  /** Whether the private messages are out. */
  author: boolean;
  error?: unknown;
}

export interface DeliveryParts {
  api: Api;
  outbox: Outbox;
  boards: BoardUpdates;
  redelivery: Redelivery;
  store: Store;
  log: Logger;
}

/** Sends replies. What is stored and does not get through is handed to `Redelivery`. */
export class Delivery {
  readonly #parts: DeliveryParts;

  constructor(parts: DeliveryParts) {
    this.#parts = parts;
  }

  /** Answers in the callback itself, unless the reply has to wait. It gives the origin, if that can post more. */
  async answer(
    responder: Responder,
    { channelId, userId }: Request,
    coming: Promise<Handled | undefined>,
  ): Promise<InteractionRef | undefined> {
    const { boards, redelivery, store, log } = this.#parts;
    const { origin } = responder;
    const reply = await coming;
    responder.expect(reply);
    if (!reply) return void (await responder.finish());

    // Nothing may be awaited before the posts are queued, or the next input could get ahead of them.
    const { boardEdit, retire, undoneIn, stored } = reply;
    if (retire) boards.retire(channelId, retire);
    if (undoneIn) boards.withdrawCall(channelId, undoneIn);
    const sending = this.#send(responder, channelId, reply);
    const replied = sending.then(({ channel }) => (channel ? responder.finish() : undefined));
    if (boardEdit) boards.refresh({ edit: boardEdit, channelId, inputId: origin.id, replied });

    const { sent, channel, author, error } = await sending;
    const whole = channel && author;
    if (!whole) log.warn({ error, channelId }, 'A reply could not be sent');
    if (!whole && !(stored && responder.isAcknowledged))
      await responder.send((stored ? FAILURES.late : FAILURES.notShown).response).catch(() => undefined);
    const open = await responder.finish();

    if (stored && !(whole && (await this.#noted(store.log.markDelivered(origin.id))))) {
      const doubts = Number(!channel && open !== undefined && mayHaveArrived(error));
      redelivery.add([{ id: origin.id, channelId, userId, sent, shown: { channel, author }, origin: open, doubts }]);
    } else if (open) redelivery.flush(channelId, { origin, userId });
    if (whole && reply.edits) await this.#keepEditing(origin, reply.edits);
    if (open && reply.afterthought) await this.#add(open, await reply.afterthought());
    return open;
  }

  /** The public posts take their place in the channel's queue. The private ones wait for no other input. */
  async #send(responder: Responder, channelId: string, reply: Handled): Promise<Progress> {
    const { api, outbox, boards } = this.#parts;
    const { response, followUps = [], stored } = reply;
    const posts = [response, ...followUps];
    const inPrivate = response.private ? responder.send(response) : undefined;
    inPrivate?.catch(() => undefined);
    const entryId = stored ? responder.origin.id : undefined;
    const merging = { entryId, isAcknowledged: () => responder.isAcknowledged };
    const sendings = outbox.add({
      channelId,
      posts: posts.filter((post) => !post.private),
      // Never ahead of a private response: as the first response, a post would show the command's options to all.
      send: (post) => Promise.resolve(inPrivate).then(() => responder.send(post)),
      merging: posts.some(({ alone }) => alone) ? undefined : merging,
    });
    boards.track(sendings, responder.origin);
    api.payloads.drawAhead(posts);

    const progress = await this.#follow(sendings, responder, reply);
    try {
      await inPrivate;
      await responder.uploaded;
      if (!response.private && !progress.channel) return progress;
      for (const post of followUps.filter((each) => each.private)) await responder.send(post);
      return { ...progress, author: true };
    } catch (error) {
      return { error, ...progress };
    }
  }

  async #follow(sendings: readonly Sending[], responder: Responder, { response, stored }: Handled): Promise<Progress> {
    let sent = 0;
    try {
      for (const { messageId } of sendings) {
        // If the process dies now, only the rest is posted again.
        if (stored && sent > 0) void this.#noted(this.#parts.store.log.markSent(responder.origin.id, sent));
        await messageId;
        if (!response.private) await responder.uploaded;
        sent++;
      }
      return { sent, channel: true, author: false };
    } catch (error) {
      await Promise.allSettled(sendings.map(({ messageId }) => messageId));
      return { sent, channel: false, author: false, error };
    }
  }

  async #add(origin: InteractionRef, message: Message | undefined): Promise<void> {
    const { api, log } = this.#parts;
    if (!message) return;
    await api
      .followUp(origin, { message, private: true })
      .catch((error: unknown) => log.warn({ error }, 'A follow-up was lost'));
  }

  /** One edit that is lost does not hold back the next, and work that fails does not seem to go on. */
  async #keepEditing(origin: InteractionRef, edits: AsyncIterable<Message>): Promise<void> {
    const { api, log } = this.#parts;
    const edit = async (message: Message): Promise<void> =>
      api
        .edit(origin, await api.payloads.whole({ message }))
        .catch((error: unknown) => log.warn({ error }, 'An edit was lost'));
    try {
      for await (const message of edits) await edit(message);
    } catch (error) {
      log.error({ error }, 'An input failed');
      await edit(FAILED.response.message);
    }
  }

  #noted(noting: Promise<void>): Promise<boolean> {
    return noting.then(
      () => true,
      (error: unknown) => {
        this.#parts.log.warn({ error }, 'A delivery could not be noted yet');
        return false;
      },
    );
  }
}

import { type APIInteraction, InteractionResponseType, InteractionType, MessageFlags } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Handled } from '../../commands/core/request.ts';
import { FAILED, type Post, type Reply, type Request } from '../../commands/core/request.ts';
import type { Store } from '../../state/store.ts';
import type { Message } from '../../views/message.ts';
import type { Api, InteractionRef, Payload } from './api.ts';
import type { BoardUpdates } from './board-updates.ts';
import type { Redelivery } from './redelivery.ts';

/** Discord gives three seconds for the first response. */
const DEFER_AFTER_MS = 1500;

/** One interaction on its way to a first response. */
interface Answering {
  origin: InteractionRef;
  /** The message whose control was used, if one was. */
  clicked: 'public' | 'private' | undefined;
  timer?: NodeJS.Timeout;
  deferred?: Promise<unknown>;
}

function answering(interaction: APIInteraction): Answering {
  const { id, token, application_id } = interaction;
  const origin = { id, token, application_id };
  if (interaction.type !== InteractionType.MessageComponent) return { origin, clicked: undefined };
  return { origin, clicked: (interaction.message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public' };
}

function publicCount(posts: readonly Post[]): number {
  return posts.filter((post) => !post.private).length;
}

/** Sends replies. What is stored and does not get through is handed to `Redelivery`. */
export class Delivery {
  readonly #api: Api;
  readonly #boards: BoardUpdates;
  readonly #redelivery: Redelivery;
  readonly #store: Store;
  readonly #log: Logger;

  constructor(api: Api, boards: BoardUpdates, redelivery: Redelivery, store: Store, log: Logger) {
    this.#api = api;
    this.#boards = boards;
    this.#redelivery = redelivery;
    this.#store = store;
    this.#log = log;
  }

  /** Answers in the callback itself, unless the reply is slow to come. It gives the origin, if that can post more. */
  async answer(
    interaction: APIInteraction,
    request: Request,
    coming: Promise<Handled | undefined>,
  ): Promise<InteractionRef | undefined> {
    const state = answering(interaction);
    const { origin } = state;
    const { channelId, userId } = request;
    state.timer = setTimeout(() => {
      state.deferred = this.#defer(state);
      state.deferred.catch(() => undefined);
    }, DEFER_AFTER_MS);
    const reply = await coming;
    if (!reply) {
      clearTimeout(state.timer);
      return undefined;
    }

    const { boardEdit, stored } = reply;
    const out: Post[] = [];
    const replied = this.#send(state, reply, out).then(
      () => origin,
      (error: unknown) => void this.#log.warn({ error, channelId }, 'A reply could not be sent'),
    );
    if (boardEdit) this.#boards.refresh({ edit: boardEdit, channelId, replied });
    const whole = (await replied) !== undefined;
    const open = out.length > 0 ? origin : undefined;

    if (stored && !(whole && (await this.#noted(this.#store.log.markDelivered(origin.id))))) {
      const sent = publicCount(out);
      const shown = { channel: whole, author: whole || sent < out.length };
      this.#redelivery.add([{ id: origin.id, channelId, userId, sent, shown, origin: open }]);
    } else if (open) this.#redelivery.flush(channelId, { origin, userId });
    if (whole && reply.edits) await this.#keepEditing(origin, reply.edits);
    return open;
  }

  /** One edit that is lost does not hold back the next, and work that fails does not seem to go on. */
  async #keepEditing(origin: InteractionRef, edits: AsyncIterable<Message>): Promise<void> {
    const edit = async (message: Message): Promise<void> =>
      this.#api
        .editResponse(origin, await this.#api.prepare({ message }))
        .catch((error: unknown) => this.#log.warn({ error }, 'An edit was lost'));
    try {
      for await (const message of edits) await edit(message);
    } catch (error) {
      this.#log.error({ error }, 'An input failed');
      await edit(FAILED.response.message);
    }
  }

  #noted(noting: Promise<void>): Promise<boolean> {
    return noting.then(
      () => true,
      (error: unknown) => {
        this.#log.warn({ error }, 'A delivery could not be noted yet');
        return false;
      },
    );
  }

  /** Sends the posts one after another, and lists them in `out`. A board is announced at once, in its input's turn. */
  #send(state: Answering, reply: Handled, out: Post[]): Promise<unknown> {
    const { response, followUps = [], stored } = reply;
    let last: Promise<unknown> = Promise.resolve();
    for (const post of [response, ...followUps]) {
      const sending = last.then(async () => {
        // If the process dies now, only the rest is posted again.
        const sent = publicCount(out);
        if (stored && sent > 0) void this.#noted(this.#store.log.markSent(state.origin.id, sent));
        const payload = await this.#api.prepare(post);
        const id = await (post === response
          ? this.#first(state, reply, payload)
          : this.#api.followUp(state.origin, payload));
        out.push(post);
        return id;
      });
      if (post.boardOf) this.#boards.posting(post.boardOf, sending, state.origin);
      last = sending;
    }
    return last;
  }

  /** Whether the reply will be private is not known yet, so the placeholder always is. */
  #defer({ origin, clicked }: Answering): Promise<unknown> {
    return clicked
      ? this.#api.callback(origin, InteractionResponseType.DeferredMessageUpdate)
      : this.#api.callback(origin, InteractionResponseType.DeferredChannelMessageWithSource, {
          flags: MessageFlags.Ephemeral,
        });
  }

  async #first(
    { origin, clicked, timer, deferred }: Answering,
    { response, replaces }: Reply,
    payload: Payload,
  ): Promise<string | undefined> {
    clearTimeout(timer);
    // What takes the place of a public message would be public.
    const inPlace = replaces === true && clicked === 'private';
    if (!deferred) {
      if (!inPlace) return this.#api.respond(origin, payload, response.boardOf !== undefined);
      await this.#api.replace(origin, payload);
      return undefined;
    }
    await deferred;
    if (clicked ? inPlace : response.private) {
      await this.#api.editResponse(origin, payload);
      return undefined;
    }
    // A follow-up straight after a deferred command would only fill its private placeholder.
    if (!clicked) await this.#api.editResponse(origin, await this.#api.prepare({ message: { content: 'Done.' } }));
    return this.#api.followUp(origin, payload);
  }
}

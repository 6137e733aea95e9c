import { type APIInteraction, InteractionResponseType, InteractionType, MessageFlags } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { latePosts } from '../commands/recovery.ts';
import { FAILED, type Post, type Reply } from '../commands/request.ts';
import type { StoredEntry } from '../state/log.ts';
import type { Store } from '../state/store.ts';
import type { Message } from '../views/message.ts';
import type { Api, Origin } from './api.ts';
import type { Boards } from './boards.ts';

/** Discord gives three seconds for the first response. */
const DEFER_AFTER_MS = 1500;

/** Sends replies, and sees to it that a stored result reaches its channel sooner or later. */
export class Delivery {
  /** Stored results that could not be posted, by channel. The next interaction there carries them. */
  readonly #owed = new Map<string, StoredEntry[]>();
  readonly #api: Api;
  readonly #boards: Boards;
  readonly #store: Store;
  readonly #log: Logger;

  constructor(api: Api, boards: Boards, store: Store, log: Logger) {
    this.#api = api;
    this.#boards = boards;
    this.#store = store;
    this.#log = log;
  }

  /** Answers in the callback itself, unless the reply is slow to come. */
  async answer(interaction: APIInteraction, channelId: string, coming: Promise<Reply | undefined>): Promise<void> {
    const { id, token, application_id } = interaction;
    const origin = { id, token, application_id };
    const clicked = interaction.type === InteractionType.MessageComponent;
    let deferred: Promise<unknown> | undefined;
    const timer = setTimeout(() => {
      deferred = this.#defer(origin, clicked);
      deferred.catch(() => undefined);
    }, DEFER_AFTER_MS);
    const reply = await coming.finally(() => clearTimeout(timer));
    if (!reply) return;

    const { response, followUps = [], boardEdit, receipt } = reply;
    for (const { boardOf } of [response, ...followUps]) if (boardOf) this.#boards.drop(boardOf);
    try {
      const first = deferred
        ? deferred.then(() => this.#afterDefer(origin, reply, clicked))
        : this.#api.respond(origin, response, reply.replaces === true);
      await this.#track(response, first, origin);
      for (const post of followUps) await this.#track(post, this.#api.followUp(origin, post), origin);
    } catch (error) {
      this.#log.warn({ error }, 'A reply could not be sent');
      const entry = receipt === undefined ? undefined : await this.#store.log.entry(receipt);
      if (entry) await this.postLate(entry);
      return;
    }
    if (reply.edits) await this.#keepEditing(origin, reply.edits);
    if (boardEdit) this.#boards.refresh({ edit: boardEdit, channelId, origin });
    if (receipt) await this.#store.log.markDelivered(receipt);
    const owed = this.#owed.get(channelId) ?? [];
    this.#owed.delete(channelId);
    for (const entry of owed) await this.postLate(entry, origin);
  }

  /** Whether the reply will be private is not known yet, so the placeholder always is. */
  #defer(origin: Origin, clicked: boolean): Promise<unknown> {
    return clicked
      ? this.#api.callback(origin, InteractionResponseType.DeferredMessageUpdate)
      : this.#api.callback(origin, InteractionResponseType.DeferredChannelMessageWithSource, {
          flags: MessageFlags.Ephemeral,
        });
  }

  async #afterDefer(origin: Origin, { response, replaces }: Reply, clicked: boolean): Promise<string | undefined> {
    if (clicked ? replaces : response.private) {
      await this.#api.editResponse(origin, response.message);
      return undefined;
    }
    // A follow-up straight after a deferred command would only fill its private placeholder.
    if (!clicked) await this.#api.editResponse(origin, { content: 'Done.' });
    return this.#api.followUp(origin, response);
  }

  /** One edit that is lost does not hold back the next, and work that fails does not seem to go on. */
  async #keepEditing(origin: Origin, edits: AsyncIterable<Message>): Promise<void> {
    const edit = (message: Message): Promise<void> =>
      this.#api.editResponse(origin, message).catch((error: unknown) => this.#log.warn({ error }, 'An edit was lost'));
    try {
      for await (const message of edits) await edit(message);
    } catch (error) {
      this.#log.error({ error }, 'An input failed');
      await edit(FAILED.response.message);
    }
  }

  async #track({ boardOf }: Post, sending: Promise<string | undefined>, origin: Origin | undefined): Promise<void> {
    if (boardOf) this.#boards.posting(boardOf, sending, origin);
    await sending;
  }

  /** Posts a stored result again: as the bot, or with the token of a later interaction in its channel. */
  async postLate(entry: StoredEntry, origin?: Origin): Promise<void> {
    const late = await latePosts(this.#store, entry);
    if (!late) return;
    const { channelId, posts } = late;
    try {
      for (const [index, post] of posts.entries()) {
        const sending = origin
          ? this.#api.followUp(origin, post)
          : this.#api.postInChannel(channelId, post, `${entry.id}-${index}`);
        await this.#track(post, sending, origin);
      }
      await this.#store.log.markDelivered(entry.id);
    } catch (error) {
      this.#log.warn({ error }, 'A stored result could not be posted, and waits for the next input in its channel');
      this.#owed.set(channelId, [...(this.#owed.get(channelId) ?? []), entry]);
    }
  }
}

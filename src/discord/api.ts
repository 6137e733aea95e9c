import { type RawFile, REST } from '@discordjs/rest';
import {
  type APIInteraction,
  InteractionResponseType,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Post } from '../commands/request.ts';
import type { Message } from '../views/message.ts';

/** What is needed to answer an interaction. The token is a secret, and lasts fifteen minutes. */
export type Origin = Pick<APIInteraction, 'id' | 'token' | 'application_id'>;

interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[] | undefined;
}

const sent = z.object({ id: z.string() });
const responded = z.object({ resource: z.object({ message: sent }) });
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** Nobody is notified but those whom the message names in `pings`. */
function bodyOf({ content, embeds = [], components = [], pings }: Message): RESTPostAPIChannelMessageJSONBody {
  return { content: content ?? '', embeds, components, allowed_mentions: { parse: [], users: pings } };
}

/** The one way out to Discord for messages. */
export class Api {
  readonly #bot: REST;
  /** Discord exempts interaction tokens from the bot's global rate limit, but the library would count them. */
  readonly #tokens: REST;
  readonly #log: Logger;

  constructor(bot: REST, log: Logger) {
    this.#bot = bot;
    this.#tokens = new REST({ api: bot.options.api, globalRequestsPerSecond: Number.MAX_SAFE_INTEGER });
    this.#log = log;
  }

  async #payload({ message, private: hidden }: Post): Promise<Payload> {
    const picture = await message
      .picture?.()
      .catch((error: unknown) => this.#log.error({ error }, 'A picture could not be drawn'));
    const files = [...(message.files ?? []), ...(picture ? [picture] : [])];
    const body = bodyOf(message);
    if (hidden) body.flags = MessageFlags.Ephemeral;
    if (files.length === 0) return { body, files: undefined };
    body.attachments = files.map(({ name, description }, id) => ({ id, filename: name, description }));
    return { body, files: files.map(({ name, data }) => ({ name, data })) };
  }

  callback({ id, token }: Origin, type: InteractionResponseType, data?: unknown): Promise<unknown> {
    return this.#tokens.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
  }

  /** The first response. For a board, it gives the id of the new message. */
  async respond({ id, token }: Origin, post: Post, replaces: boolean): Promise<string | undefined> {
    const { body, files } = await this.#payload(post);
    const type = replaces ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    const data = replaces ? { ...body, flags: undefined } : body;
    const query = post.boardOf ? WITH_RESPONSE : undefined;
    const result = await this.#tokens.post(Routes.interactionCallback(id, token), {
      body: { type, data },
      files,
      query,
      auth: false,
    });
    return query && responded.safeParse(result).data?.resource.message.id;
  }

  async editResponse({ application_id, token }: Origin, message: Message): Promise<void> {
    const { body, files } = await this.#payload({ message });
    await this.#tokens.patch(Routes.webhookMessage(application_id, token), { body, files, auth: false });
  }

  async followUp({ application_id, token }: Origin, post: Post): Promise<string> {
    return sent.parse(
      await this.#tokens.post(Routes.webhook(application_id, token), { ...(await this.#payload(post)), auth: false }),
    ).id;
  }

  /** With the same nonce, Discord does not post a retried request twice. */
  async postInChannel(channelId: string, post: Post, nonce: string): Promise<string> {
    const { body, files } = await this.#payload(post);
    return sent.parse(
      await this.#bot.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
    ).id;
  }

  /** Changes embeds and controls, and leaves content and files as they are. A token needs no channel permission. */
  async editEmbeds(channelId: string, messageId: string, message: Message, origin: Origin | undefined): Promise<void> {
    const body = { ...bodyOf(message), content: undefined };
    if (!origin) await this.#bot.patch(Routes.channelMessage(channelId, messageId), { body });
    else
      await this.#tokens.patch(Routes.webhookMessage(origin.application_id, origin.token, messageId), {
        body,
        auth: false,
      });
  }

  close(): void {
    this.#tokens.clearHashSweeper();
    this.#tokens.clearHandlerSweeper();
  }
}

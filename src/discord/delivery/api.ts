// discord.js loads another build of this package. Errors from its own client are no instances of these classes.
import { DiscordAPIError, type RateLimitData, type RawFile, REST, type RequestData } from '@discordjs/rest';
import {
  type APIInteraction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Post } from '../../commands/core/request.ts';
import type { Message } from '../../views/message.ts';
import { restOptions } from '../rest.ts';

/** What is needed to answer an interaction. The token is a secret, and lasts fifteen minutes. */
export type InteractionRef = Pick<APIInteraction, 'id' | 'token' | 'application_id'>;

/** A message as it goes over the wire. */
export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[] | undefined;
}

const MOST_ATTEMPTS = 4;
/** Longer than the three seconds in which a first response counts, so the retry only finds out whether it did. */
const CALLBACK_TIMEOUT_MS = 5000;
/** The library keeps a queue for every token that it has used, by default for an hour. */
const TOKEN_SWEEP_MS = 15_000;

/** Edits of an old message have a long rate limit of their own. Past this wait the board is posted again instead. */
const LONGEST_EDIT_WAIT_MS = 10_000;

const sent = z.object({ id: z.string() });
const responded = z.object({ resource: z.object({ message: sent }) });
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** Nobody is notified but those whom the message names in `pings`. */
function bodyOf({ content, embeds = [], components = [], pings }: Message): RESTPostAPIChannelMessageJSONBody {
  return {
    content: content ?? '',
    embeds,
    components,
    allowed_mentions: { parse: [], users: pings && [...new Set(pings)] },
  };
}

/** An edit cannot change who sees a message. */
function asEdit(body: Payload['body']): Payload['body'] {
  return { ...body, flags: undefined };
}

function hasCode(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

/** Discord has said no, and would say no again. Anything else is a fault on the way, which may pass. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}

/** For requests that can be repeated without harm. */
async function retried<T>(request: (isRetry: boolean) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(attempt > 1);
    } catch (error) {
      if (isRefusal(error) || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}

/** The one way out to Discord for messages. */
export class Api {
  readonly #bot: REST;
  readonly #callbacks: REST;
  readonly #webhooks: REST;
  readonly #log: Logger;

  constructor(token: string, apiUrl: string | undefined, log: Logger) {
    const isSlowEdit = ({ method, retryAfter }: RateLimitData): boolean =>
      method === 'PATCH' && retryAfter > LONGEST_EDIT_WAIT_MS;
    this.#bot = new REST(restOptions(apiUrl, log, isSlowEdit)).setToken(token);
    // The library's own retries could post a follow-up twice, and would hide why a callback gets 40060.
    const once = { ...restOptions(apiUrl, log), retries: 0 };
    this.#callbacks = new REST({ ...once, timeout: CALLBACK_TIMEOUT_MS });
    // Discord exempts interaction tokens from the global rate limit, but the library would count them.
    this.#webhooks = new REST({
      ...once,
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: TOKEN_SWEEP_MS,
    });
    this.#log = log;
  }

  /** Draws the picture, if there is one. */
  async prepare({ message, private: hidden }: Post): Promise<Payload> {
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

  /** "Already acknowledged" in answer to a retry means that the earlier attempt got through. */
  #callback({ id, token }: InteractionRef, request: RequestData): Promise<unknown> {
    return retried((isRetry) =>
      this.#callbacks
        .post(Routes.interactionCallback(id, token), { ...request, auth: false })
        .catch((error: unknown) => {
          if (!isRetry || !hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
        }),
    );
  }

  callback(origin: InteractionRef, type: InteractionResponseType, data?: unknown): Promise<unknown> {
    return this.#callback(origin, { body: { type, data } });
  }

  /** The first response, as a new message. With `wantsId` it gives that message's id, if Discord tells it. */
  async respond(origin: InteractionRef, { body, files }: Payload, wantsId: boolean): Promise<string | undefined> {
    const result = await this.#callback(origin, {
      body: { type: InteractionResponseType.ChannelMessageWithSource, data: body },
      files,
      query: wantsId ? WITH_RESPONSE : undefined,
    });
    if (!wantsId) return undefined;
    const original = (): Promise<unknown> =>
      this.#webhooks.get(Routes.webhookMessage(origin.application_id, origin.token), { auth: false });
    const message = responded.safeParse(result).data?.resource.message ?? (await original().catch(() => undefined));
    return sent.safeParse(message).data?.id;
  }

  /** The first response, in place of the message whose control was used. */
  async replace(origin: InteractionRef, { body, files }: Payload): Promise<void> {
    await this.#callback(origin, { body: { type: InteractionResponseType.UpdateMessage, data: asEdit(body) }, files });
  }

  async #edit(
    { application_id, token }: InteractionRef,
    messageId: string | undefined,
    request: RequestData,
  ): Promise<void> {
    const route = Routes.webhookMessage(application_id, token, messageId);
    await retried(() => this.#webhooks.patch(route, { ...request, auth: false }));
  }

  editResponse(origin: InteractionRef, { body, files }: Payload): Promise<void> {
    return this.#edit(origin, undefined, { body: asEdit(body), files });
  }

  async followUp({ application_id, token }: InteractionRef, payload: Payload): Promise<string> {
    return sent.parse(await this.#webhooks.post(Routes.webhook(application_id, token), { ...payload, auth: false })).id;
  }

  /** For all to see. With the same nonce, Discord does not post a repeated request twice. */
  async postInChannel(channelId: string, { body, files }: Payload, nonce: string): Promise<string> {
    return sent.parse(
      await this.#bot.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
    ).id;
  }

  /** Changes embeds and controls, and leaves content and files as they are. A token needs no channel permission. */
  async editEmbeds(
    channelId: string,
    messageId: string,
    message: Message,
    origin: InteractionRef | undefined,
  ): Promise<void> {
    const body = { ...bodyOf(message), content: undefined };
    if (origin) await this.#edit(origin, messageId, { body });
    else await this.#bot.patch(Routes.channelMessage(channelId, messageId), { body });
  }

  close(): void {
    for (const rest of [this.#bot, this.#callbacks, this.#webhooks]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type RateLimitData, REST, type RequestData } from '@discordjs/rest';
import { type APIInteraction, InteractionResponseType, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import * as z from 'zod';
import type { Post } from '../../commands/core/request.ts';
import type { Message } from '../../views/message.ts';
import { restOptions } from '../rest.ts';
import { type Callback, callbacksTo } from './callback.ts';
import { hasCode, mayHaveArrived, rateLimitMs } from './errors.ts';
import { type Payload, Payloads, textOf } from './payloads.ts';

/** What is needed to answer an interaction. The token is a secret, and lasts fifteen minutes. */
export type InteractionRef = Pick<APIInteraction, 'id' | 'token' | 'application_id'>;

/** A rate limit that lasts longer is not waited out: the request fails, and its message goes another way. */
export const LONGEST_WAIT_MS = 10_000;
const MOST_ATTEMPTS = 4;
/** The library keeps a queue for every token that it has used, by default for an hour. */
const TOKEN_SWEEP_MS = 15_000;

const sent = z.object({ id: z.string() });
const responded = z.object({ resource: z.object({ message: sent }) });

/** An edit cannot change who sees a message. */
function asEdit({ body, files }: Payload): RequestData {
  return { body: { ...body, flags: undefined }, files };
}

/** A post is handed back at any rate limit, so that the outbox can merge it with what comes during the wait. */
function givesUp({ method, retryAfter }: RateLimitData): boolean {
  return method === 'POST' || retryAfter > LONGEST_WAIT_MS;
}

/** For requests that can be repeated without harm. */
async function retried<T>(request: (isRetry: boolean) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(attempt > 1);
    } catch (error) {
      if (!mayHaveArrived(error) || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}

/** Waits out short rate limits, for the posts that do not go through the outbox. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      const wait = rateLimitMs(error);
      if (wait === undefined || wait > LONGEST_WAIT_MS || attempt === MOST_ATTEMPTS) throw error;
      await sleep(wait);
    }
  }
}

/** The one way out to Discord for messages. */
export class Api {
  readonly payloads: Payloads;
  readonly #bot: REST;
  readonly #sendCallback: Callback;
  readonly #webhooks: REST;

  constructor(token: string, apiUrl: string | undefined, log: Logger) {
    const options = restOptions(apiUrl, log, givesUp);
    this.#bot = new REST(options).setToken(token);
    this.#sendCallback = callbacksTo(apiUrl, log);
    // The library's own retries could post a follow-up twice, and it would count tokens toward the global rate limit,
    // from which Discord exempts them.
    this.#webhooks = new REST({
      ...options,
      retries: 0,
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      handlerSweepInterval: TOKEN_SWEEP_MS,
    });
    this.payloads = new Payloads(log);
  }

  /** The message of the first response, if there has been one. */
  #original({ application_id, token }: InteractionRef): Promise<unknown> {
    return this.#webhooks.get(Routes.webhookMessage(application_id, token), { auth: false }).catch(() => undefined);
  }

  /** Whether the refusal of a retry means that an earlier attempt got through. */
  async #gotThrough(origin: InteractionRef, error: unknown): Promise<boolean> {
    if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return true;
    return hasCode(error, RESTJSONErrorCodes.UnknownInteraction) && (await this.#original(origin)) !== undefined;
  }

  #callback(origin: InteractionRef, body: unknown, withResponse = false): Promise<unknown> {
    return retried((isRetry) =>
      this.#sendCallback(origin, body, withResponse).catch(async (error: unknown) => {
        if (!isRetry || !(await this.#gotThrough(origin, error))) throw error;
      }),
    );
  }

  callback(origin: InteractionRef, type: InteractionResponseType, data?: unknown): Promise<unknown> {
    return patiently(() => this.#callback(origin, { type, data }));
  }

  /** The first response, as a new message without its files. For a board it gives the id, if Discord tells it. */
  async respond(origin: InteractionRef, post: Post): Promise<string | undefined> {
    const body = post.form
      ? { type: InteractionResponseType.Modal, data: post.form }
      : { type: InteractionResponseType.ChannelMessageWithSource, data: textOf(post).body };
    const result = await this.#callback(origin, body, post.boardOf !== undefined);
    if (!post.boardOf) return undefined;
    const message = responded.safeParse(result).data?.resource.message ?? (await this.#original(origin));
    return sent.safeParse(message).data?.id;
  }

  /** The first response, without its files, in place of the message whose control was used. */
  async replace(origin: InteractionRef, message: Message): Promise<undefined> {
    await this.#callback(origin, { type: InteractionResponseType.UpdateMessage, data: textOf({ message }).body });
  }

  /** Edits the first response, or the follow-up with this id. */
  async edit({ application_id, token }: InteractionRef, payload: Payload, messageId?: string): Promise<void> {
    const route = Routes.webhookMessage(application_id, token, messageId);
    await retried(() => this.#webhooks.patch(route, { ...asEdit(payload), auth: false }));
  }

  async followUp({ application_id, token }: InteractionRef, post: Post): Promise<string> {
    const request = { ...(await this.payloads.whole(post)), auth: false };
    const send = (): Promise<unknown> => this.#webhooks.post(Routes.webhook(application_id, token), request);
    return sent.parse(await (post.private ? patiently(send) : send())).id;
  }

  /** For all to see. With the same nonce, Discord does not post a repeated request twice. */
  async postInChannel(channelId: string, message: Message, nonce: string): Promise<string> {
    const { body, files } = await this.payloads.whole({ message });
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return sent.parse(await this.#bot.post(Routes.channelMessages(channelId), request)).id;
  }

  /** Edits a public message, through the interaction that posted it if there is one. That needs no permission. */
  async editInChannel(
    channelId: string,
    messageId: string,
    payload: Payload,
    origin: InteractionRef | undefined,
  ): Promise<void> {
    if (origin) await this.edit(origin, payload, messageId);
    else await this.#bot.patch(Routes.channelMessage(channelId, messageId), asEdit(payload));
  }

  close(): void {
    for (const rest of [this.#bot, this.#webhooks]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }
}

/**
 * The first response to an interaction, for which someone is always waiting. It needs no token and has no bucket to
 * queue in, so it goes straight to the connection. It fails with the errors of the REST client.
 */
import { DefaultRestOptions, DefaultUserAgent, DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Dispatcher } from 'undici';
import * as z from 'zod';
import { agent, warnIfLong } from '../rest.ts';

/** Longer than the three seconds in which a first response counts, so the retry only finds out whether it did. */
const TIMEOUT_MS = 5000;
const NO_CONTENT = 204;
const TOO_MANY_REQUESTS = 429;
const SERVER_ERROR = 500;
const HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
/** What errors give in place of the address, which holds a token. */
const ROUTE = '/interactions/:id/:token/callback';

const refusal = z.looseObject({ code: z.number().default(0), message: z.string().default('') });

export type Callback = (to: { id: string; token: string }, body: unknown, withResponse?: boolean) => Promise<unknown>;

function rateLimitOf({ headers }: Dispatcher.ResponseData): RateLimitError {
  const retryAfter = Number(headers['retry-after'] ?? 0) * 1000 + Number(DefaultRestOptions.offset);
  const wait = { retryAfter, timeToReset: retryAfter, sublimitTimeout: 0, limit: Number.POSITIVE_INFINITY };
  const global = 'x-ratelimit-global' in headers;
  const place = { method: 'POST', url: ROUTE, route: ROUTE, hash: ROUTE, majorParameter: '' };
  return new RateLimitError({ ...wait, ...place, global, scope: global ? 'global' : 'user' });
}

function failureOf(response: Dispatcher.ResponseData, answer: unknown): Error {
  const { statusCode: status } = response;
  if (status === TOO_MANY_REQUESTS) return rateLimitOf(response);
  if (status >= SERVER_ERROR) return new HTTPError(status, `Discord answered ${status}`, 'POST', ROUTE, {});
  const said = refusal.parse(answer ?? {});
  return new DiscordAPIError(said, said.code, status, 'POST', ROUTE, {});
}

export function callbacksTo(apiUrl: string | undefined, log: Logger): Callback {
  const { origin, pathname } = new URL(`${apiUrl ?? DefaultRestOptions.api}/v${DefaultRestOptions.version}`);
  return async ({ id, token }, body, withResponse = false) => {
    const response = await agent.request({
      origin,
      path: `${pathname}${Routes.interactionCallback(id, token)}${withResponse ? '?with_response=true' : ''}`,
      method: 'POST',
      headers: HEADERS,
      body: JSON.stringify(body),
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
    });
    const isJson = response.headers['content-type']?.includes('application/json') && response.statusCode !== NO_CONTENT;
    const answer = await (isJson ? response.body.json() : response.body.dump().then(() => undefined));
    if (response.statusCode < 300) return answer;
    const error = failureOf(response, answer);
    if (error instanceof RateLimitError) warnIfLong(error, log);
    throw error;
  };
}

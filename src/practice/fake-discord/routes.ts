import type { Application } from './application.ts';
import { editMessage, postMessage, visibleChannel } from './channel-messages.ts';
import { ApiError, parseBody } from './errors.ts';
import type { Files } from './files.ts';
import type { Gateway } from './gateway.ts';
import { type Guild, userPermissions } from './guild.ts';
import type { ApiRequest, ApiResponse } from './http.ts';
import type { Interactions } from './interactions.ts';
import { messageSchema } from './message-limits.ts';
import type { Draft, Message, Messages } from './messages.ts';
import { botPayload, channelPayload, guildPayload, messagePayload } from './payloads.ts';

export type Api = {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly guild: Guild;
  readonly files: Files;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly gateway: Gateway;
  readonly application: Application;
};

/** Each `*` of a pattern is passed to its handler. A handler returns the body, or nothing for a 204. */
type Routes = Record<string, (request: ApiRequest, ...parts: string[]) => unknown>;

const draftOf = ({ body, uploads }: ApiRequest): Draft => ({ ...parseBody(messageSchema, body), uploads });

/** Routes whose address is their only key. */
function openRoutes({ guild, files, interactions, gatewayUrl }: Api): Routes {
  const webhook = (applicationId: string, act: () => Message) => {
    if (applicationId !== guild.bot.id) throw new ApiError('Unknown webhook');
    return messagePayload(guild, act());
  };
  return {
    'GET /gateway': () => ({ url: gatewayUrl }),
    'POST /interactions/*/*/callback': ({ body, uploads, query }, id, token) => {
      const response = interactions.acknowledge(id, token, body, uploads);
      return query.get('with_response') === 'true' ? response : undefined;
    },
    'POST /webhooks/*/*': (request, app, token) => webhook(app, () => interactions.followUp(token, draftOf(request))),
    'GET /webhooks/*/*/messages/*': (_, app, token, id) => webhook(app, () => interactions.message(token, id)),
    'PATCH /webhooks/*/*/messages/*': (request, app, token, id) =>
      webhook(app, () => interactions.edit(token, id, draftOf(request))),
    'GET /attachments/*/*/*': (_, _channelId, id) => {
      const bytes = files.read(id);
      if (!bytes) throw new ApiError('Not found');
      return bytes;
    },
  };
}

function botRoutes(api: Api): Routes {
  const { guild, messages, application } = api;
  const own = (applicationId: string) => {
    if (applicationId !== guild.bot.id) throw new ApiError('Unknown application');
    return application;
  };
  return {
    'GET /gateway/bot': () => ({ url: api.gatewayUrl, shards: 1, session_start_limit: api.gateway.allowance }),
    'GET /applications/@me': () => application.payload(),
    'GET /oauth2/applications/@me': () => application.payload(),
    'GET /applications/*/commands': (_, id) => own(id).commands,
    'PUT /applications/*/commands': ({ body }, id) => own(id).overwrite(body),
    'GET /users/@me': () => botPayload(guild),
    'GET /users/@me/guilds': ({ query }) => {
      const listed = guild.install === 'bot' && BigInt(guild.id) > BigInt(query.get('after') ?? 0);
      return listed ? [{ id: guild.id, name: guild.name, permissions: String(userPermissions(guild.bot)) }] : [];
    },
    'GET /guilds/*': (_, id) => {
      if (id !== guild.id || guild.install !== 'bot') throw new ApiError('Unknown guild');
      return guildPayload(guild);
    },
    'GET /channels/*': (_, id) => channelPayload(guild, visibleChannel(guild, id)),
    'POST /channels/*/messages': (request, channelId) =>
      messagePayload(guild, postMessage(messages, visibleChannel(guild, channelId), draftOf(request))),
    'PATCH /channels/*/messages/*': (request, channelId, id) =>
      messagePayload(guild, editMessage(messages, visibleChannel(guild, channelId), id, draftOf(request))),
  };
}

export function router(api: Api): (request: ApiRequest) => ApiResponse {
  const compile = (routes: Routes, needsToken: boolean) =>
    Object.entries(routes).map(([pattern, handle]) => ({
      pattern: new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`),
      handle,
      needsToken,
    }));
  const routes = [...compile(openRoutes(api), false), ...compile(botRoutes(api), true)];
  return (request) => {
    for (const { pattern, handle, needsToken } of routes) {
      const match = pattern.exec(`${request.method} ${request.path}`);
      if (!match) continue;
      if (needsToken && request.authorization !== `Bot ${api.token}`) throw new ApiError('Unauthorized');
      const body = handle(request, ...match.slice(1));
      return { status: body === undefined ? 204 : 200, body };
    }
    throw new ApiError('Not found', 'the stand-in has no such route');
  };
}

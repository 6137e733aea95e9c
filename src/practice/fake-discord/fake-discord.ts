import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { WebSocketServer } from 'ws';
import * as z from 'zod';
import { Application } from './application.ts';
import type { Command } from './command-limits.ts';
import { ApiError, type Refusal } from './errors.ts';
import { Files } from './files.ts';
import { Gateway } from './gateway.ts';
import { type Channel, Guild } from './guild.ts';
import { type ApiRequest, type ApiResponse, readRequest, writeResponse } from './http.ts';
import { Interactions } from './interactions.ts';
import { delays, type Latency } from './latency.ts';
import { type Message, Messages } from './messages.ts';
import { channelPayload } from './payloads.ts';
import { type RateLimit, RateLimits } from './rate-limits.ts';
import { type Api, router } from './routes.ts';

export type StandInOptions = {
  /** How long the bot has for a first response. Discord allows 3 seconds. */
  windowMs?: number;
  /** Bounds memory on a long run: each channel keeps only this many messages, and old tokens are forgotten. */
  keepMessages?: number;
  latency?: Latency;
  rateLimit?: RateLimit;
};

type Interception = ApiResponse | 'hang' | undefined;

const TOKENS_KEPT_WHEN_BOUNDED = 5000;
/** Asking whether a place is still there is no mistake, whatever the answer. */
const QUESTION = /^GET \/api\/v10\/(channels|guilds)\/\d+$/;

/** Discord's REST API and gateway on a loopback port. It refuses what Discord refuses, and keeps a list. */
export class FakeDiscord implements Api {
  readonly token = `practice.${randomUUID()}`;
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  readonly guild = new Guild();
  readonly files: Files;
  readonly messages: Messages;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  readonly refusals: Refusal[] = [];
  readonly application = new Application(this.guild);
  readonly rateLimits = new RateLimits();
  /** How many connections have been made to it. */
  connections = 0;
  /** Sees each request first. It may hold it up, answer it, never answer, or return nothing to pass it on. */
  intercept?: (request: ApiRequest) => Interception | Promise<Interception>;
  readonly #delay: (() => Promise<void>) | undefined;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;
  readonly #route: (request: ApiRequest) => ApiResponse;

  static async start(options: StandInOptions = {}): Promise<FakeDiscord> {
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new FakeDiscord(server, options);
  }

  private constructor(server: Server, { windowMs = 3000, keepMessages, latency, rateLimit }: StandInOptions) {
    const { guild, token, application } = this;
    this.#delay = latency && delays(latency);
    this.rateLimits.limit = rateLimit;
    const host = `127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gatewayUrl = `ws://${host}`;
    this.files = new Files(`http://${host}`);
    this.messages = new Messages(this.files, keepMessages ?? Infinity, (kind, message) => this.#screen(kind, message));
    this.gateway = new Gateway({ url: this.gatewayUrl, token, guild, refuse: (it) => this.refusals.push(it) });
    const keep = keepMessages === undefined ? Infinity : TOKENS_KEPT_WHEN_BOUNDED;
    this.interactions = new Interactions({
      application,
      guild,
      messages: this.messages,
      gateway: this.gateway,
      windowMs,
      keep,
    });
    guild.onChannel = (channel) =>
      this.gateway.dispatch(
        channel.parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE',
        channelPayload(guild, channel),
        guild.id,
      );
    this.#route = router(this);
    this.#server = server.on('request', (incoming, outgoing) => this.#serve(incoming, outgoing));
    server.on('connection', () => this.connections++);
    this.#sockets = new WebSocketServer({ server }).on('connection', (socket) => this.gateway.accept(socket));
  }

  get commands(): Command[] {
    return this.application.commands;
  }

  /** A channel goes with its threads. A bot that is not connected hears nothing of it. */
  deleteChannel(channel: Channel): void {
    const { guild } = this;
    for (const { id, parent } of guild.channels.values())
      if (id === channel.id || parent?.id === channel.id) guild.channels.delete(id);
    this.gateway.dispatch(
      channel.parent ? 'THREAD_DELETE' : 'CHANNEL_DELETE',
      channelPayload(guild, channel),
      guild.id,
    );
  }

  /** Closes the connections that are kept alive between requests. */
  dropIdleConnections(): void {
    this.#server.closeIdleConnections();
  }

  /** Throws if anything was refused since the last call. */
  assertNoRefusals(): void {
    const lines = this.refusals.splice(0).map(({ request, code, reason }) => `\n  ${request}: ${code} ${reason}`);
    if (lines.length > 0) throw new Error(`Discord would have refused:${lines.join('')}`);
  }

  async close(): Promise<void> {
    this.interactions.abandonAll();
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  #screen(kind: 'post' | 'edit', { channelId, content, embeds }: Message): void {
    this.rateLimits.charge(kind, channelId);
    const blocked = this.guild.blockedWords.find((word) => JSON.stringify([content, embeds]).includes(word));
    if (blocked) throw new ApiError('Message was blocked by automatic moderation');
  }

  async #serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const write = (response: ApiResponse): void =>
      writeResponse(outgoing, { headers: this.rateLimits.takeHeaders(), ...response });
    try {
      const request = await readRequest(incoming);
      await this.#delay?.();
      const response = (await this.intercept?.(request)) ?? this.#route(request);
      if (response !== 'hang') write(response);
    } catch (error) {
      const { status, code, message } =
        error instanceof ApiError ? error : { status: 500, code: 0, message: `${error}` };
      const request = `${incoming.method} ${incoming.url}`;
      const isOrdinary = status === 429 || (QUESTION.test(request) && code !== 0);
      if (!isOrdinary) this.refusals.push({ request, code, reason: message });
      write({ status, body: { code, message } });
    }
  }
}

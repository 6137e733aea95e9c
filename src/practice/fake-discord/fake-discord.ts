import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Command } from './command-limits.ts';
import { ApiError, type Refusal } from './errors.ts';
import { Files } from './files.ts';
import { Gateway } from './gateway.ts';
import { Guild } from './guild.ts';
import { type ApiRequest, type ApiResponse, readRequest, writeResponse } from './http.ts';
import { Interactions } from './interactions.ts';
import { Messages } from './messages.ts';
import { channelPayload } from './payloads.ts';
import { type Api, router } from './routes.ts';

export type StandInOptions = {
  /** How long the bot has for a first response. Discord allows 3 seconds. */
  windowMs?: number;
  /** Bounds memory on a long run: each channel keeps only this many messages, and old tokens are forgotten. */
  keepMessages?: number;
};

const TOKENS_KEPT_WHEN_BOUNDED = 5000;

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
  commands: Command[] = [];
  /** Sees each request first. It may answer in the stand-in's place, never answer, or return nothing to pass it on. */
  intercept?: (request: ApiRequest) => ApiResponse | 'hang' | undefined;
  readonly #server: Server;
  readonly #sockets: WebSocketServer;
  readonly #route: (request: ApiRequest) => ApiResponse;

  static async start(options: StandInOptions = {}): Promise<FakeDiscord> {
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new FakeDiscord(server, options);
  }

  private constructor(server: Server, { windowMs = 3000, keepMessages }: StandInOptions) {
    const { guild, token } = this;
    const host = `127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gatewayUrl = `ws://${host}`;
    this.files = new Files(`http://${host}`);
    this.messages = new Messages(this.files, keepMessages ?? Infinity);
    this.gateway = new Gateway({ url: this.gatewayUrl, token, guild, refuse: (it) => this.refusals.push(it) });
    const keep = keepMessages === undefined ? Infinity : TOKENS_KEPT_WHEN_BOUNDED;
    this.interactions = new Interactions({ guild, messages: this.messages, gateway: this.gateway, windowMs, keep });
    guild.onChannel = (channel) =>
      this.gateway.dispatch(
        channel.parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE',
        channelPayload(guild, channel),
        guild.id,
      );
    this.#route = router(this);
    this.#server = server.on('request', (incoming, outgoing) => this.#serve(incoming, outgoing));
    this.#sockets = new WebSocketServer({ server }).on('connection', (socket) => this.gateway.accept(socket));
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

  async #serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    try {
      const request = await readRequest(incoming);
      const response = this.intercept?.(request) ?? this.#route(request);
      if (response !== 'hang') writeResponse(outgoing, response);
    } catch (error) {
      const { status, code, message } =
        error instanceof ApiError ? error : { status: 500, code: 0, message: `${error}` };
      this.refusals.push({ request: `${incoming.method} ${incoming.url}`, code, reason: message });
      writeResponse(outgoing, { status, body: { code, message } });
    }
  }
}

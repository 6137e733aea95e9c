import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Refusal } from './errors.ts';
import type { Guild } from './guild.ts';
import { botPayload, guildPayload } from './payloads.ts';

const HEARTBEAT_MS = 41_250;
const REPLAYABLE_EVENTS = 1000;
const SESSION_ENDING_CLOSES = [1000, 1001];
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

const INVALID_SESSION = JSON.stringify({ op: Op.InvalidSession, d: false });

const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identifySchema }),
  z.object({ op: z.literal(Op.Resume), d: resumeSchema }),
]);

type Shard = [id: number, count: number];
type Session = { id: string; shard: Shard; sequence: number; recent: string[]; socket?: WebSocket };
type Setting = { url: string; token: string; guild: Guild; refuse(refusal: Refusal): void };

/** Events without a guild go to shard 0. */
function serves([id, count]: Shard, guildId = '0'): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

function parseFrame(text: string): z.output<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export class Gateway {
  /** As `GET /gateway/bot` reports it. Each login takes one of `remaining`. */
  readonly allowance = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  /** The least time between two logins of one `max_concurrency` bucket. Discord's is 5 seconds. */
  loginEveryMs = 0;
  readonly #lastLogins = new Map<number, number>();
  readonly #sessions = new Set<Session>();
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  accept(socket: WebSocket): void {
    socket.on('message', (data) => this.#receive(socket, String(data)));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (SESSION_ENDING_CLOSES.includes(code)) this.#sessions.delete(session);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Sends an event to every session of the guild's shard. One that has dropped gets it when it resumes. */
  dispatch(event: string, data: unknown, guildId?: string): void {
    for (const session of this.#sessions) if (serves(session.shard, guildId)) this.#send(session, event, data);
  }

  /** Closes every connection with this code. */
  disconnect(code: number): void {
    for (const session of this.#sessions) {
      session.socket?.close(code);
      session.socket = undefined;
    }
  }

  #receive(socket: WebSocket, text: string): void {
    const frame = parseFrame(text);
    if (!frame) this.#refuse(socket, Close.DecodeError);
    else if (frame.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if ('d' in frame) {
      if (this.#sessionOn(socket)) this.#refuse(socket, Close.AlreadyAuthenticated);
      else if (frame.d.token.replace(/^Bot /, '') !== this.#setting.token)
        this.#refuse(socket, Close.AuthenticationFailed);
      else if (frame.op === Op.Identify) this.#identify(socket, frame.d);
      else this.#resume(socket, frame.d);
    }
  }

  #identify(socket: WebSocket, { intents, shard }: z.output<typeof identifySchema>): void {
    if (shard[0] >= shard[1]) this.#refuse(socket, Close.InvalidShard);
    else if (intents & PRIVILEGED_INTENTS) this.#refuse(socket, Close.DisallowedIntents);
    else if (this.#admits(shard)) this.#begin({ id: randomUUID(), shard, sequence: 0, recent: [], socket }, intents);
    else {
      this.#setting.refuse({ request: 'gateway', code: Op.InvalidSession, reason: 'Too many logins' });
      socket.send(INVALID_SESSION);
    }
  }

  #admits([id]: Shard): boolean {
    const [bucket, now] = [id % this.allowance.max_concurrency, performance.now()];
    const tooSoon = now - (this.#lastLogins.get(bucket) ?? -Infinity) < this.loginEveryMs;
    if (tooSoon || this.allowance.remaining === 0) return false;
    this.#lastLogins.set(bucket, now);
    this.allowance.remaining--;
    return true;
  }

  #begin(session: Session, intents: number): void {
    const { guild, url } = this.#setting;
    const { id, shard } = session;
    for (const old of this.#sessions) if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old);
    this.#sessions.add(session);
    const hasGuild = guild.install === 'bot' && serves(shard, guild.id);
    this.#send(session, 'READY', {
      v: 10,
      user: botPayload(guild),
      application: { id: guild.bot.id, flags: 0 },
      guilds: hasGuild ? [{ id: guild.id, unavailable: true }] : [],
      session_id: id,
      resume_gateway_url: url,
      shard,
    });
    if (hasGuild && intents & Intent.Guilds) this.#send(session, 'GUILD_CREATE', guildPayload(guild));
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resumeSchema>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!session || seq > session.sequence || session.sequence - seq > REPLAYABLE_EVENTS) {
      socket.send(INVALID_SESSION);
      return;
    }
    session.socket = socket;
    for (let missed = seq + 1; missed <= session.sequence; missed++) {
      socket.send(session.recent[missed % REPLAYABLE_EVENTS] ?? '');
    }
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, event: string, data: unknown): void {
    const frame = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
    session.recent[session.sequence % REPLAYABLE_EVENTS] = frame;
    session.socket?.send(frame);
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #refuse(socket: WebSocket, code: Close): void {
    this.#setting.refuse({ request: 'gateway', code, reason: Close[code] });
    socket.close(code);
  }
}

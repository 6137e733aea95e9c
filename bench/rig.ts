import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Channel } from '../src/practice/fake-discord/guild.ts';
import type { Person, Reply } from '../src/practice/person.ts';
import { PracticeServer, type StartBot } from '../src/practice/practice-server.ts';
import { Store } from '../src/state/store.ts';
import { COLORS } from '../src/views/message.ts';
import type { Usage } from './children/serve.ts';
import { median } from './figures.ts';
import { childArguments } from './launch.ts';

export interface Sample {
  /** From the gateway event to the arrival of the request that holds the answer. */
  answerMs: number;
  /** All that the bot's process did for the input, after the answer too. */
  cpuMs: number;
  /** The requests that it took until the user saw an answer. */
  trips: number;
}

export const answerMs = (samples: readonly Sample[]): number => median(samples.map((sample) => sample.answerMs));
export const cpuMs = (samples: readonly Sample[]): number => median(samples.map((sample) => sample.cpuMs));

/** A refusal is quick, and must never pass for the real thing. */
function checkAccepted(answer: Reply | unknown[]): void {
  if (Array.isArray(answer) || answer.kind === 'modal' || !answer.onlyFor) return;
  const [embed] = answer.embeds;
  if (embed?.color === COLORS.failure && !embed.title) throw new Error(`Refused: ${embed.description}`);
  if (answer.content.includes('out of date')) throw new Error(`Refused: ${answer.content}`);
}

/** One bot in a process of its own, on a stand-in of its own. */
export class Rig {
  readonly server: PracticeServer;
  readonly #child: ChildProcess;
  #store: Promise<Store> | undefined;
  #sentAt = 0;
  #arrivals: number[] = [];

  static async open(name: 'wheelman' | 'pong' | 'roller'): Promise<Rig> {
    const command = await childArguments(name);
    const children: ChildProcess[] = [];
    const start: StartBot = async (config) => {
      const child = spawn(process.execPath, [...command, JSON.stringify(config)], {
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      children.push(child);
      const exited = once(child, 'exit');
      await Promise.race([once(child, 'message'), exited.then(() => Promise.reject(new Error(`${name} stopped`)))]);
      const stop = async (): Promise<void> => {
        child.disconnect();
        await exited;
      };
      return { stop, idle: async () => undefined };
    };
    const server = await PracticeServer.open(start, { windowMs: 60_000 });
    if (!children[0]) throw new Error(`${name} was not started`);
    return new Rig(server, children[0]);
  }

  private constructor(server: PracticeServer, child: ChildProcess) {
    this.server = server;
    this.#child = child;
    const { discord } = server;
    const dispatch = discord.gateway.dispatch.bind(discord.gateway);
    discord.gateway.dispatch = (...event) => {
      this.#sentAt = performance.now();
      dispatch(...event);
    };
    discord.intercept = () => void this.#arrivals.push(performance.now());
  }

  addChannel(): Channel {
    return this.server.discord.guild.addChannel();
  }

  person(name: string, channel?: Channel): Person {
    return this.server.person(name, channel);
  }

  /** The bot's database, opened a second time. */
  store(): Promise<Store> {
    this.#store ??= Store.open({ dataDir: this.server.config.dataDir });
    return this.#store;
  }

  async close(): Promise<void> {
    await (await this.#store)?.close();
    await this.server.close();
  }

  /** Waits until the bot has nothing left to do. */
  async settle(wantsMemory = false): Promise<Usage> {
    this.#child.send(wantsMemory);
    const [usage] = await once(this.#child, 'message');
    return usage;
  }

  /** Times one input to an idle bot, and lets the bot finish all that follows before anything else is timed. */
  async time(input: () => Promise<Reply | unknown[]>): Promise<Sample> {
    const before = await this.settle();
    this.#arrivals = [];
    const answer = await input();
    const trips = this.#arrivals.length;
    const answerMs = (this.#arrivals.at(-1) ?? Number.NaN) - this.#sentAt;
    const after = await this.settle();
    checkAccepted(answer);
    return { answerMs, cpuMs: (after.cpuMicros - before.cpuMicros) / 1000, trips };
  }
}

/** Opens rigs for some work, and closes them whatever comes of it. */
export async function withRigs<T>(work: (open: typeof Rig.open) => Promise<T>): Promise<T> {
  const rigs: Rig[] = [];
  try {
    return await work(async (name) => {
      const rig = await Rig.open(name);
      rigs.push(rig);
      return rig;
    });
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { StandInOptions } from '../src/practice/fake-discord/fake-discord.ts';
import type { Channel } from '../src/practice/fake-discord/guild.ts';
import type { Person, Reply } from '../src/practice/person.ts';
import { PracticeServer, type StartBot } from '../src/practice/practice-server.ts';
import { Store } from '../src/state/store.ts';
import { COLORS } from '../src/views/message.ts';
import type { Usage } from './children/serve.ts';
import { childArguments, START_OPTIONS, START_VARIABLES } from './launch.ts';

export interface Sample extends Omit<Usage, 'cpuMicros'> {
  /** From the gateway event until the answer and every other new message have arrived, with their files. */
  answerMs: number;
  /** All that the bot's process did for the input, after the answer too. */
  cpuMs: number;
  /** Whether a file came with it. */
  upload: boolean;
  /** Of the button or select that was used. */
  customId: string | undefined;
}

export const answers = (samples: readonly Sample[] = []): number[] => samples.map(({ answerMs }) => answerMs);
export const cpuTimes = (samples: readonly Sample[] = []): number[] => samples.map(({ cpuMs }) => cpuMs);
export const holds = (samples: readonly Sample[]): number[] => samples.map(({ holdMs }) => holdMs);

export interface RigOptions extends StandInOptions {
  /** Measures holds and memory. Its timer keeps the bot awake, so no bot is watched beside a stock one. */
  watched?: boolean;
  nodeOptions?: string[];
}

const usedControl = z.object({ data: z.object({ custom_id: z.string() }) });
const PAUSE_MS = 20;

/** The words of a refusal. One is quick, and must never pass for the real thing. */
export function refusalIn(answer: Reply | unknown[]): string | undefined {
  if (Array.isArray(answer) || answer.kind === 'modal' || !answer.onlyFor) return undefined;
  const [embed] = answer.embeds;
  // A secret roll that fails looks the same, but for its buttons.
  if (embed?.color === COLORS.failure && !embed.title && answer.components.length === 0) return embed.description ?? '';
  return answer.content.includes('out of date') ? answer.content : undefined;
}

/** One bot in a process of its own, on a stand-in of its own. */
export class Rig {
  readonly server: PracticeServer;
  readonly #child: ChildProcess;
  readonly #died: Promise<never>;
  #store: Promise<Store> | undefined;
  #sent: { at: number; event?: unknown } = { at: 0 };
  #arrivedAt = 0;

  static async open(name: 'wheelman' | 'pong' | 'roller', options: RigOptions = {}): Promise<Rig> {
    const { watched, nodeOptions = [], ...standIn } = options;
    const isOwn = name === 'wheelman';
    const command = [...(isOwn ? START_OPTIONS : []), ...nodeOptions, ...(await childArguments(name))];
    let started: { child: ChildProcess; died: Promise<never> } | undefined;
    const start: StartBot = async (config) => {
      const settings = JSON.stringify({ config, watched });
      const child = spawn(process.execPath, [...command, settings], {
        env: { ...process.env, ...(isOwn && START_VARIABLES) },
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      const exited = once(child, 'exit');
      started = { child, died: exited.then(() => Promise.reject(new Error(`${name} stopped`))) };
      await Promise.race([once(child, 'message'), started.died]);
      const stop = async (): Promise<void> => {
        if (child.connected) child.disconnect();
        await exited;
      };
      return { stop, idle: async () => undefined };
    };
    const server = await PracticeServer.open(start, { windowMs: 60_000, ...standIn });
    if (!started) throw new Error(`${name} was not started`);
    return new Rig(server, started.child, started.died);
  }

  private constructor(server: PracticeServer, child: ChildProcess, died: Promise<never>) {
    this.server = server;
    this.#child = child;
    this.#died = died;
    const { discord } = server;
    const dispatch = discord.gateway.dispatch.bind(discord.gateway);
    discord.gateway.dispatch = (name, event, ...rest) => {
      this.#sent = { at: performance.now(), event };
      dispatch(name, event, ...rest);
    };
    discord.intercept = () => {
      this.#arrivedAt = performance.now();
      return undefined;
    };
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
  async settle(): Promise<Usage> {
    // A bot that has stopped cannot be told, and that is reported below.
    this.#child.send('settle', () => undefined);
    const [usage] = await Promise.race([once(this.#child, 'message'), this.#died]);
    return usage;
  }

  /** Times one input to an idle bot, and lets the bot finish all that follows before anything else is timed. */
  async time(input: () => Promise<Reply | unknown[]>): Promise<Sample> {
    const before = await this.settle();
    const fresh = new Set<string>();
    let [wholeAt, upload] = [0, false];
    const unwatch = this.server.discord.messages.watch(({ id, edited, attachments }) => {
      if (!edited) fresh.add(id);
      if (!fresh.has(id)) return;
      wholeAt = this.#arrivedAt;
      upload ||= attachments.length > 0;
    });
    try {
      const answer = await input();
      const answeredAt = this.#arrivedAt;
      const { cpuMicros, ...usage } = await this.settle();
      const refusal = refusalIn(answer);
      if (refusal !== undefined) throw new Error(`Refused: ${refusal}`);
      return {
        ...usage,
        answerMs: Math.max(answeredAt, wholeAt) - this.#sent.at,
        cpuMs: (cpuMicros - before.cpuMicros) / 1000,
        upload,
        customId: usedControl.safeParse(this.#sent.event).data?.data.custom_id,
      };
    } finally {
      unwatch();
    }
  }

  /** Does some work, while someone in another channel types `/roll` again and again. */
  async beside(work: () => Promise<unknown>): Promise<Usage & { ms: number; rolls: number[] }> {
    const roller = this.person('bystander', this.addChannel());
    const rolls: number[] = [];
    let ms: number | undefined;
    const working = async (): Promise<Usage> => {
      const started = performance.now();
      try {
        await work();
        return await this.settle();
      } finally {
        ms = performance.now() - started;
      }
    };
    const rolling = async (): Promise<void> => {
      while (ms === undefined) {
        rolls.push(await timed(() => roller.type('/roll dice:8 target:4')));
        await sleep(PAUSE_MS);
      }
    };
    await this.settle();
    const [usage] = await Promise.all([working(), rolling()]);
    return { ...usage, ms: ms ?? Number.NaN, rolls };
  }
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Opens rigs for some work, and closes them whatever comes of it. */
export async function withRigs<T>(work: (open: typeof Rig.open) => Promise<T>): Promise<T> {
  const rigs: Rig[] = [];
  try {
    return await work(async (name, options) => {
      const rig = await Rig.open(name, options);
      rigs.push(rig);
      return rig;
    });
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

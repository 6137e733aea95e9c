import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { FakeDiscord, type StandInOptions } from './fake-discord/fake-discord.ts';
import { isLoading, type Message } from './fake-discord/messages.ts';
import { Person, type Reply } from './person.ts';

type BotConfig = { token: string; apiUrl: string; dataDir: string; seed?: string; logLevel: string };
/** `idle` resolves when every input received so far is fully delivered. */
type Bot = { stop(): Promise<void>; idle(): Promise<void> };
/** Resolves once the bot is logged in and has registered its commands. */
export type StartBot = (config: BotConfig) => Promise<Bot>;

export type PracticeServerOptions = StandInOptions & { seed?: string; logLevel?: string };

/**
 * The first response to an input, with any files that were added to it, and the last version of every message that
 * the input posted or edited. Only a message that was there before counts as edited.
 */
export type Exchange = { reply: Reply; messages: Message[]; pings: string[] };

/** With no latency a missed deadline could only mean a busy machine, so the bot has this long in place of 3 seconds. */
const WINDOW_MS = 15_000;

/** A bot on a stand-in, with a throw-away data directory and a `gm` who has Manage Server. */
export class PracticeServer {
  readonly discord: FakeDiscord;
  readonly config: BotConfig;
  readonly #startBot: StartBot;
  #bot?: Bot;

  static async open(
    startBot: StartBot,
    { seed, logLevel = 'error', ...options }: PracticeServerOptions,
  ): Promise<PracticeServer> {
    const dataDir = await mkdtemp(join(tmpdir(), 'wheelman-'));
    const discord = await FakeDiscord.start({ windowMs: options.latency ? undefined : WINDOW_MS, ...options });
    const server = new PracticeServer(discord, startBot, {
      token: discord.token,
      apiUrl: discord.apiUrl,
      dataDir,
      seed,
      logLevel,
    });
    discord.guild.user('gm').permissions |= PermissionFlagsBits.ManageGuild;
    try {
      await server.restart();
    } catch (error) {
      await server.close();
      throw error;
    }
    return server;
  }

  private constructor(discord: FakeDiscord, startBot: StartBot, config: BotConfig) {
    this.discord = discord;
    this.#startBot = startBot;
    this.config = config;
  }

  person(name: string, channel = this.discord.guild.general): Person {
    return new Person(this.discord, this.discord.guild.user(name), channel);
  }

  /** Makes one input, and waits for all that the bot sends to the channel because of it. */
  async exchange({ channel }: Person, input: () => Promise<Reply>): Promise<Exchange> {
    const changed = new Map<string, Message>();
    const pings: string[] = [];
    const unwatch = this.discord.messages.watch((message) => {
      if (message.channelId !== channel.id || isLoading(message)) return;
      const { edited, pings: notified } = changed.get(message.id) ?? message;
      changed.set(message.id, { ...message, edited, pings: notified });
      pings.push(...message.pings);
    });
    try {
      const first = await input();
      await this.#bot?.idle();
      const attachments = first.kind === 'message' && changed.get(first.id)?.attachments;
      const reply = attachments ? { ...first, attachments } : first;
      return { reply, messages: [...changed.values()], pings };
    } finally {
      unwatch();
    }
  }

  /** Starts the bot anew on the same data. The stand-in keeps its messages. */
  async restart(): Promise<void> {
    await this.stopBot();
    this.#bot = await this.#startBot(this.config);
  }

  /** Throws if the stand-in refused anything. */
  async close(): Promise<void> {
    try {
      await this.stopBot();
    } finally {
      await this.discord.close();
      await rm(this.config.dataDir, { recursive: true, force: true });
    }
    this.discord.assertNoRefusals();
  }

  async stopBot(): Promise<void> {
    const bot = this.#bot;
    this.#bot = undefined;
    await bot?.stop();
  }
}

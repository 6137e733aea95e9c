import { type Client, DiscordAPIError } from 'discord.js';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { KeptChannel, Upkeep } from '../../state/upkeep.ts';
import type { Tasks } from '../tasks.ts';
import type { ChannelLists } from './channel-lists.ts';

const PAUSE_MS = 1000;

/**
 * Finds the channels and threads that were deleted unseen. One that is not on its server's list may only be archived or
 * hidden, so Discord is asked about each, one at a time.
 */
export class DeletedChannels {
  #unlisted: KeptChannel[] = [];
  #searching = false;
  #stopped = false;
  readonly #client: Client;
  readonly #lists: ChannelLists;
  readonly #upkeep: Upkeep;
  readonly #tasks: Tasks;

  constructor(client: Client, lists: ChannelLists, upkeep: Upkeep, tasks: Tasks) {
    this.#client = client;
    this.#lists = lists;
    this.#upkeep = upkeep;
    this.#tasks = tasks;
  }

  search(): void {
    if (this.#searching) return;
    this.#searching = true;
    this.#step(async () => {
      const kept = await this.#upkeep.keptChannels();
      this.#unlisted = kept.filter(({ id, guildId }) => this.#lists.lacks(guildId, id));
      await this.#askNext();
    });
  }

  stop(): void {
    this.#stopped = true;
  }

  /** Each step is a task of its own, so that a stop waits for one request at most. A failure ends the search. */
  #step(work: () => Promise<void>): void {
    if (this.#stopped) return;
    const giveUp = (error: unknown): never => {
      this.#searching = false;
      throw error;
    };
    this.#tasks.run('looking for deleted channels', work().catch(giveUp));
  }

  async #askNext(): Promise<void> {
    const channel = this.#unlisted.pop();
    if (channel && (await this.#isDeleted(channel.id))) await this.#upkeep.lost(channel.id, channel.guildId);
    this.#searching = this.#unlisted.length > 0;
    if (this.#searching) setTimeout(() => this.#step(() => this.#askNext()), PAUSE_MS).unref();
  }

  async #isDeleted(channelId: string): Promise<boolean> {
    try {
      await this.#client.rest.get(Routes.channel(channelId));
      return false;
    } catch (error) {
      const code = error instanceof DiscordAPIError ? error.code : undefined;
      if (code === RESTJSONErrorCodes.UnknownChannel) return true;
      if (code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.MissingPermissions) return false;
      throw error;
    }
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import {
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord-api-types/v10';
import type { Store } from '../../state/store.ts';
import type { Owns } from '../../state/tables.ts';
import type { Tasks } from '../tasks.ts';
import type { ChannelLists } from './channel-lists.ts';
import { isConnected, ownedBy } from './client.ts';
import { DeletedChannels } from './deleted-channels.ts';

const SWEEP_EVERY_MS = 3_600_000;
const SEARCH_EVERY_MS = 24 * SWEEP_EVERY_MS;

/** Notes the servers and channels that go, and deletes what has expired. It reads raw events, which need no cache. */
export class Housekeeping {
  #timers: NodeJS.Timeout[] = [];
  #stopped = false;
  readonly #deleted: DeletedChannels;
  readonly #client: Client;
  readonly #store: Store;
  readonly #tasks: Tasks;

  constructor(client: Client, lists: ChannelLists, store: Store, tasks: Tasks) {
    this.#client = client;
    this.#store = store;
    this.#tasks = tasks;
    const { upkeep } = store;
    this.#deleted = new DeletedChannels(client, lists, upkeep, tasks);
    const on = <Data>(event: Dispatch, note: (data: Data) => Promise<void>): void =>
      void client.ws.on(event, (data: Data) => this.#inTurn(() => note(data)));

    // The list holds servers that are in an outage too.
    on(Dispatch.Ready, ({ guilds, shard: [id, count] = [0, 1] }: GatewayReadyDispatchData) =>
      upkeep.rollCall(new Set(guilds.map((guild) => guild.id)), ownedBy({ ids: [id], count })),
    );
    on(Dispatch.GuildCreate, ({ id }: { id: string }) => upkeep.joined(id));
    on(Dispatch.GuildDelete, async ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      if (!unavailable) await upkeep.lost(id, id);
    });
    for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
      on(event, async ({ id, guild_id }: { id: string; guild_id?: string }) => {
        if (guild_id) await upkeep.lost(id, guild_id);
      });
    }
  }

  /** Call it once logged in. While a shard is away, a server could have taken the bot back unseen, so nothing expires. */
  start(keepEndedDays: number, owns: Owns): void {
    const sweep = (): void => this.#inTurn(() => this.#store.upkeep.expire(keepEndedDays, owns, nextTurn));
    const search = (): void => this.#deleted.search();
    const every = (ms: number, work: () => void): NodeJS.Timeout =>
      setInterval(() => {
        if (isConnected(this.#client)) work();
      }, ms).unref();
    sweep();
    // The client is ready once the servers have sent their lists of channels.
    if (this.#client.isReady()) search();
    else this.#client.once(Events.ClientReady, search);
    this.#timers = [every(SWEEP_EVERY_MS, sweep), every(SEARCH_EVERY_MS, search)];
  }

  stop(): void {
    this.#stopped = true;
    this.#deleted.stop();
    for (const timer of this.#timers) clearInterval(timer);
  }

  #inTurn(work: () => Promise<void>): void {
    if (!this.#stopped) this.#tasks.run('housekeeping', this.#store.inOrder('housekeeping', work));
  }
}

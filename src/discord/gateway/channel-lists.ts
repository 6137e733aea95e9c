import { GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload } from 'discord-api-types/v10';

/** The ids of each server's channels and open threads. discord.js would keep about 40 KB for a small server. */
export class ChannelLists {
  readonly #byServer = new Map<string, Set<string>>();

  note(event: GatewayDispatchPayload): void {
    switch (event.t) {
      case Dispatch.GuildCreate: {
        const { id, unavailable, channels = [], threads = [] } = event.d;
        if (!unavailable) this.#byServer.set(id, new Set([...channels, ...threads].map((channel) => channel.id)));
        break;
      }
      case Dispatch.GuildDelete:
        this.#byServer.delete(event.d.id);
        break;
      case Dispatch.ChannelCreate:
        this.#list(event.d, true);
        break;
      case Dispatch.ThreadCreate:
      case Dispatch.ThreadUpdate:
        this.#list(event.d, !event.d.thread_metadata?.archived);
        break;
      case Dispatch.ChannelDelete:
      case Dispatch.ThreadDelete:
        this.#list(event.d, false);
    }
  }

  /** Nothing can be told of a server that is in an outage, or that this process's shards are not in. */
  lacks(guildId: string, channelId: string): boolean {
    return this.#byServer.get(guildId)?.has(channelId) === false;
  }

  #list({ id, guild_id = '' }: { id: string; guild_id?: string }, isOpen: boolean): void {
    const list = this.#byServer.get(guild_id);
    if (isOpen) list?.add(id);
    else list?.delete(id);
  }
}

import { Client, type ClientOptions, Events, GatewayCloseCodes, GatewayIntentBits, Status } from 'discord.js';
import type { Logger } from 'pino';
import type { Owns } from '../../state/tables.ts';
import { restOptions } from '../rest.ts';
import { type Listener, sharding } from './sharding.ts';

/** This process's shards, out of `count` in all. */
export interface Shards {
  ids: readonly number[];
  count: number;
}

/** Logs once when a shard loses its connection and once when it is back, however many attempts lie between. */
class WatchedClient extends Client {
  #closing = false;

  constructor(options: ClientOptions, log: Logger) {
    super(options);
    const away = new Set<number>();
    const dropped = (shard: number, error?: Error): void => {
      const level = away.has(shard) || this.#closing ? 'debug' : 'warn';
      log[level]({ shard, error }, 'The connection to Discord is down');
      away.add(shard);
    };
    const back = (shard: number): void => {
      if (away.delete(shard)) log.warn({ shard }, 'The connection to Discord is back');
    };
    this.on(Events.ShardReconnecting, dropped).on(Events.ShardError, (error, shard) => dropped(shard, error));
    this.on(Events.ShardResume, back).on(Events.ShardReady, back);
    this.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  }

  override destroy(): Promise<void> {
    this.#closing = true;
    return super.destroy();
  }
}

/** Without `shards` one process runs as many as Discord recommends. */
export function makeClient(
  apiUrl: string | undefined,
  shards: Shards | undefined,
  listener: Listener,
  log: Logger,
): Client {
  // discord.js would read this for itself, unchecked, and in practice mode too.
  delete process.env.SHARD_COUNT;
  const options: ClientOptions = {
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    rest: restOptions(apiUrl, log),
    ws: { buildStrategy: (manager) => sharding(manager, listener, log) },
  };
  return new WatchedClient(options, log);
}

export function isConnected(client: Client): boolean {
  return client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** Direct messages go to shard 0. */
export function ownedBy(shards: Shards | undefined): Owns {
  return (guildId = '0') => !shards || shards.ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(shards.count)));
}

const ADVICE: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: 'DISCORD_TOKEN is no longer valid. Reset it and start again.',
  [GatewayCloseCodes.InvalidShard]: 'Check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
};

/** Resolves with the reason when Discord closes the connection and discord.js will not try again. */
export function lostForGood(client: Client): Promise<string> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const advice = ADVICE[code] ?? 'Upgrade Wheelman.';
      resolve(`Discord closed the connection for good: ${code}, ${GatewayCloseCodes[code]}. ${advice}`);
    });
  });
}

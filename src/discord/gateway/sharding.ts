/** How discord.js's client connects, as its `buildStrategy`. */
import { SimpleShardingStrategy, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import {
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type RESTGetAPIGatewayBotResult,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { paceLogin } from './login-limit.ts';

/** Is given each event as Discord sent it. */
export type Listener = (event: GatewayDispatchPayload, shardId: number) => void;

const FOR_CLIENT = new Set([
  Dispatch.Ready,
  Dispatch.Resumed,
  Dispatch.GuildDelete,
  Dispatch.ChannelDelete,
  Dispatch.ThreadDelete,
]);

/** The client is told of the connection and of what comes and goes, but not of what a server holds. */
function forClient(event: GatewayDispatchPayload): object | undefined {
  if (event.t !== Dispatch.GuildCreate) return FOR_CLIENT.has(event.t) ? event : undefined;
  const { id, unavailable = false } = event.d;
  return { ...event, d: { id, unavailable, channels: [] } };
}

/** Stands between the shards and the client, which would make objects of every interaction, channel and role for nobody. */
class Relay extends WebSocketManager {
  readonly #onward: WebSocketManager;

  constructor(onward: WebSocketManager, listener: Listener) {
    super({ ...onward.options, buildStrategy: (manager) => new SimpleShardingStrategy(manager) });
    this.#onward = onward;
    for (const event of Object.values(WebSocketShardEvents)) {
      if (event !== WebSocketShardEvents.Dispatch)
        this.on<string>(event, (payload: unknown) => onward.emit<string>(event, payload));
    }
    this.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
      listener(data, shardId);
      const told = forClient(data);
      if (told) onward.emit<string>(WebSocketShardEvents.Dispatch, { data: told, shardId });
    });
  }

  override fetchGatewayInformation(force?: boolean): Promise<RESTGetAPIGatewayBotResult> {
    return this.#onward.fetchGatewayInformation(force);
  }
}

export function sharding(manager: WebSocketManager, listener: Listener, log: Logger): SimpleShardingStrategy {
  return new (class extends SimpleShardingStrategy {
    override async connect(): Promise<void> {
      await paceLogin(manager, log);
      await super.connect();
    }
  })(new Relay(manager, listener));
}

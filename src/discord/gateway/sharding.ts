/** How discord.js's client connects, as its `buildStrategy`. */
import { SimpleShardingStrategy, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { type APIInteraction, GatewayDispatchEvents, type RESTGetAPIGatewayBotResult } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { paceLogin } from './login-limit.ts';

/** Is given each interaction as Discord sent it. */
export type InteractionListener = (interaction: APIInteraction, shardId: number) => void;

/** Stands between the shards and the client, which would make objects of every interaction, with its message, for nobody. */
class Relay extends WebSocketManager {
  readonly #onward: WebSocketManager;

  constructor(onward: WebSocketManager, listener: InteractionListener) {
    super({ ...onward.options, buildStrategy: (manager) => new SimpleShardingStrategy(manager) });
    this.#onward = onward;
    for (const event of Object.values(WebSocketShardEvents)) {
      if (event !== WebSocketShardEvents.Dispatch)
        this.on<string>(event, (payload: unknown) => onward.emit<string>(event, payload));
    }
    this.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
      if (data.t === GatewayDispatchEvents.InteractionCreate) listener(data.d, shardId);
      else onward.emit(WebSocketShardEvents.Dispatch, { data, shardId });
    });
  }

  override fetchGatewayInformation(force?: boolean): Promise<RESTGetAPIGatewayBotResult> {
    return this.#onward.fetchGatewayInformation(force);
  }
}

export function sharding(
  manager: WebSocketManager,
  listener: InteractionListener,
  log: Logger,
): SimpleShardingStrategy {
  return new (class extends SimpleShardingStrategy {
    override async connect(): Promise<void> {
      await paceLogin(manager, log);
      await super.connect();
    }
  })(new Relay(manager, listener));
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord-api-types/v10';
import type { Simulator } from '../commands/simulation/simulator.ts';
import { Threads } from '../commands/simulation/threads.ts';
import type { StoreConfig } from '../state/connect.ts';
import { prepareToParse } from '../state/snapshot.ts';
import { Store } from '../state/store.ts';
import { Api } from './delivery/api.ts';
import { BoardUpdates } from './delivery/board-updates.ts';
import { Delivery } from './delivery/delivery.ts';
import { Outbox } from './delivery/outbox.ts';
import { Patience } from './delivery/patience.ts';
import { Redelivery } from './delivery/redelivery.ts';
import { ChannelLists } from './gateway/channel-lists.ts';
import { isConnected, lostForGood, makeClient, ownedBy, type Shards } from './gateway/client.ts';
import { Duplicates } from './gateway/duplicates.ts';
import { Housekeeping } from './gateway/housekeeping.ts';
import { type Login, logIn } from './gateway/login.ts';
import { keepHeapSmall } from './heap.ts';
import { makeLogger } from './logger.ts';
import { diceSource } from './seeds.ts';
import { interactionHandler } from './service.ts';
import { Tasks } from './tasks.ts';

export interface BotConfig extends StoreConfig {
  token: string;
  /** Discord's own, if absent. */
  apiUrl?: string | undefined;
  logLevel: string;
  seed?: string | undefined;
  shards?: Shards | undefined;
  keepEndedDays?: number | undefined;
  /** With false, Begin simulates only a chase that was given a challenge. */
  autoFit?: boolean | undefined;
  /** In place of threads of its own. */
  simulator?: Simulator | undefined;
}

export interface Bot extends Login {
  /** Resolves once every input received so far is fully delivered. */
  idle(): Promise<void>;
  /** Sends the reminders and takes the defaults that are due. It also does so by itself, every few seconds. */
  checkPatience(): Promise<void>;
  /** Takes no more inputs, finishes those in hand, and closes everything. */
  stop(): Promise<void>;
  /** Resolves with the reason if Discord closes the connection for good. */
  lost: Promise<string>;
}

const KEEP_ENDED_DAYS = 90;
/** Within the ten seconds that Docker allows. What is not out by then is posted after the next start. */
const STOP_WITHIN_MS = 8000;

/** Logs in, registers the commands and posts what an earlier run left undelivered. */
export async function startBot(config: BotConfig): Promise<Bot> {
  const { token, apiUrl, shards, keepEndedDays = KEEP_ENDED_DAYS, autoFit = true } = config;
  keepHeapSmall();
  const log = makeLogger(config.logLevel);
  const store = await Store.open(config);
  prepareToParse();
  const client = makeClient(apiUrl, shards, listener, log);
  const api = new Api(token, apiUrl, log);
  const tasks = new Tasks(log);
  const outbox = new Outbox(store);
  const boards = new BoardUpdates(api, outbox, store, tasks, log);
  const redelivery = new Redelivery(api, outbox, boards, store, tasks, log);
  const delivery = new Delivery({ api, outbox, boards, redelivery, store, log });
  const channels = new ChannelLists();
  const housekeeping = new Housekeeping(client, channels, store, tasks);
  const duplicates = new Duplicates(client);
  const threads = new Threads({ onError: (error) => log.error({ error }, 'A simulation failed') });
  const deps = { store, dice: diceSource(config.seed), simulator: config.simulator ?? threads, autoFit };
  const owns = ownedBy(shards);
  const patience = new Patience({ deps, api, outbox, redelivery, tasks, log, owns });
  const serve = interactionHandler({ apiUrl, deps, api, delivery, redelivery, log });

  let listening = true;
  function listener(event: GatewayDispatchPayload, shardId: number): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate) take(event.d, shardId);
    else channels.note(event);
  }
  function take(interaction: APIInteraction, shardId: number): void {
    if (!listening || duplicates.isRepeat(interaction.id)) return;
    if (duplicates.isTooOld(interaction.id, shardId)) log.warn('Dropped a replayed input that was too old to answer');
    else tasks.run('answering an interaction', serve(interaction));
  }

  const idle = (): Promise<void> => boards.hurry(() => tasks.idle());
  async function stop(): Promise<void> {
    listening = false;
    housekeeping.stop();
    patience.stop();
    redelivery.close();
    await Promise.race([idle(), sleep(STOP_WITHIN_MS, undefined, { ref: false })]);
    await client.destroy();
    api.close();
    await store.close();
    // Last, so that a Begin whose fit is cut short finds no store, and the lobby stays as it was.
    await threads.close();
  }

  const lost = lostForGood(client);
  try {
    // Read before logging in, so that nothing that this run is still sending is among them.
    const undelivered = await store.log.undelivered(owns);
    const login = await logIn(client, token, lost, log);
    redelivery.add(undelivered);
    housekeeping.start(keepEndedDays, owns);
    patience.start(() => isConnected(client));
    return { ...login, idle, checkPatience: () => patience.check(), stop, lost };
  } catch (error) {
    await stop();
    throw error;
  }
}

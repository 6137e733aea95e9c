import { DiscordAPIError } from '@discordjs/rest';
import { Client, Events, GatewayDispatchEvents, GatewayIntentBits, Options } from 'discord.js';
import { type APIInteraction, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { FAILED } from '../commands/request.ts';
import { complete, handle } from '../commands/router.ts';
import { Store } from '../state/store.ts';
import { Api } from './api.ts';
import { Boards } from './boards.ts';
import { Delivery } from './delivery.ts';
import { callOf, commandOf, requestOf } from './incoming.ts';
import { makeLogger } from './logger.ts';
import { inviteLink, registerCommands } from './register.ts';
import { diceSource } from './seeds.ts';
import { Tasks } from './tasks.ts';

export interface BotConfig {
  token: string;
  /** Discord's own, if absent. */
  apiUrl?: string | undefined;
  dataDir: string;
  logLevel: string;
  seed?: string | undefined;
}

export interface Bot {
  invite: string;
  /** Resolves once every input received so far is fully delivered. */
  idle(): Promise<void>;
  /** Takes no more inputs, finishes those in hand, and closes everything. */
  stop(): Promise<void>;
  /** Resolves with the reason if Discord closes the connection for good. */
  lost: Promise<string>;
}

export class TokenError extends Error {}

/** A repeated event is told by its id, for this many events. Beyond that the log tells those that were stored. */
const REMEMBERED_IDS = 10_000;

function makeClient(apiUrl: string | undefined): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: (user: { id: string; client: Client }): boolean => user.id === user.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlySelf, GuildMemberManager: onlySelf }),
  });
}

/** Logs in, registers the commands and posts what an earlier run left undelivered. */
export async function startBot({ token, apiUrl, dataDir, logLevel, seed }: BotConfig): Promise<Bot> {
  const log = makeLogger(logLevel);
  const store = await Store.open({ dataDir });
  const client = makeClient(apiUrl);
  const api = new Api(client.rest.setToken(token), log);
  const tasks = new Tasks(log);
  const boards = new Boards(api, store, tasks, log);
  const delivery = new Delivery(api, boards, store, log);
  const deps = { store, dice: diceSource(seed) };
  const seen = new Set<string>();

  async function serve(interaction: APIInteraction): Promise<void> {
    const request = requestOf(interaction);
    if (!request || seen.has(request.id)) return;
    seen.add(request.id);
    if (seen.size > REMEMBERED_IDS) seen.delete(seen.values().next().value ?? '');
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const choices = (await complete(deps, request, commandOf(interaction.data))).map((name) => ({
        name,
        value: name,
      }));
      await api.callback(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
      return;
    }
    const call = callOf(interaction);
    if (!call) return;
    const reply = handle(deps, request, call).catch((error: unknown) => {
      log.error({ error }, 'An input failed');
      return FAILED;
    });
    await delivery.answer(interaction, request.channelId, reply);
  }

  const listener = (interaction: APIInteraction): void => tasks.run('answering an interaction', serve(interaction));
  const idle = (): Promise<void> => boards.hurry(() => tasks.idle());
  async function stop(): Promise<void> {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, listener);
    await idle();
    await client.destroy();
    api.close();
    await store.close();
  }

  client.ws.on(GatewayDispatchEvents.InteractionCreate, listener);
  client.on(Events.Error, (error) => log.error({ error }, 'The Discord client failed'));
  const lost = new Promise<string>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(`Discord closed the connection for good, with code ${code}.`),
    );
  });
  try {
    const { applicationId, changed } = await registerCommands(client.rest);
    if (changed) log.info('Registered the commands');
    const undelivered = await store.log.undelivered();
    await client.login(token);
    tasks.run(
      'posting undelivered results',
      (async () => {
        for (const entry of undelivered) await delivery.postLate(entry);
      })(),
    );
    return { invite: inviteLink(applicationId), idle, stop, lost };
  } catch (error) {
    await stop();
    throw error instanceof DiscordAPIError && error.status === 401 ? new TokenError() : error;
  }
}

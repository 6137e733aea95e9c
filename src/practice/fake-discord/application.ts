/** The application as the Developer Portal has it: its settings and its commands. */
import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, ApplicationFlags, ApplicationIntegrationType } from 'discord-api-types/v10';
import { type Command, commandsSchema } from './command-limits.ts';
import { ApiError, parseBody } from './errors.ts';
import type { Guild } from './guild.ts';
import { botPayload } from './payloads.ts';
import { snowflake } from './snowflake.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { PrimaryEntryPoint } = ApplicationCommandType;

/** It starts as a new application does. */
export class Application {
  commands: Command[] = [];
  /** While it is set, no interaction comes through the gateway. */
  interactionsEndpointUrl: string | null = null;
  installs: ApplicationIntegrationType[] = [GuildInstall, UserInstall];
  publicBot = true;
  requiresCodeGrant = false;
  readonly #guild: Guild;

  constructor(guild: Guild) {
    this.#guild = guild;
  }

  /** Discord then adds an Entry Point command, which no overwrite may leave out. */
  enableActivities(): void {
    const launch = { type: PrimaryEntryPoint, name: 'launch', description: 'Launch an activity', handler: 2 };
    this.overwrite([...this.commands, launch]);
  }

  /** A command keeps its id while it keeps its name, and its version until it changes. */
  overwrite(body: unknown): Command[] {
    const definitions = parseBody(commandsSchema, body);
    if (definitions.some(({ integration_types }) => integration_types.some((type) => !this.installs.includes(type))))
      throw new ApiError('Invalid form body', 'integration_types: the application does not allow that install');
    if (hasEntryPoint(this.commands) && !hasEntryPoint(definitions))
      throw new ApiError('Cannot remove the Entry Point command');
    this.commands = definitions.map((definition) => {
      const old = this.commands.find(({ name }) => name === definition.name);
      const command = { ...definition, id: old?.id ?? snowflake(), application_id: this.#guild.bot.id };
      return old && isDeepStrictEqual(old, { ...command, version: old.version })
        ? old
        : { ...command, version: snowflake() };
    });
    return this.commands;
  }

  payload(): Record<string, unknown> {
    const { bot, install } = this.#guild;
    return {
      id: bot.id,
      name: bot.name,
      bot: botPayload(this.#guild),
      bot_public: this.publicBot,
      bot_require_code_grant: this.requiresCodeGrant,
      flags: hasEntryPoint(this.commands) ? ApplicationFlags.Embedded : 0,
      interactions_endpoint_url: this.interactionsEndpointUrl,
      integration_types_config: Object.fromEntries(this.installs.map((type) => [type, {}])),
      approximate_guild_count: Number(install === 'bot'),
    };
  }
}

function hasEntryPoint(commands: Pick<Command, 'type'>[]): boolean {
  return commands.some(({ type }) => type === PrimaryEntryPoint);
}

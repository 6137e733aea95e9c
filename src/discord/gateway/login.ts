import { type Client, DiscordAPIError } from 'discord.js';
import type { Logger } from 'pino';
import { inviteLink, registerCommands } from './register.ts';

export class TokenError extends Error {}

/** What the host is told once the bot is running. */
export interface Login {
  invite: string;
}

/** Registers the commands and connects. `lost` resolves with the reason if Discord closes the connection for good. */
export async function logIn(client: Client, token: string, lost: Promise<string>, log: Logger): Promise<Login> {
  try {
    const { applicationId, changed } = await registerCommands(client.rest.setToken(token));
    if (changed) log.info('Registered the commands');
    await Promise.race([client.login(token), lost.then((reason) => Promise.reject(new Error(reason)))]);
    return { invite: inviteLink(applicationId) };
  } catch (error) {
    throw error instanceof DiscordAPIError && error.status === 401 ? new TokenError() : error;
  }
}

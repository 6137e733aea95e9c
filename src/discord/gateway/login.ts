import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import { accountLink, fetchApplication, obstacles } from './application.ts';
import { explainFailure } from './failures.ts';
import { inviteLink } from './permissions.ts';
import { registerCommands } from './register.ts';

/** What the host is told once the bot is running. */
export interface Login {
  invite: string;
  /** The link that adds the commands to a user's own account, if the application allows that. */
  accountLink: string | undefined;
}

/** Registers the commands and connects. `lost` resolves with the reason if Discord closes the connection for good. */
export async function logIn(client: Client, token: string, lost: Promise<string>, log: Logger): Promise<Login> {
  try {
    const application = await fetchApplication(client.rest.setToken(token));
    const [obstacle] = obstacles(application);
    if (obstacle) throw new Error(obstacle);
    if (await registerCommands(client.rest, application)) log.info('Registered the commands');
    await Promise.race([client.login(token), lost.then((reason) => Promise.reject(new Error(reason)))]);
    return { invite: inviteLink(application.id), accountLink: accountLink(application) };
  } catch (error) {
    throw new Error(explainFailure(error));
  }
}

import {
  type APIInteraction,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Request } from '../../commands/core/request.ts';
import { list } from '../../rules/words.ts';
import { authorizeLink } from './application.ts';

const { Administrator, ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } =
  PermissionFlagsBits;

/** What the bot needs to post by itself, under the names that Discord shows. */
const NEEDED = new Map([
  [ViewChannel, 'View Channel'],
  [SendMessages, 'Send Messages'],
  [SendMessagesInThreads, 'Send Messages in Threads'],
  [EmbedLinks, 'Embed Links'],
  [AttachFiles, 'Attach Files'],
]);

export function inviteLink(applicationId: string): string {
  return authorizeLink({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: `${[...NEEDED.keys()].reduce((all, bit) => all | bit)}`,
  });
}

/** The names of the permissions that the bot needs and does not hold. */
export function lacking(held: bigint): string[] {
  return held & Administrator ? [] : [...NEEDED].flatMap(([bit, name]) => (held & bit ? [] : name));
}

/** What to tell a GM if the bot lacks permissions where an interaction was made. Only a server's own bot has any. */
export function missingPermissions(interaction: APIInteraction, { guildId, parentId }: Request): string | undefined {
  if (!guildId || !interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall])
    return undefined;
  const held = BigInt(interaction.app_permissions) | (parentId ? SendMessages : SendMessagesInThreads);
  const missing = lacking(held);
  if (missing.length === 0) return undefined;
  const notice =
    `I lack ${list(missing)} here. The chase goes on through my replies, but the board is posted anew more often, and a ` +
    "result that fails to arrive waits for the next input. A server admin can grant that in this channel's permissions.";
  if (held & ViewChannel) return notice;
  // "Add App" can install the commands without the bot, which then seems to be shut out of every channel.
  return `${notice} If I am not among this server's members, they must invite me first: ${inviteLink(interaction.application_id)}`;
}

import { type APIInteraction, ApplicationIntegrationType, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Request } from '../../commands/core/request.ts';
import { list } from '../../rules/words.ts';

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

export const INVITE_PERMISSIONS = [...NEEDED.keys()].reduce((all, bit) => all | bit);

/** What to tell a GM if the bot lacks permissions where an interaction was made. Only a server's own bot has any. */
export function missingPermissions(interaction: APIInteraction, { guildId, parentId }: Request): string | undefined {
  if (!guildId || !interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall])
    return undefined;
  const held = BigInt(interaction.app_permissions) | (parentId ? SendMessages : SendMessagesInThreads);
  if (held & Administrator || (held & INVITE_PERMISSIONS) === INVITE_PERMISSIONS) return undefined;
  const missing = list([...NEEDED].flatMap(([bit, name]) => (held & bit ? [] : name)));
  return (
    `I lack ${missing} here. The chase goes on through my replies, but the board is posted anew more often, and a ` +
    "result that fails to arrive waits for the next input. A server admin can grant that in this channel's permissions."
  );
}

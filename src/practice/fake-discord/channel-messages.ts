/** What the bot may do in a channel with its own token, as opposed to an interaction's. */
import { ChannelType, MessageFlags, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { ApiError } from './errors.ts';
import { appPermissions, type Channel, type Guild } from './guild.ts';
import type { Draft, Message, Messages } from './messages.ts';
import { timeOf } from './snowflake.ts';

/** Discord says "the past few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;

function demand(channel: Channel, permission: keyof typeof Permission): void {
  if (appPermissions(channel) & (Permission[permission] | Permission.Administrator)) return;
  throw new ApiError(permission === 'ViewChannel' ? 'Missing access' : 'Missing permissions', permission);
}

function demandRichContent(channel: Channel, draft: Draft): void {
  if (draft.embeds?.length) demand(channel, 'EmbedLinks');
  if (draft.uploads.size > 0) demand(channel, 'AttachFiles');
}

export function visibleChannel(guild: Guild, id: string): Channel {
  const channel = guild.channels.get(id);
  if (!channel) throw new ApiError('Unknown channel');
  if (!guild.hasBot(channel)) throw new ApiError('Missing access', 'the bot is not there');
  demand(channel, 'ViewChannel');
  return channel;
}

export function postMessage(messages: Messages, channel: Channel, draft: Draft): Message {
  if (channel.type === ChannelType.GuildForum) throw new ApiError('Cannot send messages in a non-text channel');
  demand(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
  demandRichContent(channel, draft);
  if (channel.locked && !(appPermissions(channel) & Permission.ManageThreads)) throw new ApiError('Thread is locked');
  const isRepeat = ({ nonce, id }: Message): boolean =>
    nonce === draft.nonce && Date.now() - timeOf(id) < NONCE_LIFE_MS;
  const earlier = draft.enforce_nonce && draft.nonce && messages.in(channel.id).find(isRepeat);
  if (earlier) return earlier;
  const message = messages.create(channel.id, { ...draft, flags: (draft.flags ?? 0) & ~MessageFlags.Ephemeral });
  channel.archived = false;
  return message;
}

export function editMessage(messages: Messages, channel: Channel, id: string, draft: Draft): Message {
  const message = messages.get(channel.id, id);
  if (message.onlyFor) throw new ApiError('Unknown message', 'only its interaction can edit an ephemeral message');
  if (channel.archived) throw new ApiError('Thread is archived');
  demandRichContent(channel, draft);
  return messages.edit(message, draft);
}

/** The stand-in's records in the shapes that Discord sends. */
import { type Channel, type Guild, isInServer, type Role, type User, userPermissions } from './guild.ts';
import type { Message } from './messages.ts';

type Payload = Record<string, unknown>;

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export function userPayload({ id, name }: User): Payload {
  return { id, username: `user${id.slice(-8)}`, global_name: name, discriminator: '0', avatar: null };
}

export function botPayload({ bot }: Guild): Payload {
  return { ...userPayload(bot), username: bot.name, bot: true };
}

export function memberPayload(user: User): Payload {
  const roles = user.roles.map((role) => role.id);
  return { nick: null, roles, permissions: String(userPermissions(user)), joined_at: LONG_AGO, flags: 0 };
}

export function rolePayload({ id, name, permissions }: Role): Payload {
  return { id, name, permissions: String(permissions), position: 0, flags: 0 };
}

export function channelPayload(guild: Guild, channel: Channel): Payload {
  const { id, type, name, parent, archived = false, locked = false } = channel;
  if (!isInServer(channel)) return { id, type };
  const thread = parent && { parent_id: parent.id, thread_metadata: { archived, locked, archive_timestamp: LONG_AGO } };
  return { id, type, name, guild_id: guild.id, ...thread };
}

export function guildPayload(guild: Guild): Payload {
  const channels = [...guild.channels.values()].filter((channel) => isInServer(channel) && !channel.archived);
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    roles: [...guild.roles.values()].map(rolePayload),
    members: [{ ...memberPayload(guild.bot), user: botPayload(guild) }],
    channels: channels.filter(({ parent }) => !parent).map((channel) => channelPayload(guild, channel)),
    threads: channels.filter(({ parent }) => parent).map((channel) => channelPayload(guild, channel)),
  };
}

export function messagePayload(guild: Guild, message: Message): Payload {
  const { id, channelId, content, embeds, components, attachments, flags } = message;
  return {
    id,
    channel_id: channelId,
    type: 0,
    author: botPayload(guild),
    content,
    embeds,
    components,
    attachments,
    flags,
  };
}

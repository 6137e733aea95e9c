import { ChannelType, InteractionContextType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { snowflake } from './snowflake.ts';

export type Role = { id: string; name: string; permissions: bigint };
export type User = { id: string; name: string; roles: Role[]; permissions: bigint };
export type Channel = {
  id: string;
  name: string;
  type: ChannelType;
  parent?: Channel;
  /** What the bot may do here. Unset, a thread has its parent's and a channel has all that a chase needs. */
  appPermissions?: bigint;
  archived?: boolean;
  locked?: boolean;
};

const EVERYDAY_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.UseApplicationCommands;

/** What Discord reports for an application whose bot is not there. */
export const BOTLESS_PERMISSIONS = Permission.EmbedLinks | Permission.AttachFiles | Permission.MentionEveryone;

export const isInServer = ({ type }: Channel): boolean => type !== ChannelType.DM && type !== ChannelType.GroupDM;

export function contextOf(channel: Channel): InteractionContextType {
  if (isInServer(channel)) return InteractionContextType.Guild;
  return channel.type === ChannelType.DM ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

export function appPermissions(channel: Channel): bigint {
  return channel.appPermissions ?? (channel.parent ? appPermissions(channel.parent) : EVERYDAY_PERMISSIONS);
}

export function userPermissions(user: User): bigint {
  return user.roles.reduce((all, role) => all | role.permissions, user.permissions);
}

/** The one server: its people, roles and channels, and the bot's DMs. Each is made when first named. */
export class Guild {
  readonly id = snowflake();
  readonly name = 'Practice';
  /** The bot's user id is also its application id. */
  readonly bot: User = { id: snowflake(), name: 'Wheelman', roles: [], permissions: EVERYDAY_PERMISSIONS };
  readonly users = new Map([[this.bot.id, this.bot]]);
  readonly roles = new Map([[this.id, { id: this.id, name: 'everyone', permissions: EVERYDAY_PERMISSIONS }]]);
  readonly channels = new Map<string, Channel>();
  /** How the application came here: with its bot, as commands alone ("Add App"), or on each user's own account. */
  install: 'bot' | 'commands' | 'user' = 'bot';
  /** AutoMod blocks a public message that holds one of these. */
  readonly blockedWords: string[] = [];
  /** Told of each channel made after the bot may have logged in. */
  onChannel?: (channel: Channel) => void;
  readonly general = this.addChannel('general');
  readonly thread = this.addChannel('thread', ChannelType.PublicThread, this.general);
  readonly post = this.addChannel('post', ChannelType.PublicThread, this.addChannel('forum', ChannelType.GuildForum));

  user(name: string): User {
    return (
      named(this.users, name) ??
      add(this.users, { id: snowflake(), name, roles: [], permissions: EVERYDAY_PERMISSIONS })
    );
  }

  role(name: string): Role {
    return named(this.roles, name) ?? add(this.roles, { id: snowflake(), name, permissions: 0n });
  }

  dm(user: User): Channel {
    const name = `dm-${user.id}`;
    return named(this.channels, name) ?? add(this.channels, { id: snowflake(), name, type: ChannelType.DM });
  }

  /** A direct message between users, where only a user's own install works. */
  groupDm(): Channel {
    return add(this.channels, { id: snowflake(), name: `group-${this.channels.size}`, type: ChannelType.GroupDM });
  }

  /** Whether the application is used here through the user's own account. */
  isUserInstall(channel: Channel): boolean {
    return channel.type === ChannelType.GroupDM || (isInServer(channel) && this.install === 'user');
  }

  /** Whether the bot's own token reaches a channel at all. */
  hasBot(channel: Channel): boolean {
    return isInServer(channel) ? this.install === 'bot' : channel.type === ChannelType.DM;
  }

  addChannel(name = `channel-${this.channels.size}`, type = ChannelType.GuildText, parent?: Channel): Channel {
    const channel = add(this.channels, { id: snowflake(), name, type, parent });
    this.onChannel?.(channel);
    return channel;
  }
}

export function named<Item extends { name: string }>(items: Map<string, Item>, name: string): Item | undefined {
  const wanted = name.toLowerCase();
  return [...items.values()].find((item) => item.name.toLowerCase() === wanted);
}

function add<Item extends { id: string }>(items: Map<string, Item>, item: Item): Item {
  items.set(item.id, item);
  return item;
}

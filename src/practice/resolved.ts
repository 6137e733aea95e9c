import { basename } from 'node:path';
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { FakeDiscord } from './fake-discord/fake-discord.ts';
import { type Channel, named } from './fake-discord/guild.ts';
import { channelPayload, memberPayload, rolePayload, userPayload } from './fake-discord/payloads.ts';

/** Gives the bytes of a file that a user names for upload. */
export type ReadFile = (name: string) => Uint8Array;

type Kind = 'users' | 'members' | 'roles' | 'channels' | 'attachments';

interface Resolver {
  resolve(type: OptionType, text: string): string;
  resolved: { [K in Kind]?: Record<string, object> };
}

/** Turns `@name`, `#channel` and file names into ids, and gathers the interaction's `resolved` data on the way. */
export function resolver({ guild, files }: FakeDiscord, channel: Channel, readFile?: ReadFile): Resolver {
  const resolved: Resolver['resolved'] = {};
  const note = (kind: Kind, id: string, payload: object): string => {
    resolved[kind] = { ...resolved[kind], [id]: payload };
    return id;
  };

  function resolve(type: OptionType, text: string): string {
    if (type === OptionType.Attachment) {
      if (!readFile) throw new Error(`There is no file ${text} to upload.`);
      const attachment = files.add(channel.id, { filename: basename(text), bytes: readFile(text) });
      return note('attachments', attachment.id, attachment);
    }
    if (type === OptionType.Channel) {
      const target = named(guild.channels, text.replace(/^#/, ''));
      if (!target) throw new Error(`There is no channel ${text}.`);
      return note('channels', target.id, channelPayload(guild, target));
    }
    const name = /^@(.+)/.exec(text)?.[1];
    if (!name) throw new Error(`Name a person or a role as @name, not "${text}".`);
    if (type === OptionType.Role || (type === OptionType.Mentionable && named(guild.roles, name))) {
      const role = guild.role(name);
      return note('roles', role.id, rolePayload(role));
    }
    const user = guild.user(name);
    note('members', user.id, memberPayload(user));
    return note('users', user.id, { ...userPayload(user), bot: user === guild.bot || undefined });
  }

  return { resolve, resolved };
}

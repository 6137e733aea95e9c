import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Completion, Given, Invocation, Request } from '../../commands/core/request.ts';
import { cleanText } from '../../commands/options/parse.ts';
import { uploadsOf } from './uploads.ts';

const MANAGING = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;
const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

function displayName(user: { username: string; global_name?: string | null }, nick?: string | null): string {
  return cleanText(nick ?? user.global_name ?? user.username) || user.username;
}

function userNames(interaction: APIInteraction): Record<string, string> {
  if (
    interaction.type !== InteractionType.ApplicationCommand ||
    interaction.data.type !== ApplicationCommandType.ChatInput
  )
    return {};
  const { users = {}, members } = interaction.data.resolved ?? {};
  return Object.fromEntries(Object.entries(users).map(([id, user]) => [id, displayName(user, members?.[id]?.nick)]));
}

export function requestOf(interaction: APIInteraction, apiUrl?: string): Request | undefined {
  const { id, member, channel, guild_id } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user || !channel) return undefined;
  return {
    id,
    userId: user.id,
    userName: displayName(user, member?.nick),
    roleIds: member?.roles ?? [],
    managesServer: member !== undefined && (BigInt(member.permissions) & MANAGING) !== 0n,
    guildId: guild_id,
    channelId: channel.id,
    // The parent of an ordinary channel is its category, which has no settings.
    parentId: (THREADS.includes(channel.type) && 'parent_id' in channel && channel.parent_id) || undefined,
    userNames: userNames(interaction),
    uploads: uploadsOf(interaction, apiUrl),
  };
}

function camel(name: string): string {
  return name.includes('-') ? name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) : name;
}

type CommandData = (APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction)['data'];

export function commandOf({ name, options = [] }: CommandData): Completion {
  const [first] = options;
  const nested = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const leaves: APIApplicationCommandInteractionDataOption[] = nested ? (nested.options ?? []) : options;
  const given: Given = {};
  let focused = '';
  for (const option of leaves) {
    if ('value' in option) given[camel(option.name)] = option.value;
    if ('focused' in option && option.focused) focused = camel(option.name);
  }
  return { path: nested ? `${name} ${nested.name}` : name, given, focused };
}

/** The fields of a form that were filled in, as a query string. */
function answersOf({ components }: APIModalSubmission): string {
  const answers = new URLSearchParams();
  for (const field of components) {
    if (field.type !== ComponentType.Label) continue;
    const { component } = field;
    const answer = 'values' in component ? component.values[0] : component.value;
    if (answer) answers.set(component.custom_id, `${answer}`);
  }
  return answers.toString();
}

export function invocationOf(interaction: APIInteraction): Invocation | undefined {
  if (interaction.type === InteractionType.ModalSubmit) {
    return { kind: 'control', customId: interaction.data.custom_id, value: answersOf(interaction.data) };
  }
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return { kind: 'control', customId: data.custom_id, value: 'values' in data ? data.values[0] : undefined };
  }
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  const { data } = interaction;
  return data.type === ApplicationCommandType.ChatInput ? { kind: 'command', ...commandOf(data) } : undefined;
}

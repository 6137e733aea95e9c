import { randomUUID } from 'node:crypto';
import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Application } from './application.ts';
import { type Choice, choicesSchema } from './command-limits.ts';
import { type ModalForm, modalSchema } from './component-limits.ts';
import { ApiError, parseBody } from './errors.ts';
import type { Gateway } from './gateway.ts';
import {
  appPermissions,
  BOTLESS_PERMISSIONS,
  type Channel,
  contextOf,
  type Guild,
  isInServer,
  type User,
} from './guild.ts';
import { MAX_FILE_BYTES, messageSchema } from './message-limits.ts';
import { type Draft, isLoading, type Message, type Messages } from './messages.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { snowflake } from './snowflake.ts';

/** Something that a user did. `message` is the one whose button, select or modal they used. */
export type Input = {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  message?: Message;
  typed?: string;
};
export type Modal = ModalForm & { kind: 'modal'; source?: Message };
export type Answer = Message | Modal | { kind: 'choices'; choices: Choice[] };

type Interaction = Input & {
  id: string;
  sentAt: number;
  acknowledged: boolean;
  originalId?: string;
  followupIds: string[];
  timer: NodeJS.Timeout;
  settle(outcome: Answer | Error): void;
};

const TOKEN_LIFE_MS = 15 * 60_000;
/** How long a user is taken to watch a "thinking" message. */
const PATIENCE_MS = 40_000;
const USER_INSTALL_FOLLOW_UPS = 5;
/** The bot may try another first response after one of these. */
const SECOND_CHANCES: ApiError['kind'][] = [
  'You are being rate limited',
  'Message was blocked by automatic moderation',
];
const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATES = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];
const callbackSchema = z.object({ type: z.enum(Callback), data: z.unknown().optional() });
const suggestionsSchema = z.object({ choices: choicesSchema });

function allowedCallbacks({ type, message }: Input): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  return [...REPLIES, ...(message ? UPDATES : []), ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal])];
}

type Setting = {
  application: Application;
  guild: Guild;
  messages: Messages;
  gateway: Gateway;
  windowMs: number;
  keep: number;
};

/** The life of each interaction: its event, its one first response, and what its token may do afterwards. */
export class Interactions {
  readonly #byToken = new Map<string, Interaction>();
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Resolves with the first response, or for a defer with what follows it. Rejects where a user would see a failure. */
  send(input: Input): Promise<Answer> {
    const { application, gateway, windowMs, keep } = this.#setting;
    const [id, token] = [snowflake(), randomUUID()];
    return new Promise((resolve, reject) => {
      const settle = (outcome: Answer | Error) => {
        clearTimeout(interaction.timer);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      const interaction: Interaction = {
        ...input,
        id,
        sentAt: Date.now(),
        acknowledged: false,
        followupIds: [],
        timer: setTimeout(() => this.#closeWindow(interaction), windowMs),
        settle,
      };
      this.#byToken.set(token, interaction);
      for (const [oldToken, old] of this.#byToken) {
        if (this.#byToken.size <= keep && interaction.sentAt - old.sentAt < TOKEN_LIFE_MS) break;
        this.#byToken.delete(oldToken);
      }
      const event = this.#event(interaction, token);
      if (!application.interactionsEndpointUrl) gateway.dispatch('INTERACTION_CREATE', event, event.guild_id);
    });
  }

  /** Takes the first response, and returns what `with_response` asks for. */
  acknowledge(id: string, token: string, body: unknown, uploads: Draft['uploads']) {
    const interaction = this.#byToken.get(token);
    if (interaction?.id !== id) throw new ApiError('Unknown interaction');
    if (Date.now() - interaction.sentAt >= this.#setting.windowMs)
      throw new ApiError('Unknown interaction', 'too late');
    if (interaction.acknowledged) throw new ApiError('Interaction has already been acknowledged');
    try {
      const { type, data } = parseBody(callbackSchema, body);
      const answer = this.#respond(interaction, type, data ?? {}, uploads);
      const message = answer?.kind === 'message' ? answer : undefined;
      const loading = message !== undefined && isLoading(message);
      interaction.acknowledged = true;
      interaction.originalId = UPDATES.includes(type) ? interaction.message?.id : message?.id;
      if (answer && !loading) interaction.settle(answer);
      return {
        interaction: {
          id,
          type: interaction.type,
          response_message_id: interaction.originalId,
          response_message_loading: loading,
          response_message_ephemeral: message?.onlyFor !== undefined,
        },
        resource: { type, message: message && !loading ? messagePayload(this.#setting.guild, message) : undefined },
      };
    } catch (error) {
      if (!(error instanceof ApiError && SECOND_CHANCES.includes(error.kind)))
        interaction.settle(new Error(`Discord would refuse the bot's response. ${error}`));
      throw error;
    }
  }

  /** Straight after a defer this fills the placeholder, which stays as public or private as it was. */
  followUp(token: string, draft: Draft): Message {
    const { guild, messages } = this.#setting;
    const interaction = this.#webhook(token);
    const { id, channel, user, originalId, followupIds } = interaction;
    if (guild.isUserInstall(channel) && followupIds.length >= USER_INSTALL_FOLLOW_UPS)
      throw new ApiError('Too many follow-up messages');
    const placeholder = messages.in(channel.id).find((it) => it.id === originalId && isLoading(it));
    const message = placeholder
      ? messages.edit(placeholder, draft)
      : messages.create(channel.id, draft, { user, inputId: id });
    followupIds.push(message.id);
    interaction.settle(message);
    return message;
  }

  /** A message that this token made, by id or as `@original`. */
  message(token: string, id: string): Message {
    const { channel, originalId, followupIds } = this.#webhook(token);
    const wanted = id === '@original' ? originalId : [originalId, ...followupIds].find((own) => own === id);
    if (!wanted) throw new ApiError('Unknown message');
    return this.#setting.messages.get(channel.id, wanted);
  }

  edit(token: string, id: string, draft: Draft): Message {
    const message = this.#setting.messages.edit(this.message(token, id), draft);
    this.#webhook(token).settle(message);
    return message;
  }

  abandonAll(): void {
    const error = new Error('The stand-in closed before the bot responded.');
    for (const interaction of this.#byToken.values()) interaction.settle(error);
  }

  #webhook(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (!interaction || Date.now() - interaction.sentAt > TOKEN_LIFE_MS) throw new ApiError('Invalid webhook token');
    if (!interaction.acknowledged) throw new ApiError('Unknown webhook', 'the interaction has no first response');
    return interaction;
  }

  #respond(input: Interaction, type: Callback, data: unknown, uploads: Draft['uploads']): Answer | undefined {
    const { messages } = this.#setting;
    const { id, user, typed, channel, message: source } = input;
    const through = { user, inputId: id, typed };
    if (!allowedCallbacks(input).includes(type)) {
      throw new ApiError('Invalid form body', `type: ${Callback[type]} cannot answer ${InteractionType[input.type]}`);
    }
    if (type === Callback.Modal) return { kind: 'modal', source, ...parseBody(modalSchema, data) };
    if (type === Callback.ApplicationCommandAutocompleteResult) {
      return { kind: 'choices', ...parseBody(suggestionsSchema, data) };
    }
    const draft = { ...parseBody(messageSchema, data), uploads };
    if (type === Callback.ChannelMessageWithSource) return messages.create(channel.id, draft, through);
    if (type === Callback.DeferredChannelMessageWithSource) {
      return messages.createPlaceholder(channel.id, (draft.flags ?? 0) & MessageFlags.Ephemeral, through);
    }
    if (type === Callback.UpdateMessage && source) return messages.edit(messages.get(channel.id, source.id), draft);
    return undefined;
  }

  /** A silent defer with nothing after it is a whole answer: the message stays as it was. */
  #closeWindow(interaction: Interaction): void {
    const { acknowledged, originalId, message, settle } = interaction;
    if (!acknowledged) settle(new Error('The bot did not respond.'));
    else if (message && originalId === message.id) settle(message);
    else interaction.timer = setTimeout(() => settle(new Error('The bot deferred and never answered.')), PATIENCE_MS);
  }

  #event({ id, type, user, channel, data, message }: Interaction, token: string) {
    const { guild } = this.#setting;
    const inGuild = isInServer(channel);
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: guild.bot.id,
      guild_id: inGuild ? guild.id : undefined,
      channel_id: channel.id,
      channel: channelPayload(guild, channel),
      ...(inGuild ? { member: { ...memberPayload(user), user: userPayload(user) } } : { user: userPayload(user) }),
      message: message && messagePayload(guild, message),
      app_permissions: String(guild.hasBot(channel) ? appPermissions(channel) : BOTLESS_PERMISSIONS),
      authorizing_integration_owners: guild.isUserInstall(channel) ? { 1: user.id } : { 0: inGuild ? guild.id : '0' },
      context: contextOf(channel),
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      locale: 'en-US',
    };
  }
}

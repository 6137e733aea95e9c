import { MessageFlags } from 'discord-api-types/v10';
import type { Row } from './component-limits.ts';
import { ApiError } from './errors.ts';
import type { Attachment, Files, Upload } from './files.ts';
import type { User } from './guild.ts';
import { type AllowedMentions, type Embed, MAX_FILES, type MessageBody } from './message-limits.ts';
import { pingsOf } from './pings.ts';
import { snowflake } from './snowflake.ts';

/** One version of a message. An edit makes a new value, so an old one still holds its stale buttons. */
export type Message = Readonly<{
  kind: 'message';
  id: string;
  channelId: string;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  flags: number;
  /** The only reader of an ephemeral message. */
  onlyFor?: User;
  /** Whom this version notified. An edit or an ephemeral message notifies nobody. */
  pings: string[];
  edited: boolean;
  nonce?: MessageBody['nonce'];
  /** The interaction whose token posted it. */
  inputId?: string;
  /** On a command's first response, the command with its options. Whoever sees the message can read them. */
  typed?: string;
}>;

/** The interaction through which a message is posted. Its `user` alone sees an ephemeral one. */
export type Source = Pick<Message, 'inputId' | 'typed'> & { user: User };

/** Sees each public message and edit before it takes effect, and may throw. */
export type Screen = (kind: 'post' | 'edit', message: Message) => void;

/** A message body with its uploads, keyed by the `n` of `files[n]`. */
export type Draft = MessageBody & { uploads: Map<string, Upload> };

export const isLoading = (message: Message): boolean => (message.flags & MessageFlags.Loading) !== 0;

/** Every channel's messages, oldest first. */
export class Messages {
  readonly #channels = new Map<string, Map<string, Message>>();
  readonly #watchers = new Set<(message: Message) => void>();
  readonly #files: Files;
  readonly #keep: number;
  readonly #screen: Screen;

  constructor(files: Files, keep: number, screen: Screen) {
    this.#screen = screen;
    this.#files = files;
    this.#keep = keep;
  }

  /** Reports each new or edited message until the returned function is called. */
  watch(watcher: (message: Message) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  in(channelId: string): Message[] {
    return [...(this.#channels.get(channelId)?.values() ?? [])];
  }

  get(channelId: string, id: string): Message {
    const message = this.#channels.get(channelId)?.get(id);
    if (!message) throw new ApiError('Unknown message');
    return message;
  }

  create(channelId: string, draft: Draft, source?: Source): Message {
    const allowed: AllowedMentions = draft.allowed_mentions ?? {
      parse: source ? ['users'] : ['users', 'roles', 'everyone'],
    };
    const flags = draft.flags ?? 0;
    const blank = { ...blankMessage(channelId, flags, source), nonce: draft.nonce };
    const silent = flags & (MessageFlags.SuppressNotifications | MessageFlags.Ephemeral);
    const pings = silent ? [] : pingsOf(draft.content ?? '', allowed);
    return this.#save({ ...this.#revise('post', blank, draft, draft.uploads), pings });
  }

  /** The "thinking" message of a deferred response. */
  createPlaceholder(channelId: string, flags: number, source: Source): Message {
    return this.#save(blankMessage(channelId, flags | MessageFlags.Loading, source));
  }

  edit(message: Message, draft: Draft): Message {
    const listed = draft.attachments === undefined ? undefined : (draft.attachments ?? []).map(({ id }) => id);
    const isKept = (id: string) => listed?.includes(id) ?? true;
    const kept = message.attachments.filter(({ id }) => isKept(id));
    const uploads = new Map([...draft.uploads].filter(([id]) => isKept(id)));
    const revised = this.#revise('edit', { ...message, attachments: kept }, draft, uploads);
    this.#files.remove(message.attachments.filter(({ id }) => !isKept(id)));
    const flags = message.flags & ~MessageFlags.Loading;
    return this.#save({ ...revised, flags, pings: [], edited: !isLoading(message) });
  }

  delete({ channelId, id }: Message): void {
    this.#files.remove(this.get(channelId, id).attachments);
    this.#channels.get(channelId)?.delete(id);
  }

  #revise(kind: 'post' | 'edit', message: Message, draft: Draft, uploads: Draft['uploads']): Message {
    const { content = message.content, embeds = message.embeds, components = message.components } = draft;
    const revised = { ...message, content: content?.trim() ?? '', embeds: embeds ?? [], components: components ?? [] };
    const fileCount = message.attachments.length + uploads.size;
    const stray = draft.attachments?.find(
      ({ id }) => !uploads.has(id) && !message.attachments.some((it) => it.id === id),
    );
    if (stray)
      throw new ApiError('Invalid form body', `attachments: ${stray.id} is neither uploaded nor on the message`);
    if (fileCount > MAX_FILES) throw new ApiError('Invalid form body', `attachments: more than ${MAX_FILES} files`);
    if (!revised.content && revised.embeds.length + revised.components.length + fileCount === 0) {
      throw new ApiError('Cannot send an empty message');
    }
    if (!message.onlyFor) this.#screen(kind, revised);
    const added = [...uploads].map(([key, upload]) => {
      const description = draft.attachments?.find(({ id }) => id === key)?.description ?? undefined;
      return this.#files.add(message.channelId, { ...upload, description });
    });
    return { ...revised, attachments: [...message.attachments, ...added] };
  }

  #save(message: Message): Message {
    const channel = this.#channels.get(message.channelId) ?? new Map<string, Message>();
    this.#channels.set(message.channelId, channel.set(message.id, message));
    for (const oldest of channel.values()) {
      if (channel.size <= this.#keep) break;
      this.delete(oldest);
    }
    for (const watcher of this.#watchers) watcher(message);
    return message;
  }
}

function blankMessage(channelId: string, flags: number, source?: Source): Message {
  const onlyFor = flags & MessageFlags.Ephemeral ? source?.user : undefined;
  const { inputId, typed } = source ?? {};
  const parts = { content: '', embeds: [], components: [], attachments: [], inputId, typed };
  return { kind: 'message', id: snowflake(), channelId, ...parts, flags, onlyFor, pings: [], edited: false };
}

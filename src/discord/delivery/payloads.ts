import { setTimeout as sleep } from 'node:timers/promises';
import type { RawFile } from '@discordjs/rest';
import { MessageFlags, type RESTPostAPIChannelMessageJSONBody } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Post } from '../../commands/core/request.ts';
import type { Attachment, Message } from '../../views/message.ts';

/** A message as it goes over the wire. */
export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files?: RawFile[];
}

/** Drawing takes up the thread, so the first response gets this start on it. */
const DRAW_AFTER_MS = 5;

/** A post without its files. Nobody is notified but those whom the message names in `pings`. */
export function textOf({ message, private: hidden }: Post): Payload {
  const { content = '', embeds = [], components = [], pings = [] } = message;
  const allowed_mentions = { parse: [], users: [...new Set(pings)] };
  return {
    body: { content, embeds, components, allowed_mentions, flags: hidden ? MessageFlags.Ephemeral : undefined },
  };
}

export function hasFiles({ files = [], picture }: Message): boolean {
  return files.length > 0 || picture !== undefined;
}

/** Makes payloads with files. A picture is drawn once, however often its message has to be sent. */
export class Payloads {
  readonly #drawn = new WeakMap<object, Promise<Attachment[]>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Draws the pictures of these posts while the requests before them are on their way. */
  drawAhead(posts: readonly Post[]): void {
    for (const { message } of posts) if (message.picture) void sleep(DRAW_AFTER_MS).then(() => this.#draw(message));
  }

  /** The files alone, for an edit that adds them. Nothing, if there are none. */
  async filesOf(message: Message): Promise<Payload | undefined> {
    const files = [...(message.files ?? []), ...(await this.#draw(message))];
    if (files.length === 0) return undefined;
    const attachments = files.map(({ name, description }, id) => ({ id, filename: name, description }));
    return { body: { attachments }, files: files.map(({ name, data }) => ({ name, data })) };
  }

  async whole(post: Post): Promise<Payload> {
    const uploads = await this.filesOf(post.message);
    return { ...uploads, body: { ...textOf(post).body, ...uploads?.body } };
  }

  async #draw({ picture }: Message): Promise<Attachment[]> {
    if (!picture) return [];
    const failed = (error: unknown): [] => {
      this.#log.error({ error }, 'A picture could not be drawn');
      return [];
    };
    const drawing = this.#drawn.get(picture) ?? picture().then((drawn) => [drawn], failed);
    this.#drawn.set(picture, drawing);
    return drawing;
  }
}

import { controlsOf } from '../controls.ts';
import type { Attachment, Upload } from '../fake-discord/files.ts';
import { isLoading } from '../fake-discord/messages.ts';
import type { Person, Reply } from '../person.ts';
import type { PracticeServer } from '../practice-server.ts';
import {
  type Input,
  type Outcome,
  type Seat,
  type ShownFile,
  type ShownMessage,
  type Suggestions,
  seatSchema,
  type View,
} from './protocol.ts';
import { commandOf, suggest } from './suggestions.ts';

const MOST_MESSAGES_SHOWN = 200;
const PREVIEW_LINES = 8;

export const isPicture = (filename: string): boolean => filename.endsWith('.png');

/** The practice channel, as the page's three seats see and use it. */
export class Room {
  readonly #server: PracticeServer;
  readonly #causes = new Map<string, ShownMessage['cause']>();

  constructor(server: PracticeServer) {
    this.#server = server;
  }

  view(seat: Seat): View {
    const { users, roles, channels } = this.#server.discord.guild;
    const seats = seatSchema.options.map((it) => ({ seat: it, id: this.#server.person(it).user.id }));
    const named = [...users.values(), ...roles.values(), ...channels.values()];
    const messages = this.#server.person(seat).sees().slice(-MOST_MESSAGES_SHOWN);
    return {
      seats,
      names: Object.fromEntries([...named.map(({ id, name }) => [id, name]), ...seats.map((it) => [it.id, it.seat])]),
      messages: messages.map((message) => {
        const { id, embeds, components, edited, onlyFor, attachments } = message;
        const content = isLoading(message) ? 'Wheelman is thinking…' : message.content;
        const files = attachments.map((attachment) => this.#shown(attachment));
        return { id, content, embeds, components, edited, private: !!onlyFor, files, cause: this.#causes.get(id) };
      }),
    };
  }

  suggest(seat: Seat, line: string): Promise<Suggestions> {
    return suggest(this.#server.person(seat), this.#server.discord.commands, line);
  }

  /** Resolves once all that the bot sends because of the input has arrived. */
  async play(seat: Seat, input: Input, uploads: Upload[]): Promise<Outcome> {
    const { discord } = this.#server;
    const person = this.#server.person(seat);
    const { reply } = await this.#server
      .exchange(person, () => act(person, input, uploads))
      .finally(() => discord.assertNoRefusals());
    if (reply.kind === 'modal') {
      const { custom_id, title, components } = reply;
      return { form: { custom_id, title, components } };
    }
    const command = input.kind === 'type' && commandOf(input.line, discord.commands);
    if (command) this.#causes.set(reply.id, { seat, command: command.path });
    return {};
  }

  #shown({ id, filename, description }: Attachment): ShownFile {
    const file = { name: filename, url: `files/${id}/${encodeURIComponent(filename)}`, description };
    if (isPicture(filename)) return file;
    const text = new TextDecoder().decode(this.#server.discord.files.read(id));
    return { ...file, preview: text.split('\n', PREVIEW_LINES).join('\n') };
  }
}

function act(person: Person, input: Input, uploads: Upload[]): Promise<Reply> {
  const readFile = (name: string): Uint8Array => {
    const upload = uploads.find(({ filename }) => filename === name);
    if (!upload) throw new Error(`No file "${name}" is attached. Delete the name and press "Choose a file".`);
    return upload.bytes;
  };
  if (input.kind === 'type') return person.type(input.line, readFile);
  if (input.kind === 'submit') return person.submit(input.answers, readFile);
  const message = person.sees().find(({ id }) => id === input.message);
  const control = message && controlsOf(message).find(({ custom_id }) => custom_id === input.control);
  if (!message || !control || control.disabled) throw new Error('That button or list is no longer there.');
  return person.use(message, { custom_id: input.control, component_type: control.type, values: input.values });
}

import { controlsOf } from '../controls.ts';
import type { Attachment, Upload } from '../fake-discord/files.ts';
import { isLoading, type Message } from '../fake-discord/messages.ts';
import type { Person, Reply } from '../person.ts';
import type { PracticeServer } from '../practice-server.ts';
import { standingCalls } from './calls.ts';
import type { Input, Outcome, ShownFile, ShownMessage, Suggestions, View } from './protocol.ts';
import { SEATS, type Seat } from './seats.ts';
import { commandOf, suggest } from './suggestions.ts';
import { seatTeam } from './team.ts';

const MOST_MESSAGES_SHOWN = 200;
const PREVIEW_LINES = 8;
const PREVIEW_BYTES = 2000;

export const isPicture = (filename: string): boolean => filename.endsWith('.png');

/** The practice channel, as the page's seats see and use it. */
export class Room {
  readonly #server: PracticeServer;
  readonly #causes = new Map<string, ShownMessage['cause']>();
  readonly #dismissed = new Set<string>();

  constructor(server: PracticeServer) {
    this.#server = server;
  }

  view(seat: Seat): View {
    const { users, roles, channels } = this.#server.discord.guild;
    const seats = SEATS.map((it) => ({ id: this.#server.person(it).user.id, name: it }));
    const named = [...users.values(), ...roles.values(), ...channels.values(), ...seats];
    const mentioned = ({ content }: Message): Seat[] =>
      seats.filter(({ id }) => content.includes(`<@${id}>`)).map(({ name }) => name);
    const seen = this.#server
      .person(seat)
      .sees()
      .filter(({ id }) => !this.#dismissed.has(id));
    return {
      called: [...new Set(standingCalls(seen).flatMap(mentioned))],
      names: Object.fromEntries(named.map(({ id, name }) => [id, name])),
      messages: seen.slice(-MOST_MESSAGES_SHOWN).map((message) => {
        const { id, embeds, components, edited, onlyFor, attachments } = message;
        return {
          id,
          content: isLoading(message) ? 'Wheelman is thinking…' : message.content,
          embeds,
          components,
          edited,
          private: !!onlyFor,
          mentions: mentioned(message),
          files: attachments.map((attachment) => this.#shown(attachment)),
          cause: this.#causes.get(id),
        };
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
    if (input.kind === 'dismiss') {
      if (person.sees().some(({ id, onlyFor }) => id === input.message && onlyFor)) this.#dismissed.add(input.message);
      return {};
    }
    if (input.kind === 'team') {
      await seatTeam(this.#server, input.edition).finally(() => discord.assertNoRefusals());
      return {};
    }
    const command = input.kind === 'type' && commandOf(input.line, discord.commands);
    const send = async (): Promise<Reply> => {
      const reply = await act(person, input, uploads);
      if (command && reply.kind === 'message') this.#causes.set(reply.id, { seat, command: command.path });
      return reply;
    };
    const { reply } = await this.#server.exchange(person, send).finally(() => discord.assertNoRefusals());
    if (reply.kind !== 'modal') return {};
    const { custom_id, title, components } = reply;
    return { form: { custom_id, title, components } };
  }

  #shown({ id, filename, description }: Attachment): ShownFile {
    const path = `${id}/${encodeURIComponent(filename)}`;
    const file = { name: filename, url: `files/${path}`, description };
    if (isPicture(filename)) return file;
    const start = new TextDecoder().decode(this.#server.discord.files.read(id)?.subarray(0, PREVIEW_BYTES));
    return { ...file, text: { preview: start.split('\n', PREVIEW_LINES).join('\n'), page: `read/${path}` } };
  }
}

function act(person: Person, input: Exclude<Input, { kind: 'dismiss' | 'team' }>, uploads: Upload[]): Promise<Reply> {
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

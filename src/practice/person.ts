import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionType,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import { chosenValues, findControl, isButton, isSelect } from './controls.ts';
import type { Choice, Command } from './fake-discord/command-limits.ts';
import type { FakeDiscord } from './fake-discord/fake-discord.ts';
import { type Channel, contextOf, isInServer, type User, userPermissions } from './fake-discord/guild.ts';
import type { Answer, Modal } from './fake-discord/interactions.ts';
import type { Message } from './fake-discord/messages.ts';
import { fillForm } from './form.ts';
import { type GivenOption, parseLine } from './line.ts';
import { type ReadFile, resolver } from './resolved.ts';

export type Reply = Message | Modal;

const openModals = new WeakMap<User, Modal>();
/** What each user's selects show as chosen, until their message is drawn anew. */
const picks = new WeakMap<Message, Map<string, string>>();

/** A user at a Discord client, in one channel. Each input resolves with the bot's first response to it. */
export class Person {
  readonly user: User;
  readonly channel: Channel;
  readonly #discord: FakeDiscord;

  constructor(discord: FakeDiscord, user: User, channel: Channel) {
    this.#discord = discord;
    this.user = user;
    this.channel = channel;
  }

  /** The messages that this person can see here, oldest first. */
  sees(): Message[] {
    return this.#discord.messages.in(this.channel.id).filter(({ onlyFor }) => !onlyFor || onlyFor === this.user);
  }

  async type(line: string, readFile?: ReadFile): Promise<Reply> {
    return this.#reply(InteractionType.ApplicationCommand, this.#read(line, { readFile }), undefined, line);
  }

  /** Sends a command with options that no client has checked. */
  async sendRaw(name: string, options: GivenOption[]): Promise<Reply> {
    const id = this.#discord.commands.find((command) => command.name === name)?.id ?? '0';
    return this.#reply(
      InteractionType.ApplicationCommand,
      { id, name, type: 1, options },
      undefined,
      `/${name} ${JSON.stringify(options)}`,
    );
  }

  /** The suggestions for the last option of an unfinished line. */
  async complete(line: string): Promise<Choice[]> {
    const answer = await this.#send(
      InteractionType.ApplicationCommandAutocomplete,
      this.#read(line, { unfinished: true }),
    );
    if (answer.kind !== 'choices') throw new Error('An autocomplete was not answered with choices.');
    return answer.choices;
  }

  async click(label: string, among = this.sees()): Promise<Reply> {
    const { message, control } = findControl(among, isButton, label);
    return this.use(message, { custom_id: control.custom_id, component_type: control.type });
  }

  async select(placeholder: string, labels: string[], among = this.sees()): Promise<Reply> {
    const { message, control } = findControl(among, isSelect, placeholder);
    const values = chosenValues(control, labels);
    const [shown, key] = [picks.get(message) ?? new Map(), `${this.user.id} ${control.custom_id}`];
    if (shown.get(key) === values.join()) throw new Error('That is chosen already, so Discord sends nothing.');
    picks.set(message, shown.set(key, values.join()));
    return this.use(message, { custom_id: control.custom_id, component_type: control.type, values });
  }

  /** Sends a message's component data as given. */
  async use(message: Message, data: object): Promise<Reply> {
    if (message.onlyFor && message.onlyFor !== this.user) throw new Error(`${this.user.name} cannot see that message.`);
    if (this.channel.archived) throw new Error('Buttons and selects do not work in an archived thread.');
    return this.#reply(InteractionType.MessageComponent, data, message);
  }

  /** Submits the open modal, with answers keyed by their labels. */
  async submit(answers: Record<string, string>, readFile?: ReadFile): Promise<Reply> {
    const modal = openModals.get(this.user);
    if (!modal) throw new Error(`${this.user.name} has no form open.`);
    const { resolve, resolved } = resolver(this.#discord, this.channel, readFile);
    const data = { custom_id: modal.custom_id, components: fillForm(modal, answers, resolve), resolved };
    return this.#reply(InteractionType.ModalSubmit, data, modal.source);
  }

  #read(line: string, { readFile, unfinished }: { readFile?: ReadFile; unfinished?: boolean }): object {
    const { resolve, resolved } = resolver(this.#discord, this.channel, readFile);
    const { command, options } = parseLine(line, this.#discord.commands, { resolve, unfinished });
    if (!this.#isOffered(command))
      throw new Error(`Discord does not offer /${command.name} to ${this.user.name} here.`);
    return { id: command.id, name: command.name, type: command.type, options, resolved };
  }

  #isOffered({ contexts, integration_types, dm_permission, default_member_permissions }: Command): boolean {
    const { channel } = this;
    const { UserInstall, GuildInstall } = ApplicationIntegrationType;
    if (channel.type === ChannelType.DM) return contexts?.includes(contextOf(channel)) ?? dm_permission;
    if (!integration_types.includes(this.#discord.guild.isUserInstall(channel) ? UserInstall : GuildInstall))
      return false;
    if (contexts && !contexts.includes(contextOf(channel))) return false;
    if (!isInServer(channel)) return true;
    const held = userPermissions(this.user);
    if (default_member_permissions === null || held & Permission.Administrator) return true;
    const needed = BigInt(default_member_permissions);
    return needed !== 0n && (held & needed) === needed;
  }

  #send(type: InteractionType, data: object, message?: Message, typed?: string): Promise<Answer> {
    const { user, channel } = this;
    if (channel.locked && !(userPermissions(user) & (Permission.ManageThreads | Permission.Administrator)))
      throw new Error(`${user.name} can do nothing in a locked thread.`);
    return this.#discord.interactions.send({ type, user, channel, data, message, typed });
  }

  async #reply(type: InteractionType, data: object, message?: Message, typed?: string): Promise<Reply> {
    openModals.delete(this.user);
    const answer = await this.#send(type, data, message, typed);
    if (answer.kind === 'choices') throw new Error('Only an autocomplete is answered with choices.');
    if (answer.kind === 'modal') openModals.set(this.user, answer);
    return answer;
  }
}

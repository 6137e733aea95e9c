/** A GM and four players, who read their channel and tap the buttons that they see there. */
import { setTimeout as sleep } from 'node:timers/promises';
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import type { Message } from '../../src/practice/fake-discord/messages.ts';
import { Person } from '../../src/practice/person.ts';
import type { Table } from '../play/table.ts';

const PLAYERS = ['Alice', 'Bob', 'Carol', 'Dave'];
/** These only show something, or would take over a seat. */
const NO_MOVE = /^(Rolls|Details|Join|Add NPC|Yes, for)/;
const LOOK_EVERY_MS = 100;
/** Someone whose tap shows nothing goes back to reading the channel. */
const WAIT_MS = 3000;
/** A private panel is given up after this many taps. */
const MOST_STEPS = 4;

export interface Style {
  edition: string;
  order: string;
  /** All four share one car, or else each drives their own. */
  together: boolean;
  /** The longest that anyone takes over a tap. */
  thinkMs: number;
}

export class Team {
  taps = 0;
  /** The channel's newest public message, as it stands. */
  newest: Message;
  readonly channel;
  readonly #gm: Person;
  readonly #players: Person[];
  readonly #style: Style;
  readonly #random: () => number;

  constructor({ discord }: Table, style: Style, random: () => number) {
    this.channel = discord.guild.addChannel();
    [this.#gm, ...this.#players] = ['gm', ...PLAYERS].map(
      (name) => new Person(discord, discord.guild.user(name), this.channel),
    );
    discord.messages.watch((message) => {
      const isNewest = !message.edited || message.id === this.newest?.id;
      if (message.channelId === this.channel.id && !message.onlyFor && isNewest) this.newest = message;
    });
    this.#style = style;
    this.#random = random;
  }

  /** The only typed inputs. The players take their seats all at once. */
  async gather() {
    const { edition, order, together } = this.#style;
    const [driver, ...others] = this.#players;
    const join = ({ user }: Person) =>
      `/chase join name:Car ${user.name[0]} vehicle:Ford Americar skill:5 speed:80 body:8`;
    await this.#gm.type(`/chase start edition:${edition} order:${order} scene:patrol`);
    await driver.type(join(driver));
    await Promise.all(others.map((person) => person.type(together ? '/chase ride vehicle:Car A' : join(person))));
  }

  /** Everyone who is called on taps, without waiting for the others, until this many taps are made or none is due. */
  async play(taps: number) {
    const enough = this.taps + taps;
    let busy = 0;
    let over = false;
    // It ends for all at once, or the next call could be for someone who has left.
    const isOver = () => (over ||= this.taps >= enough || (busy === 0 && !people.some((one) => this.#callOn(one))));
    const people = [this.#gm, ...this.#players];
    await Promise.all(
      people.map(async (person) => {
        while (!isOver()) {
          const call = this.#callOn(person);
          busy += Number(call !== undefined);
          await (call ? this.#answer(person, call).finally(() => busy--) : sleep(LOOK_EVERY_MS));
        }
      }),
    );
  }

  /** The newest public message, if it mentions this person. The lobby is the GM's to begin. */
  #callOn(person: Person): Message | undefined {
    const { newest } = this;
    const isLobby = person === this.#gm && controlsOf(newest).some((control) => labelOf(control) === 'Begin');
    return isLobby || newest.content.includes(`<@${person.user.id}>`) ? newest : undefined;
  }

  /** The button may be out of date by the time that it is tapped, as at a real table. */
  async #answer(person: Person, call: Message) {
    let message = call;
    for (let step = 0; step < MOST_STEPS && message; step++) {
      await sleep(this.#random() * this.#style.thinkMs);
      const data = this.#choose(person, message);
      // A call with nothing to tap counts too, so that the spell ends.
      if (data || step === 0) this.taps++;
      if (!data) return;
      const seen = person.use(message, data).catch(() => undefined);
      const reply = await Promise.race([seen, sleep(WAIT_MS, undefined, { ref: false })]);
      message = reply?.onlyFor ? reply : undefined;
    }
  }

  /** Any control of their own rows. A select is used only in a private panel. */
  #choose({ user }: Person, message: Message) {
    const rows = message.components.map(({ components }) => components);
    const own = rows.filter((row) => row.some((control) => labelOf(control).includes(user.name)));
    const usable = (own.length > 0 ? own : rows)
      .flat()
      .filter(
        (control) => !control.disabled && !NO_MOVE.test(labelOf(control)) && (isButton(control) || message.onlyFor),
      );
    const pick = (items) => items[Math.floor(this.#random() * items.length)];
    const control = usable.find((each) => labelOf(each).startsWith('End')) ?? pick(usable);
    const values = control?.options && [pick(control.options).value];
    return control && { custom_id: control.custom_id, component_type: control.type, values };
  }
}

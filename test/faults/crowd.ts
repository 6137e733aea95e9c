/** Many chases played at once, and an audit of the store against what Discord was seen to take. */

import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import seedrandom from 'seedrandom';
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import { Person } from '../../src/practice/person.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { StoredChase } from '../../src/state/chases.ts';
import type { StoredEntry } from '../../src/state/log.ts';
import { Store } from '../../src/state/store.ts';
import { COLORS } from '../../src/views/message.ts';
import { eventLines } from '../../src/views/rolls/events.ts';
import { rollEmbed } from '../../src/views/rolls/roll.ts';
import { Names } from '../../src/views/wording/names.ts';
import type { Table } from '../play/table.ts';
import { wholeLog } from '../state/whole-log.ts';

const NO_MOVE = /^(More|Rolls|Details|Join|Add NPC|Answer|Crash it|Next turn)/;

/** One person who runs a chase against a patrol and drives in it, and starts another when it ends. */
class Runner {
  readonly person: Person;
  readonly #opening: string[];
  #lines: string[];

  constructor({ discord }: Table, index: number) {
    this.person = new Person(discord, discord.guild.user(`Runner ${index}`), discord.guild.addChannel());
    const start = `/chase start edition:${EDITIONS[index % EDITIONS.length].id} scene:patrol`;
    this.#opening = [start, '/chase join name:Getaway vehicle:Ford Americar skill:5', '/chase next'];
    this.#lines = [...this.#opening];
  }

  /** `rulings` is the share of inputs that are a GM's override in place of a move. */
  async play(random: () => number, rulings: number) {
    const reply = await this.#input(random, rulings);
    const wasLine = this.#lines.shift() !== undefined;
    if (!wasLine && reply.kind === 'message' && reply.onlyFor && !JSON.stringify(reply.embeds).includes('Sealed'))
      this.#lines.push('/chase skip');
  }

  #input(random: () => number, rulings: number) {
    const { person } = this;
    if (this.#lines.length > 0) return person.type(this.#lines[0]);
    if (random() < rulings)
      return person.type(`/chase set vehicle:Getaway field:skill value:${3 + Math.floor(random() * 4)}`);
    const newest = person.sees().findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
    const labels = newest ? controlsOf(newest).filter(isButton).map(labelOf) : [];
    const moves = labels.filter((label) => !NO_MOVE.test(label));
    if (labels.includes('End')) this.#lines = ['/chase end confirm:True', ...this.#opening];
    else if (moves.length > 0) return person.click(moves[Math.floor(random() * moves.length)], [newest]);
    else if (labels.includes('Next turn')) return person.click('Next turn', [newest]);
    else this.#lines = ['/chase next confirm:True'];
    return person.type(this.#lines[0]);
  }
}

type Answer = 'public' | 'sealed' | 'refused' | 'failed' | 'other';

function answerOf({ type, data = {} }): Answer {
  const { flags = 0, content = '', embeds: [embed] = [] } = data as Record<string, never>;
  if (type !== InteractionResponseType.ChannelMessageWithSource) return 'other';
  if (!(flags & MessageFlags.Ephemeral)) return 'public';
  if (embed?.description?.startsWith('Sealed')) return 'sealed';
  if (embed?.description?.startsWith('Something went wrong')) return 'failed';
  return embed?.color === COLORS.failure || content.includes('out of date') ? 'refused' : 'other';
}

export class Crowd {
  sent = 0;
  readonly #answers = new Map<string, Answer>();
  readonly #starts: string[] = [];
  /** The newest event of each channel. */
  readonly #newest = new Map<string, { id: string }>();
  readonly #waiting: Runner[];
  readonly #table: Table;
  readonly #random: () => number;
  readonly #dispatch: (event: object) => void;

  constructor(table: Table, chases: number, seed: string) {
    this.#table = table;
    this.#random = seedrandom(seed);
    this.#waiting = Array.from({ length: chases }, (_, index) => new Runner(table, index));
    const { gateway, interactions, guild } = table.discord;
    const [dispatch, acknowledge] = [gateway.dispatch.bind(gateway), interactions.acknowledge.bind(interactions)];
    this.#dispatch = (event) => dispatch('INTERACTION_CREATE', event, guild.id);
    gateway.dispatch = (name, event, guildId) => {
      if (name === 'INTERACTION_CREATE') this.#newest.set(event.channel_id, event);
      if (event.data?.options?.[0]?.name === 'start') this.#starts.push(event.id);
      dispatch(name, event, guildId);
    };
    interactions.acknowledge = (id, token, body, uploads) => {
      const response = acknowledge(id, token, body, uploads);
      this.#answers.set(id, answerOf(body));
      return response;
    };
  }

  get answered() {
    return this.#answers.size;
  }

  /** Keeps `atOnce` inputs in flight, taking the chases in turn, for as long as `goOn` says. */
  async play(goOn: () => boolean, { atOnce, rulings }: { atOnce: number; rulings: number }) {
    let unanswered = 0;
    const worker = async () => {
      while (goOn()) {
        const runner = this.#waiting.shift();
        this.sent++;
        await runner.play(this.#random, rulings).catch(() => unanswered++);
        this.#waiting.push(runner);
      }
    };
    await Promise.all(Array.from({ length: atOnce }, worker));
    return unanswered;
  }

  /** Sends the newest event of every channel once more, as Discord may. */
  repeatNewest() {
    for (const event of this.#newest.values()) if (this.#answers.get(event.id) !== 'refused') this.#dispatch(event);
  }

  /** Call it once the bot has stopped. `faults` is empty if nothing was lost, doubled or changed. */
  async audit() {
    const store = await Store.open(this.#table.config());
    const faults: string[] = [];
    const stored = new Set<string>();
    const counts = { chases: 0, rolls: 0, postedLate: 0, postedTwice: 0 };
    for (const id of this.#starts) {
      const chase = await store.chases.byId(id);
      if (!chase) continue;
      const entries = await wholeLog(store, id);
      counts.chases++;
      for (const entry of entries) stored.add(entry.id);
      if (entries.length !== chase.version + 1) faults.push(`Chase ${id} changed more often than its log says.`);
      faults.push(...this.#auditChannel(chase, entries, counts));
    }
    for (const { id } of await store.log.undelivered(() => true)) faults.push(`Input ${id} is still owed.`);
    await store.close();
    for (const [id, answer] of this.#answers) {
      if ((answer === 'public' || answer === 'sealed') && !stored.has(id))
        faults.push(`Input ${id} was answered and is not stored.`);
      if (answer === 'refused' && stored.has(id)) faults.push(`Input ${id} was refused and is stored.`);
      if (answer === 'failed') faults.push(`Input ${id} failed.`);
    }
    return { faults, sent: this.sent, answered: this.answered, stored: stored.size, ...counts };
  }

  /** Every roll that the channel is told in full stands there with the same dice, in an embed or a file. */
  #auditChannel({ channelId, chase }: StoredChase, entries: StoredEntry[], counts: Record<string, number>): string[] {
    const { discord } = this.#table;
    const names = Names.of(chase);
    const messages = discord.messages.in(channelId);
    const shown = new Set(messages.flatMap(({ embeds }) => embeds.map(({ description }) => description)));
    const files = messages.flatMap(({ attachments }) =>
      attachments.filter(({ filename }) => filename.endsWith('.txt')),
    );
    const attached = files.map(({ id }) => Buffer.from(discord.files.read(id))).join();
    const repeats = new Set(messages.map(({ nonce }) => String(nonce).replace('s', '')));
    return entries.flatMap(({ id, events }) => {
      if (repeats.has(`${id}-0`)) counts[this.#answers.get(id) === 'public' ? 'postedTwice' : 'postedLate']++;
      else if (repeats.has(`${id}-1`)) counts.postedLate++;
      const rolls = events.filter((event) => event.kind === 'roll' && !event.weight && !event.audience);
      counts.rolls += rolls.length;
      return rolls
        .filter(
          (roll) =>
            !shown.has(rollEmbed(roll, names).description) && !attached.includes(eventLines([roll], names).join('\n')),
        )
        .map(({ title }) => `The ${title.label} of input ${id} was never posted.`);
    });
  }
}

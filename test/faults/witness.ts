/** What Discord was seen to send and take, and an audit of the store against that. */
import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { awaitedIn } from '../../src/commands/core/recovery.ts';
import { controlsOf } from '../../src/practice/controls.ts';
import { timeOf } from '../../src/practice/fake-discord/snowflake.ts';
import type { StoredChase } from '../../src/state/chases.ts';
import type { StoredEntry } from '../../src/state/log.ts';
import type { Store } from '../../src/state/store.ts';
import { parseControlId } from '../../src/views/controls.ts';
import { COLORS, customIds } from '../../src/views/message.ts';
import { eventLines } from '../../src/views/rolls/events.ts';
import { workingLines } from '../../src/views/rolls/roll.ts';
import { episodesOf } from '../../src/views/story/episodes.ts';
import { Names } from '../../src/views/wording/names.ts';
import type { Table } from '../play/table.ts';
import { wholeLog } from '../state/whole-log.ts';
import { inStore, LATE, posted, publicIn } from './kit.ts';

type Answer = 'public' | 'secret' | 'refused' | 'failed' | 'deferred' | 'other';

const DEFERS = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.DeferredChannelMessageWithSource,
];

function answerOf(inputId: string, { type, data = {} }): Answer {
  const { flags = 0, content = '', embeds: [embed] = [], components = [] } = data as Record<string, never>;
  if (DEFERS.includes(type) || content === 'Done.') return 'deferred';
  if (type !== InteractionResponseType.ChannelMessageWithSource) return 'other';
  if (!(flags & MessageFlags.Ephemeral)) return 'public';
  // A roll that fails in secret is as red as a refusal, but its Details button names the input.
  const controls = components.flatMap(customIds).map(parseControlId);
  const hasDetails = controls.some((control) => control?.name === 'details' && control.ticket === inputId);
  if (hasDetails || embed?.description?.startsWith('Sealed')) return 'secret';
  if (embed?.description?.startsWith('Something went wrong')) return 'failed';
  // So is one that waits for Karma or Edge, but a refusal has no buttons.
  const isRefusal = embed?.color === COLORS.failure && !embed.title && controls.length === 0;
  return isRefusal || content.includes('out of date') ? 'refused' : 'other';
}

export class Witness {
  sent = 0;
  /** The longest time from an input to its first response. */
  slowestMs = 0;
  readonly #answers = new Map<string, Answer>();
  /** What each refusal said. */
  readonly #refusals = new Map<string, string>();
  readonly #starts: string[] = [];
  /** The newest event of each channel. */
  readonly #newest = new Map<string, { id: string }>();
  readonly #table: Table;
  readonly #dispatch: (event: object) => void;

  constructor(table: Table) {
    this.#table = table;
    const { gateway, interactions, guild } = table.discord;
    const [dispatch, acknowledge] = [gateway.dispatch.bind(gateway), interactions.acknowledge.bind(interactions)];
    this.#dispatch = (event) => dispatch('INTERACTION_CREATE', event, guild.id);
    gateway.dispatch = (name, event, guildId) => {
      if (name === 'INTERACTION_CREATE') {
        this.sent++;
        this.#newest.set(event.channel_id, event);
      }
      if (event.data?.options?.[0]?.name === 'start') this.#starts.push(event.id);
      dispatch(name, event, guildId);
    };
    interactions.acknowledge = (id, token, body, uploads) => {
      const response = acknowledge(id, token, body, uploads);
      const answer = answerOf(id, body);
      this.#answers.set(id, answer);
      if (answer === 'refused') this.#refusals.set(id, JSON.stringify(body.data));
      this.slowestMs = Math.max(this.slowestMs, Date.now() - timeOf(id));
      return response;
    };
  }

  get answered() {
    return this.#answers.size;
  }

  /** Sends the newest event of every channel once more, as Discord may. */
  repeatNewest() {
    for (const event of this.#newest.values()) if (this.#answers.get(event.id) !== 'refused') this.#dispatch(event);
  }

  /** Whether a channel's newest public message names all who are awaited, with their buttons as they are now. */
  async callsRightly(store: Store, channelId: string) {
    const { content = '', components = [] } = await awaitedIn(store, channelId);
    const newest = publicIn(this.#table, { id: channelId }).at(-1);
    const offered = controlsOf(newest).map(({ custom_id }) => custom_id);
    return newest.content.includes(content) && components.flatMap(customIds).every((id) => offered.includes(id));
  }

  /** A fault for each channel that rests on a dead call. */
  deadCalls() {
    return inStore(this.#table, async (store) => {
      const dead: string[] = [];
      for (const id of this.#newest.keys())
        if (!(await this.callsRightly(store, id)))
          dead.push(`Channel ${id} rests on a dead call:\n${posted(this.#table, { id }).slice(-3).join('\n--\n')}`);
      return dead;
    });
  }

  /** Call it once the bot has stopped. `faults` is empty if nothing was lost, doubled or changed. */
  async audit() {
    const faults: string[] = [];
    /** Each stored input's place in the order of its channel. */
    const places = new Map<string, number>();
    const counts = { chases: 0, turns: 0, rolls: 0, postedLate: 0, postedTwice: 0 };
    await inStore(this.#table, async (store) => {
      for (const id of this.#starts) {
        const chase = await store.chases.byId(id);
        if (!chase) continue;
        const entries = await wholeLog(store, id);
        counts.chases++;
        counts.turns += chase.chase.turn;
        for (const entry of entries) places.set(entry.id, places.size);
        if (entries.length !== chase.version + 1) faults.push(`Chase ${id} changed more often than its log says.`);
        faults.push(...this.#auditChannel(chase, entries, counts));
      }
      for (const { id } of await store.log.undelivered(() => true)) faults.push(`Input ${id} is still owed.`);
    });
    for (const [id, answer] of this.#answers) {
      if ((answer === 'public' || answer === 'secret') && !places.has(id))
        faults.push(`Input ${id} was answered and is not stored.`);
      if (answer === 'refused' && places.has(id))
        faults.push(`Input ${id} is stored, and was refused: ${this.#refusals.get(id)}`);
      if (answer === 'failed') faults.push(`Input ${id} failed.`);
    }
    const deferred = [...this.#answers.values()].filter((answer) => answer === 'deferred').length;
    const { sent, answered } = this;
    return { faults, sent, answered, deferred, stored: places.size, ...counts, ...this.#auditOrder(places) };
  }

  /** A message is out of order if one of a later input stands above it, or if it had to be posted late. */
  #auditOrder(places: Map<string, number>) {
    const counts = { messages: 0, outOfOrder: 0 };
    for (const id of this.#newest.keys()) {
      let latest = -1;
      for (const { inputId, content } of publicIn(this.#table, { id })) {
        const place = places.get(inputId) ?? latest;
        counts.messages++;
        if (place < latest || content.includes(LATE)) counts.outOfOrder++;
        latest = Math.max(latest, place);
      }
    }
    return counts;
  }

  /** Every roll that the channel is shown with its dice stands there with the same dice, in an embed or a file. */
  #auditChannel({ channelId, chase }: StoredChase, entries: StoredEntry[], counts: Record<string, number>): string[] {
    const { discord } = this.#table;
    const names = Names.of(chase);
    const messages = discord.messages.in(channelId);
    const shown = messages.flatMap(({ embeds }) => embeds.map(({ description }) => description)).join();
    const files = messages.flatMap(({ attachments }) =>
      attachments.filter(({ filename }) => filename.endsWith('.txt')),
    );
    const attached = files.map(({ id }) => Buffer.from(discord.files.read(id))).join();
    const repeats = new Set(messages.map(({ nonce }) => String(nonce).replace('s', '')));
    return entries.flatMap(({ id, events }) => {
      if (repeats.has(`${id}-0`)) counts[this.#answers.get(id) === 'public' ? 'postedTwice' : 'postedLate']++;
      else if (repeats.has(`${id}-1`)) counts.postedLate++;
      const rolls = episodesOf(events.filter(({ audience }) => !audience)).flatMap(({ own }) =>
        own && !own.shown ? own : [],
      );
      counts.rolls += rolls.length;
      return rolls
        .filter(
          (roll) =>
            !shown.includes(workingLines(roll).join('\n')) && !attached.includes(eventLines([roll], names).join('\n')),
        )
        .map(({ title }) => `The ${title.label} of input ${id} was never posted.`);
    });
  }
}

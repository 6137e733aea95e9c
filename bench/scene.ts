import type { Channel } from '../src/practice/fake-discord/guild.ts';
import { snowflake } from '../src/practice/fake-discord/snowflake.ts';
import type { Person, Reply } from '../src/practice/person.ts';
import { type Action, parseStep } from '../src/practice/script.ts';
import { EDITIONS } from '../src/rules/editions.ts';
import type { Edition } from '../src/rules/engine/edition/edition.ts';
import type { StoredChase } from '../src/state/chases.ts';
import type { LogEntry } from '../src/state/log.ts';
import type { Rig, Sample } from './rig.ts';
import { type Cast, history, type Moment } from './stages.ts';
import { upload } from './uploads.ts';

/** Stores a chase input by input, as the bot would have. */
export async function install(rig: Rig, edition: Edition, moments: Iterable<Moment>, channelId: string): Promise<void> {
  const { chases, log } = await rig.store();
  const place = { channelId, parentId: undefined, guildId: undefined };
  let stored: StoredChase | undefined;
  for (const { chase, events } of moments) {
    const entry: LogEntry = {
      id: snowflake(),
      userId: usersOf(rig).gm,
      userName: 'gm',
      turn: chase.turn,
      summary: { kind: 'input', input: 'next' },
      quiet: false,
      events,
    };
    stored = await (stored ? chases.commit(stored, chase, entry) : chases.start(place, { edition, chase }, entry));
    await log.markDelivered(entry.id);
  }
}

export function usersOf(rig: Rig): { gm: string; alice: string } {
  return { gm: rig.person('gm').user.id, alice: rig.person('alice').user.id };
}

/** Fills a bot's database with running six-vehicle chases in other channels. */
export async function crowd(rig: Rig, chases: number): Promise<void> {
  for (const edition of EDITIONS) {
    const last = [...history({ edition, vehicles: 6, turn: 1 }, usersOf(rig))].slice(-1);
    for (let made = 0; made < chases / EDITIONS.length; made++) await install(rig, edition, last, snowflake());
  }
}

function act(person: Person, action: Action): Promise<Reply> {
  if (action.kind === 'type') return person.type(action.line, upload);
  if (action.kind === 'click') return person.click(action.label);
  if (action.kind === 'select') return person.select(action.placeholder, [action.label]);
  return person.submit(action.answers, upload);
}

/** A channel of a bot, which is put back as it was after every take. With no cast it has no chase. */
export class Scene {
  readonly rig: Rig;
  readonly #edition: Edition;
  readonly #moments: Moment[];
  #channel: Channel | undefined;
  #depth: number | undefined;

  constructor(rig: Rig, edition: Edition, cast?: Omit<Cast, 'edition'>) {
    this.rig = rig;
    this.#edition = edition;
    this.#moments = cast ? [...history({ edition, ...cast }, usersOf(rig))] : [];
  }

  /** Plays lines of the practice language, and times the last. */
  async take(lines: readonly string[]): Promise<Sample> {
    const sample = (await this.takeEach(lines)).at(-1);
    if (!sample) throw new Error('There is no line to time');
    return sample;
  }

  /** Times every line. One that ends in "…" is autocompleted. */
  async takeEach(lines: readonly string[]): Promise<Sample[]> {
    const channel = await this.#prepare();
    const samples: Sample[] = [];
    for (const line of lines) {
      const step = parseStep(line);
      if (step?.kind !== 'input') throw new Error(`"${line}" is no input`);
      const person = this.rig.person(step.speaker ?? 'gm', channel);
      const unfinished = step.said.endsWith('…');
      samples.push(
        await this.rig.time(() => (unfinished ? person.complete(step.said.slice(0, -1)) : act(person, step.action))),
      );
    }
    return samples;
  }

  async #depthIn({ id }: Channel): Promise<number | undefined> {
    return (await (await this.rig.store()).chases.live(id))?.depth;
  }

  /** Undoes what the last take changed, or starts in a new channel where undo cannot. */
  async #prepare(): Promise<Channel> {
    const depth = this.#channel && (await this.#depthIn(this.#channel));
    if (this.#channel && (depth === undefined) === (this.#depth === undefined)) {
      const gm = this.rig.person('gm', this.#channel);
      for (let extra = (depth ?? 0) - (this.#depth ?? 0); extra > 0; extra--)
        await this.rig.time(() => gm.type('/chase undo'));
      return this.#channel;
    }
    const channel = this.rig.addChannel();
    const gm = this.rig.person('gm', channel);
    await install(this.rig, this.#edition, this.#moments, channel.id);
    await gm.type(`/settings edition:${this.#edition.id} scope:channel`);
    if (this.#moments.length > 0) await gm.type('/chase status public:true');
    await this.rig.settle();
    this.#channel = channel;
    this.#depth = await this.#depthIn(channel);
    return channel;
  }
}

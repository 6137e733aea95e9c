/** Many chases played at once, each by one person who is both its GM and its driver. */
import seedrandom from 'seedrandom';
import { controlsOf, isButton, labelOf } from '../../src/practice/controls.ts';
import { Person } from '../../src/practice/person.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import type { Table } from '../play/table.ts';
import { Witness } from './witness.ts';

const NO_MOVE = /^(More|Rolls|Details|Join|Add NPC|Answer|Crash it|Next turn)/;

/** One person who runs a chase against a patrol and drives in it, and starts another when it ends. */
class Runner {
  readonly person: Person;
  readonly #opening: string[];
  #lines: string[];

  constructor({ discord }: Table, index: number) {
    this.person = new Person(discord, discord.guild.user(`Runner ${index}`), discord.guild.addChannel());
    const start = `/chase start edition:${EDITIONS[index % EDITIONS.length].id} scene:patrol`;
    this.#opening = [start, '/chase join name:Getaway vehicle:Ford Americar skill:5 speed:80 body:8', '/chase next'];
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

export class Crowd extends Witness {
  readonly #waiting: Runner[];
  readonly #random: () => number;

  constructor(table: Table, chases: number, seed: string) {
    super(table);
    this.#random = seedrandom(seed);
    this.#waiting = Array.from({ length: chases }, (_, index) => new Runner(table, index));
  }

  /** Keeps `atOnce` inputs in flight, taking the chases in turn, for as long as `goOn` says. */
  async play(goOn: () => boolean, { atOnce, rulings }: { atOnce: number; rulings: number }) {
    let unanswered = 0;
    const worker = async () => {
      while (goOn()) {
        const runner = this.#waiting.shift();
        const before = this.sent;
        const input = runner.play(this.#random, rulings);
        // An input that Discord would not even send is a fault of the test.
        await (this.sent > before ? input.catch(() => unanswered++) : input);
        this.#waiting.push(runner);
      }
    };
    await Promise.all(Array.from({ length: atOnce }, worker));
    return unanswered;
  }
}

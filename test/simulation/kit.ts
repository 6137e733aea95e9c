import { Person } from '../../src/practice/person.ts';
import { editionById } from '../../src/rules/editions.ts';
import { tallyOf } from '../../src/rules/engine/odds/forecast.ts';

/** Plays every run for real, on the test's own thread and with no time limit. A test can hold it up or break it. */
export class SteeredSimulator {
  /** Every batch that it was given. */
  batches = [];
  /** It plays no more than this many runs of a batch, as if the time were up. */
  most = Number.POSITIVE_INFINITY;
  broken = false;
  #gate;

  /** Work waits from now until `release`. `reached` resolves once some does. */
  hold() {
    const gate = {};
    gate.open = new Promise((resolve) => (gate.release = resolve));
    gate.reached = new Promise((resolve) => (gate.arrive = resolve));
    this.#gate = gate;
    return gate;
  }

  reset() {
    this.#gate?.release();
    Object.assign(this, { batches: [], most: Number.POSITIVE_INFINITY, broken: false });
  }

  async play(batches, effort) {
    this.batches.push(...batches);
    this.#gate?.arrive();
    await this.#gate?.open;
    if (this.broken) throw new Error('The thread has died');
    return batches.map((batch) => {
      const seeds = batch.seeds.slice(0, effort.isSpent ? 0 : this.most);
      effort.count(seeds.length, 0);
      return tallyOf(editionById(batch.chase.edition), { ...batch, seeds });
    });
  }
}

/** Someone whose input resolves with the first response, while the bot may still be at work. */
export const at = ({ discord }, name, channel) => new Person(discord, discord.guild.user(name), channel);

/** A race of one turn, in which each point of skill is the toss of a coin and the most heads win. */
export async function coinRace(table, { alice, rival, start = '' }) {
  const room = table.channel();
  await room.gm.type(`/chase start edition:sr2 mode:race terrain:open finish:1 turn ${start}`);
  if (alice) await room.user('Alice').type(`/chase join name:Ours handling:4 skill:${alice}`);
  await room.gm.type(`/chase add name:Rival handling:4 skill:${rival}`);
  return room;
}

export const playersChance = (text) => Number(/players win [<>]?(\d+)%/.exec(text)[1]);

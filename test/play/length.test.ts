/** The limits on a chase's length, and on how much slow work one user can have under way. */
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { Person } from '../../src/practice/person.ts';
import { render } from '../../src/practice/render.ts';
import { note } from '../../src/rules/engine/chase/events.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { Log } from '../../src/state/log.ts';
import { Store } from '../../src/state/store.ts';
import { duel, fileText, isRefusal } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'length' });
const store = await Store.open(table.config());
afterAll(() => store.close().then(table.close));
afterEach(() => vi.restoreAllMocks());

const TOO_LONG = 'A chase lasts at most 1000 turns and 20000 inputs';

/** Stores an input that moves the chase to this turn, and that counts as its `inputs`th if that is given. */
async function skipTo(room, { turn, inputs, events = [] }) {
  const stored = await store.chases.live(room.id);
  const id = `${stored.id}-${stored.version}`;
  const summary = { kind: 'input', input: 'next' };
  const entry = { id, userId: room.gm.id, userName: 'gm', turn, summary, quiet: false, events };
  await store.chases.commit({ ...stored, depth: inputs ? inputs - 1 : stored.depth }, { ...stored.chase, turn }, entry);
  await store.log.markDelivered(id);
}

describe('a chase at its limit', () => {
  it('plays its last turn, refuses another, and can be undone and ended', async () => {
    const { room, gm } = await duel(table);
    await skipTo(room, { turn: LIMITS.turns - 1 });
    expect((await gm.type('/chase next confirm:true')).all).toMatch(/turn 1000/i);
    expect((await gm.type('/chase set field:name value:Marathon')).private).toBe(false);
    const before = await store.chases.live(room.id);

    const refusal = await gm.type('/chase next confirm:true');

    expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining(TOO_LONG)]);
    expect(await store.chases.live(room.id)).toEqual(before);
    await gm.type('/chase undo');
    expect((await store.chases.live(room.id)).chase.name).not.toBe('Marathon');
    expect((await gm.type('/chase end confirm:true')).text).toContain('1000 turns');
    expect(await store.chases.live(room.id)).toBeUndefined();
  });

  it('takes its last input, refuses another, and can be undone and ended', async () => {
    const { room, gm, alice } = await duel(table);
    await skipTo(room, { turn: 1, inputs: LIMITS.inputs - 1 });
    expect((await gm.type('/chase set field:name value:Marathon')).private).toBe(false);

    expect((await alice.type('/act pass')).text).toContain(TOO_LONG);

    await gm.type('/chase undo');
    expect((await alice.type('/act pass')).private).toBe(false);
    expect((await gm.type('/chase skip')).text).toContain(TOO_LONG);
    expect((await gm.type('/chase end confirm:true')).text).toContain('Recap');
    expect(await store.chases.live(room.id)).toBeUndefined();
  });
});

it('cuts a log that is too long for one file, and gives the rest with until', async () => {
  const { room, gm } = await duel(table);
  // A file holds three million characters, so it has room for two of these turns.
  for (const turn of [2, 3, 4]) {
    const events = Array(6000).fill(note({ kind: 'remark', text: `Said in turn ${turn}.`.padEnd(200, '!') }));
    await skipTo(room, { turn, events });
  }
  const holds = (seen) =>
    ['Benny joins', 'in turn 2.', 'in turn 3.', 'in turn 4.'].map((text) => fileText(table, seen).includes(text));

  const newest = await gm.type('/chase log');
  expect(newest.text).toContain('the newest 2 inputs. For those before, give until:2.');
  expect(holds(newest)).toEqual([false, false, true, true]);

  const earlier = await gm.type('/chase log until:2');
  expect(earlier.text).not.toContain('For those before');
  expect(holds(earlier)).toEqual([true, true, false, false]);
});

describe('slow work', () => {
  /** Gives the first response, while the bot may still be at work. */
  const type = (name, room, line) => new Person(table.discord, table.discord.guild.user(name), room).type(line);
  const textOf = (reply) => render(reply, table.discord.guild);

  /** Has Alice type a line twice and Bob once, while the work of Alice's first is held up. `hold` arranges that. */
  async function whileHeld(room, line, hold) {
    const waits = [];
    let held = true;
    hold(() => held && new Promise((resolve) => waits.push(resolve)));
    const first = type('Alice', room, line);
    await vi.waitUntil(() => waits.length > 0, 15_000);
    // Inputs are taken in order, so Bob's has been let in by the time that Alice's second is answered.
    const other = type('Bob', room, line);
    const second = await type('Alice', room, line).finally(() => {
      held = false;
      for (const release of waits) release();
    });
    const replies = [await first, second, await other];
    await table.idle();
    return [...replies, await type('Alice', room, line)].map(textOf);
  }

  it("refuses a user's second log at once, but not another user's or a later one", async () => {
    const { room } = await duel(table);
    const { read } = Log.prototype;
    const texts = await whileHeld(room, '/chase log', (gate) =>
      vi.spyOn(Log.prototype, 'read').mockImplementation(async function* (...what) {
        await gate();
        yield* read.apply(this, what);
      }),
    );
    const expected = ['inputs.', 'Your last log is still under way', 'inputs.', 'inputs.'];
    expect(texts).toEqual(expected.map((text) => expect.stringContaining(text)));
  });

  it("refuses a user's second erasure at once, but not another user's or a later one", async () => {
    const { erase } = Store.prototype;
    const texts = await whileHeld(table.channel(), '/driver delete everything:true confirm:true', (gate) =>
      vi.spyOn(Store.prototype, 'erase').mockImplementation(async function (user) {
        await gate();
        return erase.call(this, user);
      }),
    );
    const expected = ['Erased', 'Your last erasure is still under way', 'Erased', 'Erased'];
    expect(texts).toEqual(expected.map((text) => expect.stringContaining(text)));
  });

  it("refuses a GM's second forecast at once, in any channel, but not another GM's", async () => {
    const rooms = [table.channel(), table.channel(), table.channel()];
    const gms = ['Alice', 'Alice', 'Bob'];
    for (const [at, room] of rooms.entries()) {
      await room.user(gms[at]).type('/chase start edition:sr2 mode:race finish:1 turn');
      await room.user(gms[at]).type('/chase add name:Racer handling:4 skill:1 count:2');
    }

    // All three are sent before the bot, which shares this thread, can see the first.
    const [first, second, other] = await Promise.all(rooms.map((room, at) => type(gms[at], room, '/chase forecast')));
    await table.idle();

    // Which of Alice's two comes first depends on the database.
    expect([first, second].filter(isRefusal).map(textOf)).toEqual([
      expect.stringContaining('Your last forecast is still under way'),
    ]);
    expect(isRefusal(other)).toBe(false);
  });
});

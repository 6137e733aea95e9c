import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { Chases } from '../../src/state/chases.ts';
import { Store } from '../../src/state/store.ts';
import { openTable, type Table } from '../play/table.ts';
import { at, coinRace, playersChance, SteeredSimulator } from './kit.ts';

const simulator = new SteeredSimulator();
let table: Table;
let store: Store;
beforeAll(async () => {
  table = await openTable({ seed: 'begin', config: { autoFit: true, simulator } });
  store = await Store.open(table.config());
});
beforeEach(() => simulator.reset());
afterAll(async () => {
  await store.close();
  await table.close();
});

const chaseIn = async (room) => (await store.chases.live(room.id)).chase;
const skillOf = async (room, name) => (await chaseIn(room)).people.find((one) => one.name === name).stats.skill;
/** Once for each time that the channel has been told of it. */
const turnsShown = (room) =>
  room
    .user('Alice')
    .sees()
    .match(/(?<=Declarations for )turn \d+/g) ?? [];
/** 4 coins beat 12 about once in 100. */
async function hopeless(start) {
  const room = await coinRace(table, { alice: 4, rival: 12, start });
  simulator.reset();
  return room;
}

describe('Begin with a challenge', () => {
  it('weakens the opposition, and tells the GM alone the chance and what has changed', async () => {
    const room = await hopeless('challenge:fair');
    await room.gm.click('Begin');

    expect(await chaseIn(room)).toMatchObject({ turn: 1 });
    expect(await skillOf(room, 'Rival')).toBeLessThan(12);
    expect(await skillOf(room, 'Alice')).toBe(4);
    expect(room.gm.sees()).toMatch(/Fitted as fair: the players win about (5|6|7|8)\d times in 100/);
    expect(room.gm.sees()).toMatch(/weaker than it was cast.*skill 12 → \d/);
    const alice = room.user('Alice');
    await alice.type('/chase log');
    expect(alice.couldRead()).not.toMatch(/Fitted|times in 100|weaker|→ \d,|skill 12/);
  });

  it('warms the threads up as the lobby fills, but not for a cast that will not move', async () => {
    await coinRace(table, { alice: 4, rival: 12 });
    expect(simulator.batches).toEqual([]);
    await coinRace(table, { alice: 4, rival: 12, start: 'challenge:fair' });
    expect(simulator.batches).toHaveLength(1);
  });

  it.each(['/chase leg setting:docks', '/chase add template:ganger cue:3'])(
    'plays no batch twice for a lobby that was last changed by %s',
    async (line) => {
      const room = await hopeless('challenge:fair');
      await room.gm.type(line);
      simulator.reset();
      await room.gm.click('Begin');

      const played = simulator.batches.map(({ chase, seeds }) => `${chase.ladder?.rung} ${seeds}`);
      expect(played.length).toBeGreaterThan(0);
      expect(played).toEqual([...new Set(played)]);
    },
  );

  it('is taken back whole by one undo', async () => {
    const room = await hopeless('challenge:fair');
    await room.gm.type('/chase next');
    await room.gm.type('/chase undo');
    expect([(await chaseIn(room)).phase, await skillOf(room, 'Rival')]).toEqual(['lobby', 12]);
  });

  it('goes by a challenge that is set in the lobby', async () => {
    const room = await hopeless('challenge:fixed');
    await room.gm.type('/chase set field:challenge value:hard');
    expect((await room.gm.click('Begin')).all).toMatch(/as hard|make this hard/);
    expect(await skillOf(room, 'Rival')).toBeLessThan(12);
  });

  it('goes by the challenge that an encounter was saved with', async () => {
    const prepared = await coinRace(table, { rival: 12, start: 'challenge:fair' });
    await prepared.gm.type('/encounter save name:Coins');
    const room = table.channel();
    await room.gm.type('/chase start scene:Coins');
    await room.user('Alice').type('/chase join handling:4 skill:4');
    expect((await room.gm.click('Begin')).all).toContain('Fitted as fair');
  });

  it('says so if no rung will do', async () => {
    const room = await hopeless('challenge:easy');
    await room.gm.type('/chase set vehicle:Ours field:status value:wrecked');
    const { all } = await room.gm.click('Begin');
    expect(all).toMatch(/I cannot make this easy for this party.*hardly ever win.*Even the weakest opposition/);
    expect((await chaseIn(room)).turn).toBe(1);
  });

  it('says so if there is nobody to fit', async () => {
    const room = table.channel();
    await room.gm.type('/chase start challenge:fair');
    await room.user('Alice').type('/chase join');
    expect((await room.gm.type('/chase next')).all).toContain('There was nothing to fit');
    expect([simulator.batches, (await chaseIn(room)).turn]).toEqual([[], 1]);
  });

  it('is for a GM only, before anything is simulated', async () => {
    const room = await hopeless('challenge:fair');
    expect((await room.user('Alice').click('Begin')).text).toContain('Only a GM');
    expect(simulator.batches).toEqual([]);
  });
});

describe('Begin with a cast that does not move', () => {
  it.each(['', 'challenge:fixed'])('warns the GM alone of a hopeless chase, with "%s"', async (start) => {
    const room = await hopeless(start);
    const { all } = await room.gm.click('Begin');
    expect(all).toMatch(/This looks hopeless.*Most often: outrun, turn 1\..*\/chase undo.*Make it fair/);
    expect(await skillOf(room, 'Rival')).toBe(12);
    expect(room.user('Alice').couldRead()).not.toContain('hopeless');
  });

  it('offers a way forward that works', async () => {
    const room = await hopeless();
    await room.gm.click('Begin');
    await room.gm.type('/chase undo');
    simulator.most = 400;
    expect(playersChance((await room.gm.type('/chase forecast')).all)).toBeLessThan(5);
    const seen = room.user('Alice').sees();
    expect((await room.gm.click('Make it fair')).text).toContain('Fitted as fair');
    expect(room.user('Alice').sees()).not.toMatch(/Fitted|weaker/);
    expect(room.user('Alice').sees().split('\n\n').length).toBe(seen.split('\n\n').length);
    const chance = playersChance((await room.gm.type('/chase forecast')).all);
    expect(chance).toBeGreaterThanOrEqual(50);
    expect(chance).toBeLessThanOrEqual(80);
    expect((await room.gm.type('/chase next')).all).toContain('By my forecast');
  });

  it('warns of a trivial chase', async () => {
    const room = await coinRace(table, { alice: 12, rival: 1 });
    expect((await room.gm.click('Begin')).all).toContain('This looks too easy');
  });

  it('gives only the chance of one that is neither: two coins beat one 4 times in 8', async () => {
    const room = await coinRace(table, { alice: 2, rival: 1 });
    expect((await room.gm.click('Begin')).all).toMatch(/By my forecast the players win about (40|45|50|55|60) times/);
  });

  it('does not keep the table waiting for that', async () => {
    const room = await hopeless();
    const gate = simulator.hold();
    await at(table, 'gm', room).click('Begin');
    await gate.reached;
    expect(turnsShown(room)).toEqual(['turn 1']);
    gate.release();
    await table.idle();
    expect(room.gm.sees()).toContain('This looks hopeless');
  });
});

describe('while Begin is fitting', () => {
  async function fitting(input = (gm) => gm.click('Begin')) {
    const room = await hopeless('challenge:fair');
    const gate = simulator.hold();
    const first = input(at(table, 'gm', room));
    await gate.reached;
    const finish = async () => {
      gate.release();
      await first;
      await table.idle();
    };
    return { room, first, finish };
  }

  it.each([
    ['the button', (gm) => gm.click('Begin')],
    ['the command', (gm) => gm.type('/chase next')],
  ])('%s shows progress in private, which the result replaces', async (_, input) => {
    const { room, first, finish } = await fitting(input);
    await first;
    await vi.waitFor(() => expect(room.gm.sees()).toContain('Fitting the opposition'), 10_000);
    expect(room.user('Alice').sees()).not.toContain('Fitting');
    await finish();
    expect(room.gm.sees()).not.toContain('Fitting the opposition');
    expect(room.gm.sees()).toContain('Fitted as fair');
    expect(turnsShown(room)).toEqual(['turn 1']);
  });

  it('a tap that was deferred before the fit began gets its progress too, and not on the lobby', async () => {
    const room = await hopeless('challenge:fair');
    const gate = simulator.hold();
    const { byId } = Chases.prototype;
    // A tap is deferred after a second and a half.
    vi.spyOn(Chases.prototype, 'byId').mockImplementationOnce(async function (id) {
      await sleep(1600);
      return byId.call(this, id);
    });
    const tap = at(table, 'gm', room).click('Begin');
    await vi.waitFor(() => expect(room.gm.sees()).toContain('Fitting the opposition'), 10_000);
    gate.release();
    await tap;
    await table.idle();
    vi.restoreAllMocks();
    expect(room.gm.sees()).not.toContain('Fitting the opposition');
    expect(room.gm.sees()).toContain('Fitted as fair');
    expect(room.user('Alice').sees()).toMatch(/^Lobby: /);
    expect(room.user('Alice').sees()).not.toContain('Fitted');
  });

  it('a rush of tables is fitted sixteen at a time, and all of them begin', async () => {
    const rooms = [];
    for (let count = 0; count < 18; count++) rooms.push(await hopeless('challenge:fair'));
    const gate = simulator.hold();
    await Promise.all(rooms.map((room) => at(table, 'gm', room).click('Begin')));
    expect(simulator.batches).toHaveLength(16);
    gate.release();
    await table.idle();
    expect(rooms.map(turnsShown)).toEqual(rooms.map(() => ['turn 1']));
  });

  it('a player can join, and is fitted for', async () => {
    const { room, finish } = await fitting();
    const joined = await at(table, 'Bob', room).type('/chase join name:Second handling:4 skill:12');
    expect(joined.onlyFor).toBeUndefined();
    expect((await chaseIn(room)).phase).toBe('lobby');
    await finish();
    const fits = simulator.batches.filter(({ seeds }) => seeds[0].startsWith('fit'));
    expect([fits[0], fits.at(-1)].map(({ party }) => party.vehicles.length)).toEqual([1, 2]);
    expect(turnsShown(room)).toEqual(['turn 1']);
  });

  it('the GM can call the fit off', async () => {
    const { room, finish } = await fitting();
    await at(table, 'gm', room).type('/chase set field:challenge value:fixed');
    await finish();
    expect([(await chaseIn(room)).turn, await skillOf(room, 'Rival')]).toEqual([1, 12]);
  });

  it.each([
    ['tap', (gm) => gm.click('Begin')],
    ['command', (gm) => gm.type('/chase next confirm:true')],
  ])('a second %s shares the fit, and does not start turn 2', async (_, input) => {
    const { room, finish } = await fitting();
    await input(at(table, 'gm', room));
    await finish();
    expect((await chaseIn(room)).turn).toBe(1);
    expect(room.gm.sees()).toContain('The chase has begun meanwhile');
    const seeds = simulator.batches.flatMap((batch) => batch.seeds);
    expect(new Set(seeds).size).toBe(seeds.length);
  });

  it('a lobby that keeps changing still begins', async () => {
    const room = await hopeless('challenge:fair');
    const gm = at(table, 'gm', room);
    let gate = simulator.hold();
    const first = gm.click('Begin');
    for (const skill of [9, 10, 11]) {
      await gate.reached;
      await gm.type(`/chase set vehicle:Rival field:skill value:${skill}`);
      // This fit gets no further, and the next one waits at a new gate.
      const passed = gate;
      gate = simulator.hold();
      simulator.most = 0;
      passed.release();
    }
    await gate.reached;
    simulator.reset();
    await first;
    await table.idle();
    expect(room.gm.sees()).toMatch(/Fitted as fair.*skill 11 →/s);
  });

  it('the chase can be ended, and the next one in the channel is left alone', async () => {
    const { room, finish } = await fitting();
    await at(table, 'gm', room).type('/chase end confirm:true');
    await at(table, 'gm', room).type('/chase start scene:patrol');
    await finish();
    expect(room.gm.sees()).toContain('That chase was ended meanwhile');
    expect((await chaseIn(room)).phase).toBe('lobby');
  });
});

it.each([
  ['fails', { broken: true }, 'Something went wrong on my side'],
  ['runs out of time', { most: 3 }, 'too large to fit in time'],
])('a fit that %s begins the chase as it stands, and says so', async (_, state, said) => {
  const room = await hopeless('challenge:fair');
  Object.assign(simulator, state);
  const { all } = await room.gm.click('Begin');
  expect(all).toContain(said);
  expect(all).toContain('/chase undo goes back to the lobby');
  expect([(await chaseIn(room)).turn, await skillOf(room, 'Rival')]).toEqual([1, 12]);
});

describe('on real threads', () => {
  it('a ready scene that is hopeless for a scooter moves by itself', async () => {
    const own = await openTable({ seed: 'begin', config: { autoFit: true } });
    await own.gm.type('/chase start scene:patrol edition:sr2');
    await own.user('Alice').type('/chase join vehicle:Dodge Scoot driver:rigger');
    expect((await own.gm.click('Begin')).all).toContain('The opposition is weaker than it was cast');
    await own.close();
  });

  it('a bot that is killed in the middle of a fit comes back with the lobby as it was', async () => {
    const stalled = fileURLToPath(new URL('stalled-threads.cjs', import.meta.url));
    const own = await openTable({ child: true, nodeOptions: ['--require', stalled] });
    await own.gm.type('/chase start mode:race finish:4 turns challenge:fair');
    await own.user('Alice').type('/chase join');
    await own.gm.type('/chase add name:Car');
    await at(own, 'gm', own.general).click('Begin');
    await vi.waitFor(() => expect(own.gm.sees()).toContain('Fitting the opposition'), 30_000);
    await own.kill();
    await own.restart();
    await own.gm.type('/chase set field:challenge value:fixed');
    await own.gm.click('Begin');
    await vi.waitFor(() => expect(own.gm.sees()).toMatch(/^Turn 1$/m), 30_000);
    await own.close();
  });
});

import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Store } from '../../src/state/store.ts';
import { openTable, type Table } from '../play/table.ts';
import { at, coinRace, playersChance, SteeredSimulator } from './kit.ts';

const simulator = new SteeredSimulator();
let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'forecast', config: { simulator } });
});
beforeEach(() => simulator.reset());
afterAll(() => table.close());

const chanceOf = (text, label) => Number(new RegExp(`(\\d+)% ${label}`).exec(text)[1]);

it('tells the GM alone how it is likely to go, and changes nothing', async () => {
  // Two coins beat one 4 times in 8, lose once, and tie otherwise.
  const room = await coinRace(table, { alice: 2, rival: 1 });
  await room.gm.type('/chase add template:ganger name:Ambush reserve:true');
  const store = await Store.open(table.config());
  const [before, publicBefore] = [await store.chases.live(room.id), room.user('Alice').sees()];

  const { all, messages } = await room.gm.type('/chase forecast');

  expect(all).toContain('±2 points (3,000 runs)');
  expect(all).toMatch(/^Forecast: Chase\nThe players win \d+%\nHow they lose:\n\d+% a dead heat, turn 1\n/);
  expect(Math.abs(playersChance(all) - 50)).toBeLessThanOrEqual(3);
  expect(Math.abs(chanceOf(all, 'outrun, turn 1') - 12.5)).toBeLessThanOrEqual(3);
  expect(Math.abs(chanceOf(all, 'Dead heat') - 37.5)).toBeLessThanOrEqual(3);
  expect(chanceOf(all, 'Ours wins')).toBe(playersChance(all));
  expect(all).toContain('Likely to end in turn 1');
  expect(all).toContain('Players may do better');
  expect(all).toContain('Left out, in reserve: Ambush.');
  expect(messages.map(({ attachments }) => attachments.map(({ filename }) => filename))).toEqual([['forecast.png']]);
  expect(room.user('Alice').sees()).toBe(publicBefore);
  expect(await store.chases.live(room.id)).toEqual(before);
  await store.close();
});

it('is refused to a player, and without a chase or an opponent', async () => {
  const { gm, user } = table.channel();
  expect((await gm.type('/chase forecast')).text).toContain('No chase is running');
  await gm.type('/chase start scene:patrol edition:sr5');
  expect((await gm.type('/chase forecast')).text).toContain('Nobody is fleeing');
  const refusal = await user('Alice').type('/chase forecast');
  expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining('Only a GM')]);
});

it('shows progress, makes do with the runs that there was time for, and holds up no channel', async () => {
  const room = table.channel();
  await room.gm.type('/chase start mode:race finish:2 turns');
  await room.gm.type('/chase add name:@everyone **Car** count:20');
  const [gm, stranger] = [at(table, 'gm', room), at(table, 'Bob', table.channel())];
  const gate = simulator.hold();
  simulator.most = 4;

  const progress = await gm.type('/chase forecast');
  expect(progress.embeds[0].description).toMatch(/of 3,000 runs/);
  expect((await stranger.type('/roll dice:3 target:4')).embeds[0].description).toContain('3 dice');
  expect((await gm.type('/chase forecast')).embeds[0].description).toContain('Your last forecast is still under way');
  expect((await gm.type('/chase set field:name value:Renamed')).onlyFor).toBeUndefined();

  gate.release();
  await table.idle();
  expect(room.gm.sees()).toContain('±49 points (4 runs, all that there was time for)');
  expect(room.gm.sees()).toMatch(/\*\*Car\*\* 20: crashes/);
});

describe('Make it fair', () => {
  beforeEach(() => {
    simulator.most = 100;
  });

  it('is offered only in the lobby, and not against another challenge', async () => {
    const room = await coinRace(table, { alice: 4, rival: 12, start: 'challenge:hard' });
    const hard = await room.gm.type('/chase forecast');
    expect([hard.buttons, hard.all]).toEqual([[], expect.stringContaining('Begin will fit them as hard')]);
    await room.gm.type('/chase set field:challenge value:fixed');
    const offer = await room.gm.type('/chase forecast');
    expect(offer.buttons).toEqual(['Make it fair']);
    await room.gm.type('/chase next');
    expect((await room.gm.type('/chase forecast')).buttons).toEqual([]);
    expect((await room.gm.click('Make it fair', offer)).text).toContain('only before Begin');
  });

  it('is refused to a player who has its id', async () => {
    const room = await coinRace(table, { alice: 4, rival: 12 });
    const { messages } = await room.gm.type('/chase forecast');
    const { custom_id } = messages[0].components[0].components[0];
    expect((await room.user('Alice').press(custom_id)).text).toContain('Only a GM');
  });

  it('forecasts a lobby from which it has left extras out', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start scene:go-gang edition:sr2');
    await user('Alice').type('/chase join vehicle:Dodge Scoot driver:rigger');
    await gm.type('/chase forecast');
    const [, leftOut] = /Left out: (Ganger \d)/.exec((await gm.click('Make it fair')).all);
    const { all } = await gm.type('/chase forecast');
    expect(all).toContain('The players win');
    expect(all).not.toContain(leftOut);
  });
});

describe('the last party', () => {
  beforeEach(() => {
    simulator.most = 100;
  });

  /** A GM of their own, who has run a chase in which the players' car was shot up. */
  async function gmAfterChase(name, [driver, rider]) {
    const { user } = table.channel();
    const gm = user(name);
    await gm.type('/chase start edition:sr3 finish:4 turns');
    await user(driver).type('/chase join name:Getaway vehicle:Ford Americar driver:rigger skill:9');
    await user(driver).type('/chase join name:Eye vehicle:MCT-Nissan Roto-Drone');
    await user(rider).type('/chase ride vehicle:Getaway driver:mage');
    await gm.type('/chase add template:ganger name:Old foe stats:stance manual');
    await gm.type('/chase next');
    await gm.type('/chase damage vehicle:Getaway boxes:3');
    await gm.type('/chase end confirm:true');
    const room = table.channel();
    await room.user(name).type('/chase start edition:sr3 scene:courier');
    return { room, gm: room.user(name) };
  }

  it('stands in, unhurt and on the side of the scene, in the forecast only', async () => {
    const { room, gm } = await gmAfterChase('Gia', ['Ann', 'Bo']);
    const { all } = await gm.type('/chase forecast');
    expect(all).toContain('With your last party, unhurt and for this forecast only: Ann and Bo.');
    const { vehicles, people } = simulator.batches.at(-1).chase;
    const named = (name) => [...vehicles, ...people].find((one) => one.name === name);
    expect(named('Getaway')).toMatchObject({ side: 'pursuing', damage: 0, driver: named('Ann').id });
    expect([named('Ann').stats.skill, named('Bo').vehicle]).toEqual([9, named('Getaway').id]);
    expect([named('Eye').owner, named('Old foe')]).toEqual([named('Ann').id, undefined]);
    expect((await gm.type('/chase status')).text).not.toContain('Getaway');
    expect(room.user('Ann').sees()).not.toContain('Getaway');
  });

  it('can be fitted for ahead of time', async () => {
    const room = await coinRace(table, { alice: 4, rival: 4 });
    await room.gm.type('/chase next');
    const next = await coinRace(table, { rival: 12 });
    await next.gm.type('/chase forecast last-party:true');
    expect((await next.gm.click('Make it fair')).all).toMatch(
      /Fitted as fair.*weaker than it was cast.*skill 12 → \d,/s,
    );
    expect((await next.gm.type('/chase status')).text).not.toContain('Ours');
  });

  it('leaves out whoever has been erased', async () => {
    const { room, gm } = await gmAfterChase('Hal', ['Cy', 'Di']);
    await room.user('Di').type('/driver delete everything:True confirm:True');
    expect((await gm.type('/chase forecast')).all).toContain('for this forecast only: Cy.');
    expect(
      simulator.batches
        .at(-1)
        .chase.people.map(({ name }) => name)
        .join(),
    ).not.toMatch(/Di|Former/);
    await room.user('Cy').type('/driver delete everything:True confirm:True');
    expect((await gm.type('/chase forecast last-party:true')).text).toContain('I know of no SR3 chase');
  });

  it("is not shown to someone who only played in it, nor beside a lobby's own players", async () => {
    const { room, gm } = await gmAfterChase('Ida', ['Ed', 'Flo']);
    const ed = table.channel().user('Ed');
    await ed.type('/chase start edition:sr3 scene:patrol');
    expect((await ed.type('/chase forecast last-party:true')).text).toContain('I know of no SR3 chase');
    await room.user('Flo').type('/chase join');
    expect((await gm.type('/chase forecast last-party:true')).text).toContain('no player has joined');
  });
});

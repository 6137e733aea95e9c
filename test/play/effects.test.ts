import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { duel, isRefusal } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'effects' });
afterAll(() => table.close());

describe.each(EDITIONS)('/chase effect in $label', ({ id }) => {
  /** Help lowers a target number, and adds to a pool of hits. */
  const helped = (label, by) =>
    id === 'sr5' ? `${by > 0 ? '+' : '-'} ${label} ${Math.abs(by)}` : `${label} ${by > 0 ? '-' : '+'}${Math.abs(by)}`;

  async function begun() {
    const { gm, user } = table.channel();
    const alice = user('Alice');
    await gm.type(`/chase start edition:${id} order:free`);
    await alice.type('/chase join name:Van vehicle:Ford Americar skill:4 reaction:4 stats:weapon=assault rifle');
    await user('Bob').type('/chase ride vehicle:Van stats:weapon=assault rifle');
    await gm.type(
      `/chase add name:Cop vehicle:Ford Americar stance:manual stats:weapon=assault rifle ${id === 'sr5' ? 'range:short' : 'distance:20'}`,
    );
    const next = async () => {
      await gm.type('/chase next confirm:True');
      if (id !== 'sr2') return;
      await gm.type('/chase skip');
      await gm.type('/chase set vehicle:all field:position-successes value:4'); // They allow the attacks.
    };
    await next();
    const odds = async (line) => (await gm.type(`${line} show:odds`)).text;
    return {
      gm,
      alice,
      next,
      odds,
      give: (line) => gm.type(`/chase effect ${line}`),
      board: async () => (await alice.type('/chase status')).text,
    };
  }

  it('helps the next driving roll only, shows on the board, and comes back with an undo', async () => {
    const { gm, alice, give, odds, board } = await begun();
    expect((await give('vehicle:Van effect:help label:Spotter')).all).toContain(
      'Spotter on Van: helps driving by 2, for the next roll.',
    );
    expect(await board()).toContain('Spotter helps driving by 2, for the next roll');
    expect(await odds('/drive as:Van')).toContain(helped('Spotter', 2));
    expect(await odds('/drive as:Cop')).not.toContain('Spotter');
    await gm.type('/chase set vehicle:Alice field:initiative value:40');
    expect((await alice.type('/drive')).all).toContain(helped('Spotter', 2));
    expect(await board()).not.toContain('Spotter');
    await gm.type('/chase undo');
    expect(await board()).toContain('Spotter');
  });

  it('hinders the attacks of all aboard for two turns, and does not stack with itself', async () => {
    const { give, odds, next, board } = await begun();
    for (const by of [1, 3]) await give(`vehicle:fleeing effect:hinder on:attacks by:${by} lasts:2 turns label:Smoke`);
    await next();
    expect(await board()).toContain('Smoke hinders attacks by 3, for 1 turn');
    expect((await odds('/act shoot as:Bob')).match(/Smoke/g)).toHaveLength(1);
    expect(await odds('/act shoot as:Bob')).toContain(helped('Smoke', -3));
    expect(await odds('/drive as:Van')).not.toContain('Smoke');
    await next();
    expect(await board()).not.toContain('Smoke');
  });

  it('makes a vehicle harder to hit until the effect is ended', async () => {
    const { give, odds, next } = await begun();
    await give('vehicle:Van effect:hinder on:sight by:4 lasts:sustained label:Concealment');
    await next();
    expect(await odds('/act shoot as:Cop target:Van')).toContain(helped('Concealment', -4));
    expect(await odds('/act shoot as:Bob')).not.toContain('Concealment');
    expect((await give('vehicle:all effect:end label:concealment')).all).toContain('Concealment on Van is over.');
    expect(await odds('/act shoot as:Cop target:Van')).not.toContain('Concealment');
  });

  it('forces a test on everyone, which costs no action', async () => {
    const { gm, give, alice } = await begun();
    await gm.type('/chase set vehicle:all field:skill value:30');
    const left = async () => /Alice: [^,.]* left/.exec((await alice.type('/chase status')).text)?.[0];
    const before = await left();
    expect(await gm.inFull(give('vehicle:all effect:test grade:average'))).toMatch(
      /Test.*: Alice in Van.*Test.*: Cop/s,
    );
    expect(await left()).toBe(before);
  });

  it('fills boxes, has a code resisted, and stops an engine', async () => {
    const { gm, give, board } = await begun();
    await give('vehicle:Cop effect:damage boxes:2');
    expect(await board()).toMatch(/Damage 2\/\d+/);
    expect(await gm.inFull(give(`vehicle:Bob effect:damage code:${id === 'sr5' ? '6P' : '6L'}`))).toMatch(
      /Resist.*Bob/,
    );
    await give('vehicle:Cop effect:stop');
    expect(await board()).toContain('Cop (stopped)');
  });

  it('wins and loses ground', async () => {
    const { give, board } = await begun();
    const before = await board();
    await give('vehicle:Cop effect:ground steps:-1');
    expect(await board()).not.toBe(before);
  });

  it.each([
    ['vehicle:Van effect:damage', 'Give either code'],
    ['vehicle:Van effect:damage code:lots', 'lots'],
    ['vehicle:Van effect:ground', 'Give steps'],
    ['vehicle:Van effect:help grade:hard', 'grade means nothing with effect:help'],
    ['vehicle:Van effect:help lasts:forever', 'lasts'],
    ['vehicle:Van effect:stop stance:tail', 'not on autopilot'],
    ['vehicle:Van effect:end', 'No effect is running'],
  ])('refuses %s, and changes nothing', async (line, cause) => {
    const { give, board } = await begun();
    const before = await board();
    const { message, text } = await give(line);
    expect([isRefusal(message), text]).toEqual([true, expect.stringContaining(cause)]);
    expect(await board()).toBe(before);
  });

  it('is for GMs only', async () => {
    const { alice } = await begun();
    expect((await alice.type('/chase effect vehicle:Van effect:help')).text).toContain('Only a GM');
  });
});

describe("while a roll's prompt is open, what the GM does meets the seat's own values", () => {
  async function waiting() {
    const room = await duel(table, { alice: 'stats:karma=2' });
    const prompt = await room.alice.type('/drive skill:9 conditions:rain modifier:20');
    expect(prompt.buttons).toContain('Keep the roll');
    return room;
  }
  const odds = async (alice) => (await alice.type('/drive show:odds')).text;

  it('adds to the skill of the seat, and not to that of the roll', async () => {
    const { gm, alice } = await waiting();
    await gm.type('/chase set vehicle:Benny field:skill value:+1');
    expect(await alice.inFull(alice.click('Keep'))).toContain('9 dice');
    expect(await odds(alice)).toContain('5 dice');
  });

  it('keeps a value that is the same as the one the roll was given', async () => {
    const { gm, alice } = await waiting();
    await gm.type('/chase set vehicle:all field:weather value:bad');
    await alice.click('Keep');
    expect(await odds(alice)).toMatch(/weather/i);
  });

  it("rolls an effect's test with the seat's dice, in the chase's weather", async () => {
    const { gm } = await waiting();
    await gm.type('/chase set vehicle:Benny field:skill value:3');
    const { all } = await gm.type('/chase effect vehicle:Benny effect:test label:Oil');
    expect(all).toMatch(/3 dice vs TN 7\b/); // Handling 4, Average +1, speed +2, and no rain
  });
});

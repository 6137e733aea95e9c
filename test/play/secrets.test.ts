import { afterAll, describe, expect, it } from 'vitest';
import { duel, fileText } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'secrets' });
afterAll(() => table.close());

describe("a roll for the GM's eyes", () => {
  it('tells players neither the dice, the pool nor the stats', async () => {
    const { gm, alice } = await duel(table, { van: 'reaction:29' });
    await gm.type('/chase set vehicle:Van field:initiative value:30');
    const roll = await gm.type('/act position as:Van modifier:13 show:secret rolled:97 2 2');
    expect(roll).toMatchObject({ private: true, text: expect.stringContaining('3 dice vs TN 17') });
    await alice.type('/chase status');
    expect((await alice.type('/chase status vehicle:Van')).text).toContain('not yours');
    const known = alice.sees() + fileText(table, await alice.type('/chase log'));
    for (const secret of [/TN 17/, /\b97\b/, /reaction 29/i, /Positioning/]) expect(known).not.toMatch(secret);
    expect(fileText(table, await gm.type('/chase log'))).toContain('97 2 2');
  });
});

describe("the GM's secret roll for a player's seat", () => {
  it('is kept from the channel too', async () => {
    const { gm, alice } = await duel(table);
    const roll = await gm.type('/drive as:Benny modifier:13 show:secret');
    expect(roll).toMatchObject({ private: true, text: expect.stringContaining('4 dice vs TN 19') }); // combat +2
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toContain('TN 19');
  });
});

describe('hidden NPC numbers', () => {
  it('show outcomes only, in replies, Details and the log', async () => {
    const room = table.channel();
    await room.gm.type('/settings hide-npcs:True scope:channel');
    const { gm, alice } = await duel(table, { room });
    expect((await alice.type('/act pass')).buttons.join()).not.toContain('%');
    const roll = await gm.type('/act accelerate rolled:5 1 1');
    expect(roll.text).toContain('100 -> 108 m/turn');
    await alice.click('Details');
    await alice.click('Rolls');
    const known = alice.sees() + fileText(table, await alice.type('/chase log'));
    for (const secret of [/3 dice/, /Car 3/, /Accel 8/]) expect(known).not.toMatch(secret);
    expect((await gm.click('Details')).text).toContain('3 dice vs TN 4');
  });
});

describe("a hider's gap", () => {
  it('is known to the hider and the GM, and not to a pursuer who has lost them', async () => {
    const { gm, alice, user } = await duel(table);
    await user('Bob').type('/chase join name:Bike side:pursuing distance:5');
    await gm.type('/chase set vehicle:Benny field:initiative value:50');
    await gm.type('/act hide as:Benny rolled:17 17 1 1');
    await gm.type('/chase set vehicle:Benny field:speed value:877');
    const next = await gm.type('/chase next confirm:True');
    const gap = /782 m behind/; // 5 + 877 - 100, to the Van
    expect(next.text).toContain('hidden');
    expect(next.all + (await user('Bob').type('/chase status')).text).not.toMatch(gap);
    expect((await alice.type('/chase status')).text).toMatch(gap);
    expect((await gm.type('/chase status')).text).toMatch(gap);
  });
});

describe('a reserve NPC', () => {
  async function seenByAlice(withReserve) {
    const own = await openTable({ seed: 'ambush' });
    const [gm, alice] = [own.gm, own.user('Alice')];
    await gm.type('/chase start scene:patrol');
    await alice.type('/chase join vehicle:Ford Americar');
    if (withReserve) expect((await gm.type('/chase add name:Ambush template:ganger reserve:True')).private).toBe(true);
    await gm.type('/chase add template:ganger');
    const board = await gm.click('Begin');
    if (withReserve) await gm.type('/chase add name:Slip reserve:True').then(() => gm.type('/chase undo'));
    await alice.click('Done');
    const picture = own.discord.files.read(board.message.attachments[0].id);
    const names = [
      await alice.complete('/chase remove vehicle:'),
      await alice.complete('/chase reveal vehicle:'),
      await alice.complete('/act ram target:'),
    ];
    await alice.type('/chase status');
    const seen = { log: fileText(own, await alice.type('/chase log')), text: alice.sees(), picture, names };
    if (withReserve) expect((await gm.type('/chase reveal')).all).toContain('Ambush joins');
    await own.close();
    return seen;
  }

  it('changes no text or picture that a player sees', async () => {
    expect(await seenByAlice(true)).toEqual(await seenByAlice(false));
  });
});

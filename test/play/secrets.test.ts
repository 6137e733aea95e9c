import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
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
    for (const secret of [/TN 17/, /\b97\b/, /reaction 29/i, /Positioning|SR3 p\. 142/])
      expect(known).not.toMatch(secret);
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

describe("the GM's secret Crash Test for a player", () => {
  it('lets the player choose pool dice blind, and leaves Karma to the GM', async () => {
    const { gm, alice } = await duel(table, { alice: 'rig:1 reaction:4 stats:karma=2' });
    expect((await gm.type('/crash as:Benny show:secret')).pings).toEqual(['Alice']);
    await gm.type('/chase set vehicle:Benny field:handling value:20');
    await gm.type('/chase orders as:Benny luck:always');
    const prompt = await alice.click('Answer');
    expect(prompt.buttons).toEqual(['Roll +4', 'Roll', 'Roll +1', 'Roll +2', 'Roll +3']);
    expect((await alice.click('Roll +4')).pings).toEqual(['gm']);
    expect((await alice.type('/act answer choice:keep')).text).toContain('No prompt is waiting for you');
    expect((await gm.click('Answer')).text).toContain('8 dice');
    await gm.click('Keep');
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toMatch(/8 dice|Crash Test/);
  });
});

describe('a secret action', () => {
  it("is not so much as mentioned in a player's log, or by its undo", async () => {
    const { gm, alice } = await duel(table, { start: 'order:free' });
    await gm.type('/act position as:Van show:secret');
    const undo = await gm.type('/chase undo');
    expect(undo.all).toContain('gm undoes: position by Van');
    expect(alice.sees()).toContain('gm undoes the last input');
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toMatch(/secret|(?<!Chased )by Van/);
  });
});

describe('a roll outside the chase, in its channel', () => {
  it.each(['/roll dice:7', '/drive skill:7 handling:3', '/drive edition:sr5 skill:4 reaction:3 handling:3'])(
    '%s is in the log, for those who may know it',
    async (line) => {
      const { gm, alice, user } = await duel(table);
      const log = async (who) => fileText(table, await who.type('/chase log'));
      await user('Bob').type(`${line} show:secret`);
      expect(await log(gm)).toMatch(/Bob \(secret\)\n.* 7 dice/);
      expect(await log(user('Bob'))).toContain('7 dice');
      expect(await log(alice)).not.toContain('Bob');
      await user('Bob').type(line);
      expect(await log(alice)).toMatch(/: Bob\n.* 7 dice/);
      expect((await gm.type('/chase undo')).all).toContain('undoes: set initiative');
    },
  );

  it('is logged from the lobby too, once its Karma has been answered', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start');
    await user('Alice').type('/chase join skill:1 handling:20 stats:karma=1');
    await user('Alice').type('/drive show:secret rolled:2');
    await user('Alice').click('Keep');
    expect(fileText(table, await gm.type('/chase log'))).toMatch(/Driving Test: Alice \(secret\)/);
  });
});

describe("an NPC's numbers as the GM types them", () => {
  it('are never the options of a public response, which anyone can read', async () => {
    const room = table.channel();
    const { gm, alice } = await duel(table, { room });
    expect((await gm.type('/chase add name:Cop skill:17')).private).toBe(true);
    expect((await gm.type('/chase ride vehicle:Cop name:Guard npc:True stats:firearms=17')).private).toBe(true);
    await gm.type('/settings hide-npcs:True scope:channel');
    expect((await gm.type('/chase set vehicle:Cop field:skill value:17')).private).toBe(true);
    expect(alice.sees()).toContain('gm sets skill for Cop.');
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toMatch(/(skill|firearms)( to)? 17/);
    expect(fileText(table, await gm.type('/chase log'))).toContain('gm sets skill to 17 for Cop.');
  });
});

describe('hidden NPC numbers', () => {
  it('leave a name with brackets whole', async () => {
    const room = table.channel();
    await room.gm.type('/settings hide-npcs:True scope:channel');
    const { gm, user } = await duel(table, { room, start: 'order:free' });
    await user('Bob').type('/chase join name:Car (red) speed:100');
    expect((await gm.type('/act ram as:Van target:Car (red) rolled:17 1 1')).all).toContain('Van rams Car (red)');
  });

  it('show outcomes only, in replies, Details and the log', async () => {
    const room = table.channel();
    await room.gm.type('/settings hide-npcs:True scope:channel');
    const { gm, alice } = await duel(table, { room });
    expect((await alice.type('/act pass')).buttons.join()).not.toContain('%');
    const roll = await gm.type('/act accelerate rolled:5 1 1');
    expect(roll.all).toContain('Van speeds up to 108 m/turn');
    await alice.click('Details');
    await alice.click('Rolls');
    const known = alice.sees() + fileText(table, await alice.type('/chase log'));
    for (const secret of [/3 dice/, /Car 3/, /Accel 8/]) expect(known).not.toMatch(secret);
    expect((await gm.click('Details')).text).toContain('3 dice vs TN 4');
  });
});

describe("a hider's gap", () => {
  it('cannot be worked out from its rolls or its buttons by a player who has lost it', async () => {
    const { gm, user } = table.channel();
    const bob = user('Bob');
    await gm.type('/chase start order:free');
    await gm.type('/chase add name:Fox side:fleeing stance:manual speed:171 top-speed:300 accel:10 skill:4');
    await bob.type('/chase join name:Cop side:pursuing speed:100');
    await gm.click('Begin');
    await gm.type('/chase set vehicle:Fox field:initiative value:30');
    await gm.type('/act hide as:Fox rolled:17 17 1 1');
    const before = bob.sees();
    await bob.click('Done');
    await gm.type('/act accelerate as:Fox rolled:17 1 1 1');
    await gm.type('/chase set vehicle:Fox field:speed value:233');
    await bob.type('/chase status');
    const log = fileText(table, await bob.type('/chase log'));
    expect(bob.sees().slice(before.length) + log).not.toMatch(/\b(181|233)\b|Accelerate: Fox|accelerate by/);
    expect(gm.sees()).toContain('Fox speeds up to 181 m/turn');
  });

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
  it('is said to be in reserve when a GM names it as a seat, and is unknown to a player', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start scene:patrol');
    await user('Alice').type('/chase join vehicle:Ford Americar');
    await gm.type('/chase add name:Ambush template:ganger reserve:True');
    expect(await gm.type('/chase add template:drone owner:ambush')).toMatchObject({
      private: true,
      text: expect.stringContaining('Ambush is still in reserve'),
    });
    expect((await user('Alice').type('/act ram target:ambush')).text).toContain('Unknown name "ambush"');
  });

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
    const picture = own.discord.files.read(board.messages.flatMap(({ attachments }) => attachments)[0].id);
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

describe('a one-off test that draws on an NPC', () => {
  it('is rolled in secret under hide-npcs, and in the open without it', async () => {
    const { gm, alice } = await duel(table, { van: 'reaction:4' });
    expect((await gm.type('/drive as:Van handling:17')).private).toBe(false);
    await gm.type('/settings hide-npcs:True');
    onTestFinished(() => gm.type('/settings hide-npcs:False'));
    expect(await gm.type('/drive as:Van handling:19')).toMatchObject({
      private: true,
      text: expect.stringContaining('Handling 19'),
    });
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toContain('Handling 19');
    expect(fileText(table, await gm.type('/chase log'))).toContain('Handling 19');
  });
});

describe("a GM's modifier or effect", () => {
  it('on an NPC shows its label and no figure under hide-npcs', async () => {
    const { gm, alice } = await duel(table);
    await gm.type('/settings hide-npcs:True');
    onTestFinished(() => gm.type('/settings hide-npcs:False'));
    expect((await gm.type('/chase damage vehicle:Van modifier:-17 label:drunk')).private).toBe(true);
    expect((await gm.type('/chase effect vehicle:Van effect:help by:19 label:Spirit')).private).toBe(true);
    const board = (await alice.type('/chase status')).text;
    expect(board).toMatch(/drunk.*Spirit/s);
    expect(alice.sees() + fileText(table, await alice.type('/chase log'))).not.toMatch(/drunk -17|by 19/);
    expect(fileText(table, await gm.type('/chase log'))).toMatch(/drunk -17.*by 19/s);
  });

  it("on a hider is not in a searcher's log, and nor is a value that is set", async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start order:free');
    await user('Alice').type('/chase join name:Hound side:pursuing skill:4');
    await gm.type('/chase add name:Fox side:fleeing stance:manual');
    await gm.click('Begin');
    await gm.type('/chase effect vehicle:Fox effect:contact');
    await gm.type('/chase set vehicle:Fox field:speed value:43');
    await gm.type('/chase effect vehicle:Fox effect:ground steps:2 label:Shortcut');
    const known = user('Alice').sees() + fileText(table, await user('Alice').type('/chase log'));
    expect(known).not.toMatch(/set speed|Shortcut|steps of ground/);
    expect(fileText(table, await gm.type('/chase log'))).toMatch(/set speed.*Shortcut/s);
  });
});

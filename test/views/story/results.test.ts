/** How a result reads in the channel, through the real bot. */
import { afterAll, describe, expect, it } from 'vitest';
import { duel, fileText } from '../../play/stage.ts';
import { openTable } from '../../play/table.ts';
import { hits } from '../../rules/kit.ts';

const table = await openTable({ seed: 'story' });
afterAll(() => table.close());

const rolled = (amount, dice) => `rolled:${hits(amount, dice).join(' ')}`;
const diceLines = (text) => text.match(/^Dice /gm) ?? [];

/** SR5. Sam flees a surprised Cop, who has no defense. It buys its hits: 16 dice less the AP, at four to a hit. */
async function sittingDuck(stats = '') {
  const { gm, user } = table.channel();
  const sam = user('Sam');
  await gm.type('/chase start edition:sr5');
  await sam.type(
    `/chase join name:Van vehicle:Americar skill:4 stats:firearms=6, agility=5, weapon=assault rifle${stats}`,
  );
  await gm.type('/chase add name:Cop vehicle:Americar range:short stance:manual stats:buy-hits=always');
  await gm.type('/chase next');
  await gm.type('/chase set vehicle:Cop field:surprised value:True');
  await gm.type('/chase set vehicle:Van field:initiative value:40');
  return { gm, sam, eve: user('Eve') };
}

describe("a player's shot", () => {
  it('gives the result first, then their own dice, modifiers and page, and calls on the next in the same message', async () => {
    const { gm } = await sittingDuck();

    const { message, text, messages } = await gm.type(`/act shoot as:Sam ${rolled(2, 9)}`);

    // DV 10 + 2 net hits, less the 3 hits that 14 dice buy.
    expect(text).toMatch(
      /^Sam hits Cop: 9 of 18 boxes, and it is limping\..*\n2 hits: 9 dice \[limit 5\].*\nDice Firearms 6 \+ Agility 5 - .* · Limit Accuracy 5.*\nRoll [\d ]+\(entered\)/m,
    );
    expect(text).toContain('SR5 p. 205');
    expect(diceLines(text)).toHaveLength(1);
    expect(messages.filter(({ edited }) => !edited)).toHaveLength(1);
    expect(message.pings).toHaveLength(1);
  });

  it('has its other rolls under Details for anyone, also after the chase, and in the log', async () => {
    const { gm, eve } = await sittingDuck();
    const shot = await gm.type(`/act shoot as:Sam ${rolled(2, 9)}`);
    await gm.type('/chase end confirm:true');

    const details = await eve.click('Details', shot);

    expect(details.private).toBe(true);
    for (const text of [details.text, fileText(table, await eve.type('/chase log'))])
      expect(text).toMatch(/Attack \(assault rifle.*on average.*Vehicle resists DV 12.*Body 11 \+ Armor 6 - AP 2/s);
  });

  it('is not printed again after Keep', async () => {
    const { gm, sam } = await sittingDuck(', edge=2, luck=always');
    expect(diceLines((await gm.type(`/act shoot as:Sam ${rolled(2, 9)}`)).text)).toHaveLength(1);

    const kept = await sam.click('Keep');

    expect(kept.text).toContain('Sam hits Cop: 9 of 18 boxes');
    expect(diceLines(kept.text)).toEqual([]);
  });

  it('keeps a secret out of the Details of everyone else', async () => {
    const { sam, eve } = await sittingDuck();
    const shot = await sam.type('/act shoot show:secret');
    const id = shot.message.components.at(-1).components.at(-1).custom_id;

    expect((await sam.click('Details', shot)).text).toContain('Firearms 6');
    expect((await eve.press(id)).text).not.toContain('Firearms');
  });
});

it('shows the dice of every action that was held, though all ride in one car', async () => {
  const { gm, alice, user } = await duel(table, { start: 'order:free', alice: 'stats:karma=1, luck=always' });
  for (const name of ['Bob', 'Cat']) {
    await user(name).type('/chase ride vehicle:Benny stats:weapon=shotgun, firearms=5, karma=0');
    await gm.type(`/chase set vehicle:${name} field:initiative value:5`);
  }
  await gm.type('/act accelerate as:Alice rolled:1 2 2 3');
  for (const name of ['Bob', 'Cat']) expect((await user(name).type('/act shoot')).text).toContain('Held');

  expect((await alice.click('Keep')).all.match(/^Dice Firearms 5/gm)).toHaveLength(2);
});

it("names the weapon and the reason of an NPC's shot, with no dice", async () => {
  const { gm, alice } = await duel(table);
  await gm.type('/chase ride vehicle:Van name:Ann npc:True stats:stance=kill, weapon=shotgun, firearms=6');
  await gm.type('/chase set vehicle:Ann field:initiative value:9');

  const { text } = await alice.type('/act pass');

  expect(text).toMatch(/^Ann (hits|misses) \w+ with a shotgun.* \(.+\)/m);
  expect(text).not.toContain('Dice Firearms');
});

it('names the settings behind a roll under Details, and not in the channel', async () => {
  const { gm, alice } = await duel(table);
  await gm.type('/chase add name:Bike stance:manual');
  await gm.type('/chase set vehicle:Benny field:initiative value:50');
  const roll = await alice.type('/act accelerate');
  expect(roll.text).not.toContain('setting:');
  expect((await alice.click('Details', roll)).text).toContain('setting: pursuers');
});

it('tells a crash outside a chase in full, with no need of Details', async () => {
  const { text, buttons } = await table.gm.type('/crash skill:1 handling:9 body:3 speed:90 occupants:1 rolled:2');
  // The Crash Test, the vehicle's resistance and the driver's.
  expect(diceLines(text)).toHaveLength(3);
  expect(buttons).toEqual([]);
});

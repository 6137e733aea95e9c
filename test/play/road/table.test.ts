import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { fileText, isRefusal } from '../stage.ts';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'road' });
afterAll(() => table.close());

const publicly = ({ messages }) => messages.filter((message) => !message.onlyFor && !message.edited);
const labelsOn = (message) => message.components.flatMap((row) => row.components.flatMap(({ label }) => label ?? []));

/** A lobby in which each of these players flees in an Americar with 4 dice. */
async function lobby(start, players = ['Alice'], join = '') {
  const { gm, user } = table.channel();
  await gm.type(`/chase start ${start}`);
  for (const name of players) await user(name).type(`/chase join vehicle:Ford Americar skill:4 reaction:4 ${join}`);
  return { gm, user, alice: user('Alice') };
}

describe.each(EDITIONS)('$label', (edition) => {
  it('runs a highway, alleys and a market by taps, with backup in turn 3 and a roadblock at the end', async () => {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${edition.id} finish:7 turns`);
    await gm.type('/chase leg name:The highway setting:highway');
    await gm.type('/chase leg name:The alleys terrain:restricted hazard:alley');
    await gm.type('/chase leg name:The market turns:3 setting:downtown');
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar driver:rigger');
    const tail = 'template:patrol cop stance:tail';
    await gm.type(`/chase add ${tail}`);
    await gm.type(`/chase add ${tail} name:Backup cue:3`);

    const placing = { 4: 'Market', 6: 'Roadblock' };
    const turns = [];
    let seen = await gm.click('Begin');
    for (let turn = 1; ; turn++) {
      const told = [seen.all];
      while (!seen.pings.includes('gm')) {
        const newest = publicly(seen).at(-1);
        const labels = labelsOn(newest);
        const quiet = /^(Go round|Crawl|Turn off|Take the verge|Keep|Done)\b/;
        seen = await user('Alice').click(labels.find((label) => quiet.test(label)) ?? 'Fight', newest);
        told.push(seen.all);
      }
      turns.push(told.join('\n'));
      if (seen.buttons.includes('End')) break;
      if (placing[turn]) await gm.select('Hazard for the next turn', placing[turn]);
      seen = await gm.click('Next turn');
    }

    const turnsWith = (pattern) => turns.flatMap((text, index) => (pattern.test(text) ? index + 1 : []));
    expect(turnsWith(/The highway: open terrain/)).toEqual([1]);
    expect(turnsWith(/The alleys: restricted terrain/)).toEqual([3]);
    expect(turnsWith(/The market: \w+ terrain/)).toEqual([5]);
    expect(turnsWith(/Backup/)[0]).toBe(3);
    expect([/goes? round \(Alley\)/, /crawls? \(Market\)/, /turns? off \(Roadblock\)/].map(turnsWith)).toEqual([
      [4],
      [5],
      [7],
    ]);
    expect(turns.at(-1)).toMatch(/Van escaped/);
  });

  it.each([1, 3, 20])('takes %i drivers one tap each, all at once, with the odds shown', async (amount) => {
    const players = Array.from({ length: amount }, (_, index) => `Driver${index}`);
    const { gm, user } = await lobby(`edition:${edition.id}`, []);
    for (const [index, name] of players.entries()) {
      await user(name).type(
        `/chase join vehicle:Ford Americar skill:${1 + (index % 6)} reaction:3 handling:5 rig:1 speed:${40 + 2 * index}`,
      );
    }
    await gm.type('/chase hazard kind:ford');
    const asked = await gm.type('/chase next');
    expect(asked.pings.toSorted()).toEqual(players.toSorted());
    let seen = asked;
    for (const name of players.toReversed()) {
      const own = asked.buttons.find((label) => label.startsWith(`${name}: Splash`));
      const label = own ?? asked.buttons.find((one) => one.startsWith('Splash'));
      seen = await user(name).click(label, asked);
    }
    expect(asked.all.match(/\d%/g).length).toBeGreaterThanOrEqual(amount);
    expect(seen.all).toMatch(/splash(es)? through/);
    expect(seen.all).not.toMatch(/Ford ahead|Roll \+/);
  });

  it('plays a ready scene on an empty road with setting:none', async () => {
    const { gm } = await lobby(`edition:${edition.id} scene:patrol setting:none`);
    expect((await gm.type('/chase leg')).text).toContain('No leg is to come');
    expect((await gm.click('Begin')).all).not.toContain('next:');
  });

  it("says in /rules that hazards are Wheelman's own, with no page of a book", async () => {
    for (const topic of ['Hazards', 'Hazard table', 'Routes']) {
      const { text } = await table.gm.type(`/rules edition:${edition.id} topic:${topic}`);
      expect(text).toContain("Wheelman's own");
      expect(text).not.toMatch(/pp?\. \d/);
    }
  });
});

describe('the route', () => {
  it('is shown to the GM alone, and the table sees no further than the next leg', async () => {
    const { gm, user } = table.channel();
    const opened = await gm.type('/chase start setting:docks');
    expect(opened.messages.find(({ onlyFor }) => onlyFor).embeds[0].title).toBe('The route');
    const added = await gm.type('/chase leg name:Secret pier hazard:Falling crane grade:hard');
    expect([added.private, added.text]).toEqual([true, expect.stringMatching(/4\. Secret pier.*Falling crane/)]);
    const alice = user('Alice');
    await alice.type('/chase join vehicle:Ford Americar');
    await gm.type('/chase next');
    expect(isRefusal((await alice.type('/chase leg')).message)).toBe(true);
    const log = fileText(table, await alice.type('/chase log'));
    await alice.type('/chase status');
    expect(alice.couldRead() + log).not.toMatch(/Secret pier|Falling crane/);
  });

  it('keeps the terrain that is given with the setting, for the first leg', async () => {
    const { gm } = await lobby('setting:highway terrain:tight');
    expect((await gm.type('/chase next')).all).toContain('tight terrain');
  });

  it('is put back by undo, with its hazard and the choice at it, across a restart', async () => {
    const { gm, alice } = await lobby('');
    await gm.type('/chase leg name:Bridge hazard:red light');
    await gm.type('/chase leg name:Tunnel');
    await gm.type('/chase undo');
    expect((await gm.type('/chase leg')).text).not.toContain('Tunnel');
    await gm.type('/chase next');
    await gm.type('/chase next confirm:True');
    await alice.click('Wait');
    await gm.type('/chase undo');
    await table.restart();
    expect((await alice.click('Wait')).all).toContain('waits (Red light)');
  });

  it('keeps typed names as text', async () => {
    const { gm } = await lobby('');
    await gm.type('/chase leg name:@everyone **x** hazard:[a](http://b.c) grade:hard');
    await gm.type('/chase next');
    const { all, pings } = await gm.type('/chase next confirm:True');
    expect([all, pings]).toEqual([expect.stringContaining('[a](http://b.c)'), ['Alice']]);
    expect(all).toMatch(/everyone \*\*x\*\*/);
  });

  it('loses the names that a GM typed when the GM is erased', async () => {
    const { user } = table.channel();
    const [host, alice] = [user('Host'), user('Alice')];
    await host.type('/chase start');
    await host.type('/chase gm user:@Alice');
    await host.type('/chase leg name:Maple Street hazard:Mrs Abernathy grade:hard');
    await alice.type('/chase join vehicle:Ford Americar');
    for (const _ of [1, 2]) await host.type('/chase next confirm:True');
    await alice.click('Slow down');
    await host.type('/driver delete everything:True');
    await host.click('Erase everything');
    const log = fileText(table, await alice.type('/chase log'));
    expect(log).toContain('slows down (Obstacle)');
    expect(log + (await alice.type('/chase undo')).all).not.toMatch(/Maple|Abernathy/);
  });
});

describe('/chase hazard', () => {
  it('takes the name that a hazard has on the water or in the air, draws one, and clears the road', async () => {
    const { gm } = await lobby('setting:wilds');
    expect((await gm.type('/chase hazard kind:culvert')).text).toContain('Alley (Hard)');
    expect((await gm.type('/chase hazard kind:random')).text).toMatch(/Hairpin|Ford \(/);
    expect((await gm.type('/chase hazard kind:none')).text).toContain('The road ahead is clear');
  });

  it.each([
    ['gm', '/chase hazard kind:oil grade:hard', /either kind, or name/],
    ['gm', '/chase hazard kind:volcano', /volcano/],
    ['gm', '/chase hazard kind:none', /none to clear/],
    ['gm', '/chase leg remove:1 name:A', /remove by itself/],
    ['gm', '/chase leg hazard:volcano', /volcano/],
    ['Alice', '/chase hazard kind:oil', /Only a GM/],
  ])('refuses %s the line %s', async (name, line, reason) => {
    const { user } = await lobby('');
    const { message, text } = await user(name).type(line);
    expect([isRefusal(message), text]).toEqual([true, expect.stringMatching(reason)]);
  });
});

it('keeps from a player what a hidden NPC does at a hazard and at a fork', async () => {
  const { gm, alice } = await lobby('', ['Alice'], 'side:pursuing');
  await gm.type('/chase add name:Ghost vehicle:Ford Americar side:fleeing stance:flee');
  await gm.type('/chase leg turns:1');
  for (const name of ['Left', 'Right fork:True']) await gm.type(`/chase leg name:${name}`);
  await gm.type('/chase next');
  await gm.type('/chase effect vehicle:Ghost effect:contact');
  await gm.type('/chase hazard kind:dense traffic');
  const { all } = await gm.type('/chase next confirm:True');
  await alice.click('Queue');
  expect(all).toMatch(/(Left|Right): normal terrain/);
  expect(alice.couldRead()).not.toMatch(/Ghost (picks|weaves|queues|fails|loses)/);
  expect(fileText(table, await gm.type('/chase log'))).toMatch(/Ghost (weaves|queues|fails)/);
});

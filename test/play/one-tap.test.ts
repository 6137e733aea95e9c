import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { duel } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'taps' });
afterAll(() => table.close());

/** The channel's new messages: what is neither private nor an edit. */
const posted = ({ messages }) => messages.filter((message) => !message.onlyFor && !message.edited);

async function takeSeat(player, edition) {
  await player.click('Join');
  await player.select('Vehicle', 'Ford Americar');
  return player.select('Driver', Object.keys(edition.data.archetypes)[0]);
}

describe.each(EDITIONS)('$label', (edition) => {
  it('goes from nothing saved to the first leaderboard in at most six inputs', async () => {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${edition.id} scene:patrol`);
    await takeSeat(user('Alice'), edition);
    let seen = await gm.click('Begin');
    // SR2's leaderboard follows the declarations.
    if (seen.all.includes('Declarations')) seen = await user('Alice').click('Flee');
    expect(seen.all).toMatch(/Turn 1[\s\S]*Ford Americar/);
  });

  it('takes the GM one input a turn and a player one tap an action, with two players and four NPCs', async () => {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${edition.id}`);
    for (const name of ['Alice', 'Bob']) await takeSeat(user(name), edition);
    await gm.click('Add NPC');
    for (let added = 0; added < 4; added++) await gm.select('NPC', 'Ganger');
    let taps = 0;
    let seen = await gm.click('Begin');
    for (let turn = 1; turn <= 3 && !seen.buttons.includes('End'); turn++) {
      expect(posted(seen).length).toBeLessThanOrEqual(2);
      while (!seen.pings.includes('gm')) {
        const newest = posted(seen).at(-1);
        const labels = newest.components.flatMap((row) => row.components.map(({ label }) => label));
        seen = await user(seen.pings[0]).click(
          labels.find((label) => label && !['Next turn', 'Rolls'].includes(label)),
          newest,
        );
        expect(posted(seen).length).toBeGreaterThan(0);
        expect(posted(seen).length).toBeLessThanOrEqual(2);
        taps++;
      }
      if (!seen.buttons.includes('End')) seen = await gm.click('Next turn');
    }
    expect(taps).toBeGreaterThanOrEqual(2);
  });
});

describe('the ping and the panel', () => {
  it('offers three actions with exact odds, More and Done', async () => {
    const { ping } = await duel(table);
    const labels = ping.message.components[0].components.map(({ label }) => label);
    expect(labels).toHaveLength(5);
    expect(labels).toEqual(expect.arrayContaining(['Accelerate: 8+ m a turn faster · 94%', 'More', 'Done'])); // 1 - (1/2)^4
  });

  it('sets the action, pool dice, wanted speed and Autonav in private, then rolls in public', async () => {
    const { alice } = await duel(table, { alice: 'rig:1 reaction:4 handling:7' });
    expect((await alice.click('More')).private).toBe(true);
    await alice.select('Action', 'Brake');
    await alice.select('Pool dice', '+1');
    await alice.select('Wanted speed', '92');
    expect((await alice.click('Autonav: off')).text).toContain('5 dice vs TN 7'); // 7 - 2 + Autonav 2
    expect((await alice.click('Belts: off')).buttons).toContain('Belts: on');
    const roll = await alice.click('Brake to 92');
    expect(roll).toMatchObject({ private: false, text: expect.stringContaining('5 dice vs TN 7') });
  });

  it('skips a passenger with nothing useful to do, by standing order', async () => {
    const { gm, alice, user } = await duel(table);
    await user('Bob').type('/chase ride vehicle:Benny stats:firearms=0');
    await gm.type('/chase set vehicle:Bob field:initiative value:10');
    // He cannot shoot, and the driver has a spotter already.
    await gm.type('/chase effect vehicle:Benny effect:help on:driving label:Spotter');
    await user('Bob').type('/chase orders idle:skip');
    expect((await alice.type('/act pass')).text).toMatch(/Van .* is up/);
  });

  it('tells a run of NPC actions in a line each with its reason, and in full behind Details', async () => {
    const { gm, alice } = await duel(table);
    await gm.type('/chase set vehicle:Van field:stance value:tail');
    await gm.type('/chase set vehicle:Van field:distance value:300');
    const run = await alice.type('/act pass');
    expect(posted(run)).toHaveLength(1);
    expect(run.text).toMatch(/^Van (speeds up to|stays at) \d+ m\/turn.* \(.+\)\.$/m);
    expect((await alice.click('Details')).text).toContain('3 dice vs TN 4');
  });

  it('changes the terrain for the next turn from a select', async () => {
    const { gm, alice } = await duel(table, { van: 'terrain:open' });
    await gm.select('Terrain', 'tight');
    expect((await alice.type('/act position show:odds')).text).toContain('4 dice vs TN 4');
    const { text } = await gm.type('/chase next confirm:True');
    expect(text).toMatch(/Benny: -?\d+ = 0 -10 \+10/);
    expect(text).toMatch(/Van: \d+ = 0 \+0 \+10/);
  });
});

describe('play-by-post', () => {
  it('waits on everyone in a pass, can be nudged and skipped, and advances by itself', async () => {
    const { gm, alice, ping } = await duel(table, { start: 'order:free' });
    expect(ping.text).toMatch(/Waiting on Alice.*Van/);
    expect((await gm.type('/act pass as:Van')).text).toMatch(/Alice .* is up/);
    expect((await gm.type('/chase nudge')).pings).toEqual(['Alice']);
    await gm.type('/chase skip');
    const last = await alice.click('Position');
    expect(last.text).toContain('SR3 p. 142');
    expect(posted(last)).toHaveLength(2);
    expect(posted(last)[1]).toMatchObject({
      embeds: [{ title: 'Turn 2' }, {}],
      content: expect.stringContaining('Waiting on'),
    });
  });
});

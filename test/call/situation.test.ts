import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { duel } from '../play/stage.ts';
import { openTable } from '../play/table.ts';

const table = await openTable({ seed: 'situation' });
afterAll(() => table.close());

/** The lines of the last embed of the message that pings someone, without their markup. */
function situation({ messages }) {
  const ping = messages.findLast(({ pings }) => pings.length > 0);
  return ping.embeds.at(-1).description.replaceAll('**', '').split('\n');
}

const set = (gm, vehicle, field, value) => gm.type(`/chase set vehicle:${vehicle} field:${field} value:${value}`);

describe('the situation on a ping', () => {
  it('gives the turn, the gap, who is winning, the goal and what the seat has left', async () => {
    const { ping } = await duel(table, { start: 'finish:8 turns', alice: 'stats:karma=2' });
    expect(ping.pings).toEqual(['Alice']);
    expect(situation(ping)).toEqual([
      'Turn 1 of 8',
      'Chased by Van at 5 m',
      "They're on you. Survive 7 more turns",
      'Alice: 2 actions left, Karma 2',
    ]);
  });

  it('tells a quarry that leads of both ways to win', async () => {
    const { gm } = await duel(table, { start: 'finish:8 turns' });
    expect(situation(await set(gm, 'Van', 'distance', 900))[2]).toBe('You lead. Lose them, or survive 7 turns');
  });

  it('follows the speeds, and damage outweighs them', async () => {
    const { gm } = await duel(table);
    await set(gm, 'Van', 'distance', 100);
    expect(situation(await set(gm, 'Van', 'speed', 120)).slice(1, 3)).toEqual([
      'Chased by Van at 100 m',
      "They're gaining. Lose them, or stop them",
    ]);
    expect(situation(await set(gm, 'Van', 'speed', 100))[2]).toMatch(/^Even so far/);
    expect(situation(await set(gm, 'Van', 'speed', 80))[2]).toMatch(/^You lead/);
    expect(situation(await set(gm, 'Benny', 'damage', 6))[2]).toMatch(/^You're losing/);
  });

  it('tells the pursuer the same from the other side, and the GM how the players stand', async () => {
    const { gm, alice } = await duel(table, { start: 'finish:2000 m' });
    expect(situation(await alice.click('Done')).slice(1, 3)).toEqual([
      'Chasing Benny at 5 m',
      'Van is on them. Stop them within 2000 m',
    ]);
    const over = await gm.click('Done');
    expect(over.pings).toEqual(['gm']);
    expect(situation(over)).toEqual([
      'Turn 1 is played out',
      'Chased by Van at 5 m',
      "They're on Benny. 2000 m to the finish",
    ]);
  });

  it('tells the GM that Next turn ends the chase once its last turn is played out', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start finish:1 turns');
    await user('Alice').type('/chase join name:Van');
    await gm.type('/chase add name:Cop stance:tail');
    expect(situation(await gm.type('/chase next'))[2]).toMatch(/Survive this turn$/);

    const over = await user('Alice').click('Done');

    expect(situation(over).at(-1)).toMatch(/Next turn ends it$/);
    expect((await gm.click('Next turn')).all).toContain('Van escaped');
  });

  it('stands under the roll of a prompt', async () => {
    const { gm } = await duel(table, { alice: 'stats:karma=2' });
    const prompt = await gm.type('/act hide as:Benny rolled:1 2 2 3');
    expect(prompt.buttons).toContain('Keep the roll');
    expect(situation(prompt)).toEqual([
      'Turn 1',
      'Chased by Van at 5 m',
      "They're on you. Lose them, or stop them",
      'Alice: Karma 2',
    ]);
  });

  it('tells racers on the starting line that they are level', async () => {
    const { gm } = await duel(table, { start: 'mode:race finish:1000 m' });
    expect((await gm.type('/chase set vehicle:Van field:distance value:0')).all).toContain('Level with Van\n');
  });

  it('gives a racer their place and the gap to the leader', async () => {
    const { gm } = await duel(table, { start: 'mode:race finish:1000 m' });
    const lines = situation(await set(gm, 'Benny', 'distance', 40));
    expect(lines[1]).toBe('Chasing Van at 40 m, place 2 of 2');
    expect(lines[2]).toMatch(/^They lead\. \d+ m to the finish$/);
  });

  it('counts pursuers whose names would not fit, and still gives their gaps', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5 order:free');
    await user('Alice').type('/chase join name:Benny');
    await gm.type('/chase add name:Lone Star cruiser stance:manual range:long');
    await gm.type('/chase add name:Knight Errant bike stance:manual range:medium');
    await gm.click('Begin');
    await gm.type('/act done as:Lone Star cruiser');
    expect(situation(await gm.type('/act done as:Knight Errant bike'))[1]).toBe('2 pursuers at Medium and Long range');
  });

  it('gives away neither the gap to a hidden quarry nor how far it has to go', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start order:free finish:5000 m');
    await user('Alice').type('/chase join name:Cruiser side:pursuing distance:137');
    await gm.type('/chase add name:Fox side:fleeing skill:2 stance:manual');
    await gm.click('Begin');
    await gm.type('/act hide as:Fox rolled:23 23');
    await gm.type('/act done as:Fox');
    expect(situation(await gm.type('/chase nudge')).slice(1, 3)).toEqual([
      'They are out of sight',
      'They lead. Stop them before the finish',
    ]);
  });

  it.each(EDITIONS)('names the road in a ready scene of $label, within a line', async ({ id }) => {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${id} scene:patrol`);
    await user('Alice').type('/chase join vehicle:Ford Americar');
    const [first] = situation(await gm.click('Begin'));
    expect(first).toMatch(/^Turn 1(\/| of )\d+ · .*next: \w/);
    expect(first.length).toBeLessThanOrEqual(40);
  });
});

it('takes back the ping of a turn that is undone, buttons and all', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start');
  await user('Alice').type('/chase join name:Benny reaction:20');
  await gm.type('/chase add name:Van stance:manual reaction:1');
  expect((await gm.click('Begin')).buttons).toContain('Done');
  await gm.type('/chase undo');
  expect(gm.sees()).not.toMatch(/is up|\[Done\]|Chased by/);
});

import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { fileText } from '../play/stage.ts';
import { openTable } from '../play/table.ts';

const table = await openTable({ seed: 'opposition' });
afterAll(() => table.close());

async function withBackup(options = 'cue:turn 3') {
  const { gm, user } = table.channel();
  await gm.type('/chase start');
  await user('Alice').type('/chase join name:Van');
  await gm.type('/chase add name:Hound stance:manual');
  const added = await gm.type(`/chase add template:ganger name:Sleeper ${options}`);
  return { gm, alice: user('Alice'), added };
}

describe('cue, as a GM types it', () => {
  it.each([
    ['3', 'in turn 3'],
    ['Turn 3', 'in turn 3'],
    ['at turn 12', 'in turn 12'],
    ['first-shot', 'at the first shot'],
    ['shot', 'at the first shot'],
    ['when a unit is down', 'when a unit of its side is down'],
  ])('%s puts the NPC in reserve, to join %s', async (cue, told) => {
    const { added } = await withBackup(`cue:${cue}`);
    expect(added).toMatchObject({ private: true, text: expect.stringContaining(`reserve, and joins ${told}`) });
  });

  it.each([
    ['cue:soon', 'cue takes a turn'],
    ['cue:-2', 'cue takes a turn'],
    ['cue:turn 0', "A cue's turn"],
    ['cue:3 reserve:False', 'Only a reserve has a cue'],
  ])('%s is refused, and adds nothing', async (options, why) => {
    const { gm, added } = await withBackup(options);
    expect(added).toMatchObject({ private: true, text: expect.stringContaining(why) });
    expect((await gm.type('/chase status')).text).not.toContain('Sleeper');
  });

  it('can be changed and taken away, as can the fields that the reserve will enter with', async () => {
    const { gm } = await withBackup();
    await gm.type('/chase set vehicle:sleeper field:cue value:none');
    expect((await gm.type('/chase status')).text).toContain('In reserve: Sleeper.');
    await gm.type('/chase set field:cue value:1');
    await gm.type('/chase set vehicle:Sleeper field:skill value:+5');
    expect((await gm.click('Begin')).all).toContain('Sleeper');
    // The template's skill is 4.
    expect((await gm.type('/chase status vehicle:Sleeper')).text).toMatch(/skill 9/);
  });

  it('names the way forward for a vehicle that is not in reserve', async () => {
    const { gm } = await withBackup();
    expect((await gm.type('/chase set vehicle:Hound field:cue value:4')).text).toContain('Give vehicle: Sleeper');
  });

  it('is kept from players in messages, completions, refusals, an undo and the log', async () => {
    const { gm, alice } = await withBackup();
    await gm.click('Begin');
    await gm.type('/chase set vehicle:Sleeper field:cue value:first shot');
    await gm.type('/chase set vehicle:Sleeper field:skill value:7');
    await gm.type('/chase undo');
    await alice.type('/chase status');
    await alice.type('/chase set field:cue value:5');
    await alice.type('/chase set vehicle:Sl field:cue value:5');
    const names = async (who) => (await who.complete('/chase set field:cue vehicle:')).map(({ name }) => name);
    expect(await names(gm)).toContain('Sleeper');
    expect(await names(alice)).not.toContain('Sleeper');
    const log = fileText(table, await alice.type('/chase log'));
    expect(log).toContain('Hound');
    expect(`${alice.couldRead()}\n${log}`).not.toMatch(/Sleeper|reserve|in turn 3|first shot/i);
  });

  it('costs the GM one tap a turn while play waits for it', async () => {
    const { gm } = await withBackup();
    await gm.click('Begin');
    expect((await gm.type('/chase set vehicle:Hound field:status value:stopped')).all).not.toContain('escaped');
    expect((await gm.click('Next turn')).all).toContain('Turn 2');
    await gm.type('/chase skip');
    expect((await gm.type('/chase next confirm:True')).all).toMatch(/Sleeper arrives/);
  });
});

describe.each(EDITIONS)('the ready scenes of $label', ({ id, data }) => {
  it.each(Object.entries(data.scenes))(
    'tell the players the goal of %s, and only the GM its twist',
    async (key, scene) => {
      const { gm, user } = table.channel();
      await gm.type(`/chase start edition:${id} scene:${key}`);
      const read = user('Alice').couldRead();
      expect(read).toContain(scene.goal);
      expect(read).not.toContain(scene.twist);
      expect(gm.sees()).toContain(scene.twist);
    },
  );
});

it.each(Object.keys(EDITIONS[0].data.scenes))('tells the players of %s no finish but the one given', async (key) => {
  const { gm, user } = table.channel();
  await gm.type(`/chase start scene:${key} finish:3 turns`);
  expect([
    ...new Set(
      user('Alice')
        .couldRead()
        .match(/\d+ turns/g),
    ),
  ]).toEqual(['3 turns']);
});

describe('the twist of a ready scene', () => {
  const twistOf = async (options, then = undefined) => {
    const { gm } = table.channel();
    const started = await gm.type(`/chase start ${options}`);
    return /Only you know: (.*)/.exec((then ? await then(gm) : started).all)?.[1] ?? '';
  };
  const named = (twist) => twist.match(/turn \d|roadblock|train|drone/g) ?? [];

  // Four legs of two turns put the last hazard in turn 8.
  it.each([
    ['scene:patrol', ['turn 3', 'turn 6', 'roadblock']],
    ['scene:patrol finish:7 turns', ['turn 3', 'turn 6']],
    ['scene:patrol finish:3 turns', ['turn 3']],
    ['scene:patrol finish:2 turns', []],
    ['scene:patrol setting:none', ['turn 3', 'turn 6']],
    ['scene:patrol setting:wilds', ['turn 3', 'turn 6']],
    ['scene:street-race', ['train']],
    ['scene:street-race setting:none', []],
    ['scene:extraction finish:4 turns', ['drone', 'turn 3']],
  ])('names only what %s comes to', async (options, expected) => {
    expect(named(await twistOf(options))).toEqual(expected);
  });

  it('is saved without what the GM has taken out of the lobby', async () => {
    const twist = await twistOf('scene:patrol finish:5 turns', async (gm) => {
      await gm.type('/encounter save name:Short patrol');
      return gm.type('/encounter show name:Short patrol');
    });
    expect(named(twist)).toEqual(['turn 3']);
  });

  it('stands beside a list of reserves that marks those who would come too late', async () => {
    const { all } = await table.channel().gm.type('/chase start scene:patrol finish:5 turns');
    expect(all).toMatch(/\(in turn 3\); .* \(in turn 6, which is after the finish\)/);
  });
});

it.each([
  ['GMC Bulldog Step-Van', true],
  ['Lone Star Strato-9', false],
])("seats a template's crew in a %s: %s", async (vehicle, seated) => {
  const { gm } = table.channel();
  await gm.type('/chase start');
  await gm.type(`/chase add template:cargo van vehicle:${vehicle}`);
  const { text } = await gm.type('/chase status');
  expect([text.includes('Cargo van'), text.includes('With Guard')]).toEqual([true, seated]);
});

/** Chases that release 0.1.0 left in mid-play, with the buttons that it had posted. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileText } from '../play/stage.ts';
import { openFixture } from './fixture/open.ts';

async function open(name) {
  const { table, ids, roomWith, dataDir } = await openFixture('0.1.0-mid-play');
  const { gm, user } = roomWith(ids.rooms[name]);
  await gm.type('/chase status public:True');
  const press = (who, label) => who.press(Object.entries(ids.buttons[name]).find(([one]) => one.startsWith(label))[1]);
  const log = async (who) => fileText(table, await who.type('/chase log'));
  return { gm, user, alice: user('Alice'), press, log, dataDir };
}

describe('a button that 0.1.0 posted', () => {
  it('takes its action, once', async () => {
    const { alice, press } = await open('action');
    expect(await alice.inFull(press(alice, 'Hide'))).toContain('Hiding: Alice in Benny');
    expect((await press(alice, 'Hide')).text).toContain('out of date');
  });

  it('answers a prompt for pool dice', async () => {
    const { alice, press } = await open('pool');
    expect((await press(alice, 'Roll +4')).all).toContain('Car 4 + Control Pool 4');
  });

  it('spends Karma on the roll that was waiting', async () => {
    const { alice, press } = await open('karma');
    expect((await press(alice, 'Karma: reroll')).all).toContain('Roll 3 2 2 1 (entered)');
  });

  it('completes the sealed declarations', async () => {
    const { user, press } = await open('declaration');
    expect((await press(user('Bob'), 'Pursue')).all).toMatch(/Benny flees.*Bike pursues/s);
  });
});

it('keeps a verdict, and takes it back with the input that caused it', async () => {
  const { gm } = await open('decided');
  expect((await gm.type('/chase status')).text).toContain('Benny escaped: no pursuer is left.');
  const undone = await gm.type('/chase undo');
  expect(undone.all).toContain('gm undoes: set status (gm).');
  expect(undone.all).toContain('Alice: 2 actions left');
});

describe('a log of format 1', () => {
  it('shows a GM all that it held', async () => {
    const { gm, log } = await open('secrets');
    const text = await log(gm);
    const held = ['a secret action by Van (undone)', '97 2 2', '100 -> 108 m/turn (Accel 8 × 1)', 'Ambush waits'];
    for (const line of [...held, 'Alice: meet me at the docks', '== Turn 1: Benny']) expect(text).toContain(line);
  });

  it('shows a player no old secret, and a name with brackets whole', async () => {
    const { user, log } = await open('secrets');
    const text = await log(user('Bob'));
    expect(text).toContain('Accelerate: Van. Success. 100 -> 108 m/turn. Overspeed');
    expect(text).toContain('Hits Car (red) at a difference of 8 m/turn');
    expect(text).not.toMatch(/secret|Ambush|Accel 8|\b97\b/);
  });

  it('loses its sentences, and keeps its dice and standings, when one of its players is erased', async () => {
    const { gm, user, log, dataDir } = await open('secrets');
    await user('Dave').type('/driver delete everything:True confirm:True');
    const text = await log(gm);
    expect(text).toContain('97 2 2');
    expect(text).toMatch(/== Turn 1: Benny \d+, Van \d+/);
    expect((await gm.type('/chase status')).text).toContain('Car (red)');
    const bytes = readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'latin1'));
    expect(bytes.join()).not.toMatch(new RegExp(`Dave|Quitter|${user('Dave').id}`));
  });

  it('is left alone by the erasure of someone who only rolled there afterwards', async () => {
    const { gm, user, log } = await open('secrets');
    await user('Stranger').type('/roll dice:3');
    await user('Stranger').type('/driver delete everything:True confirm:True');
    expect(await log(gm)).toContain('meet me at the docks');
    expect(await log(gm)).not.toContain('Stranger');
  });
});

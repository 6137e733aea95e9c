import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { duel } from '../play/stage.ts';
import { openTable } from '../play/table.ts';

const table = await openTable({ seed: 'buttons' });
afterAll(() => table.close());

const pingOf = ({ messages }) => messages.findLast(({ pings }) => pings.length > 0);
const labelsOf = (seen) => pingOf(seen).components.flatMap(({ components }) => components.map(({ label }) => label));

describe("a seat's buttons", () => {
  it('begin with what an NPC would do there, and say what each does', async () => {
    const { ping } = await duel(table);
    expect(labelsOf(ping)).toEqual([
      'Hide: break contact · 52%', // 4 dice at TN 6: 1 - (5/6)^4
      'Accelerate: 8+ m a turn faster · 94%', // Accel 8, at TN 4: 1 - (1/2)^4
      'Position: drive better next turn · 94%',
      'More',
      'Done',
    ]);
  });

  it('aim to brake only as far as the driver is likely to', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start mode:race order:free');
    await user('Alice').type('/chase join name:Benny vehicle:Ford Americar speed:30 skill:4');
    await gm.type('/chase add name:Van speed:30 distance:500 stance:manual');
    await gm.type('/chase next');
    await gm.type('/chase set vehicle:all field:driver-points value:5');
    const ping = await gm.type('/act done as:Van');
    // 4 dice at TN 4 give two successes of Accel 8 in 11 throws of 16.
    expect(labelsOf(ping)).toContain('Brake to 14 · 69%');
  });

  it("leave the vehicle's switches to its driver", async () => {
    const { gm, user, alice } = await duel(table);
    await user('Bob').type('/chase ride vehicle:Benny');
    const ping = await gm.type('/chase set field:order value:free');
    const switches = async (who) => (await who.click('More', ping)).buttons.filter((label) => /: o(n|ff)$/.test(label));

    expect((await switches(alice)).join()).toMatch(/Overtake.*Autonav/);
    expect((await switches(user('Bob'))).join()).not.toMatch(/Overtake|Autonav/);
    expect((await user('Bob').type('/chase orders overtake:True')).text).toContain('Only the driver of Benny');
  });

  it('leave out a shot that the armor is sure to stop', async () => {
    const shots = async (armor) => {
      const { ping } = await duel(table, { alice: 'stats:weapon=heavy pistol', van: `stats:armor=${armor}` });
      return labelsOf(ping).filter((label) => label.startsWith('Shoot Van:') || label.startsWith('Shoot Van ('));
    };
    expect([(await shots(0)).length, (await shots(12)).length]).toEqual([1, 0]);
  });

  it('put the pool dice that an NPC would spend first on a forced roll', async () => {
    const { gm } = await duel(table, { alice: 'rig:1 reaction:2 stats:driver-pool=0' });
    const labels = labelsOf(await gm.type('/crash as:Benny'));
    expect(labels.map((label) => label.split(' · ')[0])).toEqual(['Roll +4', 'Roll', 'Roll +1', 'Roll +2', 'Roll +3']);
  });
});

describe('in free order', () => {
  /** Drivers P1, P2 and so on, of whom the first flees. */
  async function begin(players, stats = '') {
    const { gm, user } = table.channel();
    await gm.type('/chase start order:free');
    for (let seat = 1; seat <= players; seat++) {
      await user(`P${seat}`).type(`/chase join name:Car${seat} side:${seat === 1 ? 'fleeing' : 'pursuing'} ${stats}`);
    }
    return { gm, user, ping: await gm.type('/chase next') };
  }
  const owners = (seen) => new Set(labelsOf(seen).flatMap((label) => /^(P\d+): /.exec(label ?? '')?.[1] ?? []));

  it.each([2, 4, 5, 12, 19])('each of %i players has buttons of their own', async (players) => {
    const { user, ping } = await begin(players);
    expect(owners(ping).size).toBe(players);
    const last = `P${players}`;
    expect((await user(last).click(`${last}: `)).private).toBe(false);
  });

  it('any More opens the panel of the player who presses it', async () => {
    for (const players of [3, 20]) {
      const { user } = await begin(players);
      for (const name of ['P1', 'P2']) expect((await user(name).click('More')).text).toMatch(new RegExp(`^${name} in`));
    }
  });

  it("those who may act while another's prompt is open keep their buttons, and are not pinged", async () => {
    const { gm, user } = await begin(5, 'skill:4 stats:karma=1');
    await gm.type('/chase orders as:Car1 luck:always');
    const prompt = await gm.type('/act position as:Car1 rolled:2 2 2 2');
    expect(prompt.pings).toEqual(['P1']);
    expect(labelsOf(prompt)).toContain('Keep the roll');
    expect([...owners(prompt)].sort()).toEqual(['P2', 'P3', 'P4', 'P5']);
    await user('P3').click('P3: ');
    const again = await gm.type('/chase nudge');
    expect([...owners(again)].sort()).toEqual(['P2', 'P4', 'P5']);
    expect(again.text).toContain('Held: P3');
  });
});

describe.each(EDITIONS)('More in $label', (edition) => {
  it('offers Attack, Recall and Jump in for a drone, and says what an order does', async () => {
    const { gm, user } = table.channel();
    const alice = user('Alice');
    const drone = Object.keys(edition.data.stock).find((name) => /Doberman|Patrol vehicle drone/.test(name));
    await gm.type(`/chase start edition:${edition.id} order:free`);
    await alice.type('/chase join name:Benny vehicle:Ford Americar driver:rigger');
    await alice.type(`/chase join name:Rex vehicle:${drone}`);
    await gm.type('/chase add name:Van');
    if ((await gm.click('Begin')).all.includes('Declarations')) await alice.click('Flee');
    const labels = (await alice.click('More')).buttons.map((label) => label.split(' · ')[0]);
    expect(labels).toEqual(
      expect.arrayContaining(['Attack: Rex goes after them', 'Recall: Rex returns, holds fire', 'Jump into Rex']),
    );
    expect((await alice.click('Attack')).private).toBe(false);
  });
});

it('More switches on an offer of Karma on every roll', async () => {
  const { gm, alice } = await duel(table, { alice: 'stats:karma=2' });
  await alice.click('More');
  expect((await alice.click('Always offer Karma: off')).buttons).toContain('Always offer Karma: on');
  expect((await gm.type('/act position as:Benny rolled:2 2 2 5')).buttons).toContain('Keep the roll');
});

it('a luck prompt gives the chance after spending, and Keep does not print the roll again', async () => {
  const { gm, alice } = await duel(table, { alice: 'stats:karma=2' });
  const prompt = await gm.type('/act hide as:Benny rolled:1 2 2 3');
  // Four dice again at TN 6.
  expect(labelsOf(prompt).slice(0, 2)).toEqual(['Karma: reroll failures (1) · 52% to succeed', 'Keep the roll']);
  expect(prompt.all).toContain('3 2 2 1');
  expect((await alice.click('Keep')).all).not.toContain('3 2 2 1');
});

import { afterAll, describe, expect, it } from 'vitest';
import { hits } from '../../rules/kit.ts';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'sr5' });
afterAll(() => table.close());

const rolled = (amount, dice) => `rolled:${hits(amount, dice).join(' ')}`;

describe('outside a chase', () => {
  const drive = (options) => table.gm.type(`/drive edition:sr5 skill:4 reaction:4 handling:4 ${options}`);

  it('pushes the limit with the attribute given, or offers Edge after the roll', async () => {
    expect((await drive('edge:3')).text).toContain('11 dice vs threshold 2');
    expect((await drive(`edge:after 3 ${rolled(1, 8)}`)).buttons).toEqual([
      'Edge: Second Chance · 94% to succeed', // 1 - (2/3)^7
      'Edge: Push the Limit (+3 dice) · 70% to succeed', // 1 - (2/3)^3
      'Keep the roll',
    ]);
    expect((await table.gm.click('Edge: Push the Limit (+3 dice)')).all).toContain('11 dice vs threshold 2');
  });

  it('says when the limit is too low, and shows the stakes before the roll', async () => {
    expect((await drive('terrain:tight')).text).toContain('Limit 4 cannot reach threshold 6');
    expect((await drive('body:11 conditions:collision course show:odds')).text).toContain('Failing is a crash: DV 11');
  });

  it('names what makes a figure differ from the table, or was assumed', async () => {
    expect((await drive('conditions:moderate fog, thermographic')).text).toContain('- moderate fog (aided) 1');
    const crash = await table.gm.type(`/crash edition:sr5 vehicle:Americar rig:1 ${rolled(10, 11)}`);
    expect(crash.all).toContain('Firewall (assumed) 1');
  });

  it('says what the odds of resisting a knockout are for', async () => {
    // DV 11 against 10 boxes.
    expect((await table.gm.type('/crash edition:sr5 body:11')).all).toContain('Staying conscious takes 2 hits');
  });

  it('shows each throw of a six that was rolled again', async () => {
    expect((await table.gm.type('/roll edition:sr5 dice:1 edge:2 rolled:17 8 4')).text).toMatch(
      /4 hits[\s\S]*6\+6\+5 6\+2 4/,
    );
  });

  it('points from speed to the Speed rating', async () => {
    expect((await drive('speed:5')).text).toContain('give top-speed');
  });

  it('refuses an option of another edition by name', async () => {
    expect(await drive('pool:2')).toMatchObject({ private: true, text: expect.stringContaining('"pool"') });
  });

  it.each([
    { options: 'distance:12,5 km mode:walking', shown: '2 h 30 min' },
    { options: 'distance:80 miles mode:highway', shown: '1 h 4 min' },
    { options: 'distance:9000 speed:6000 km/h', shown: '1 h 30 min' },
    { options: 'distance:10 mode:walking mountains', shown: '4 h to 8 h' },
    { options: 'distance:450 mode:rural tilt-wing', shown: '1 h 30 min' },
    { options: 'distance:9000 mode:suborbital', shown: 'Give speed' },
    { options: 'distance:9000 mode:suborbital speed:6000', shown: '1 h 30 min' },
    { options: 'distance:130', shown: 'Speedboat: 1 h' },
    { options: 'speed:100 m/turn', shown: '120 km/h' },
    { options: 'distance:1,200 mode:yacht', shown: 'ambiguous' },
  ])('/travel $options', async ({ options, shown }) => {
    expect((await table.gm.type(`/travel ${options}`)).text).toContain(shown);
  });
});

describe('in a chase', () => {
  it('lets the GM, and only the GM, turn a glitch into a crash', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5');
    await user('Alice').type('/chase join name:Kit side:fleeing vehicle:Americar skill:2 reaction:3');
    await gm.type('/chase next');
    await gm.type('/drive as:Kit rolled:1 1 1 5 5');
    expect((await user('Bob').click('Crash it')).private).toBe(true);
    expect((await gm.click('Crash it')).all).toContain('Kit crashes');
  });

  it('warns before a last action leaves the vehicle uncontrolled', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5');
    await user('Alice').type('/chase join name:Kit side:fleeing reaction:1 stats:intuition=1');
    expect((await gm.type('/chase next')).all).toContain('Kit ends the turn uncontrolled');
    await user('Alice').type('/act other note:waves');
    expect((await gm.type('/chase next')).all).toContain('Nobody drove Kit');
  });

  describe('with drivers who have one action each', () => {
    const WARNING = 'Car1 ends the turn uncontrolled';
    async function begin(drivers) {
      const { gm, user } = table.channel();
      await gm.type('/chase start edition:sr5 order:free');
      for (let seat = 1; seat <= drivers; seat++) {
        const side = seat === 1 ? 'fleeing' : 'pursuing range:short';
        await user(`P${seat}`).type(
          `/chase join name:Car${seat} vehicle:Americar side:${side} reaction:1 stats:intuition=1, weapon=SMG`,
        );
      }
      return { gm, user, first: user('P1'), ping: await gm.type('/chase next') };
    }

    it('warns each of three in the ping, with the stakes of their buttons', async () => {
      const { ping } = await begin(3);
      for (const car of ['Car1', 'Car2', 'Car3']) expect(ping.all).toContain(`${car} ends the turn uncontrolled`);
      expect(ping.all).not.toContain('A critical glitch');
      expect(ping.all).toContain('A ram that hits does you up to 6 damage');
    });

    it('warns each of a crowd in the ping, and in the panel', async () => {
      const { first, ping } = await begin(4);
      expect(ping.all.match(/Car\d ends the turn uncontrolled/g)).toHaveLength(4);
      expect((await first.click('More')).text).toContain(WARNING);
    });

    it('warns with the odds of a shot, but not of a chase action', async () => {
      const { first } = await begin(2);
      expect((await first.type('/act shoot show:odds')).text).toContain(WARNING);
      expect((await first.type('/act stunt show:odds')).text).not.toContain(WARNING);
    });

    it.each(['ram', 'cut-off', 'stunt', 'break-away'])(
      'shows the crash that a %s risks with its odds',
      async (action) => {
        const { first } = await begin(2);
        expect((await first.type(`/act ${action} show:odds`)).text).toContain('A critical glitch is a crash: DV 11');
      },
    );

    it('names the quarry on the sheet', async () => {
      const { gm } = await begin(2);
      await gm.type('/chase set vehicle:Car2 field:quarry value:Car1');
      expect((await gm.type('/chase status vehicle:Car2')).text).toContain('quarry Car1');
    });

    it.each([
      { line: '/chase add name:Van handling:3 speed:4', says: 'top-speed:4' },
      { line: '/chase set vehicle:Car1 field:speed value:5', says: 'top-speed:5' },
      { line: '/chase orders as:Car1 pace:run', says: 'Only tactical combat' },
    ])('refuses $line, which would do nothing', async ({ line, says }) => {
      const { gm } = await begin(2);
      expect(await gm.type(line)).toMatchObject({ private: true, text: expect.stringContaining(says) });
    });
  });

  it('shows no word of another edition', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5 scene:go-gang');
    await user('Alice').type('/chase join name:Kit vehicle:Shin-Hyung driver:rigger');
    for (const line of ['/chase next', '/chase skip', '/chase status vehicle:Kit', '/rules']) await gm.type(line);
    for (const topic of ['crash', 'sensor', 'act answer']) await gm.type(`/help topic:${topic}`);
    await user('Alice').type('/chase orders');
    expect(`${gm.sees()}${user('Alice').sees()}`).not.toMatch(
      /Karma|\bTN\b|VCR|Maneuver Score|Control Pool|Autonav|Crash Test|successes|crash-pool|Pool dice|belted/,
    );
  });
});

describe('with a driver and a cop at Short range', () => {
  async function begin(start = '') {
    const { gm, user } = table.channel();
    const alice = user('Alice');
    await gm.type(`/chase start edition:sr5 order:free ${start}`);
    await alice.type(
      '/chase join name:Kit side:fleeing vehicle:Americar skill:4 reaction:4 stats:edge=3, weapon=SMG, mount=LMG',
    );
    await alice.type('/chase orders luck:never');
    await gm.type('/chase add name:Cop side:pursuing vehicle:Americar range:short stance:manual');
    await gm.type('/chase next');
    await gm.type('/chase set vehicle:Cop field:initiative value:0');
    await gm.type('/chase set vehicle:Kit field:initiative value:30');
    return { gm, alice };
  }

  it.each([
    { action: 'Stunt', select: 'Difficulty', pick: 'Hard', shows: 'vs threshold 3' },
    { action: 'Break away', select: 'Edge', pick: 'Push the Limit (+3 dice)', shows: '11 dice vs threshold 1' },
    { action: 'Break away', select: 'How far', pick: 'At most 1 range', shows: 'up to 1' },
    { action: 'Shoot Cop:', select: 'Fire mode', pick: 'Fire: burst', shows: 'Attack (SMG, burst, 5 m)' },
    { action: 'Shoot Cop:', select: 'Fire mode', pick: 'Aim: vitals', shows: 'called shot 4' },
    { action: 'Shoot Cop:', select: 'Fire mode', pick: 'Mounted', shows: 'Attack (light machine gun' },
    { action: 'Lock on to Cop', select: 'Sensors', pick: 'Passive: only look', shows: 'Sensor Test for Cop' },
    { action: 'Just drive', select: 'Speed', pick: 'Stop', shows: '[Stop]' },
  ])('More offers $pick for $action', async ({ action, select, pick, shows }) => {
    const { alice } = await begin();
    await alice.click('More');
    // The panel opens on Break away.
    if (action !== 'Break away') await alice.select('Action', action);
    expect((await alice.select(select, pick)).all).toContain(shows);
  });

  it.each([
    { options: 'effect:test grade:hard', shows: '8 dice [limit 4] vs threshold 3' },
    { options: 'effect:crash test', shows: 'Vehicle Test to avoid a crash' },
    { options: 'effect:damage code:9p ap -2', shows: 'Vehicle resists DV 9' },
    { options: 'effect:ground steps:2', shows: 'Cop drops to Long range' },
    { options: 'effect:contact breaks:sight', shows: 'Kit escaped' },
    { options: 'effect:stop', shows: 'Kit was stopped' },
  ])('/chase effect plays $options', async ({ options, shows }) => {
    const { gm } = await begin('terrain:light');
    expect(await gm.inFull(gm.type(`/chase effect vehicle:Kit ${options}`))).toContain(shows);
  });

  it("keeps an NPC's Armor out of what a player is told of a shot that it stops", async () => {
    const { gm, alice } = await begin();
    await gm.type('/chase set vehicle:Cop field:armor value:37');
    await gm.type('/chase set vehicle:Cop field:surprised value:True');
    await gm.type('/settings hide-npcs:True');
    const all = await alice.inFull(alice.type('/act shoot aim:tire modifier:20'));
    await gm.type('/settings hide-npcs:False');
    expect(all).toContain('Alice hits Cop: the armor holds.');
    expect(all).toContain('Cop is unharmed: its Armor holds');
    expect(all).not.toContain('Armor 37');
  });
});

import { afterAll, describe, expect, it } from 'vitest';
import { hits } from '../rules/sr5/stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'sr5' });
afterAll(() => table.close());

const rolled = (amount, dice) => `rolled:${hits(amount, dice).join(' ')}`;

/** A chase in which the GM plays every seat and throws every die. Q flees, and each seat has three passes. */
async function chase(start, seats) {
  const { gm } = table.channel();
  await gm.type(`/chase start edition:sr5 order:free ${start}`);
  for (const [name, options] of Object.entries(seats)) {
    const side = name === 'Q' ? 'fleeing' : 'pursuing';
    await gm.type(`/chase add name:${name} side:${side} skill:4 reaction:4 stance:manual ${options}`);
  }
  await gm.type('/chase next');
  await gm.type('/chase set vehicle:all field:initiative value:30');
  await gm.type('/chase set vehicle:all field:dice value:own');
  /** Answers the forced rolls in turn, and gives all that was shown. */
  const throws = async (...rolls) => {
    const seen = [];
    for (const [amount, dice] of rolls) seen.push((await gm.type(`/act answer ${rolled(amount, dice)}`)).all);
    return seen.join('\n');
  };
  return { gm, throws };
}

describe('the worked examples, through the bot', () => {
  it('V1', async () => {
    const line = `/drive edition:sr5 vehicle:Americar skill:4 reaction:4 difficulty:average terrain:light ${rolled(5, 8)}`;
    const { text } = await table.gm.type(line);
    expect(text).toContain('4 hits kept of 5 rolled, success: 8 dice [limit 4] vs threshold 3');
    expect(text).toContain('1 net hit');
  });

  it('C1', async () => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Americar stats:driver-body=4, driver-armor=12, charisma=4' });
    await gm.type('/chase ride vehicle:Q name:Pat npc:True stats:body=3, armor=9, dice=own, stance=manual');
    expect((await gm.type(`/crash as:Q ${rolled(4, 11)}`)).all).toMatch(/DV 11[\s\S]*7 of 18 boxes\nHandling 4 -> 2/);
    const seen = await throws([3, 10], [2, 6], [1, 5], [3, 3]);
    for (const part of ['Takes 8 Stun', 'Takes 9 Physical', 'Shaken: -3 dice for this turn and 3 more'])
      expect(seen).toContain(part);
  });

  it.each([
    { pursuerHits: 1, end: 'Hangs on at Extreme' },
    { pursuerHits: 0, end: 'Q escaped' },
  ])('H1: $end', async ({ pursuerHits, end }) => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Shin-Hyung', A: 'vehicle:Americar range:medium' });
    expect((await gm.type(`/act break-away as:Q ${rolled(3, 8)}`)).all).toMatch(
      /\[limit 6\] vs threshold 1[\s\S]*Medium -> Extreme/,
    );
    await gm.type('/act pass as:A');
    expect((await gm.type(`/act break-away as:Q ${rolled(4, 8)}`)).all).toContain('Extreme -> past Extreme');
    expect(await throws([pursuerHits, 8])).toContain(end);
  });

  it('H5', async () => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Mirage', A: 'vehicle:Americar range:medium' });
    expect(await gm.type('/act ram as:A')).toMatchObject({
      private: true,
      text: expect.stringContaining('needs Short range'),
    });
    await gm.type('/chase set vehicle:A field:range value:short');
    await gm.type(`/act ram as:A ${rolled(5, 8)}`);
    const seen = await throws([1, 8], [2, 5]);
    for (const part of ['DV 13 to Q, DV 6 to A', '11 of 15 boxes', 'Handling 5 -> 2', 'Resists 13P'])
      expect(seen).toContain(part);
  });

  it('H6', async () => {
    const pursuer = (range) => `vehicle:Mirage range:${range}`;
    const seats = { Q: 'vehicle:Shin-Hyung rig:1', A: pursuer('short'), B: pursuer('long'), C: pursuer('extreme') };
    const { gm, throws } = await chase('terrain:light', seats);
    expect((await gm.type(`/act stunt as:Q difficulty:hard ${rolled(3, 9)}`)).text).toContain('vs threshold 3');
    const seen = await throws([4, 8], [3, 8], [2, 8]);
    for (const part of ['vs threshold 4', 'Stays at Short', 'Long -> Extreme', 'C is out of the chase'])
      expect(seen).toContain(part);
    expect(seen).not.toContain('escaped');
  });

  it('A2', async () => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Americar', A: 'range:short stats:firearms=5, agility=5' });
    await gm.type(`/act shoot as:A weapon:heavy pistol ${rolled(3, 8)}`);
    const seen = await throws([1, 7], [5, 16]);
    for (const part of ['10P AP -1', '16 dice', 'Takes 5 boxes']) expect(seen).toContain(part);
  });
});

describe('outside a chase', () => {
  const drive = (options) => table.gm.type(`/drive edition:sr5 skill:4 reaction:4 handling:4 ${options}`);

  it('pushes the limit with the attribute given, or offers Edge after the roll', async () => {
    expect((await drive('edge:3')).text).toContain('11 dice vs threshold 2');
    expect((await drive(`edge:after 3 ${rolled(1, 8)}`)).buttons).toEqual([
      'Keep',
      'Edge: Second Chance',
      'Edge: Push the Limit (+3 dice)',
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

  it('shows no word of another edition', async () => {
    const { gm, user } = table.channel();
    await gm.type('/chase start edition:sr5 scene:go-gang');
    await user('Alice').type('/chase join name:Kit vehicle:Shin-Hyung driver:rigger');
    for (const line of ['/chase next', '/chase skip', '/chase status vehicle:Kit', '/rules']) await gm.type(line);
    await user('Alice').type('/chase orders');
    expect(`${gm.sees()}${user('Alice').sees()}`).not.toMatch(
      /Karma|\bTN\b|VCR|Maneuver Score|Control Pool|Autonav|Crash Test|successes|crash-pool/,
    );
  });
});

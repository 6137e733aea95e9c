import { afterAll, describe, expect, it } from 'vitest';
import { hits } from '../../rules/kit.ts';
import { openTable } from '../table.ts';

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
  /** Answers the forced rolls in turn, and gives all that was shown, Details included. */
  const throws = async (...rolls) => {
    const seen = [];
    for (const [amount, dice] of rolls) seen.push(await gm.inFull(gm.type(`/act answer ${rolled(amount, dice)}`)));
    return seen.join('\n');
  };
  return { gm, throws };
}

describe('the worked examples, through the bot', () => {
  it('a Vehicle Test keeps hits up to its limit (SR5 p. 199)', async () => {
    const line = `/drive edition:sr5 vehicle:Americar skill:4 reaction:4 difficulty:average terrain:light ${rolled(5, 8)}`;
    const { text } = await table.gm.type(line);
    expect(text).toContain('4 hits kept of 5 rolled, success: 8 dice [limit 4] vs threshold 3');
    expect(text).toContain('1 net hit');
  });

  it('a crash deals its Body to the vehicle and all aboard (SR5 p. 201)', async () => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Americar stats:driver-body=4, driver-armor=12, charisma=4' });
    await gm.type('/chase ride vehicle:Q name:Pat npc:True stats:body=3, armor=9, dice=own, stance=manual');
    expect(await gm.inFull(gm.type(`/crash as:Q ${rolled(4, 11)}`))).toMatch(
      /DV 11[\s\S]*7 of 18 boxes\nHandling 4 -> 2/,
    );
    const seen = await throws([3, 10], [2, 6], [1, 5], [3, 3]);
    for (const part of ['Takes 8 Stun', 'Takes 9 Physical', 'Shaken: -3 dice for this turn and 3 more'])
      expect(seen).toContain(part);
  });

  it.each([
    { pursuerHits: 1, end: 'Hangs on at Extreme' },
    { pursuerHits: 0, end: 'Q escaped' },
  ])('a pursuer past Extreme tests to keep sight: $end (SR5 p. 204)', async ({ pursuerHits, end }) => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Shin-Hyung', A: 'vehicle:Americar range:medium' });
    expect(await gm.inFull(gm.type(`/act break-away as:Q ${rolled(3, 8)}`))).toMatch(
      /\[limit 6\] vs threshold 1[\s\S]*Medium -> Extreme/,
    );
    await gm.type('/act pass as:A');
    expect(await gm.inFull(gm.type(`/act break-away as:Q ${rolled(4, 8)}`))).toContain('Extreme -> past Extreme');
    expect(await throws([pursuerHits, 8])).toContain(end);
  });

  it('a Ram at Short range harms both vehicles (SR5 p. 204)', async () => {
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

  it('each pursuer follows a Stunt or drops back (SR5 p. 204)', async () => {
    const pursuer = (range) => `vehicle:Mirage range:${range}`;
    const seats = { Q: 'vehicle:Shin-Hyung rig:1', A: pursuer('short'), B: pursuer('long'), C: pursuer('extreme') };
    const { gm, throws } = await chase('terrain:light', seats);
    expect((await gm.type(`/act stunt as:Q difficulty:hard ${rolled(3, 9)}`)).text).toContain('vs threshold 3');
    const seen = await throws([4, 8], [3, 8], [2, 8]);
    for (const part of ['vs threshold 4', 'Stays at Short', 'Long -> Extreme', 'C is out of the chase'])
      expect(seen).toContain(part);
    expect(seen).not.toContain('escaped');
  });

  it('a vehicle resists a shot with Body + modified Armor (SR5 p. 205)', async () => {
    const { gm, throws } = await chase('', { Q: 'vehicle:Americar', A: 'range:short stats:firearms=5, agility=5' });
    await gm.type(`/act shoot as:A weapon:heavy pistol ${rolled(3, 8)}`);
    const seen = await throws([1, 7], [5, 16]);
    for (const part of ['10P AP -1', '16 dice', 'Takes 5 boxes']) expect(seen).toContain(part);
  });
});

import { afterAll, describe, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'sr2' });
afterAll(() => table.close());

/** A GM alone with a quarry and a Yamaha Rapier 200 m behind it, both thrown by hand, after the Position Tests. */
async function opened(ruleset, quarry, [intent, quarryDice], bikeDice) {
  const { gm } = table.channel();
  await gm.type(`/chase start edition:sr2 ruleset:${ruleset}`);
  await gm.type(`/chase add ${quarry} name:Van side:fleeing skill:4 stance:manual stats:dice=own, firearms=4`);
  await gm.type(
    '/chase add vehicle:Yamaha Rapier name:Bike side:pursuing skill:5 distance:200 stance:manual stats:dice=own',
  );
  await gm.type('/chase next');
  await gm.type(`/act ${intent} as:Van`);
  await gm.type('/act pursue as:Bike');
  await gm.type(`/act answer as:Van rolled:${quarryDice}`);
  const turn = await gm.type(`/act answer as:Bike rolled:${bikeDice}`);
  await gm.type('/chase set vehicle:Van field:initiative value:25');
  return { gm, turn };
}

describe.each(['standard', 'book'])("SR2's worked examples, %s", (ruleset) => {
  const book = ruleset === 'book';

  it('Jazz and Cobra take a corner in the rain', async () => {
    const { gm } = table.channel();
    await gm.type(`/settings ruleset:${ruleset}`);
    const jazz = await gm.type('/drive edition:sr2 skill:5 handling:4 conditions:rain rolled:1 3 5 8 10');
    expect(jazz.text).toContain('2 successes: 5 dice vs TN 6');
    const cobra = await gm.type('/drive edition:sr2 skill:5 handling:4 conditions:bad conditions rig:2');
    expect(cobra.text).toContain('5 dice vs TN 2');
    const skid = await gm.type('/drive edition:sr2 skill:5 handling:4 conditions:rain rolled:1 3 5 5 2');
    expect(skid.text).toContain('Crash Test');
  });

  it('a bike closes on a van', async () => {
    const { gm, turn } = await opened(ruleset, 'vehicle:Ford Americar', ['flee', '5 4 2 1'], '4 5 8 3 1');
    expect(await gm.inFull(turn)).toContain('4 dice vs TN 5');
    expect(await gm.inFull(turn)).toContain('5 dice vs TN 4');
    expect(turn.all).toContain(`${book ? 40 : 70} m behind`);
    expect(turn.all).toContain('Pursue: max 1 attack each');
    expect(turn.all).toContain('Flee: no attacks');
    expect((await gm.type('/act escape as:Van')).text).toContain('did not beat Bike');
  });

  it('a rifle hits the bike', async () => {
    const { gm } = await opened(ruleset, 'vehicle:Ford Americar', ['fight', '5 4 2 1'], '4 5 8 3 1');
    await gm.type('/act shoot as:Van target:Bike weapon:assault rifle rounds:1 rolled:11 11 2 2');
    const hit = await gm.type('/act answer as:Bike rolled:3');
    expect(hit.all).toContain(`1 die vs TN ${book ? 7 : 8}`);
    expect(await gm.inFull(hit)).toContain(book ? 'Moderate damage: 0 -> 3' : 'Serious damage: 0 -> 6');
    expect(hit.all.includes('Crash Test (damage)')).toBe(!book);
    if (book) return;
    const crash = await gm.type('/act answer as:Bike rolled:5 4 3 2 2');
    expect(crash.all).toContain('5 dice vs TN 6');
    expect(await gm.inFull(crash)).toContain('Crashes at 65 m/turn: impact 6S');
    expect(await gm.inFull(gm.type('/act answer as:Bike rolled:8'))).toContain('destroyed');
    const rider = await gm.type('/act answer as:Bike rolled:2 2 2');
    expect(await gm.inFull(rider)).toContain('Resist 6S');
    expect(rider.all).toContain('Serious wound');
  });

  it('a limousine rams the bike', async () => {
    const { gm } = await opened(ruleset, 'vehicle:Mitsubishi Nightsky', ['fight', '5 4 2 1'], '4 5 8 9 10');
    if (book) {
      await gm.type('/act ram as:Van rolled:3 3 1 1 1 1');
      const clash = await gm.type('/act answer as:Bike rolled:8 2 2');
      expect(await gm.inFull(clash)).toContain('6 dice vs TN 3');
      expect(await gm.inFull(clash)).toContain('3 dice vs TN 8');
      expect(await gm.inFull(clash)).toContain('Bike loses the ram');
      return;
    }
    const ram = await gm.type('/act ram as:Van rolled:5 1 1 1');
    expect(ram.all).toContain('4 dice vs TN 5');
    expect(await gm.inFull(ram)).toContain('Bike faces 7S, Van no damage');
    await gm.type('/act answer as:Bike rolled:2');
    expect((await gm.type('/act answer as:Bike rolled:7 7 2')).all).toContain('Crash Test (rammed)');
  });
});

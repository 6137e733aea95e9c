import { afterAll, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'sr2 table' });
afterAll(() => table.close());

/** Alice flees from an NPC that only tails her, too far off for any attack or escape. */
async function tailed() {
  const { gm, user } = table.channel();
  const alice = user('Alice');
  await gm.type('/chase start edition:sr2 escape-gap:9000');
  await gm.type('/chase add template:ganger side:pursuing distance:500 stance:tail');
  await alice.type('/chase join name:Van vehicle:Ford Americar side:fleeing skill:4');
  await gm.click('Begin');
  return { gm, alice };
}

it('refuses /sensor by name', async () => {
  const refusal = await table.gm.type('/sensor edition:sr2 sensor:2 signature:3');
  expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining('SR2 has no /sensor')]);
});

it("takes a turn in one tap each, and leaves the last turn's board standing", async () => {
  const { gm, alice } = await tailed();
  expect((await alice.click('Flee')).all).toContain('Turn 1 is played out');
  const next = await gm.click('Next turn');
  expect([next.text, next.pings]).toEqual([expect.stringContaining('0 of 1 ready'), ['Alice']]);
  expect(gm.sees()).toMatch(/Turn 1\n.*Flee: (max \d+|no) attack/s);
  expect(next.buttons).toContain('Same as last turn: Flee');
  expect((await alice.click('Same as last turn')).all).toMatch(/Turn 2\n.*Flee: (max \d+|no) attack/s);
});

it.each(['/chase reveal', '/chase skip'])('lets only the GM force the reveal with %s', async (line) => {
  const { gm, alice } = await tailed();
  expect((await alice.type(line)).text).toContain('Only a GM');
  expect((await gm.type(line)).all).toContain('Van flees');
});

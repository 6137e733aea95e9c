import { expect, it, onTestFinished } from 'vitest';
import { COLORS } from '../../src/views/message.ts';
import { openTable } from '../play/table.ts';
import { posted, ROLL, times, underWay } from './kit.ts';
import { Witness } from './witness.ts';

it('takes a roll that fails in secret for a stored result, which the channel is not shown', async () => {
  const table = await openTable({ seed: 'witness' });
  onTestFinished(() => table.close());
  const witness = new Witness(table);
  const { room, gm, alice } = await underWay(table);
  // One die against a target number of about 20.
  await gm.type('/chase set vehicle:Getaway field:skill value:1');
  await gm.type('/chase set vehicle:Getaway field:handling value:20');
  await alice.click('More');
  await alice.select('Action', 'Accelerate');
  const failed = await alice.click('In secret');
  expect([failed.private, failed.message.embeds[0].color]).toEqual([true, COLORS.failure]);
  expect(failed.text).toContain(ROLL);
  expect(times(posted(table, room), ROLL)).toBe(0);
  await table.stop();
  expect((await witness.audit()).faults).toEqual([]);
});

it('takes a failing secret roll that waits for Karma for no refusal', async () => {
  const table = await openTable({ seed: 'witness' });
  onTestFinished(() => table.close());
  const room = table.channel();
  await room.gm.type('/settings player-dice:true');
  const witness = new Witness(table);
  const { gm, alice } = await underWay(table, room);
  await gm.type('/chase set vehicle:Getaway field:karma value:3');
  await gm.type('/chase set vehicle:Getaway field:handling value:8');
  await alice.type('/chase orders luck:always');
  const waiting = await alice.type('/act accelerate rolled:1 2 1 2 1 2 show:secret');
  expect([waiting.private, waiting.message.embeds[0].color]).toEqual([true, COLORS.failure]);
  expect(waiting.text).toContain('spend Karma?');
  await table.stop();
  expect((await witness.audit()).faults).toEqual([]);
});

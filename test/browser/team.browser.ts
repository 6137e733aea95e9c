import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { openTable } from './phone.ts';

it('has a first-timer playing after one tap, and takes them to whoever is up', async () => {
  const { page, messages, tap, settled, seat, look } = await openTable(startBot, { seed: 'first' });
  await look('first-visit');
  await tap('Play a chase');
  const newest = messages.last();
  const seats = new Set();
  for (let taps = 0; taps < 8; taps++) {
    await expect.poll(() => page.locator('nav .called[aria-pressed=true]').count()).toBe(1);
    seats.add(await seat());
    await look(`first-${taps}`, taps < 2);
    await expect.poll(() => page.locator('.moving').count()).toBe(0);
    const done = newest.getByRole('button', { name: 'Done', exact: true });
    await settled(async () => ((await done.count()) > 0 ? done : newest.locator('button.primary')).first().tap());
  }
  expect([...seats]).toEqual(expect.arrayContaining(['Alice', 'Bob', 'Carol', 'Dave']));
});

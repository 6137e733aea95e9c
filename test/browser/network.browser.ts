import { expect, it } from 'vitest';
import { startStockBot } from '../practice/stock-bot.ts';
import { openTable } from './phone.ts';

it('tells of a network cut, keeps the typed line, and catches up by itself', async () => {
  const { server, page, box, tap, messages, look } = await openTable(startStockBot);
  const alert = page.getByRole('alert');
  await page.context().setOffline(true);
  await alert.getByText('Trying again').waitFor();
  await server.person('Bob').type('/say text:meanwhile');
  await look('cut-off');
  await page.context().setOffline(false);
  await messages.getByText('meanwhile').waitFor();
  expect(await alert.count()).toBe(0);

  await page.context().setOffline(true);
  await box.fill('/whoami');
  await Promise.all([page.waitForEvent('requestfailed', (it) => it.method() === 'POST'), box.press('Enter')]);
  await expect.poll(() => box.inputValue()).toBe('/whoami');
  await page.context().setOffline(false);
  await alert.getByText('did not answer').waitFor();
  await tap('Send');
  expect([await messages.count(), await alert.count()]).toEqual([2, 0]);
});

it('keeps what was typed in a form through a network cut', async () => {
  const { page, type, tap, button, messages } = await openTable(startStockBot);
  await type('/counter');
  await tap('Rename');
  await page.getByLabel('Name').fill('Kit');
  await page.context().setOffline(true);
  await button('Submit').tap();
  await page.getByRole('dialog').getByText('did not answer').waitFor();
  await page.context().setOffline(false);
  await tap('Submit');
  await messages.getByText('Now Kit').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('serves eight tabs of one browser at once', async () => {
  const first = await openTable(startStockBot);
  const others = [];
  while (others.length < 7) others.push(await first.newTab());
  await others.at(-1).type('/say text:eighth');
  for (const { messages } of [first, ...others]) {
    await expect.poll(() => messages.allInnerTexts()).toEqual([expect.stringContaining('eighth')]);
  }
});

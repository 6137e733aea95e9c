import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { startStockBot } from '../practice/stock-bot.ts';
import { openTable } from './phone.ts';

it('seats the GM and four players, on the narrowest phone too', async () => {
  const { page, sit, type, messages, look } = await openTable(startStockBot);
  await page.setViewportSize({ width: 320, height: 568 });
  for (const seat of ['GM', 'Alice', 'Bob', 'Carol', 'Dave']) {
    await sit(seat);
    await type('/whoami');
    expect((await messages.last().innerText()).toLowerCase()).toContain(`${seat.toLowerCase()} in general`);
  }
  await look('narrow');
});

it("shows the next seat nothing of the last one's, and keeps it for their return", async () => {
  const { page, box, type, sit, suggestion, messages, hold, idle } = await openTable(startStockBot);
  await type('/secret');
  await type('/say');
  await box.fill('');
  await box.pressSequentially('/say text:ambush');
  await suggestion('ambushtwind').waitFor();

  const release = await hold('view');
  await page.getByRole('navigation').getByText('Alice').tap();
  expect(await page.locator('discord-message, [role=option], [role=alert]').count()).toBe(0);
  release();
  await idle();
  for (const key of ['ArrowUp', 'Control+z']) {
    await box.press(key);
    expect(await box.inputValue()).toBe('');
  }
  expect(await messages.count()).toBe(0);

  await sit('GM');
  expect(await box.inputValue()).toBe('/say text:ambush');
  expect(await messages.innerText()).toContain('Count 100');
  await box.fill('');
  await box.press('ArrowUp');
  expect(await box.inputValue()).toBe('/say');
});

it('keeps a late form for the seat that asked for it', async () => {
  const { page, type, sit, button, hold, settled, tap, messages } = await openTable(startStockBot);
  await type('/counter');
  const release = await hold('input');
  await button('Rename').tap();
  await sit('Bob');
  await settled(async () => release());
  await tap('Add to 0');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await sit('GM');
  await page.getByLabel('Name').fill('Kit');
  await tap('Submit');
  expect(await messages.innerText()).toContain('Now Kit');
});

it('keeps the seat through a reload, and gives a new tab the seat last picked', async () => {
  const first = await openTable(startStockBot);
  await first.type('/secret');
  await first.sit('Carol');
  const second = await first.newTab();
  expect([await second.seat(), await second.messages.count()]).toEqual(['Carol', 0]);
  await second.sit('GM');
  await first.page.reload();
  await first.idle();
  expect([await first.seat(), await first.messages.count()]).toEqual(['Carol', 0]);
});

it('keeps a dismissed message away after a reload', async () => {
  const { page, type, tap, idle, messages, look } = await openTable(startStockBot);
  await type('/whoami');
  await type('/secret');
  await page.getByText('Only you can see this').waitFor();
  await look('private');
  await tap('Dismiss message');
  await page.reload();
  await idle();
  expect(await messages.allInnerTexts()).toEqual([expect.stringContaining('in general')]);
});

it('keeps the red @ on whoever is up through a roll outside the chase', async () => {
  const { page, type, sit, tap, look } = await openTable(startBot, { seed: 'page' });
  const called = () => page.locator('nav .called').allInnerTexts();
  await type('/chase start edition:sr3 scene:patrol');
  await sit('Dave');
  await type('/chase join vehicle:Ford Americar skill:4 reaction:30');
  await sit('GM');
  await tap('Begin');
  expect(await called()).toEqual(['Dave']);
  await type('/roll dice:3 target:4');
  expect(await called()).toEqual(['Dave']);
  await look('called');
});

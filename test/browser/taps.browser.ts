import { expect, it } from 'vitest';
import { startPractice } from '../practice/command.ts';
import { startStockBot } from '../practice/stock-bot.ts';
import { openPhone, openTable } from './phone.ts';

it('ignores a second tap on the button that has just come under the finger', async () => {
  const { type, button, doubleTap, tap, idle, messages, inputs } = await openTable(startStockBot);
  await type('/counter');
  await doubleTap(button('Add to 0'), () => button('Add to 1').waitFor().then(idle));
  expect(inputs).toHaveLength(2);
  await tap('Add to 1');
  expect(await messages.innerText()).toContain('Count 2');
});

it('ignores a second tap on the suggestion that has just come under the finger', async () => {
  const { box, suggestion, doubleTap } = await openTable(startStockBot);
  await box.fill('/gree');
  await suggestion('/greet').waitFor();
  await doubleTap(suggestion('/greet'), () => suggestion('where:').waitFor());
  expect(await box.inputValue()).toBe('/greet ');
});

it('shows that a tap is waiting, and sends it once however long that takes', async () => {
  const { page, type, button, hold, settled, messages, inputs, look } = await openTable(startStockBot);
  await type('/counter');
  const release = await hold('input');
  await button('Add to 0').tap();
  expect(await button('Add to 0').getAttribute('aria-busy')).toBe('true');
  expect(await page.getByRole('status').innerText()).toBe('Waiting for Wheelman…');
  await look('waiting');
  await page.clock.runFor(2000);
  for (const name of ['Add to 0', 'Rename']) await button(name).tap({ force: true });
  await settled(async () => release());
  expect(inputs).toHaveLength(2);
  expect(await messages.innerText()).toContain('Count 1');
  expect(await page.getByRole('status').innerText()).toBe('');
});

it("spends no player's action on the GM's double tap, over a slow network", async () => {
  const { url } = await startPractice(['--seed', 'page', '--latency', '100']);
  const { page, type, sit, button, doubleTap, idle, inputs } = await openPhone(url);
  await type('/chase start edition:sr3 scene:patrol');
  await sit('Alice');
  await type('/chase join vehicle:Ford Americar skill:4 reaction:30');
  await sit('GM');
  await doubleTap(button('Begin'), () => button('Done').waitFor().then(idle));
  expect(inputs).toHaveLength(3);
  expect(await page.locator('nav .called').allInnerTexts()).toEqual(['Alice']);
});

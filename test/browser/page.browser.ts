import { expect, it, onTestFinished } from 'vitest';
import { PracticeServer } from '../../src/practice/practice-server.ts';
import { servePage } from '../../src/practice/web/server.ts';
import { startStockBot } from '../practice/stock-bot.ts';
import { openPhone } from './phone.ts';

async function openStockPage() {
  const server = await PracticeServer.open(startStockBot, {});
  const served = await servePage(server);
  onTestFinished(() => served.close().then(() => server.close()));
  return openPhone(served.url);
}

it('builds a command from suggestions, by tap and by key', async () => {
  const { box, suggestion, messages, tap, look } = await openStockPage();
  await box.fill('/s');
  await suggestion('/secret').waitFor();
  await look('commands');
  await suggestion('/say').tap();
  await suggestion('text:').waitFor();
  await box.press('Tab');
  await box.pressSequentially('wes');
  await suggestion('westwind').waitFor();
  await box.press('ArrowDown');
  await box.press('Enter');
  expect(await box.inputValue()).toBe('/say text:westwind ');
  await tap('Send');
  expect(await messages.innerText()).toContain('westwind');
  expect(await box.inputValue()).toBe('');
});

it('gives back a line that Discord would not send, with the reason', async () => {
  const { page, box, type, messages } = await openStockPage();
  await type('/say');
  expect(await page.getByRole('alert').innerText()).toBe('/say needs text.');
  await expect.poll(() => box.inputValue()).toBe('/say');
  expect(await messages.count()).toBe(0);
});

it('works buttons, selects and modals', async () => {
  const { page, type, tap, choose, messages, look } = await openStockPage();
  await type('/counter');
  await tap('Add to 0');
  expect(await messages.innerText()).toContain('Count 1');
  await choose('Vehicle', 'ford');
  await choose('Vehicle', 'ford');
  expect(await page.getByText('Chose ford').count()).toBe(2);
  await tap('Rename');
  await page.getByLabel('Name').fill('Kit');
  await look('modal');
  await tap('Submit');
  expect(await messages.first().innerText()).toContain('Now Kit');
});

it('shows a private reply to its own seat alone, until it is dismissed', async () => {
  const { page, type, sit, messages, look } = await openStockPage();
  await sit('Alice');
  await type('/secret');
  await page.getByText('Only you can see this').waitFor();
  await look('private');
  await sit('GM');
  expect(await messages.count()).toBe(0);
  await sit('Alice');
  await page.getByText('Dismiss message').tap();
  expect(await messages.count()).toBe(0);
});

it('uploads a file', async () => {
  const { page, box, tap, messages } = await openStockPage();
  await box.fill('/read file:');
  const file = { name: 'Žofie (2).txt', mimeType: 'text/plain', buffer: Buffer.from('A sheet') };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await tap('Send');
  expect(await messages.innerText()).toContain('A sheet');
});

it('shows markdown as Discord does, and HTML as text', async () => {
  const { page, type, messages, look } = await openStockPage();
  await type(`/say text:**bold** \\*\\*plain\\*\\* <i id="x">HTML</i> [a link](https://example.com) ${'W'.repeat(80)}`);
  expect(await messages.innerText()).toContain('bold **plain** <i id="x">HTML</i> a link');
  expect(await messages.locator('.markup b').allInnerTexts()).toEqual(['bold']);
  expect(await page.locator('#x, .markup a').count()).toBe(0);
  await type('/greet who:@Bob');
  expect(await messages.last().innerText()).toContain('Hello Bob');
  await look('markdown');
});

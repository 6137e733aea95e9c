import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { startStockBot } from '../practice/stock-bot.ts';
import { lookAt, openTable } from './phone.ts';

const openStockPage = () => openTable(startStockBot);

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

it('completes a two-word name, even when Tab comes before the suggestions', async () => {
  const { page, box, type, suggestion, hold, look } = await openTable(startBot);
  await type('/chase start edition:sr3');
  await type('/chase add name:Patrol car vehicle:Ford Americar');
  await box.fill('/act ram target:Patrol ');
  await suggestion('Patrol car').waitFor();
  await look('two-words');
  await box.fill('/act ram ');
  await suggestion('conditions:').waitFor();
  const held = page.waitForEvent('request', (request) => request.url().endsWith('Patrol+c'));
  const release = await hold('suggestions');
  await box.pressSequentially('target:Patrol c');
  await held;
  await box.press('Tab');
  release();
  await expect.poll(() => box.inputValue()).toBe('/act ram target:Patrol car ');
});

it("fills in a command's only option", async () => {
  const { type, messages } = await openTable(startBot);
  await type('/help topic:ram');
  await type('/help ram');
  expect(await messages.count()).toBe(2);
  const [named, bare] = await messages.allTextContents();
  expect(bare).toEqual(named);
});

it("shows a select's default, and drops the controls that an edit removes", async () => {
  const { server, page, type, choose, messages } = await openStockPage();
  await type('/secret');
  const picked = () => page.locator('select option:checked').textContent();
  expect(await picked()).toBe('Vehicle');
  const edit = (components) =>
    server.discord.messages.edit(server.person('GM').sees()[0], { components, uploads: new Map() });
  const options = [
    { label: 'Ford', value: 'ford' },
    { label: 'Saab', value: 'saab', default: true },
  ];
  edit([{ type: 1, components: [{ type: 3, custom_id: 'car', placeholder: 'Vehicle', options, max_values: 1 }] }]);
  await expect.poll(picked).toBe('Saab');
  await choose('Vehicle', 'ford');
  expect(await messages.last().innerText()).toContain('Chose ford');
  expect(await picked()).toBe('Saab');
  edit([]);
  await expect.poll(() => page.locator('discord-action-row').count()).toBe(0);
  expect(await messages.first().innerText()).toContain('Count 100');
});

it('opens a text file as a page that wraps at reading size, with its text as text', async () => {
  const { server, page } = await openStockPage();
  const text = `Žofie </pre><i id="x">&amp;</i>\n${'A long line. '.repeat(40)}\n${'W'.repeat(200)}`;
  const uploads = new Map([['0', { filename: '<b> "1".txt', bytes: Buffer.from(text) }]]);
  server.discord.messages.create(server.discord.guild.general.id, { uploads });
  const [log] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link').tap()]);
  await log.waitForLoadState();
  expect(await log.locator('pre').textContent()).toBe(text);
  expect(await log.locator('h1').textContent()).toBe('<b> "1".txt');
  expect(await log.locator('pre').evaluate((it) => getComputedStyle(it).fontSize)).toBe('16px');
  expect(await log.locator('meta[name=viewport]').getAttribute('content')).toContain('width=device-width');
  await lookAt(log, 'text-page');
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

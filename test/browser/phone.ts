/** The practice page in Chromium, at the size of a phone. With SCREENSHOTS set to a folder, `look` saves there. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

function findChromium(): string {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.flatMap((it) => [join(it, 'chromium'), join(it, 'chromium-browser')]).find(existsSync);
  if (!found) throw new Error('These tests need chromium on PATH. On Debian: apt-get install chromium');
  return found;
}

/** Fails the test if the page throws, breaks its content policy or asks anything of another address. */
export async function openPhone(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });
  page.setDefaultTimeout(15_000);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (note) => note.text().includes('Content Security Policy') && faults.push(note.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url);

  const box = page.getByRole('combobox', { name: 'Command' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();

  /** Does something, and waits until the page shows what came of it. */
  async function settled(act: () => Promise<unknown>, request = 'input') {
    await Promise.all([page.waitForResponse((it) => it.url().startsWith(`${url}${request}?`)), act()]);
    await page.locator('main[aria-busy=false]').waitFor();
  }

  return {
    page,
    box,
    button,
    settled,
    messages: page.locator('discord-message'),
    suggestion: (text: string) => page.getByRole('listbox').getByRole('option').filter({ hasText: text }).first(),
    sit: (seat: string) => settled(() => page.getByRole('navigation').getByText(seat).tap(), 'view'),
    tap: (name: string | RegExp) => settled(() => button(name).tap()),
    choose: (name: string | RegExp, value: string | { index: number }) =>
      settled(() => page.getByRole('combobox', { name }).last().selectOption(value)),
    async type(line: string) {
      await box.fill(line);
      await settled(() => box.press('Enter'));
    },
    /** Fails if anything reaches past the side of the screen. */
    async look(name: string, keep = true) {
      if (keep && process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      const overflow = (all: Element[]) => all.map((it) => it.scrollWidth - it.clientWidth);
      expect(await page.locator('html, main').evaluateAll(overflow), name).toEqual([0, 0]);
    },
  };
}

/** The practice page in Chromium, at the size of a phone. With SCREENSHOTS set to a folder, `look` saves there. */
import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type BrowserContext, chromium, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { PracticeServer, type PracticeServerOptions, type StartBot } from '../../src/practice/practice-server.ts';
import { servePage } from '../../src/practice/web/server.ts';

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
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
  });
  context.setDefaultTimeout(15_000);
  context.on('weberror', (failure) => faults.push(failure.error().message));
  context.on('console', (note) => note.text().includes('Content Security Policy') && faults.push(note.text()));
  context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await context.clock.install();
  return openTab(context, url);
}

/** The page over a bot in this process. */
export async function openTable(startBot: StartBot, options: PracticeServerOptions = {}) {
  const server = await PracticeServer.open(startBot, options);
  const served = await servePage(server);
  onTestFinished(() => served.close().then(() => server.close()));
  return { server, ...(await openPhone(served.url)) };
}

/** Fails if anything reaches past the side of the screen, or a control is too low for a finger. */
export async function lookAt(page: Page, name: string, keep = true) {
  if (keep && process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  const wide = (all: Element[]) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName);
  expect(await page.locator('html, main').evaluateAll(wide), name).toEqual([]);
  const low = (all: Element[]) => all.filter((it) => it.getBoundingClientRect().height < 44).map((it) => it.outerHTML);
  const controls = page.locator('button, select, input, textarea, a:not(.picture), [role=option], [role=button]');
  expect(await controls.filter({ visible: true }).evaluateAll(low), name).toEqual([]);
}

async function openTab(context: BrowserContext, url: string) {
  const page = await context.newPage();
  const idle = () => page.locator('main[aria-busy=false]').waitFor();
  const inputs: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && inputs.push(request.url()));
  await page.goto(url);
  await idle();

  const box = page.getByRole('combobox', { name: 'Command' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();

  /** Does something, and waits until the page shows what came of it. */
  async function settled(act: () => Promise<unknown>) {
    await Promise.all([page.waitForResponse((it) => it.url().startsWith(`${url}input?`)), act()]);
    await idle();
  }

  return {
    page,
    box,
    button,
    settled,
    idle,
    /** Every input that this tab has sent. */
    inputs,
    newTab: () => openTab(context, url),
    seat: () => page.getByRole('navigation').getByRole('button', { pressed: true }).innerText(),
    messages: page.locator('discord-message'),
    suggestion: (text: string) => page.getByRole('listbox').getByRole('option').filter({ hasText: text }).first(),
    sit: (seat: string) => page.getByRole('navigation').getByText(seat).tap().then(idle),
    tap: (name: string | RegExp) => settled(() => button(name).tap()),
    choose: (name: string | RegExp, value: string | { index: number }) =>
      settled(() => page.getByRole('combobox', { name }).last().selectOption(value)),
    async type(line: string) {
      await box.fill(line);
      await settled(() => box.press('Enter'));
    },
    /** Keeps the tab's requests of this name from the server until the returned function is called. */
    async hold(name: string) {
      const gate = new EventEmitter();
      const opened = once(gate, 'open');
      await page.route(`**/${name}?*`, (route) => opened.then(() => route.continue()));
      return () => gate.emit('open');
    },
    /** Taps one spot twice, with the page's clock stopped. The second tap comes once `between` has resolved. */
    async doubleTap(target: Locator, between: () => Promise<unknown>) {
      await expect.poll(() => page.locator('.moving').count()).toBe(0);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
      const { x, y, width, height } = await target.boundingBox();
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      await tap();
      await between();
      await page.clock.runFor(300);
      await tap();
      await page.clock.resume();
      await idle();
    },
    look: (name: string, keep = true) => lookAt(page, name, keep),
  };
}

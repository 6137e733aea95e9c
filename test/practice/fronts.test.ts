import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runPractice } from '../../src/practice/practice.ts';
import { MAIN, startPractice } from './command.ts';
import { startStockBot } from './stock-bot.ts';

it('plays the example and exits when there is no terminal', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, 'practice']);
  expect(stdout).toContain('Turn 1');
  expect(stdout).not.toContain('http://');
});

it('serves the page to a person at a terminal', async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const signals = vi.spyOn(process, 'on').mockReturnValue(process);
  for (const stream of ['stdin', 'stdout']) vi.spyOn(process, stream, 'get').mockReturnValue({ isTTY: true });
  const running = runPractice({}, startStockBot);
  const [url] = await vi.waitUntil(() => /http:\S+/.exec(log.mock.calls.join()), { timeout: 30_000 });
  expect((await fetch(url)).status).toBe(200);
  signals.mock.calls.find(([signal]) => signal === 'SIGINT')[1]();
  expect(await running).toBe(0);
});

it('carries on from a script on the page, and leaves nothing behind at Ctrl-C', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fronts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'setup.txt'), '/chase start\nalice: /chase join name:Benny vehicle:Ford Americar');
  const env = { ...process.env, TMPDIR: folder };
  const { url, interrupt } = await startPractice(['--script', join(folder, 'setup.txt')], { env });
  expect(await (await fetch(`${url}view?seat=Alice`)).text()).toContain('Benny');
  expect(readdirSync(folder)).toHaveLength(2);
  expect(await interrupt()).toBe(0);
  expect(readdirSync(folder)).toEqual(['setup.txt']);
});

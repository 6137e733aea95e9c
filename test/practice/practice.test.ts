import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { FakeDiscord } from '../../src/practice/fake-discord/fake-discord.ts';
import { runPractice } from '../../src/practice/practice.ts';
import { playScript } from './play-script.ts';
import { startStockBot } from './stock-bot.ts';

const directory = mkdtempSync(join(tmpdir(), 'scripts-'));
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function saved(content, name = 'play.txt') {
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}

const printed = (stream) => {
  const spy = vi.spyOn(console, stream).mockImplementation(() => {});
  return () => spy.mock.calls.join('\n');
};

const SCRIPT = `# A comment
seed one
/counter
alice: select Vehicle = Ford Americar
expect Chose ford
click Rename
submit Name = Kit
expect Now Kit
/read file:sheet.txt
expect A sheet`;

it('plays a script, and plays it the same when saved on Windows', async () => {
  saved('A sheet', 'sheet.txt');
  const transcript = await playScript(saved(SCRIPT), startStockBot);
  expect(transcript).toContain('gm: /counter\n  | Count 0');
  expect(transcript).toContain('alice: submit Name = Kit\n  | (edited)\n  | Now Kit');
  const messy = `\uFEFF${SCRIPT.replaceAll(' ', '\u00A0 ').replaceAll('\n', ' \r\n\r\n\t')}`;
  expect(await playScript(saved(messy), startStockBot)).toBe(transcript);
});

it("prefers a given seed to the script's", async () => {
  const start = vi.fn(startStockBot);
  await playScript(saved('seed one\n/whoami'), start);
  await playScript(saved('seed one\n/whoami'), start, 'two');
  expect(start.mock.calls.map(([config]) => config.seed)).toEqual(['one', 'two']);
});

it.each([
  ['/say text:a\n/say text:b\nexpect a', 'play.txt, line 3: The bot\'s answer lacks "a"'],
  ['\nalice: dance', 'line 2: "dance" is no input'],
  ['/say', 'line 1: /say needs text'],
  ['select Vehicle', 'select PLACEHOLDER = OPTION'],
  ['/whoami\nseed late', 'line 2: A seed comes once'],
  ['/broken', 'line 1: Discord would have refused'],
  [Buffer.from('\uFEFF/whoami', 'utf16le'), 'as UTF-8 text'],
])('fails on %j', async (content, reason) => {
  const [errors] = [printed('error'), printed('log')];
  expect(await runPractice({ script: saved(content) }, startStockBot)).toBe(1);
  expect(errors()).toContain(reason);
});

it.each(['fast', '-5', '1.5', '1001', ''])('refuses a latency of %j by name', async (latency) => {
  const errors = printed('error');
  expect(await runPractice({ script: saved('/whoami'), latency }, startStockBot)).toBe(1);
  expect(errors()).toContain('--latency takes whole milliseconds from 0 to 1000');
});

it.each(['40', ' 40 ms'])('delays each request by 20 to 60 ms at a latency of %j', async (latency) => {
  printed('log');
  const { start } = FakeDiscord;
  const started = vi
    .spyOn(FakeDiscord, 'start')
    .mockImplementation((options) => start({ ...options, windowMs: 30_000 }));
  expect(await runPractice({ script: saved('/whoami'), latency }, startStockBot)).toBe(0);
  expect(started).toHaveBeenCalledWith({ latency: { leastMs: 20, mostMs: 60 } });
});

it.each([
  ['alice: /whoami\n', 0],
  ['/nothing\nalice: /whoami', 1],
])('plays the piped lines %j and exits with %i', async (lines, code) => {
  const [output] = [printed('log'), printed('error')];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([lines]));
  expect(await runPractice({ terminal: true }, startStockBot)).toBe(code);
  expect(output()).toContain('alice in general');
});

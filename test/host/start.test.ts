import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loginWaitMs } from '../../src/discord/gateway/login-limit.ts';
import { until } from '../faults/kit.ts';
import { launch, newHost, scratchFolder, tableForTest, wheelman } from './kit.ts';

const linesWith = ({ output }, text) => output.split('\n').filter((line) => line.includes(text));

describe('the version of Node.js', () => {
  const posingAs = (version) => ({
    nodeOptions: [
      '--import',
      `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`,
    ],
  });

  it.each(['18.20.4', '20.9.0', '20.18.3'])('is refused by name if it is %s', async (version) => {
    const { code, output } = await wheelman({ dataDir: scratchFolder() }, ['--version'], posingAs(version));
    expect(code).toBe(1);
    expect(output).toContain(`Wheelman needs Node.js 20.19 or later, and ${process.execPath} is ${version}.`);
  });

  it.each(['20.19.0', '24.1.0'])('will do if it is %s', async (version) => {
    expect((await wheelman({ dataDir: scratchFolder() }, ['--version'], posingAs(version))).code).toBe(0);
  });
});

it.each([
  ['utf16le', '.env is saved as UTF-16'],
  ['utf8', 'There is no database at elsewhere'],
])('a .env with a byte order mark is read or named as the cause: %s', async (encoding, said) => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, '.env'), '\ufeffDATA_DIR=elsewhere\r\n', encoding);
  const { output } = await wheelman({ dataDir }, ['backup', 'copy.db'], { env: { DATA_DIR: undefined } });
  expect(output).toContain(said);
});

describe('a start that Discord hinders', () => {
  it.each([
    [
      { status: 403, body: Buffer.from('<html>Blocked</html>') },
      '403 to GET /applications/@me. That is what a blocked',
    ],
    [{ status: 503, body: {} }, '503 to GET /applications/@me. See https://discordstatus.com'],
    [{ status: 400, body: { code: 50035, message: 'Odd' } }, '400 to GET /applications/@me: Odd (code 50035)'],
  ])('names the request and its answer: %#', async (answer, said) => {
    const { discord, config } = await newHost();
    discord.intercept = () => answer;
    expect(await wheelman(config)).toEqual({ code: 1, output: expect.stringContaining(`Discord answered ${said}`) });
  });

  it('says how long a long rate limit is', async () => {
    const { discord, config } = await newHost();
    const limited = { status: 429, headers: { 'retry-after': '82721' }, body: {} };
    discord.intercept = ({ path }) => (path === '/gateway/bot' ? limited : undefined);
    const bot = launch(config);
    await until(() => bot.output.includes('long rate limit'));
    const { route, seconds } = JSON.parse(linesWith(bot, 'long rate limit')[0]);
    expect([route, Math.round(seconds / 3600)]).toEqual(['/gateway/bot', 23]);
  });
});

it('an outage of the gateway is logged once, and so is its end, but a stop is not', async () => {
  const { discord, config } = await newHost();
  const bot = await launch(config).ready();
  const { gateway } = discord;
  const { accept } = gateway;
  let attempts = 0;
  gateway.accept = (socket) => (++attempts > 2 ? accept.call(gateway, socket) : socket.terminate());
  gateway.disconnect(4000);
  await until(() => bot.output.includes('is back'));
  expect(await bot.end('SIGTERM')).toBe(0);
  expect(linesWith(bot, 'The connection').map((line) => JSON.parse(line).msg)).toEqual([
    'The connection to Discord is down',
    'The connection to Discord is back',
  ]);
});

describe("the day's 1,000 logins", () => {
  const DAY_MS = 86_400_000;

  it.each([1, 4, 16])('outlast a bot of %i shards that is restarted every second', (shards) => {
    const limit = { total: 1000, remaining: 1000, reset_after: DAY_MS };
    expect(loginWaitMs(limit, shards)).toBe(0);
    for (;;) {
      limit.reset_after -= 1000 + loginWaitMs(limit, shards);
      if (limit.reset_after <= 0) break;
      limit.remaining -= shards;
    }
    expect(limit.remaining).toBeGreaterThanOrEqual(20);
  });

  it('hold up a start when few are left, and the log says so', async () => {
    const { discord, config } = await newHost();
    const { allowance } = discord.gateway;
    allowance.remaining = 44;
    const waiting = launch(config);
    await until(() => waiting.output.includes('logins are left'));
    // 20 are kept back, and 24 starts share 24 hours.
    expect(JSON.parse(linesWith(waiting, 'logins are left')[0])).toMatchObject({ remaining: 44, seconds: 3600 });

    allowance.reset_after = 2400;
    await launch(config).ready();
    expect([allowance.remaining, linesWith(waiting, 'is running')]).toEqual([43, []]);
  });
});

describe("the application's settings", () => {
  it.each([
    [{ interactionsEndpointUrl: 'https://example.invalid' }, /Interactions Endpoint URL.*Clear that field at https/],
    [{ installs: [1] }, /Tick Guild Install at https/],
  ])('stop the start if no command could arrive: %o', async (settings, said) => {
    const { discord, config } = await newHost();
    Object.assign(discord.application, settings);
    expect(await wheelman(config)).toEqual({ code: 1, output: expect.stringMatching(said) });
    expect([discord.commands, discord.gateway.allowance.remaining]).toEqual([[], 1000]);
  });

  it.each([
    ['on', [0, 1], 1],
    ['off', [0], 0],
  ])('decide the commands and the links, with User Install %s', async (_, installs, links) => {
    const { discord, config } = await newHost();
    discord.application.installs = installs;
    const bot = await launch(config).ready();
    await bot.end('SIGTERM');
    expect(discord.commands.find(({ name }) => name === 'roll').integration_types).toEqual(installs);
    const link = `client_id=${discord.guild.bot.id}&integration_type=1&scope=applications.commands`;
    expect(linesWith(bot, link)).toHaveLength(links);
  });

  it('keep their Entry Point command, which by itself is no reason to register again', async () => {
    const table = await tableForTest();
    const { discord } = table;
    discord.application.enableActivities();
    let puts = 0;
    discord.intercept = ({ method }) => void (method === 'PUT' && puts++);
    await table.restart();
    expect(puts).toBe(0);
    discord.commands[0].description = 'From an older release';
    await table.restart();
    expect([puts, discord.commands.at(-1).name]).toEqual([1, 'launch']);
  });
});

it('a GM whose server has the commands without the bot is given the invite link', async () => {
  const table = await tableForTest();
  table.discord.guild.install = 'commands';
  await table.restart();
  const { all } = await table.gm.type('/chase start');
  // View Channel, Send Messages, Embed Links, Attach Files and Send Messages in Threads.
  const permissions = 2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 15 + 2 ** 38;
  const query = `client_id=${table.discord.guild.bot.id}&scope=bot+applications.commands&permissions=${permissions}`;
  expect(all).toContain(`invite me first: https://discord.com/oauth2/authorize?${query}`);
});

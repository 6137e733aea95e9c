import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkDatabase } from '../../src/host/check-database.ts';
import { checkDiscord } from '../../src/host/check-discord.ts';
import { databaseFile } from '../../src/state/sqlite.ts';
import { execute, rowsIn } from '../state/databases.ts';
import { firstRelease, newHost, rudePort, scratchFolder, tableForTest, wheelman } from './kit.ts';

const verdicts = (output) => output.match(/^(ok|note|FAIL) +[^:]+/gm).map((line) => line.replace(/ +/, ' '));

/** All that the doctor has to say about Discord, apart from what is fine. */
async function complaints(config) {
  const lines = [];
  for await (const { verdict, subject, text } of checkDiscord(config))
    if (verdict !== 'ok') lines.push(`${verdict} ${subject}: ${text}`);
  return lines;
}

describe('wheelman doctor', () => {
  it('passes a host whose bot is running, without a login or a secret', async () => {
    const table = await tableForTest();
    const config = table.config();
    const { remaining } = table.discord.gateway.allowance;
    const { code, output } = await wheelman(config, ['doctor']);
    const subjects = ['Node.js', 'Database', 'Token', 'Application', 'Commands', 'Servers', 'Logins'];
    expect([code, verdicts(output)]).toEqual([0, subjects.map((subject) => `ok ${subject}`)]);
    expect(table.discord.gateway.allowance.remaining).toBe(remaining);
    for (const secret of [config.token, 'postgres://']) expect(output).not.toContain(secret);
  });

  it('tells a new host what is left to do, and does none of it', async () => {
    const { discord, config } = await newHost();
    discord.guild.install = 'commands';
    const { code, output } = await wheelman(config, ['doctor']);
    expect([code, output.match(/^FAIL.*/gm)]).toEqual([
      1,
      [expect.stringContaining('Start the bot'), expect.stringContaining('Invite it: https://discord.com/oauth2/')],
    ]);
    expect([discord.commands, readdirSync(config.dataDir), await rowsIn(config)]).toEqual([[], [], {}]);
  });

  it('names every setting that is wrong, and still checks the database', async () => {
    const { code, output } = await wheelman({ dataDir: scratchFolder(), logLevel: 'loud' }, ['doctor']);
    expect([code, verdicts(output)]).toEqual([1, ['ok Node.js', 'FAIL Settings', 'FAIL Settings', 'ok Database']]);
    expect(output).toMatch(/DISCORD_TOKEN is not set.*Reset Token.*\n.*LOG_LEVEL must be one of/);
  });
});

describe('the doctor, on Discord', () => {
  it.each([
    [({ application }) => (application.interactionsEndpointUrl = 'https://example.invalid'), /^FAIL App.*Clear that/],
    [({ application }) => (application.requiresCodeGrant = true), /^FAIL App.*Switch off Requires OAuth2 Code Grant/],
    [({ commands }) => commands.pop(), /^FAIL Commands.*Start the bot/],
    [({ gateway }) => (gateway.allowance.remaining = 7), /^FAIL Logins: 7 of .*restarts the bot in a loop/],
    [
      (discord) => (discord.intercept = () => ({ status: 429, headers: { 'retry-after': '82721' }, body: {} })),
      /^FAIL Token: Discord asks for a wait of 8272\d seconds.*another address/,
    ],
  ])('finds one fault and names its fix: %#', async (spoil, said) => {
    const table = await tableForTest();
    spoil(table.discord);
    expect(await complaints(table.config())).toEqual([expect.stringMatching(said)]);
  });

  it('tells a wrong token from a Discord that cannot be reached', async () => {
    const { config } = await newHost();
    expect(await complaints({ ...config, token: 'wrong' })).toEqual([expect.stringMatching(/refused.*Reset Token/)]);
    const apiUrl = `http://127.0.0.1:${await rudePort()}/api`;
    expect(await complaints({ ...config, apiUrl })).toEqual([expect.stringMatching(/Cannot reach Discord.*firewall/)]);
  });

  it('reads every page of servers, and finds too few shards and missing permissions', async () => {
    const table = await tableForTest();
    const servers = Array.from({ length: 2600 }, (_, index) => ({
      id: `${index + 1}`,
      name: 'Fine',
      permissions: '8',
    }));
    servers[2599] = { id: '2600', name: 'Red\x1b[31m', permissions: `${2 ** 10 + 2 ** 11 + 2 ** 38}` };
    table.discord.intercept = ({ path, query }) =>
      path === '/users/@me/guilds'
        ? { status: 200, body: servers.slice(Number(query.get('after'))).slice(0, Number(query.get('limit'))) }
        : undefined;
    expect(await complaints({ ...table.config(), shards: { ids: [0], count: 1 } })).toEqual([
      expect.stringMatching(/^FAIL.*Raise SHARD_COUNT to 2/),
      'note Servers: In "Red [31m" its roles lack Embed Links and Attach Files.',
      expect.stringMatching(/^note.*invite it again: https/),
    ]);
  });
});

describe('the doctor, on a SQLite file', () => {
  const patch = (byte, from, to) => (file) => writeFileSync(file, readFileSync(file).fill(byte, from, to));

  it.each([
    ['older', execute("delete from kysely_migration where name > '002'"), /^note .*back it up first/],
    ['newer', execute("insert into kysely_migration values ('999', '2999')"), /^FAIL .*Upgrade Wheelman/],
    ['damaged', patch(255, 3 * 4096, 5 * 4096), /^FAIL .*wheelman restore/],
    // SQLite only reads a file whose header has a write version above 2.
    ['read-only', patch(3, 18, 19), /^FAIL .*readonly.*may write/],
  ])('names the fix and changes nothing, if it is %s', async (_, spoil, said) => {
    const dataDir = scratchFolder();
    const file = firstRelease(databaseFile(dataDir));
    execute('pragma journal_mode = wal')(file);
    spoil(file);
    const before = readFileSync(file);
    const { verdict, text } = await checkDatabase({ dataDir });
    expect(`${verdict} ${text}`).toMatch(said);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('finds that DATA_DIR cannot be made', async () => {
    const { verdict, text } = await checkDatabase({ dataDir: join(firstRelease(), 'data') });
    expect(`${verdict} ${text}`).toMatch(/^FAIL .*backup\.db is not a folder\. Set DATA_DIR/);
  });
});

import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { databaseFile } from '../../src/state/sqlite.ts';
import { openTable } from '../play/table.ts';
import { killRun } from './kills.ts';
import {
  error,
  forgive,
  inject,
  isCallback,
  LATE,
  logOf,
  posted,
  ROLL,
  times,
  underWay,
  unheard,
  until,
} from './kit.ts';
import { environmentOf, Process } from './process.ts';

const YEAR_MS = 365 * 86_400_000;
const wrongClock = (by) => ['--import', `data:text/javascript,const { now } = Date; Date.now = () => now() + ${by};`];

// Every process of this table believes that it is a year from now.
const table = await openTable({ child: true, logLevel: 'trace', nodeOptions: wrongClock(YEAR_MS) });
afterAll(() => table.close());

const RESUMABLE = 4000;

describe('SIGKILL', () => {
  it('in mid-turn leaves the chase, its buttons and an undelivered roll as they were', async () => {
    const { room, alice } = await underWay(table);
    const [before, puts] = [await alice.type('/act position'), []];
    const caught = inject(table, isCallback, 'hang');
    unheard(alice.click('Accelerate', before));
    await until(() => caught.length > 0);
    await table.kill();
    table.discord.intercept = ({ method }) => void (method === 'PUT' && puts.push(method));
    await table.restart();
    await until(() => times(posted(table, room), LATE));
    const late = table.discord.messages.in(room.id).at(-1);
    expect(late.embeds).toEqual(caught[0].body.data.embeds);
    expect((await alice.click('Accelerate', before)).text).toContain('out of date');
    expect((await alice.click('Done', late)).private).toBe(false);
    expect(puts, 'commands that have not changed are not registered again').toEqual([]);
  });

  it('at random moments of a busy run loses nothing and applies nothing twice', async () => {
    const { faults, stored } = await killRun(3, 'short');
    expect(faults).toEqual([]);
    expect(stored).toBeGreaterThan(10);
  }, 180_000);
});

describe('a dropped gateway', () => {
  it('applies a replayed input that can be answered, drops one that cannot, and goes on, whatever the clock', async () => {
    const { room, gm } = await underWay(table);
    const { gateway } = table.discord;
    const { accept } = gateway;
    const held = [];
    gateway.accept = (socket) => held.push(socket);
    gateway.disconnect(RESUMABLE);
    unheard(gm.type('/chase set vehicle:Cop field:speed value:71'));
    await Promise.all([sleep(3100), until(() => held.length > 0)]);
    const fresh = gm.type('/chase set vehicle:Cop field:skill value:5');
    gateway.accept = accept;
    gateway.accept(held[0]);
    await fresh;
    await gm.type('/chase set vehicle:Cop field:body value:5');
    const summaries = (await logOf(table, room)).map(({ summary }) => summary);
    expect(summaries.slice(-3).map(({ what }) => what)).toEqual(['initiative', 'skill', 'body']);
  });
});

describe('the log', () => {
  it('gives the cause of a failure, but no token, message or secret roll', async () => {
    const { alice } = await underWay(table);
    const caught = inject(table, ({ method }) => method === 'POST', error(404, 10062), 2);
    unheard(alice.type('/drive show:secret note:Hushhush'));
    await until(() => table.process().output.includes('could not be posted'));
    const { output } = table.process();
    expect(JSON.stringify(caught[0].body)).toContain('Hushhush');
    expect(output).toContain('10062');
    for (const secret of [table.discord.token, caught[0].path.split('/')[3], 'Hushhush', 'Getaway', 'dice vs TN'])
      expect(output).not.toContain(secret);
  });
});

describe('stopping', () => {
  it('on SIGTERM finishes the reply in hand and exits with 0', async () => {
    const { room, alice } = await underWay(table);
    const caught = inject(table, isCallback, { status: 429, headers: { 'retry-after': '0.5' }, body: {} });
    unheard(alice.type('/act accelerate'));
    await until(() => caught.length > 0);
    expect(await table.process().end('SIGTERM')).toBe(0);
    expect(posted(table, room).at(-1)).toContain(ROLL);
    const journal = statSync(`${databaseFile(table.dataDir)}-wal`, { throwIfNoEntry: false });
    expect(journal?.size ?? 0, 'the database is whole in its one file').toBe(0);
  });

  it.skipIf(process.platform === 'win32')(
    'works through npm start, which registers commands that have changed',
    async () => {
      table.discord.commands[0].description = 'From an older release';
      const blank = { DATABASE_URL: '', SHARD_IDS: '', SHARD_COUNT: '' };
      const given = Object.entries(environmentOf(table.config())).filter(([, value]) => value);
      const env = { ...process.env, ...blank, ...Object.fromEntries(given), npm_config_update_notifier: 'false' };
      const npm = await new Process(spawn('npm', ['start'], { env })).ready();
      expect(table.discord.commands[0].description).not.toBe('From an older release');
      // This resolves only when the bot too has let go of the output.
      expect(await npm.end('SIGTERM')).toBe(0);
    },
  );

  it('on a fatal close gives the reason and exits with 1', async () => {
    await table.restart();
    table.discord.gateway.disconnect(4004);
    expect(await table.process().exited).toBe(1);
    expect(table.process().output).toContain('4004, AuthenticationFailed. DISCORD_TOKEN is no longer valid');
  });
});

describe('a start that cannot work', () => {
  it.each([
    [{ DISCORD_TOKEN: ' ' }, /^DISCORD_TOKEN is not set\. Create an application/],
    [{ DISCORD_TOKEN: 'wrong' }, /^Wheelman stopped: Discord refused DISCORD_TOKEN\. Create an application/],
    [{ SHARD_IDS: '0, 2', SHARD_COUNT: '2' }, /^SHARD_IDS must be from 0 to 1/],
    [{ DATABASE_URL: 'mysql://127.0.0.1/x' }, /^DATABASE_URL must start with postgres/],
  ])('says one thing and exits with 1: %o', async (env, message) => {
    const bot = Process.wheelman(table.config(), ['bot'], { env });
    expect(await bot.exited).toBe(1);
    expect(bot.output.trim().split('\n')).toEqual([expect.stringMatching(message)]);
    forgive(table, 0);
  });
});

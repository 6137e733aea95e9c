import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, it } from 'vitest';
import { openTable } from '../play/table.ts';
import { error, inject, isCallback, isFollowUp, posted, underWay, unheard, until } from './kit.ts';

const table = await openTable({ child: true, logLevel: 'debug' });
afterAll(() => table.close());
afterEach(() => {
  table.discord.intercept = undefined;
});

async function logged(text) {
  const line = () => table.process().output.match(new RegExp(`^.*${text}.*$`, 'm'))?.[0];
  await until(line);
  return line();
}

it('uses the same connection after a pause in play', async () => {
  await table.gm.type('/help');
  const { connections } = table.discord;
  await sleep(5500);
  await table.gm.type('/help');
  expect(table.discord.connections).toBe(connections);
});

it('posts a follow-up after Discord has closed the idle connections', async () => {
  const { room, gm } = await underWay(table);
  table.discord.intercept = (request) =>
    void (isCallback(request) && setImmediate(() => table.discord.dropIdleConnections()));
  await gm.type('/chase next confirm:True');
  await until(() => posted(table, room).at(-1).includes('is up'));
  expect(posted(table, room).at(-2)).toMatch(/^Turn 2/);
});

it('logs a long rate limit by its route, without the token', async () => {
  const { gm } = await underWay(table);
  const caught = inject(table, isFollowUp, { status: 429, headers: { 'retry-after': '600' }, body: {} });
  await gm.type('/chase next confirm:True');
  expect(JSON.parse(await logged('long rate limit'))).toMatchObject({ level: 40, route: '/webhooks/:id/:token' });
  await logged('could not be sent');
  expect(table.process().output).not.toContain(caught[0].path.split('/')[3]);
});

it('takes suggestions that come too late for no error', async () => {
  inject(table, isCallback, error(404, 10062));
  unheard(table.gm.complete('/chase add vehicle:wes'));
  expect(JSON.parse(await logged('too late')).level).toBe(20);
  expect(table.process().output).not.toContain('"level":50');
});

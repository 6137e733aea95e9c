import { on, once } from 'node:events';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { FakeDiscord } from '../../src/practice/fake-discord/fake-discord.ts';

let discord: FakeDiscord;
beforeEach(async () => {
  discord = await FakeDiscord.start();
});
afterEach(() => discord.close());

async function connect(op, d) {
  const socket = new WebSocket(discord.gatewayUrl);
  const frames = on(socket, 'message');
  const next = async () => JSON.parse((await frames.next()).value[0]);
  const send = (frame) => socket.send(JSON.stringify(frame));
  expect(await next()).toMatchObject({ op: 10 });
  send({ op, d: { token: discord.token, intents: 0, ...d } });
  return { next, send, closed: once(socket, 'close').then(([code]) => code) };
}

it.each([
  ['a wrong token', { token: 'wrong' }, 4004],
  ['a shard out of range', { shard: [2, 2] }, 4010],
  ['a privileged intent', { intents: 1 << 15 }, 4014],
])('closes on %s', async (_, identify, code) => {
  expect(await (await connect(2, identify)).closed).toBe(code);
  expect(discord.refusals).toMatchObject([{ code }]);
});

it.each([
  ['too soon after another', { loginEveryMs: 60_000 }, { max_concurrency: 1 }],
  ["past the day's allowance", {}, { remaining: 1 }],
])('turns down a login %s', async (_, pace, allowance) => {
  Object.assign(Object.assign(discord.gateway, pace).allowance, allowance);
  expect(await (await connect(2, { shard: [0, 2] })).next()).toMatchObject({ t: 'READY' });
  expect(await (await connect(2, { shard: [1, 2] })).next()).toEqual({ op: 9, d: false });
});

it('acknowledges a heartbeat', async () => {
  expect(await (await connect(1, {})).next()).toEqual({ op: 11 });
});

it('replays what a resumed session missed, and knows no other session', async () => {
  const first = await connect(2, {});
  const ready = await first.next();
  discord.gateway.disconnect(4000);
  discord.gateway.dispatch('MISSED', {});
  const second = await connect(6, { session_id: ready.d.session_id, seq: ready.s });
  expect([await second.next(), await second.next()]).toMatchObject([
    { t: 'MISSED', s: 2 },
    { t: 'RESUMED', s: 3 },
  ]);
  expect(await (await connect(6, { session_id: 'other', seq: 1 })).next()).toEqual({ op: 9, d: false });
});

it('routes by guild id, and DMs to shard 0', async () => {
  const shards = [await connect(2, { shard: [0, 2] }), await connect(2, { shard: [1, 2] })];
  for (const shard of shards) await shard.next();
  discord.gateway.dispatch('ODD', {}, String(7n << 22n));
  discord.gateway.dispatch('DM', {});
  expect([(await shards[0].next()).t, (await shards[1].next()).t]).toEqual(['DM', 'ODD']);
});

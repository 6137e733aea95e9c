import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { channelPayload, guildPayload } from '../../src/practice/fake-discord/payloads.ts';
import { openTable } from '../play/table.ts';
import { Crowd } from './crowd.ts';
import {
  dispatch,
  error,
  eventOf,
  forgive,
  inject,
  inStore,
  isCallback,
  LATE,
  posted,
  times,
  unheard,
  until,
} from './kit.ts';
import { Process } from './process.ts';

afterEach(() => vi.restoreAllMocks());

async function open(options = {}) {
  const table = await openTable({ logLevel: 'silent', ...options });
  onTestFinished(() => table.close());
  return table;
}

const { now } = Date;
/** Starts the bot anew, this many days after the test began. */
async function onDay(table, day) {
  await table.gm.type('/help');
  vi.spyOn(Date, 'now').mockImplementation(() => now() + day * 86_400_000);
  await table.restart();
  await table.idle();
}

/** Whether each channel still has a chase, ended or not. */
const kept = (table, ...rooms) =>
  inStore(table, (store) => Promise.all(rooms.map(async ({ id }) => (await store.chases.newest(id)) !== undefined)));

/** Types a line as if its channel were in another server. */
function typeIn(table, guildId, room, line) {
  const { event, result } = eventOf(table, () => room.gm.type(line), true);
  table.discord.gateway.dispatch('INTERACTION_CREATE', { ...event, guild_id: guildId }, guildId);
  return result;
}

const shardOf = (guildId) => Number((BigInt(guildId) >> 22n) % 2n);
const neighbour = ({ discord }, step = 1n) => String(BigInt(discord.guild.id) + (step << 22n));

describe('expiry', () => {
  it('takes abandoned prompts after 7 days and ended chases after 90, and never a live chase', async () => {
    const table = await open();
    const [live, ended, loose] = [table.channel(), table.channel(), table.channel()];
    for (const { gm } of [live, ended]) await gm.type('/chase start');
    await ended.gm.type('/chase end confirm:True');
    const failed = () => loose.gm.type('/drive skill:1 handling:20 karma:1 rolled:2');
    const odds = () => loose.gm.type('/drive skill:1 handling:4 show:odds');
    const [prompts, drafts] = [
      [await failed(), await failed()],
      [await odds(), await odds()],
    ];
    await onDay(table, 6);
    expect([
      (await loose.gm.click('Keep', prompts[0])).private,
      (await loose.gm.click('Roll', drafts[0])).private,
    ]).toEqual([false, false]);
    await onDay(table, 8);
    expect((await loose.gm.click('Keep', prompts[1])).text).toContain('nothing that is still kept');
    expect((await loose.gm.click('Roll', drafts[1])).text).toContain('expired');
    await onDay(table, 89);
    expect(await kept(table, live, ended)).toEqual([true, true]);
    await onDay(table, 91);
    expect(await kept(table, live, ended)).toEqual([true, false]);
    await onDay(table, 3650);
    expect((await live.gm.type('/chase status')).text).toContain('Lobby');
  });

  it('purges a deleted channel with its threads, and a server that is gone, after 30 days', async () => {
    const table = await open();
    const { guild } = table.discord;
    const [removed, neverJoined] = [neighbour(table), neighbour(table, 2n)];
    const rooms = [table.general, table.thread, table.post, table.channel(), table.channel(), table.channel()];
    for (const { gm } of rooms.slice(0, 4)) await gm.type('/chase start');
    await table.general.gm.type('/settings edition:sr5 scope:channel');
    dispatch(table, 'GUILD_CREATE', { ...guildPayload(guild), id: removed, channels: [], threads: [] });
    await typeIn(table, removed, rooms[4], '/chase start');
    await typeIn(table, removed, rooms[4], '/settings edition:sr2');
    await typeIn(table, neverJoined, rooms[5], '/chase start');
    dispatch(table, 'CHANNEL_DELETE', channelPayload(guild, table.general));
    dispatch(table, 'THREAD_DELETE', channelPayload(guild, table.post));
    // The next login's list of servers lacks the one that removed the bot.
    await onDay(table, 0);
    const editions = () =>
      inStore(table, async ({ settings }) => [
        (await settings.inForce({ channelId: table.general.id })).edition,
        (await settings.inForce({ guildId: removed, channelId: rooms[4].id })).edition,
      ]);
    await onDay(table, 29);
    expect([...(await kept(table, ...rooms)), ...(await editions())]).toEqual([...rooms.map(() => true), 'sr5', 'sr2']);
    await onDay(table, 31);
    expect(await kept(table, ...rooms)).toEqual([false, false, false, true, false, true]);
    expect(await editions()).toEqual([undefined, undefined]);
  });

  it.each([
    ['has an outage', { unavailable: true }, false],
    ['removes the bot', {}, true],
  ])('when a server %s', async (_, detail, purged) => {
    const table = await open();
    await table.gm.type('/chase start');
    dispatch(table, 'GUILD_DELETE', { id: table.discord.guild.id, ...detail });
    await table.gm.type('/help');
    vi.spyOn(Date, 'now').mockImplementation(() => now() + 31 * 86_400_000);
    await inStore(table, (store) =>
      store.upkeep.expire(
        90,
        () => true,
        async () => undefined,
      ),
    );
    expect(await kept(table, table.general)).toEqual([!purged]);
  });

  it('sends damage home from a chase that goes with its channel', async () => {
    const table = await open();
    const [alice, elsewhere] = [table.user('Alice'), table.channel().user('Alice')];
    await alice.type('/garage add name:Benny vehicle:Ford Americar');
    await table.gm.type('/chase start');
    await alice.type('/chase join');
    await table.gm.type('/chase damage vehicle:Benny boxes:3');
    dispatch(table, 'CHANNEL_DELETE', channelPayload(table.discord.guild, table.general));
    await onDay(table, 0);
    await onDay(table, 31);
    expect((await elsewhere.type('/garage list')).text).toContain('damage 3/10');
  });

  it('keeps the data of a server that takes the bot back', async () => {
    const table = await open();
    await table.gm.type('/chase start');
    dispatch(table, 'GUILD_DELETE', { id: table.discord.guild.id });
    await onDay(table, 31);
    expect(await kept(table, table.general)).toEqual([true]);
  });
});

describe('shards', () => {
  it('recover and purge only their own servers', async () => {
    const config = { keepEndedDays: 0 };
    const table = await open({ config });
    const guilds = [table.discord.guild.id, neighbour(table)];
    const [ended, owed] = [guilds.map(() => table.channel()), guilds.map(() => table.channel())];
    for (const [index, guildId] of guilds.entries()) {
      await typeIn(table, guildId, ended[index], '/chase start');
      await typeIn(table, guildId, ended[index], '/chase end confirm:True');
      const caught = inject(
        table,
        (request) => isCallback(request) || request.path.startsWith('/channels'),
        error(403),
        2,
      );
      unheard(typeIn(table, guildId, owed[index], '/chase start'));
      await until(() => caught.length === 2);
    }
    for (const done of [
      [true, false],
      [true, true],
    ]) {
      config.shards = { ids: [shardOf(guilds[done.lastIndexOf(true)])], count: 2 };
      await table.restart();
      await table.idle();
      expect(owed.map((room) => times(posted(table, room), LATE))).toEqual(done.map(Number));
      expect(await kept(table, ...ended)).toEqual(done.map((it) => !it));
    }
  });
});

describe('two processes on one database', () => {
  it('apply once each input that both are sent', async () => {
    const table = await open({ child: true });
    const second = await Process.wheelman(table.config()).ready();
    onTestFinished(() => second.end('SIGKILL'));
    const crowd = new Crowd(table, 6, 'two');
    const unanswered = await crowd.play(() => crowd.sent < 90, { atOnce: 6, rulings: 0.5 });
    expect(await Promise.all([second.end('SIGTERM'), table.process().end('SIGTERM')])).toEqual([0, 0]);
    // A refusal or a look is answered by both, and Discord takes the first.
    forgive(table, 40060);
    const { faults, stored, postedTwice } = await crowd.audit();
    expect({ unanswered, faults, postedTwice }).toEqual({ unanswered: 0, faults: [], postedTwice: 0 });
    expect(stored).toBeGreaterThan(60);
  });
});

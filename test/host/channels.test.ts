import { afterEach, describe, expect, it, vi } from 'vitest';
import { error, inStore, until } from '../faults/kit.ts';
import { tableForTest } from './kit.ts';

afterEach(() => vi.restoreAllMocks());

/** Takes channels off their server's list, with no event, and answers the bot's questions about them. */
function unlist({ discord }, answers: [room: { id: string }, answer?: object][]) {
  const asked: string[] = [];
  for (const [{ id }] of answers) discord.guild.channels.delete(id);
  discord.intercept = ({ method, path }) => {
    const id = method === 'GET' && /^\/channels\/(\d+)$/.exec(path)?.[1];
    if (id) asked.push(id);
    return answers.find(([room]) => room.id === id)?.[1];
  };
  return asked;
}

/** Whether each channel still has its chase after the 30 days of grace. */
function outlastsGrace(table, rooms) {
  const later = Date.now() + 31 * 86_400_000;
  vi.spyOn(Date, 'now').mockReturnValue(later);
  return inStore(table, async ({ upkeep, chases }) => {
    const always = () => true;
    await upkeep.expire(90, always, async () => undefined);
    return Promise.all(rooms.map(async ({ id }) => (await chases.newest(id)) !== undefined));
  });
}

describe('a channel that the bot did not see go', () => {
  it('loses its chase and settings, but one that is archived or hidden does not', async () => {
    const table = await tableForTest();
    const [deleted, configured, hidden, listed] = [1, 2, 3, 4].map(() => table.channel());
    const [deletedThread, archived] = [table.thread, table.post];
    const rooms = [deleted, deletedThread, hidden, archived, listed];
    for (const { gm } of rooms) await gm.type('/chase start');
    await configured.gm.type('/settings edition:sr5 scope:channel');
    await listed.gm.type('/settings edition:sr2');
    const asked = unlist(table, [
      [deleted],
      [deletedThread],
      [configured],
      [hidden, error(403, 50001)],
      [archived, { status: 200, body: { id: archived.id } }],
    ]);
    await table.restart();
    await until(() => asked.length >= 5);
    await table.idle();

    expect(asked.toSorted()).toEqual([deleted, deletedThread, configured, hidden, archived].map(({ id }) => id).sort());
    expect(await outlastsGrace(table, rooms)).toEqual([false, false, true, true, true]);
    const place = { guildId: table.discord.guild.id, channelId: configured.id };
    expect((await inStore(table, ({ settings }) => settings.inForce(place))).edition).toBe('sr2');
  });

  it('is asked about until it is known to be gone, and no longer', async () => {
    const table = await tableForTest();
    const room = table.channel();
    await room.gm.type('/chase start');
    const startWith = async (answer) => {
      const asked = unlist(table, [[room, answer]]);
      await table.restart();
      await table.gm.type('/help');
      return asked.length;
    };
    // A 404 that is not Discord's own "Unknown Channel" proves nothing.
    expect([await startWith(error(404)), await startWith(undefined), await startWith(undefined)]).toEqual([1, 1, 0]);
  });

  it('is not asked about in a server that the bot is not in', async () => {
    const table = await tableForTest();
    table.discord.guild.install = 'commands';
    await table.restart();
    await table.gm.type('/chase start');
    const asked = unlist(table, []);
    await table.restart();
    await table.gm.type('/help');
    expect(asked).toEqual([]);
  });
});

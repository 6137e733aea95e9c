import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { readPatience } from '../../src/commands/options/patience.ts';
import { startBot } from '../../src/discord/bot.ts';
import { forgive, inStore, LATE, posted, times, underWay } from '../faults/kit.ts';
import { openTable } from '../play/table.ts';

const HOUR = 3600;

describe('a patience as people type it', () => {
  it.each([
    ['24h', 24 * HOUR],
    ['24 Hours', 24 * HOUR],
    ['2 days', 48 * HOUR],
    ['1d 12h', 36 * HOUR],
    ['1 day, 12 hours', 36 * HOUR],
    ['1 day and 12 hrs.', 36 * HOUR],
    ['1h30', 1.5 * HOUR],
    ['1.5h', 1.5 * HOUR],
    ['1,5 h', 1.5 * HOUR],
    ['90 min', 1.5 * HOUR],
    ['a week', 168 * HOUR],
    ['half a day', 12 * HOUR],
  ])('reads %s', (text, seconds) => expect(readPatience(text)).toEqual({ seconds }));

  it.each(['24', 'tomorrow', '2 fortnights 3h', '-3h', '1 2h', '12:30', '2 or 3 days', ''])('refuses "%s"', (text) =>
    expect(readPatience(text).reason).toContain('needs a number and its unit'),
  );

  it.each(['5 ms', '31 days'])('refuses %s as out of range', (text) =>
    expect(readPatience(text).reason).toContain('from 10 seconds to 30 days'),
  );
});

afterEach(() => vi.restoreAllMocks());

/** A table whose clock the test moves. `later` moves it on, and has every bot see to what is due. */
async function open() {
  let hoursAhead = 0;
  const { now } = Date;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + hoursAhead * HOUR * 1000);
  const bots = [];
  const start = async (config) => (bots[0] = await startBot(config));
  const table = await openTable({ seed: 'patience', logLevel: 'silent', startBot: start });
  onTestFinished(async () => {
    // The bot forgets a board's token by a timer, which this clock does not move.
    forgive(table, RESTJSONErrorCodes.InvalidWebhookToken);
    await table.close();
  });
  const wait = (hours) => (hoursAhead += hours);
  async function later(hours) {
    wait(hours);
    await Promise.all(bots.map((bot) => bot.checkPatience()));
    await Promise.all(bots.map((bot) => bot.idle()));
  }
  /** How many reminders and defaults a channel has had. */
  const counts = (room) => ['Reminder:', 'Skipped:'].map((text) => times(posted(table, room), text));
  return { table, bots, wait, later, counts };
}

/** Alice is up, with three actions and a day for each. */
async function waitingOnAlice(table) {
  const chase = await underWay(table);
  await chase.gm.type('/chase set field:patience value:24h');
  return chase;
}

describe('patience', () => {
  it('reminds once at half the time and then takes the default once, across restarts', async () => {
    const { table, later, counts } = await open();
    const { room, alice } = await waitingOnAlice(table);
    await later(11);
    expect(counts(room)).toEqual([0, 0]);
    await table.restart();
    await later(1.1);
    await later(11);
    expect(counts(room)).toEqual([1, 0]);
    expect(posted(table, room).at(-1)).toContain('@Alice Reminder: in 12 hours, your action is passed.');
    await table.restart();
    await later(1.1);
    await later(0);
    expect(counts(room)).toEqual([1, 1]);
    expect(posted(table, room).join('\n')).not.toContain(LATE);
    expect(posted(table, room).at(-1)).toContain('2 actions');
    expect((await alice.click('Done')).private).toBe(false);
  });

  it('times nothing out without it, in the lobby, once it is taken off or once the chase has ended', async () => {
    const { table, later, counts } = await open();
    const [without, off, ended] = [await underWay(table), await waitingOnAlice(table), await waitingOnAlice(table)];
    const lobby = table.channel();
    expect((await lobby.gm.type('/chase start scene:patrol patience:1 day')).text).toContain('patience 1 day');
    await off.gm.type('/chase set field:patience value:none');
    await ended.gm.type('/chase end confirm:true');
    await later(13);
    await later(13);
    for (const room of [without.room, off.room, ended.room, lobby]) expect(counts(room)).toEqual([0, 0]);
  });

  it('keeps a clock for each, which neither the moves of others nor chatter starts anew', async () => {
    const { table, later, counts } = await open();
    const room = table.channel();
    const [ann, bo] = [room.user('Ann'), room.user('Bo')];
    await room.gm.type('/chase start edition:sr5 order:free patience:24h');
    await ann.type('/chase join name:Van driver:rigger');
    await bo.type('/chase ride vehicle:Van');
    await room.gm.type('/chase next');
    await later(12.1);
    await ann.type('/act pass');
    await bo.type('/chase orders luck:never');
    await room.gm.type('/chase nudge');
    await later(12.1);
    expect(counts(room)).toEqual([1, 1]);
    expect(posted(table, room).join('\n')).toContain('Skipped: Bo.');
  });

  it('gives the whole time again after an action, and after an undo', async () => {
    const { table, later, counts } = await open();
    const { room, alice, gm } = await waitingOnAlice(table);
    await later(12.1);
    await alice.type('/act pass');
    await later(11);
    await gm.type('/chase undo');
    await later(11);
    expect(counts(room)).toEqual([1, 0]);
  });

  it('starts the next turn for a GM who is away', async () => {
    const { table, later } = await open();
    const { room, alice } = await waitingOnAlice(table);
    await alice.type('/act done');
    await later(12.1);
    expect(posted(table, room).at(-1)).toContain('@gm Reminder: in 12 hours, the next turn starts.');
    await later(12.1);
    expect((await inStore(table, (store) => store.chases.live(room.id))).chase.turn).toBe(2);
  });

  it('leaves a character dying, and never dead', async () => {
    const { table, later } = await open();
    const { room, gm } = await waitingOnAlice(table);
    await gm.type('/chase damage vehicle:Alice level:D');
    expect((await gm.type('/chase damage vehicle:Alice level:D')).buttons).toContain('Confirm death');
    await later(12.1);
    await later(12.1);
    expect(posted(table, room).join('\n')).toContain('Alice is left dying');
  });

  it.each([
    ['the reminder', 0],
    ['the default', 1],
  ])('pauses if the bot cannot post when %s is due, and reminds once it can', async (_, reminders) => {
    const { table, later, counts } = await open();
    const { room } = await waitingOnAlice(table);
    if (reminders) await later(12.1);
    room.appPermissions = PermissionFlagsBits.ViewChannel;
    for (let step = 0; step < 4; step++) await later(12.1);
    expect(forgive(table, 50013)).toHaveLength(4);
    room.appPermissions = undefined;
    await later(0.1);
    await later(11);
    expect(counts(room)).toEqual([reminders + 1, 0]);
    await later(1.1);
    expect(counts(room)).toEqual([reminders + 1, 1]);
  });

  it('reminds again after days in which the bot was away and nobody could act', async () => {
    const { table, later, wait, counts } = await open();
    const { room } = await waitingOnAlice(table);
    await later(12.1);
    await table.stop();
    wait(72);
    await table.restart();
    await later(0);
    expect(counts(room)).toEqual([2, 0]);
  });

  it('reminds once and takes one default with two bots on one database', async () => {
    const { table, bots, later, counts } = await open();
    const { room } = await waitingOnAlice(table);
    bots.push(await startBot(table.config()));
    try {
      for (let step = 0; step < 4; step++) await later(12.1);
    } finally {
      await bots.pop().stop();
    }
    expect(counts(room)).toEqual([2, 2]);
  });
});

import { afterAll, describe, expect, it } from 'vitest';
import { Person } from '../../src/practice/person.ts';
import { openTable } from '../play/table.ts';
import { dispatch, eventOf, forgive, logOf, posted, ROLL, summariesOf, times, underWay } from './kit.ts';

const table = await openTable({ seed: 'clicks' });
afterAll(() => table.close());

const summaries = (room) => summariesOf(table, room);
const STALE = 'out of date';

describe('a repeated event', () => {
  it('is applied and answered once, even by a later process', async () => {
    const { room, alice } = await underWay(table);
    const { event, result } = eventOf(table, () => alice.type('/act accelerate'));
    dispatch(table, 'INTERACTION_CREATE', event);
    await result;
    await table.restart();
    dispatch(table, 'INTERACTION_CREATE', event);
    await alice.type('/chase status');
    expect(times(await summaries(room), 'accelerate')).toBe(1);
    expect(times(posted(table, room), ROLL)).toBe(1);
  });

  it.each(['/chase start', '/drive skill:1 handling:20 karma:1 rolled:1'])('gets silence for %s', async (line) => {
    const room = table.channel();
    const { event, result } = eventOf(table, () => room.gm.type(line));
    await result;
    await table.restart();
    dispatch(table, 'INTERACTION_CREATE', event);
    await room.gm.type('/help');
    expect(posted(table, room)).toHaveLength(1);
    table.discord.assertNoRefusals();
  });
});

describe('an event that a later input has overtaken', () => {
  it.each([
    ['a join', '/chase set vehicle:Bike field:speed value:71', '/chase add name:Bike'],
    ['an ending', '/chase start', '/chase end confirm:True'],
    ['an undo', '/chase set vehicle:Cop field:speed value:71', '/chase undo', '/chase remove vehicle:Cop'],
  ])('stays refused in another process, though %s has made it legal', async (_, line, later, earlier = '/help') => {
    const { room, gm } = await underWay(table);
    await gm.type(earlier);
    const { event, result } = eventOf(table, () => gm.type(line));
    expect((await result).private).toBe(true);
    await gm.type(later);
    const before = await summaries(room);
    await table.restart();
    dispatch(table, 'INTERACTION_CREATE', event);
    await gm.type('/help');
    expect([await summaries(room), forgive(table, 40060, 10062).length]).toEqual([before, 1]);
  });

  it('is played if it has had no answer', async () => {
    const { room, gm, alice } = await underWay(table);
    const { event, result } = eventOf(table, () => alice.type('/act accelerate'), true);
    await gm.type('/chase set vehicle:Cop field:speed value:71');
    dispatch(table, 'INTERACTION_CREATE', event);
    await result;
    expect(posted(table, room).at(-1)).toContain(ROLL);
  });
});

describe('a button', () => {
  it('acts once on a double click', async () => {
    const { room, alice, ping } = await underWay(table);
    const [first, second] = await Promise.all([alice.click('Accelerate', ping), alice.click('Accelerate', ping)]);
    expect([first.private, second.private]).toEqual([false, true]);
    expect(second.text).toContain(STALE);
    expect(times(await summaries(room), 'accelerate')).toBe(1);
  });

  it('acts once from two panels', async () => {
    const { room, alice, ping } = await underWay(table);
    const panels = [];
    for (const action of ['Accelerate', 'Brake'])
      panels.push(await alice.select('Action', action, await alice.click('More', ping)));
    expect((await alice.click('Accelerate', panels[0])).text).toContain(ROLL);
    expect((await alice.click('Brake', panels[1])).text).toContain(STALE);
    expect((await summaries(room)).at(-1)).toBe('accelerate by Alice');
  });

  it('does nothing after an undo or an ending, nor in the next chase', async () => {
    const { room, gm, alice, ping } = await underWay(table);
    await alice.click('Accelerate', ping);
    const undone = await gm.type('/chase undo');
    expect((await alice.click('Accelerate', ping)).text).toContain(STALE);
    await gm.type('/chase end confirm:True');
    await underWay(table, room);
    expect(await alice.click('Accelerate', undone)).toMatchObject({
      private: true,
      text: expect.stringContaining('ended'),
    });
    expect(times(await summaries(room), 'accelerate')).toBe(0);
  });

  it('takes 20 people at once, each for their own seat', async () => {
    const room = table.channel();
    const { guild } = table.discord;
    const people = Array.from({ length: 20 }, (_, n) => new Person(table.discord, guild.user(`Racer ${n}`), room));
    await room.gm.type('/chase start edition:sr2');
    const side = (n) => (n % 2 ? 'pursuing' : 'fleeing');
    await Promise.all(people.map((person, n) => person.type(`/chase join vehicle:Ford Americar side:${side(n)}`)));
    const { messages } = await room.gm.click('Begin');
    await Promise.all(people.map((person, n) => person.click(n % 2 ? 'Pursue' : 'Flee', messages)));
    await table.idle();
    const log = await logOf(table, room);
    const declared = log.filter(({ summary }) => summary.input === 'answer').map(({ userName }) => userName);
    expect(declared.toSorted()).toEqual(people.map(({ user }) => user.name).toSorted());
    expect(times(posted(table, room), 'board.png')).toBe(1);
  });
});

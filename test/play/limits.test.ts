import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { openTable } from './table.ts';

// Closing the table fails if the stand-in refused any message as too large.
const table = await openTable({ seed: 'limits' });
afterAll(() => table.close());

const nasty = (number) => `${String(number).padStart(2, '0')}${'*_`@|~[<'.repeat(8)}`.slice(0, 64);

describe.each(EDITIONS)('the biggest chase in $label', (edition) => {
  it.each(['initiative', 'free'])('fits every view, in %s order, and keeps the whole ranking', async (order) => {
    const { gm, user } = table.channel();
    await gm.raw('chase start', { edition: edition.id, name: nasty(99), order });
    for (let seat = 0; seat < 20; seat++) {
      const values = { name: nasty(seat), vehicle: 'Ford Americar', side: seat % 2 ? 'pursuing' : 'fleeing' };
      await (seat < 6 ? user(`P${seat}${'*_'.repeat(15)}`).raw('chase join', values) : gm.raw('chase add', values));
    }
    for (let seat = 20; seat < 40; seat++)
      await gm.raw('chase ride', { vehicle: nasty(0), name: nasty(seat), npc: true });
    expect((await gm.type('/chase add')).text).toContain('at most 20 vehicles');
    expect((await gm.raw('chase ride', { vehicle: nasty(0), npc: true })).text).toContain('at most 40 people');

    await gm.type('/chase next');
    for (let skipped = 0; skipped < 3; skipped++) await gm.type('/chase skip');
    const { text } = await gm.type('/chase status public:True');
    // The vehicles are numbered below 20. A wounded passenger may have a line too.
    expect(new Set(text.slice(0, text.lastIndexOf('\nTurn ')).match(/(?<=^(\d+\. )?)[01]\d(?=\*)/gm)).size).toBe(20);
    await gm.click('Rolls');
    await gm.raw('chase status', { vehicle: nasty(0) });
    await gm.raw('crash', { as: nasty(0), modifier: edition.id === 'sr5' ? -20 : 20 });
    await gm.type('/chase set vehicle:all field:skill value:4');
    for (const line of ['nudge', 'skip', 'next confirm:True', 'undo', 'log', 'end']) await gm.type(`/chase ${line}`);
    expect((await gm.click('End the chase')).text).toContain('Recap');
    expect(table.discord.refusals).toEqual([]);
  });
});

describe('a name that is also markup', () => {
  it.each([
    '@everyone',
    '<@&100000000000000000> <@100000000000000001>',
    '`a` ```b',
    '**bold** _x_ ||y|| ~~z~~',
    '[click](https://example.com)',
    '# Heading',
    '> quote',
    '- item',
    '1. first',
    '-# small',
    ':smile: <t:0>',
    'back\\slash\\',
  ])('shows %s as it was typed, and pings nobody', async (name) => {
    const { gm } = table.channel();
    await gm.type('/chase start');
    const added = await gm.raw('chase add', { name, stance: 'manual' });
    const board = await gm.type('/chase next');
    const acted = await gm.raw('act other', { note: name });
    const seen = (text) => text.replaceAll('\u200b', '');
    expect(seen(added.all)).toContain(`${name} joins`);
    expect(seen(board.text)).toContain(`${name} (pursuing): in front`);
    expect(seen(acted.text)).toContain(`${name}: ${name}`);
    expect(new Set([...added.pings, ...board.pings, ...acted.pings])).toEqual(new Set(['gm']));
  });

  it('refuses a name past the limit, and cleans line breaks out of one', async () => {
    const { gm } = table.channel();
    await gm.type('/chase start');
    expect((await gm.raw('chase add', { name: 'x'.repeat(65) })).text).toContain('1 to 64 characters');
    expect((await gm.raw('chase add', { name: ' Two\nlines\u202e ' })).all).toContain('Two lines joins');
  });
});

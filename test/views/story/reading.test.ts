/** A small sample of `npm run bench -- reading`. */
import { expect, it } from 'vitest';
import { READING_GOALS, readingOf, teamChases } from '../../../bench/team/reading.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';

const message = (parts) => ({ kind: 'message', content: '', embeds: [], attachments: [], components: [], ...parts });

it('counts all text at 40 characters a line, for each action, and Keep among all the taps of players', () => {
  const embed = {
    title: 'Turn 1',
    description: `**${'x'.repeat(40)}**\n\n${'x'.repeat(41)}`,
    fields: [{ name: 'Order', value: 'Kit' }],
    footer: { text: 'SR3' },
  };
  const taps = ['action', 'action', 'keep', 'done', 'answer', 'gm'].map((kind) => ({ kind }));

  const reading = readingOf([{ taps, messages: [message({ content: 'Kit is up.', embeds: [embed] })] }], undefined);

  // Content 1, title 1, description 1 + 1 + 2, field 1, footer 1.
  expect(reading).toMatchObject({ actions: 2, linesPerAction: 8 / 2, keepShare: 1 / 5 });
});

it('has a team of four read at most 20 lines for each action, and tap Keep at most once in ten', async () => {
  const readings = [];
  for (const edition of EDITIONS) {
    const { chases, guild } = await teamChases('reading', 6, { edition });
    readings.push(readingOf(chases, guild));
  }
  // A few chases say little of one edition, so the editions are taken together.
  const actions = readings.reduce((sum, one) => sum + one.actions, 0);
  const mean = (key) => readings.reduce((sum, one) => sum + one[key] * one.actions, 0) / actions;
  expect(actions).toBeGreaterThan(100);
  expect(mean('linesPerAction')).toBeLessThanOrEqual(READING_GOALS.linesPerAction);
  expect(mean('keepShare')).toBeLessThanOrEqual(READING_GOALS.keepShare);
}, 180_000);

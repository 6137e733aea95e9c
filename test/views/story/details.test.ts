import { afterAll, expect, it } from 'vitest';
import { button, buttonRow, customIds } from '../../../src/views/message.ts';
import { detailsButton, joinedResults, withButtons } from '../../../src/views/story/details.ts';
import { duel } from '../../play/stage.ts';
import { openTable } from '../../play/table.ts';

const table = await openTable({ seed: 'details' });
afterAll(() => table.close());

const idsOf = ({ components }) => components.flatMap(customIds);

it('gives merged results one Details button, which opens the rolls of them all and of no other', async () => {
  const { gm, alice } = await duel(table);
  const results = [
    await alice.type('/act brake'),
    await gm.type('/act position as:Van'),
    await alice.type('/act accelerate'),
  ];

  const merged = joinedResults(
    ...results.slice(0, 2).map(({ message }) => ({ components: message.components.slice(-1) })),
  );

  expect(idsOf(merged)).toHaveLength(1);
  const { text } = await alice.press(idsOf(merged)[0]);
  expect(text).toMatch(/Brake: Alice.*Positioning: Van/s);
  expect(text).not.toContain('Accelerate');
});

it('finds room for Details in a message that has all five rows', () => {
  const rows = [5, 5, 2, 5, 5].flatMap((length, row) =>
    buttonRow(Array.from({ length }, (_, at) => button('Act', `${row}.${at}`))),
  );
  const { components } = withButtons({ components: rows }, [detailsButton({ id: '1', epoch: 0 }, '2')]);
  expect(components.map((row) => row.components.length)).toEqual([5, 5, 3, 5, 5]);
});

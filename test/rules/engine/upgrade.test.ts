/** A chase that an earlier release stopped for something that today's rules would not ask. */
import { expect, it } from 'vitest';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { Table } from '../kit.ts';

/** Fox has failed a roll and is offered Karma, and then the step's asks become `changed`. */
function stoppedUnder(changed) {
  const table = new Table(SR3).add('Fox', 'fleeing', { skill: 1, karma: 1 }).add('Hound', 'pursuing').next();
  table.person('Fox').orders.luck = 'always';
  table.now('Fox', 'position', {}, [2]);
  const [{ id }] = table.prompts();
  const { position } = SR3.steps;
  const asks = (chase, step) => changed(position.asks(chase, step));
  table.edition = { ...SR3, steps: { ...SR3.steps, position: { ...position, asks } } };
  return { table, id };
}

it('keeps an offer of luck open, under the same id', () => {
  const { table, id } = stoppedUnder((asks) => asks.map((ask) => ({ ...ask, noLuck: true })));
  expect(table.prompts().map((prompt) => prompt.id)).toEqual([id]);
  expect(table.answer({ choice: 'keep' }).chase.queue).toEqual([]);
});

it('asks the GM to play on where the roll itself is no longer made', () => {
  const { table } = stoppedUnder(() => []);
  expect(table.prompts()).toMatchObject([{ kind: 'choose', who: undefined }]);
  expect(table.answer({ choice: 'keep' }).chase.queue).toEqual([]);
});

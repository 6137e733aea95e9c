import { expect, it } from 'vitest';
import { withIds } from '../../../src/rules/engine/chase/names.ts';
import { lobby } from '../sr3/scenes.ts';

it('stores a refusal with ids for whole names, so that it follows a new name and an erasure', () => {
  const table = lobby().add('Van', 'fleeing').add('Van 2', 'fleeing').add('Bo (x+)', 'pursuing');
  const [van, second, bo] = ['Van', 'Van 2', 'Bo (x+)'].map((name) => table.id(name));

  const stored = withIds(table.chase, "So Bo (x+) lost Van 2, in Van's Vanish.");

  expect(stored).toEqual(['So ', bo, ' lost ', second, ', in ', van, "'s Vanish."]);
});

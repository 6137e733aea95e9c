import { expect, it } from 'vitest';
import { bestMoves } from '../../../src/rules/engine/odds/advice.ts';
import { npcDecision } from '../../../src/rules/engine/odds/decision.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { Table } from '../kit.ts';

it('lets a driver whose every move is hopeless drive on', () => {
  // Fox has used up its Acceleration, and 24 dice follow any Stunt that is safe on 6.
  const table = new Table(SR5, { terrain: 'open' })
    .add('Fox', 'fleeing', { user: 'ann', skill: 3, reaction: 3, accel: 1 })
    .add('Hound', 'pursuing', { range: 'medium', skill: 12, reaction: 12 });
  Object.assign(table.vehicle('Fox').track, { shifted: 1, driven: true });
  const seat = table.seat('Fox');

  expect(npcDecision(table, seat).action).toBe('stunt');
  expect(bestMoves(table, seat, 3).map(({ move }) => move.action)).toEqual(['pass']);
});

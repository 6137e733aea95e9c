/** What boats and aircraft cannot do to those on the road. */
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { npcDecision } from '../../../src/rules/engine/odds/decision.ts';
import { STAGES } from '../crew/scenes.ts';
import { TYPES } from './kit.ts';

describe.each(EDITIONS)('$label', ({ id }) => {
  const stage = STAGES[id];

  it.each(['boat', 'aircraft'])('has no %s lay oil, though it can lay smoke', (craft) => {
    const table = stage({ van: { ...TYPES[id][craft], oil: 1, smoke: 1 } });
    expect(table.refuses('Dee', 'drop', { what: 'oil' })).toMatch(/not on the road/);
    expect(table.preview('Dee', 'drop', { what: 'smoke' }).label).toBe('Lay smoke');
  });

  it('has a button for a car to ram a car, and none to ram a boat or an aircraft', () => {
    const rams = (van) => {
      const table = stage({ van, cop: { body: 20 } });
      if (id === 'sr3') table.set('Cop', { speed: 160 });
      if (id !== 'sr5') table.set('Cop', { distance: 0 });
      return table.buttons('Cop').some(({ move }) => move.action === 'ram');
    };
    expect([{}, TYPES[id].boat, TYPES[id].aircraft].map(rams)).toEqual([true, false, false]);
  });
});

it('has a heavy SR5 pursuer ram a car, and not a boat', () => {
  const rams = (van) => {
    const table = STAGES.sr5({ van, cop: { body: 20 } });
    table.person('Cop').stance = 'kill';
    return npcDecision(table, table.seat('Cop')).action === 'ram';
  };
  expect([{}, TYPES.sr5.boat].map(rams)).toEqual([true, false]);
});

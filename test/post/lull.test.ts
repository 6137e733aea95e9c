import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { waitsOf } from '../../src/rules/engine/play/waits.ts';
import { hasArrived, lobby, nextTurn, reserve, settle } from '../opposition/kit.ts';

describe.each(EDITIONS)('patience in $label, once the last pursuer is wrecked', (edition) => {
  const lull = (cue) => nextTurn(reserve(lobby(edition), cue)).set('Hound', { status: 'wrecked' });

  it('starts the turn in which a reserve is due', () => {
    const table = lull(2);
    settle(table.send({ kind: 'timeout', tickets: waitsOf(table).map(({ ticket }) => ticket) }));
    expect([table.chase.turn, hasArrived(table)]).toEqual([2, true]);
  });

  it('does not run while the reserve waits for the GM', () => {
    expect(waitsOf(lull(undefined))).toEqual([]);
  });
});

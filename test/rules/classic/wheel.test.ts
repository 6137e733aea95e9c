import { describe, expect, it } from 'vitest';
import { seatById } from '../../../src/rules/engine/chase/roster.ts';
import { bestMoves } from '../../../src/rules/engine/odds/advice.ts';
import { npcDecision } from '../../../src/rules/engine/odds/decision.ts';
import { unattended } from '../../../src/rules/engine/odds/forecast.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { lobby, nextTurn } from '../../opposition/kit.ts';

describe.each([SR3, SR2])('a driver who goes down in $label, with a player aboard', (edition) => {
  function downed() {
    const passengers = [{ name: 'Bob', user: 'bob', values: { weapon: 'heavy pistol' } }];
    const table = nextTurn(lobby(edition, { van: { passengers, speed: 40 }, hound: { distance: 5, speed: 40 } }));
    return nextTurn(table.set('Van', { stun: 10 }));
  }

  it('leaves them one whole turn to take the wheel, and then the vehicle stops', () => {
    const table = downed();
    expect(table.vehicle('Van').status).toBe('in');
    expect(nextTurn(table).vehicle('Van').status).toBe('stopped');
  });

  it('drives on once they have taken it', () => {
    const table = downed();
    table.person('Bob').initiative = 40;
    expect(nextTurn(table.act('Bob', 'wheel')).vehicle('Van').status).toBe('in');
  });

  it('makes that their first button, and what the forecast has them do', () => {
    const table = downed();
    const copy = unattended(table);
    expect(bestMoves(table, table.seat('Bob'), 3)[0].move.action).toBe('wheel');
    expect(npcDecision(copy, seatById(copy.chase, table.id('Bob'))).action).toBe('wheel');
  });
});

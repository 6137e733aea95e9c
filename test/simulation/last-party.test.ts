import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { withPartyOf } from '../../src/rules/engine/odds/last-party.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { nextTurn } from '../opposition/kit.ts';
import { Table } from '../rules/kit.ts';

describe.each(EDITIONS)('the last party in $label', (edition) => {
  const KIT = { smoke: 2, grenades: 2, spiritForce: 5, services: 3, hazards: 'bold' };

  /** A player's Van has begun a chase with that kit. */
  function begun() {
    const table = new Table(edition).add('Van', 'fleeing', { stock: 'Ford Americar', ...KIT }).add('Hound', 'pursuing');
    table.person('Van').user = 'alice';
    return nextTurn(table);
  }

  function kitAfter({ chase }) {
    const next = new Table(edition);
    next.chase = withPartyOf(chase, next).chase;
    return Object.fromEntries(Object.keys(KIT).map((key) => [key, next.field('Van', key)]));
  }

  it('has its spirit, its supplies and its standing orders', () => {
    expect(kitAfter(begun())).toEqual(KIT);
  });

  it('has them as it began, whatever it has used up since', () => {
    const table = begun();
    Object.assign(table.person('Van').track, { services: 0, spiritForce: 2, grenadesThrown: 1 });
    table.vehicle('Van').track.dropped = { smoke: 1 };
    expect([table.field('Van', 'smoke'), table.field('Van', 'grenades')]).toEqual([1, 1]);
    expect(kitAfter(table)).toEqual(KIT);
  });
});

it('leaves an order that was never given to the rules of the new lobby', () => {
  const table = new Table(SR3).add('Van', 'fleeing', { user: 'alice' }).add('Hound', 'pursuing');
  const next = new Table(SR3);
  next.chase.rules = { ...next.chase.rules, 'occupant-level': 'belt' };
  next.chase = withPartyOf(nextTurn(table).chase, next).chase;
  expect([table.field('Van', 'belts'), next.field('Van', 'belts')]).toEqual([false, true]);
});

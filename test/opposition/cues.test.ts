import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { playOut, requireUndecided, unattended } from '../../src/rules/engine/odds/forecast.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { hasArrived, lineUpShot, lobby, nextTurn, reserve, settle } from './kit.ts';

const turns = (amount) => ({ finish: { unit: 'turns', amount } });

describe.each(EDITIONS)('a cue in $label', (edition) => {
  it('brings a reserve in as its turn opens, to roll initiative once with the rest', () => {
    const table = nextTurn(reserve(lobby(edition), 2));
    expect(hasArrived(table)).toBe(false);
    const events = [...table.next().events];
    while (table.chase.queue.length > 0) events.push(...table.send({ kind: 'skip' }).events);
    const rolls = events.filter(
      ({ title, who }) => title?.label === 'Initiative' && who.vehicle === table.id('Backup'),
    );
    expect([table.chase.turn, rolls.length, table.chase.reserve]).toEqual([2, 1, []]);
  });

  it('brings one in at the first shot, whether it hits or not', () => {
    const table = lineUpShot(nextTurn(reserve(lobby(edition), 'first shot')), 'Van');
    expect(hasArrived(table)).toBe(false);
    expect(hasArrived(settle(table.now('Van', 'shoot', { target: 'Hound' })))).toBe(true);
  });

  it('brings one in when the last unit of its side is down, before the chase is called', () => {
    const table = nextTurn(reserve(lobby(edition), 'unit down')).set('Hound', { status: 'wrecked' });
    expect([hasArrived(table), table.chase.outcome, table.facts('verdict')]).toEqual([true, undefined, []]);
  });

  it('counts neither a unit of the other side nor one that was down already', () => {
    const table = nextTurn(lobby(edition).add('Stray', 'pursuing').add('Decoy', 'fleeing'));
    reserve(table.set('Stray', { status: 'wrecked' }), 'unit down').set('Decoy', { status: 'wrecked' });
    expect(hasArrived(table)).toBe(false);
    expect(hasArrived(table.set('Hound', { status: 'stopped' }))).toBe(true);
  });

  it('counts the next unit down after an earlier wreck has been removed', () => {
    const table = nextTurn(lobby(edition).add('Stray', 'pursuing'));
    reserve(table.set('Stray', { status: 'wrecked' }), 'unit down').send({ kind: 'remove', target: table.id('Stray') });
    expect(hasArrived(table.set('Hound', { status: 'wrecked' }))).toBe(true);
  });

  it.each([
    ['Hound', 'wrecked'],
    ['Van', 'escaped'],
  ])('keeps the chase from being called while it is due, when %s is %s', (name, status) => {
    const table = nextTurn(reserve(lobby(edition), 3)).set(name, { status });
    expect(table.chase.outcome.kind).toBe('lull');
    expect([hasArrived(nextTurn(table)), table.chase.turn]).toEqual([false, 2]);
    nextTurn(table);
    expect([hasArrived(table), table.vehicle('Van').status, table.chase.outcome]).toEqual([true, 'in', undefined]);
  });

  it.each(['first shot', 7])('does not hold up the end when %s will not come', (cue) => {
    const table = nextTurn(reserve(lobby(edition, turns(6)), cue)).set('Hound', { status: 'wrecked' });
    expect(table.chase.outcome.kind).toBe('escaped');
  });

  it('is refused for a turn that has begun', () => {
    const table = nextTurn(reserve(lobby(edition), undefined));
    const input = { kind: 'set-reserve', name: 'Backup', key: 'cue', value: 1 };
    expect(table.refusal(input)).toContain('Turn 1 has begun already');
  });

  it('tells the GM of a reserve that has no room, and brings it in once it has', () => {
    const table = reserve(lobby(edition), 1);
    while (table.chase.vehicles.length < LIMITS.vehicles) table.add('Filler', 'pursuing');
    const { audience } = table.next().events.find(({ fact }) => fact?.kind === 'reserve-crowded');
    expect([audience, hasArrived(table)]).toEqual([[], false]);
    expect(table.told()).toContain('the chase is full: Backup');
    expect(hasArrived(settle(table).send({ kind: 'remove', target: table.id('Filler') }))).toBe(true);
  });

  it('counts in the forecast, which leaves out a reserve with none', () => {
    const table = reserve(reserve(lobby(edition, turns(4)), 3), undefined, {}, 'Spare');
    nextTurn(table).set('Hound', { status: 'wrecked' });
    expect(requireUndecided(table.chase)).toBeUndefined();
    const end = playOut(unattended(table), seededDice('cue'));
    expect([hasArrived(end), hasArrived(end, 'Spare')]).toEqual([true, false]);
    expect(end.chase.outcome.kind).not.toBe('lull');
  });

  it('lets an ambusher put the other side to a Surprise Test', () => {
    const table = reserve(lobby(edition), 1, { ambush: 'ambusher' });
    const events = [...table.next().events];
    while (table.chase.queue.length > 0) events.push(...table.send({ kind: 'skip' }).events);
    const tested = events.filter(({ title }) => title?.label === 'Surprise Test').map(({ who }) => who.vehicle);
    expect(tested).toEqual([table.id('Van'), table.id('Backup')]);
  });
});

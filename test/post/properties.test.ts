import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { isKeptAlive } from '../../src/rules/engine/chase/roster.ts';
import { unattended } from '../../src/rules/engine/odds/forecast.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { peopleUp } from '../../src/rules/engine/play/initiative.ts';
import { waitsOf } from '../../src/rules/engine/play/waits.ts';
import { newGame, randomPlay } from '../rules/engine/random-play.ts';
import { GM } from '../rules/kit.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);

describe.each(EDITIONS)('random play in free order: $label', (edition) => {
  const steps = Array.from({ length: RUNS }, (_, seed) => {
    const { chase } = newGame(edition, 'chase', seed);
    return [...randomPlay({ edition, chase: { ...chase, order: 'free' } }, seed, 80)];
  }).flat();
  const factsIn = (events, kind) => events.flatMap(({ fact }) => (fact?.kind === kind ? fact : []));
  const gone = ({ before, game }) =>
    (before.chase.held ?? []).filter(({ id }) => !game.chase.held?.some((one) => one.id === id));

  it('plays each held note once, or tells its sender, and plays no other', () => {
    let played = 0;
    for (const step of steps.filter(({ input }) => input.kind !== 'hold' && input.kind !== 'withdraw')) {
      const told = factsIn(step.events, 'remark').flatMap(({ text }) => (text.startsWith('note ') ? text : []));
      const lapsed = factsIn(step.events, 'held-lapsed').filter(({ action }) => action.label === 'Something else');
      const sent = gone(step).flatMap(({ move }) => move.options?.note ?? []);
      expect(told.toSorted()).toEqual(sent.filter((note) => told.includes(note)).toSorted());
      expect(told.length + lapsed.length).toBe(sent.length);
      played += told.length;
    }
    expect(played).toBeGreaterThan(0);
  });

  it('holds nothing for someone who is up, and nothing from a turn that is over', () => {
    for (const { game } of steps) {
      const { held = [], turn } = game.chase;
      const up = peopleUp(game).map(({ id }) => id);
      expect(held.filter((one) => up.includes(one.person) || one.turn < turn)).toEqual([]);
    }
  });

  it('throws no dice and changes nothing else by holding a move, and leaves it out of a forecast', () => {
    const holds = steps.filter(({ input }) => input.kind === 'hold');
    expect(holds.length).toBeGreaterThan(0);
    for (const { before, game, events } of holds) {
      const rest = ({ chase: { held: _, lastId: __, lent: ___, ...chase } }) => JSON.parse(JSON.stringify(chase));
      expect(rest(game)).toEqual(rest(before));
      expect(events.filter(({ kind, audience }) => kind === 'roll' || !audience)).toEqual([]);
      expect(unattended(game).chase.held).toBeUndefined();
    }
  });

  it('can always take the defaults of all that is awaited, and none of them kills', () => {
    const doomed = ({ people }) => people.filter((one) => one.user && !isKeptAlive(one)).length;
    for (const { game } of steps.filter((_, index) => index % 4 === 0)) {
      const tickets = waitsOf(game).map(({ ticket }) => ticket);
      if (tickets.length === 0) continue;
      const after = apply(game, GM, { kind: 'timeout', tickets }, seededDice('late'));
      expect(after.reason).toBeUndefined();
      expect(waitsOf({ edition, chase: after.chase }).filter(({ ticket }) => tickets.includes(ticket))).toEqual([]);
      expect(doomed(after.chase)).toBeLessThanOrEqual(doomed(game.chase));
    }
  });
});

import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { eraseFromChase, withoutUser } from '../../../src/rules/engine/chase/erasure.ts';
import { makeSnapshot, parseEvents, parseSnapshot } from '../../../src/state/snapshot.ts';
import { GM_ID, newGame, randomPlay } from '../engine/random-play.ts';
import { ROAD_MARK } from './random-road.ts';

const SEEDS = Number(process.env.PROPERTY_RUNS ?? 12);
const CASES = EDITIONS.flatMap((edition) => edition.modes.map((mode) => ({ edition, mode, label: edition.label })));

describe.each(CASES)('random play on a road: $label $mode', ({ edition, mode }) => {
  const inputs = Array.from({ length: SEEDS }, (_, seed) => [
    ...randomPlay(newGame(edition, mode, seed), seed, 60),
  ]).flat();
  const facts = inputs.flatMap(({ events }) => events.flatMap((event) => event.outcome ?? event.fact ?? []));

  it('picks ways at forks, and takes hazards safely and boldly', () => {
    expect(facts.some(({ kind, chooser }) => kind === 'leg-entered' && chooser)).toBe(true);
    const ways = facts.flatMap(({ kind, how }) => (kind === 'hazard-passed' ? how : []));
    expect(ways).toEqual(expect.arrayContaining(['safe', 'bold', 'failed']));
  });

  it('leaves no hazard half met, and none behind', () => {
    for (const { chase } of inputs.map(({ game }) => game).filter((game) => game.chase.queue.length === 0)) {
      for (const { turn, passes } of chase.road?.ahead ?? [])
        expect([turn, passes]).toEqual([chase.turn + 1, undefined]);
    }
  });

  it("takes the names of a GM's legs and hazards out with the GM, and leaves the rest readable", () => {
    const named = inputs.filter(({ game, events }) => JSON.stringify([game.chase, events]).includes(ROAD_MARK));
    expect(named.length).toBeGreaterThan(0);
    for (const { game, events } of named) {
      const erased = { edition, chase: structuredClone(game.chase) };
      eraseFromChase(erased, GM_ID);
      const kept = [
        parseSnapshot(makeSnapshot(erased.chase)).chase,
        parseEvents(JSON.stringify(withoutUser(events, GM_ID))),
      ];
      expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${ROAD_MARK}|${GM_ID}`));
    }
  });
});

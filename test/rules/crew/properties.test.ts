import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { apply } from '../../../src/rules/engine/play/apply.ts';
import { peopleUp } from '../../../src/rules/engine/play/initiative.ts';
import { NO_BETTER_MOVE } from '../../../src/rules/engine/play/turn.ts';
import { refused } from '../../../src/rules/refusal.ts';
import { makeSnapshot, parseEvents, parseSnapshot } from '../../../src/state/snapshot.ts';
import { word } from '../../../src/views/wording/index.ts';
import { Names } from '../../../src/views/wording/names.ts';
import { GM_ID, NAME_MARK, newGame, randomPlay } from '../engine/random-play.ts';
import { GM } from '../kit.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const ACTOR = { ...GM, user: GM_ID };
const SUPPLIES = { smoke: 2, oil: 2, strips: 2 };

/** Two damaged cars with all that can be dropped, each with a samurai and a wounded decker, and a drone. */
function equipped(edition, seed) {
  const { archetypes, templates, stock } = edition.data;
  const archetype = (wanted) => archetypes[Object.keys(archetypes).find((name) => name.toLowerCase() === wanted)];
  const near = edition.id === 'sr5' ? { range: 'short' } : { distance: 10 };
  const car = (side, stance, values) => ({
    name: `${NAME_MARK} ${side}`,
    side,
    driver: {},
    values: { ...stock['Ford Americar'], ...SUPPLIES, skill: 6, damage: 3, stance, ...values },
    passengers: [
      { name: `${NAME_MARK} samurai`, values: { ...archetype('street samurai'), stance } },
      { name: `${NAME_MARK} decker`, values: { ...archetype('decker'), physical: 3, stance } },
    ],
  });
  const drone = { ...stock[templates.drone.vehicle], ...templates.drone.values, ...near, stance: 'kill' };
  const entries = [
    car('fleeing', 'manual'),
    car('pursuing', seed % 2 ? 'manual' : 'stop', near),
    { name: `${NAME_MARK} drone`, side: 'pursuing', driver: {}, values: drone },
  ];
  const game = newGame(edition, 'chase', seed);
  game.chase.rules = rulesFor(edition);
  return { edition, chase: apply(game, ACTOR, { kind: 'enter', entries }, seededDice('seats')).chase };
}

/** Random play, in which whoever is up improvises now and then. */
function* play(edition, seed) {
  let game = equipped(edition, seed);
  for (let round = 0; round < 4; round++) {
    for (const played of randomPlay(game, `${seed} ${round}`, 15)) {
      game = played.game;
      yield played;
    }
    const move = { action: 'improvise', options: { note: 'an idea', dice: 5 } };
    const [person] = peopleUp(game);
    const applied = person && apply(game, ACTOR, { kind: 'act', seat: person.id, move }, seededDice(`${seed}`));
    if (!applied || refused(applied)) continue;
    game = { edition, chase: applied.chase };
    yield { game, events: applied.events };
  }
}

const COMMON = ['crew-spotted', 'crew-dropped', 'crew-first-aid', 'crew-repair', 'crew-grenade', 'crew-improvised'];
const ELECTRONICS = ['crew-host', 'crew-signal'];
const OWN = { sr5: ['matrix-marks', 'matrix-damage', 'matrix-noise'], sr3: ELECTRONICS, sr2: ELECTRONICS };

describe.each(EDITIONS)('random play by equipped crews in $label', (edition) => {
  it('survives a save and a load, names nobody in its events, and keeps its counts within bounds', () => {
    const kinds = new Set();
    for (let seed = 0; seed < RUNS; seed++) {
      for (const { game, events } of play(edition, seed)) {
        const { chase } = game;
        const stored = JSON.stringify(events);
        expect(parseSnapshot(makeSnapshot(chase)).chase).toEqual(chase);
        expect(parseEvents(stored)).toEqual(JSON.parse(stored));
        expect(stored).not.toContain(NAME_MARK);
        expect(stored).not.toContain(NO_BETTER_MOVE);
        expect(JSON.stringify(chase.queue)).not.toContain('an idea');
        for (const fact of events.flatMap((event) => event.outcome ?? event.fact ?? [])) {
          kinds.add(fact.kind);
          expect(word(fact, Names.of(chase))).not.toMatch(/undefined|NaN/);
        }
        for (const { stats, track } of chase.vehicles) {
          for (const [what, used] of Object.entries(track.dropped ?? {})) expect(used).toBeLessThanOrEqual(stats[what]);
        }
        for (const { stats, track } of chase.people) {
          expect(track.grenadesThrown ?? 0).toBeLessThanOrEqual(stats.grenades ?? 0);
          expect(Math.max(0, ...Object.values(track.marks ?? {}))).toBeLessThanOrEqual(3);
        }
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining([...COMMON, ...OWN[edition.id]]));
  });
});

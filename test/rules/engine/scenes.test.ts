import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { setChaseField } from '../../../src/rules/engine/chase/fields.ts';
import { castOf, defaultStance, templateEntry } from '../../../src/rules/engine/edition/scenes.ts';
import { applyInPlace } from '../../../src/rules/engine/play/apply.ts';
import { GM, Table } from '../kit.ts';

const RUNS = 1000;
const MOST_TURNS = 12;

/** The scene's cast against the edition's rigger template, in the players' place. */
function lobby(edition, scene) {
  const table = new Table(edition);
  for (const [key, value] of Object.entries(scene.values)) setChaseField(table, key, value);
  const { mode } = table.chase;
  const players = templateEntry(edition, edition.data.templates.rigger, scene.players, {
    stance: defaultStance(mode, scene.players),
  });
  return table.send({ kind: 'enter', entries: [...castOf(edition, scene, mode), { ...players, name: 'Players' }] })
    .chase;
}

function playersWin({ outcome, vehicles }, scene) {
  if (outcome.kind === 'won') return vehicles.find(({ id }) => id === outcome.vehicles[0]).name === 'Players';
  return outcome.kind === (scene.players === 'fleeing' ? 'escaped' : 'caught');
}

describe.each(EDITIONS)('the ready-made NPCs of $label', (edition) => {
  it('cover the usual opposition', () => {
    expect(Object.keys(edition.data.templates)).toEqual(
      expect.arrayContaining(['ganger', 'patrol cop', 'corporate security', 'rigger', 'drone']),
    );
    expect(Object.keys(edition.data.scenes)).toEqual(
      expect.arrayContaining(['patrol', 'go-gang', expect.not.stringMatching(/^(patrol|go-gang)$/)]),
    );
  });

  it.each(Object.entries(edition.data.scenes))(
    'make %s a contest that ends',
    (key, scene) => {
      const start = JSON.stringify(lobby(edition, scene));
      let [ended, won, lost] = [0, 0, 0];
      for (let seed = 0; seed < RUNS; seed++) {
        const run = {
          edition,
          chase: JSON.parse(start),
          dice: seededDice(`${key} ${seed}`),
          events: [],
          unattended: true,
        };
        // A turn can be decided as it closes, which takes one more Next turn.
        while (!run.chase.outcome && run.chase.turn <= MOST_TURNS)
          expect(applyInPlace(run, GM, { kind: 'next' })).toBeUndefined();
        if (!run.chase.outcome || run.chase.outcome.turn > MOST_TURNS) continue;
        ended++;
        if (playersWin(run.chase, scene)) won++;
        else if (run.chase.outcome.kind !== 'draw') lost++;
      }
      if (process.env.SHOW_FIGURES) console.log(`${edition.label} ${key}: ended ${ended}, won ${won}, lost ${lost}`);
      expect(ended).toBeGreaterThanOrEqual(0.9 * RUNS);
      expect(Math.max(won, lost)).toBeLessThanOrEqual(0.85 * RUNS);
    },
    180_000,
  );
});

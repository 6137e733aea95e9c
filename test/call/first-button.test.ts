import { describe, expect, it } from 'vitest';
import { MOST_POINTS_APART, seated, tapThrough, winShares } from '../../bench/buttons/first-button.ts';
import { lobbyOf, PARTIES } from '../../bench/opposition/contests.ts';
import { chaseView } from '../../src/commands/core/context.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { whosUp } from '../../src/views/chase/whos-up.ts';
import { makeMove } from '../../src/views/controls.ts';

/** Both ways of playing get the same dice, so few runs will do. `npm run bench -- first-button` plays every scene. */
const RUNS = 60;

describe.each(EDITIONS)('always tapping the first button in $label', (edition) => {
  const { patrol } = edition.data.scenes;

  it('wins the patrol about as often as the NPC policy', () => {
    const { tapped, npc } = winShares(edition, patrol, PARTIES.team, RUNS);
    expect(npc).toBeGreaterThan(0.2);
    expect(tapped).toBeGreaterThanOrEqual(npc - MOST_POINTS_APART / 100);
  }, 240_000);

  it('is what is measured, and no ping has only More and Done', () => {
    let pings = 0;
    for (const [key, scene] of Object.entries(edition.data.scenes)) {
      tapThrough(seated(lobbyOf(edition, scene, PARTIES.team), true), seededDice(key), (game, tap) => {
        if (tap.kind !== 'act') return;
        const view = chaseView({ ...game, id: 'chase', epoch: 0 }, { gm: false, hideNpcs: false });
        const [first] = whosUp(view).components[0].components;
        expect(first.label, key).not.toBe('More');
        if (first.label !== 'Improvise') expect(first.custom_id.split(':').at(-1), key).toBe(makeMove(tap.move));
        pings++;
      });
    }
    expect(pings).toBeGreaterThan(30);
  }, 240_000);
});

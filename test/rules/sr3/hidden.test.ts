/** What the table may know of a hider. Two chases that differ only in its speed and place must look the same. */

import { describe, expect, it } from 'vitest';
import { project } from '../../../src/rules/engine/chase/events.ts';
import { times } from '../kit.ts';
import { begin, duel, lobby, rowOf } from './scenes.ts';

const GM_VIEW = { gm: true, hideNpcs: false };
const viewOf = (user) => ({ user, gm: false, hideNpcs: false });

/** Ann and Bo have lost the Fox, whose Maneuver Score is 10 however its Speed and Driver Points divide it. */
function search({ speed, distance }) {
  const armed = { speed: 100, ecm: 2, weapon: 'sniper rifle' };
  const table = lobby({ finish: { unit: 'meters', amount: 90_000 } })
    .add('Fox', 'fleeing', { speed, stallSpeed: 30, user: 'fay' })
    .add('Ann', 'pursuing', { ...armed, distance, user: 'ann' })
    .add('Bo', 'pursuing', { ...armed, distance: distance + 40, user: 'bo' });
  const points = Math.floor(speed / 10);
  Object.assign(begin(table).vehicle('Fox').track.score, { speed: points, driver: 10 - points });
  return table.set('Fox', { escapeBonus: 2 });
}

const NEAR = { speed: 10, distance: 5 };
const FAR = { speed: 150, distance: 9000 };

function expectAlike(look) {
  expect(look(search(NEAR))).toEqual(look(search(FAR)));
}

describe('a hider', () => {
  it.each([undefined, 'ann'])('is on the board of %s with its score, and no speed or gap', (user) => {
    expectAlike((table) => table.board(viewOf(user)));
    expect(rowOf(search(FAR), 'Fox', viewOf(user))).toMatchObject({
      score: { total: 10 },
      behind: undefined,
      speed: undefined,
    });
  });

  it('is known to the GM and to its own player', () => {
    for (const viewer of [GM_VIEW, viewOf('fay')]) {
      expect(search(FAR).lines('Fox', viewer)[0]).toBe('150 m/turn · in front');
      expect(rowOf(search(FAR), 'Ann', viewer).behind).toBe(9000);
    }
  });

  it('does not show by holding its pursuers back', () => {
    expectAlike((table) =>
      begin(table)
        .board()
        .rows.map(({ behind, lines }) => [behind, lines[0]]),
    );
  });

  it("does not show in a searcher's buttons, choices or refusals", () => {
    expectAlike((table) => table.buttons('Ann').map(({ label, chance }) => [label, chance]));
    expectAlike((table) => table.preview('Ann', 'relocate', { passive: false }).chance);
    expectAlike(({ edition, chase, seat }) =>
      ['accelerate', 'brake'].map((name) => edition.actions[name].choice(chase, seat('Ann'))),
    );
    for (const [action, options] of [
      ['ram'],
      ['shoot'],
      ['sensor'],
      ['sensor', { jam: true }],
      ['sensor', { passive: true }],
    ]) {
      expectAlike((table) => table.refuses('Ann', action, { target: 'Fox', ...options }));
    }
    expectAlike((table) => table.refuses('Ann', 'sensor', { jam: true }));
  });

  it('does not show in the ground that anyone gains', () => {
    expectAlike((table) => project(table.effect(['Fox', 'Ann'], { kind: 'ground', steps: 1 }).events, viewOf('ann')));
  });

  it('does not show through a pursuer that has found it', () => {
    const found = (table) => table.now('Bo', 'relocate', {}, [9]);
    expect(project(found(search(NEAR)).events, viewOf('ann'))).toHaveLength(1);
    expectAlike((table) => found(table).board(viewOf('ann')));
    const table = found(search(NEAR)).now('Bo', 'shoot', {}, times(3, 2));
    expect([project(table.events, viewOf('ann')).length, project(table.events, viewOf('bo')).length]).toEqual([0, 1]);
    expect(rowOf(table, 'Bo', viewOf('bo')).behind).toBe(45);
  });

  it('is not followed by its escort while that is in sight', () => {
    const table = search(FAR).add('Eye', 'fleeing', { pilot: 2, owner: 'Fox', speed: 50, stance: 'manual' });
    table.person('Eye').stance = 'flee';
    expect(table.edition.npc.policy(table.chase, table.seat('Eye')).action).toBe('position');
  });

  it('plays in the open, on the board and in its rolls, when it is a player and only NPCs have lost it', () => {
    const table = duel({ user: 'fay' }).set('Fox', { escapeBonus: 2 });
    expect(table.lines('Fox')[0]).toBe('100 m/turn · in front');
    expect(table.now('Fox', 'position').rolls()[0].audience).toBeUndefined();
  });
});

it.each(['in', 'escaped', 'crashed'])(
  "measures the GM's gaps from a quarry that is %s, and never from its escort",
  (status) => {
    const table = duel()
      .add('Eye', 'fleeing', { pilot: 2, owner: 'Fox', distance: -30, stance: 'manual' })
      .set('Fox', { status });
    expect(['Fox', 'Hound', 'Eye'].map((name) => rowOf(table, name, GM_VIEW).behind)).toEqual([0, 100, -30]);
  },
);

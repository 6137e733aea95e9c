import { expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { findSeat } from '../../../src/rules/engine/chase/roster.ts';
import { makeSnapshot, parseSnapshot } from '../../../src/state/snapshot.ts';
import { newGame, randomPlay } from '../engine/random-play.ts';

const WANTED = 20;

function* momentsWithKeptEffects(edition) {
  for (let seed = 0; seed < 60; seed++) {
    for (const { game } of randomPlay(newGame(edition, 'chase', seed), seed, 60)) {
      if (game.chase.effects.some(({ keeping }) => keeping)) yield game;
    }
  }
}

it.each(EDITIONS)(
  'keeps magic up in random $label chases only while its keeper stands, and stores it whole',
  (edition) => {
    let seen = 0;
    for (const { chase } of momentsWithKeptEffects(edition)) {
      expect(parseSnapshot(makeSnapshot(chase)).chase.effects).toEqual(chase.effects);
      for (const { keeping } of chase.queue.length === 0 ? chase.effects : []) {
        if (keeping) expect(edition.crew.isDown(findSeat(chase, keeping.keeper))).toBe(false);
      }
      if (++seen === WANTED) break;
    }
    expect(seen).toBe(WANTED);
  },
);

import { describe, expect, it } from 'vitest';
import { chaseView } from '../../src/commands/core/context.ts';
import { project } from '../../src/rules/engine/chase/events.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { boardMessage } from '../../src/views/chase/board.ts';
import { nextTurn } from '../opposition/kit.ts';
import { Table } from '../rules/kit.ts';

const [CHANNEL, GM] = [{ gm: false }, { gm: true, user: 'gm' }];

/** An NPC hides from a player, and is under an effect through this turn. */
function hidden() {
  const table = new Table(SR3)
    .add('Ghost', 'fleeing', { speed: 60 })
    .add('Cop', 'pursuing', { speed: 60, user: 'ann' });
  nextTurn(table).effect('Ghost', { kind: 'contact', breaks: 'sight' });
  return table.effect('Ghost', { kind: 'hinder', by: 2, on: 'driving', lasts: 1 });
}

describe('an effect on a hidden vehicle', () => {
  it('is on the board only for those who can locate it', () => {
    const table = hidden();
    const shows = (viewer) =>
      boardMessage(chaseView({ ...table, id: '1', epoch: 0 }, viewer)).embeds[0].description.includes('Effect');
    expect([shows(CHANNEL), shows(GM)]).toEqual([false, true]);
  });

  it('shows its damage and wounds only to those who can locate it', () => {
    const table = hidden().set('Ghost', { damage: 1, stun: 3 });
    const shows = (viewer) => {
      const text = JSON.stringify(boardMessage(chaseView({ ...table, id: '1', epoch: 0 }, viewer)));
      return [/damage 1/i.test(text), /Stun 3/.test(text)];
    };
    expect([shows(CHANNEL), shows(GM)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('runs out unseen by its seekers', () => {
    const { events } = hidden().next();
    const hears = (viewer) => project(events, viewer).some(({ fact }) => fact?.kind === 'effect-ended');
    expect([hears(CHANNEL), hears(GM)]).toEqual([false, true]);
  });
});

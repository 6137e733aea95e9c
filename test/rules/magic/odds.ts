/** Holds the percentage of a crew row against play. */

import { expect } from 'vitest';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { seatById } from '../../../src/rules/engine/chase/roster.ts';
import { startAction } from '../../../src/rules/engine/play/actions.ts';
import { expectAsPrinted, playOnce } from '../printed-odds.ts';

const PLAYS = 400;

/** `cameTrue` is given the facts that were told, and the chase as the action left it. */
export function expectTrueOdds(table, name, action, options, cameTrue) {
  const { chance } = table.preview(name, action, options);
  const { seat, move } = table.move(name, action, options);
  const press = (run) => {
    const sitter = seatById(run.chase, seat);
    return startAction(run, sitter, { move, up: [sitter.person] });
  };
  const dice = seededDice('crew odds');
  let happened = 0;
  for (let play = 0; play < PLAYS; play++) {
    const { events, chase } = playOnce(table, press, dice);
    const facts = events.flatMap((event) => event.outcome ?? event.fact ?? []);
    if (cameTrue(facts, chase)) happened++;
  }
  expect(chance, 'a percentage is printed').toBeGreaterThan(0);
  expectAsPrinted(chance, happened, JSON.stringify(options), PLAYS);
}

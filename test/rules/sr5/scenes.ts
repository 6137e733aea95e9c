/** Scenes for the SR5 tests. */
import { firstRolls } from '../../../src/rules/engine/odds/preview.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { figures, Table } from '../kit.ts';

/** Handling 4, Speed 3, Acceleration 2, Body 11 and Armor 6. Its driver drives with 8 dice and defends with 7. */
export const AMERICAR = { stock: 'Ford Americar', skill: 4, reaction: 4 };
export const MIRAGE = { ...AMERICAR, stock: 'Suzuki Mirage' };
export const SHIN_HYUNG = { ...AMERICAR, stock: 'Hyundai Shin-Hyung' };
export const at = (range, values = AMERICAR) => ({ ...values, range });

/**
 * A chase in its first turn. Seats are given by name, and each has three passes.
 * Names that start with Q flee unless a side is given.
 */
export function stage(seats, { chase = {}, ...options } = {}) {
  const table = new Table(SR5, options);
  for (const [key, value] of Object.entries(chase)) table.send({ kind: 'set-chase', key, value });
  for (const [name, { side, ...values }] of Object.entries(seats)) {
    table.add(name, side ?? (name.startsWith('Q') ? 'fleeing' : 'pursuing'), values);
  }
  table.next();
  for (const [index, person] of table.chase.people.entries()) person.initiative = 30 - index;
  return table;
}

export const tactical = (seats) => stage(seats, { chase: { mode: 'tactical' } });

/** The figures of the roll that an action would be made against. */
export function opposing(table, name, action, options) {
  const { plan } = table.preview(name, action, options);
  return figures(firstRolls(table, table.seat(name), plan).rival.check);
}

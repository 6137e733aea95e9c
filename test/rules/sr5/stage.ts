/** Sets up SR5 scenes for the tests. */
import { poolSize, total } from '../../../src/rules/dice/check.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { Table, times } from '../kit.ts';

/** A throw of `dice` dice with this many hits and no ones. */
export const hits = (amount, dice) => [...times(amount, 5), ...times(dice - amount, 3)];

export const figures = (check) => ({
  dice: poolSize(check),
  limit: check.limit && total(check.limit),
  threshold: check.threshold && total(check.threshold),
});

export const AMERICAR = { stock: 'Ford Americar', skill: 4, reaction: 4 };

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
  return Object.assign(table, {
    /** Acts out of turn. Everyone else gives up the passes before this one. */
    play(name, action, options, totals) {
      const { acted } = table.person(name);
      for (const person of table.chase.people) person.acted = Math.max(person.acted, acted);
      table.chase.order = 'free';
      table.act(name, action, options, totals);
      table.chase.order = 'initiative';
      return table;
    },
    range: (name) => SR5.fields.range.get(table.seat(name), table.chase),
    seen: (name, action, options) => figures(table.preview(name, action, options).check),
    thrown: () => table.rolls().map(({ roll }) => figures(roll.check)),
  });
}

/** Helpers for the tests of the road, in any edition. */

import { SR2 } from '../../../src/rules/sr2/index.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { scripted, Table, times } from '../kit.ts';

export { SR2, SR3, SR5 };

/** What each edition calls each kind of vehicle. */
export const TYPES = {
  sr3: {
    bike: { type: 'motorcycle' },
    truck: { type: 'heavy-truck' },
    boat: { type: 'motorboat' },
    aircraft: { type: 'helicopter' },
  },
  sr2: {
    bike: { type: 'bike' },
    truck: { size: 'large' },
    boat: { type: 'motorboat' },
    aircraft: { type: 'rotorcraft' },
  },
  sr5: { bike: { type: 'bike' }, truck: { type: 'truck' }, boat: { type: 'boat' }, aircraft: { type: 'aircraft' } },
};

/** An ordinary driver with Handling 4. In SR3 and SR2 a step is 20 m, and in SR3 the speed adds nothing. */
const ORDINARY = {
  sr3: { skill: 4, handling: 4, speed: 40 },
  sr2: { skill: 4, handling: 4, speed: 20 },
  sr5: { skill: 4, reaction: 4, handling: 4, body: 11 },
};

/** A lobby of ordinary drivers, by name. Those whose name starts with Q flee; the rest are 100 m or Medium behind. */
export function lobby(edition, seats, fields = {}) {
  const table = new Table(edition, fields);
  for (const [name, values] of Object.entries(seats)) {
    table.add(name, name.startsWith('Q') ? 'fleeing' : 'pursuing', { ...ORDINARY[edition.id], ...values });
  }
  return table;
}

/** Places a hazard and opens the turn in which it is met. */
export function approach(table, hazard) {
  return table.send({ kind: 'hazard', hazard }).next();
}

export const promptOf = (table, name) => table.prompts().find(({ who }) => who === table.person(name));
export const waysOf = (table, name) => promptOf(table, name)?.ask.options.map(({ label }) => label);
export const boldChance = (table, name) =>
  promptOf(table, name)
    .ask.options.find(({ id }) => id === 'bold')
    .chance();

/** Each takes their way. The dice come up as `totals`, and as threes once those are used up. */
export function take(table, ways, ...totals) {
  const { dice } = table;
  table.dice = scripted(...totals, times(200, 3));
  for (const [name, choice] of Object.entries(ways)) {
    table.send({ kind: 'answer', prompt: promptOf(table, name).id, options: { choice } });
  }
  table.dice = dice;
  return table;
}

/** Skips whatever play waits for. */
export function settle(table) {
  while (table.prompts().length > 0) table.send({ kind: 'skip' });
  return table;
}

export const addLeg = (table, leg, rest = {}) => table.send({ kind: 'route', change: { leg, ...rest } });

/** How each vehicle fared in the last input, in the order of play. */
export const passes = (table) =>
  table.facts('hazard-passed').map(({ vehicle, how, steps }) => `${table.names().of(vehicle)} ${how} ${steps}`);

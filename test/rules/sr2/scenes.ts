/** Scenes for the SR2 rules tests. */

import { SR2 } from '../../../src/rules/sr2/index.ts';
import { scripted, successes, Table, times } from '../kit.ts';

export const RULESETS = ['standard', 'book'];

/** Handling 3, cruising 65, Body 1. */
export const BIKE = { stock: 'Yamaha Rapier', skill: 5 };
/** Handling 4, cruising 35, Body 2. */
export const VAN = { stock: 'Ford Americar', skill: 4 };

/** A van with a bike 200 m behind it, in the lobby. */
export function vanAndBike(ruleset, { van, bike, ...fields } = {}) {
  return new Table(SR2, { ruleset, ...fields })
    .add('Van', 'fleeing', { ...VAN, ...van })
    .add('Bike', 'pursuing', { ...BIKE, distance: 200, ...bike });
}

/**
 * Plays the opening of a turn. Each vehicle that rolls, in the order of joining, is given as [intent, successes,
 * options]. Every initiative die shows 3. The table's last rolls are then the Position Tests.
 */
export function openTurn(table, bids) {
  if (table.chase.phase !== 'opening') table.next();
  const entries = Object.entries(bids);
  const totals = entries.flatMap(([name, [, amount, { pool = 0 } = {}]]) => {
    const { person, vehicle } = table.seat(name);
    return successes(amount, (person.autopilot ? vehicle.stats.autopilot : person.stats.skill) + pool);
  });
  const seeded = table.dice;
  table.dice = scripted(totals, times(100, 3));
  for (const [name, [intent, , options]] of entries) {
    if (table.person(name).stance === 'manual') table.act(name, intent, options);
  }
  table.dice = seeded;
  return table;
}

/** The van and the bike in turn 1. Unless they are given other bids, neither has a success and the gap stands. */
export function underWay(ruleset, { Van = ['flee', 0], Bike = ['pursue', 0], ...scene } = {}) {
  return openTurn(vanAndBike(ruleset, scene), { Van, Bike });
}

/** Sam rides in the van, acts first and may attack twice. The bike is 10 m behind, and as fast as the van. */
export function gunfight(ruleset, { gunner, van, bike } = {}) {
  const passengers = [{ name: 'Sam', values: { firearms: 4, weapon: 'assault rifle', ...gunner } }];
  return underWay(ruleset, { van: { speed: 65, passengers, ...van }, bike, Van: ['fight', 2], Bike: ['pursue', 1] })
    .set('Bike', { distance: 10 })
    .set('Sam', { initiative: 35 });
}

/** The van is a limousine (Body 5, Armor 3, cruising 45) that acts first, with the bike 1 m behind it. */
export function alongside(ruleset, { van, Van = ['flee', 2], ...scene } = {}) {
  return underWay(ruleset, { van: { stock: 'Mitsubishi Nightsky', ...van }, Van, ...scene })
    .set('Bike', { distance: 1 })
    .set('Van', { initiative: 25 });
}

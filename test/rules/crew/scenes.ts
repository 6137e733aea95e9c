/** In each of these Dee rides in the fleeing Van, with the Cop close behind it, and she is free to act. */

import { SR2 } from '../../../src/rules/sr2/index.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { Table } from '../kit.ts';
import { openTurn } from '../sr2/scenes.ts';
import { begin } from '../sr3/scenes.ts';
import { AMERICAR, stage } from '../sr5/scenes.ts';

const withDee = (values) => ({ passengers: [{ name: 'Dee', values }] });

/** Every Matrix action of hers has 10 dice. */
export const SR5_DECK = {
  ...{ hacking: 5, cybercombat: 5, electronicWarfare: 5, logic: 5, intuition: 5 },
  ...{ deck: 2, deckAttack: 5, deckSleaze: 4, firewall: 4 },
};
export const CLASSIC_DECK = { deck: 6, computer: 6, electronics: 5, jammer: 5 };

/** Both are Americars, at Short range in a Handling environment: 3 m. The Cop defends in the Matrix with 2 + 3 dice. */
export function sr5({ dee = {}, van, cop, more } = {}) {
  const Van = { ...AMERICAR, side: 'fleeing', ...withDee(dee), ...van };
  return stage({ Van, Cop: { ...AMERICAR, range: 'short', ...cop }, ...more }, { chase: { environment: 'handling' } });
}

/** Both are Americars at speed 100, 20 m apart. */
export function sr3({ dee = {}, van, cop, more = {} } = {}) {
  const table = new Table(SR3, { order: 'free' })
    .add('Van', 'fleeing', { speed: 100, ...withDee(dee), ...van })
    .add('Cop', 'pursuing', { speed: 100, distance: 20, crashPool: 'none', ...cop });
  for (const [name, values] of Object.entries(more)) table.add(name, 'pursuing', values);
  return begin(table);
}

/** Both are Americars, 20 m apart, and the Position Test allows her two attacks. */
export function sr2({ dee = {}, van, cop } = {}) {
  const car = { stock: 'Ford Americar', skill: 4 };
  const table = new Table(SR2)
    .add('Van', 'fleeing', { ...car, ...withDee(dee), ...van })
    .add('Cop', 'pursuing', { ...car, distance: 20, ...cop });
  return openTurn(table, { Van: ['flee', 4], Cop: ['pursue', 4] }).set('Dee', { initiative: 35 });
}

export const STAGES = { sr5, sr3, sr2 };

/** Puts a hazard before everyone, to be met as the next turn opens. */
export function withHazard(table, hazard) {
  const { chase } = table;
  chase.road = { route: [], ahead: [{ id: ++chase.lastId, hazard, turn: chase.turn + 1, eased: [], spared: [] }] };
  return table;
}

/** The reason why she may not, were she up. */
export function refusal(table, action, options, name = 'Dee') {
  table.chase.order = 'free';
  return table.refuses(name, action, options);
}

export const told =
  (kind, more = {}) =>
  (facts) =>
    facts.some((fact) => fact.kind === kind && Object.entries(more).every(([key, value]) => fact[key] === value));

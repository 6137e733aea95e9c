/** In each of these Mia, a magician, rides in the fleeing Van. The Cop is behind it, and she is free to act. */

import { SR2 } from '../../../src/rules/sr2/index.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { Table } from '../kit.ts';
import { openTurn } from '../sr2/scenes.ts';
import { begin } from '../sr3/scenes.ts';
import { AMERICAR, stage } from '../sr5/scenes.ts';

const MIA = { magic: 6, spellcasting: 6, summoning: 6, willpower: 5, charisma: 5, spiritForce: 4, services: 2 };

function mia(values) {
  return [{ name: 'Mia', values: { ...MIA, ...values } }];
}

/** She casts with 12 dice, and resists Drain with 8. */
export function sr5({ mage, van, cop } = {}) {
  const Van = { ...AMERICAR, side: 'fleeing', passengers: mia({ logic: 3, ...mage }), ...van };
  return stage({ Van, Cop: { ...AMERICAR, ...cop } });
}

/** Both are Americars at speed 100. Her Spell Pool is (3 + 5 + 6) / 3 = 4. */
export function sr3({ mage, van, cop, ...options } = {}) {
  const table = new Table(SR3, { order: 'free', ...options })
    .add('Van', 'fleeing', { speed: 100, passengers: mia(mage), ...van })
    .add('Cop', 'pursuing', { speed: 100, crashPool: 'none', ...cop });
  return begin(table);
}

/** Both are Americars, and the Position Test allows her two attacks. Her Magic Pool is 6. */
export function sr2({ mage, van, cop, ...options } = {}) {
  const car = { stock: 'Ford Americar', skill: 4 };
  const table = new Table(SR2, options)
    .add('Van', 'fleeing', { ...car, passengers: mia(mage), ...van })
    .add('Cop', 'pursuing', { ...car, distance: 40, ...cop });
  return openTurn(table, { Van: ['flee', 4], Cop: ['pursue', 4] }).set('Mia', { initiative: 35 });
}

export const STAGES = { sr5, sr3, sr2 };

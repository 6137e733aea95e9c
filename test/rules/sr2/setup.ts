/** SR2 tables for the rules tests. */

import { oneOffTest } from '../../../src/rules/engine/chase/one-off.ts';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { preview } from '../../../src/rules/engine/odds/preview.ts';
import { apply } from '../../../src/rules/engine/play/apply.ts';
import { SR2 } from '../../../src/rules/sr2/index.ts';
import { figures, GM, scripted, Table, times } from '../kit.ts';

export const RULESETS = ['standard', 'book'];

/** A success at any target number used here. */
const HIT = 17;
export const faces = (dice, successes) => [...times(successes, HIT), ...times(dice - successes, 1)];

function loose(ruleset, values) {
  return oneOffTest(SR2, rulesFor(SR2, ruleset), { name: 'Car', side: 'fleeing', values, driver: { name: 'Jazz' } });
}

/** The dice and TN of a test outside any chase. */
export function looseFigures(ruleset, values, action, options = {}) {
  const scene = loose(ruleset, values);
  const seen = preview(scene, scene.seat, { action, options });
  return seen.reason ?? figures(seen.roll.check);
}

/** The rolls of a test outside any chase. */
export function looseRolls(ruleset, values, action, options, totals) {
  const scene = loose(ruleset, values);
  const input = { kind: 'act', seat: scene.seat.person.id, move: { action, options } };
  const result = apply(scene, GM, input, scripted(totals));
  return result.events.filter(({ kind }) => kind === 'roll');
}

export const BIKE = { stock: 'Yamaha Rapier', skill: 5 };
export const VAN = { stock: 'Ford Americar', skill: 4 };

export class Sr2Table extends Table {
  constructor(ruleset, fields = {}) {
    super(SR2, { ruleset, ...fields });
  }

  /**
   * Plays the opening of a turn. Each vehicle, in the order of joining, is given as [intent, successes, options].
   * Every initiative die shows 3. `positions` then holds the Position Tests.
   */
  turn(bids) {
    if (this.chase.phase !== 'opening') this.next();
    const entries = Object.entries(bids);
    const totals = entries.flatMap(([name, [, successes, { pool = 0 } = {}]]) => {
      const { person, vehicle } = this.seat(name);
      const dice = person.autopilot ? vehicle.stats.autopilot : person.stats.skill || person.stats.reaction;
      return faces(dice + pool, successes);
    });
    const seeded = this.dice;
    this.dice = scripted(totals, times(100, 3));
    for (const [name, [intent, , options]] of entries) {
      if (this.person(name).stance === 'manual') this.act(name, intent, options);
    }
    this.dice = seeded;
    this.positions = this.rolls().filter(({ title }) => title.startsWith('Position'));
    return this;
  }

  gap = (one, other) => this.vehicle(one).track.position - this.vehicle(other).track.position;
  lines = (name) => this.board().rows.find(({ vehicle }) => vehicle === this.id(name)).lines;
  figures = (name, action, options) => figures(this.preview(name, action, options).check);
  /** Title, dice and TN of each roll of the last input, initiative aside. */
  made = () =>
    this.rolls()
      .filter(({ roll }) => roll.check.kind === 'target')
      .map(({ title, roll }) => [title, ...Object.values(figures(roll.check))]);
  refuses = (name, action, options) => this.refusal(this.move(name, action, options));
  damage = (name, options, totals) => this.send({ kind: 'damage', target: this.id(name), options }, totals);
}

/** A van with a bike behind it. */
export function vanAndBike(ruleset, { van, bike, ...fields } = {}) {
  return new Sr2Table(ruleset, fields)
    .add('Van', 'fleeing', { ...VAN, ...van })
    .add('Bike', 'pursuing', { ...BIKE, distance: 200, ...bike });
}

/** Chases to time inputs in, played through the real engine. */

import { type Dice, seededDice } from '../src/rules/dice/dice.ts';
import type { ChaseEvent } from '../src/rules/engine/chase/events.ts';
import { fieldsOf } from '../src/rules/engine/chase/fields.ts';
import type { Side } from '../src/rules/engine/chase/kinds.ts';
import type { Chase, Entry, Values } from '../src/rules/engine/chase/model.ts';
import { newChase } from '../src/rules/engine/chase/seats.ts';
import type { Edition } from '../src/rules/engine/edition/edition.ts';
import { rulesFor } from '../src/rules/engine/edition/rulesets.ts';
import { apply } from '../src/rules/engine/play/apply.ts';
import type { Input } from '../src/rules/engine/play/inputs.ts';
import { LIMITS } from '../src/rules/limits.ts';
import { normalizeName } from '../src/rules/matching.ts';
import { refused } from '../src/rules/refusal.ts';

/** A chase after one input, and what happened in it. */
export interface Moment {
  chase: Chase;
  events: ChaseEvent[];
}

export interface Cast {
  edition: Edition;
  vehicles: number;
  /** 0 is the lobby. */
  turn: number;
  /** They get into the pursuing cars for the last turn. */
  passengers?: number;
}

export const USUAL = { vehicles: 6, turn: 20 };
/** Ten times as long, and as many vehicles and people as a chase can hold. */
export const TENFOLD = { vehicles: LIMITS.vehicles, turn: 200, passengers: LIMITS.people - LIMITS.vehicles };

const GM = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };

function played(edition: Edition, chase: Chase, input: Input, dice: Dice): Moment {
  const applied = apply({ edition, chase }, GM, input, dice);
  if (refused(applied)) throw new Error(`${edition.label} refused to set the stage: ${applied.reason}`);
  return applied;
}

function carEntry(edition: Edition, name: string, side: Side, values: Values, user?: string): Entry {
  const driver = Object.entries(edition.data.archetypes).find(([key]) => normalizeName(key) === 'getawaydriver')?.[1];
  return { name, side, driver: { user }, values: { ...edition.data.stock['Ford Americar'], ...driver, ...values } };
}

/** Where every vehicle is put back each turn, so that the chase lasts and anyone can ram or shoot. */
const HELD = { status: 'in', damage: 0, physical: 0, stun: 0, speed: 60, range: 'short' };

/**
 * A chase from its start until Alice is up in the given turn. She flees from cars that the GM drives, so an input is
 * one action with no run of NPC actions after it. In the turns before, everyone acts as an NPC on a tail.
 */
export function* history(cast: Cast, users: { gm: string; alice: string }): Generator<Moment> {
  const { edition, vehicles, turn, passengers = 0 } = cast;
  const dice = seededDice('stages');
  let chase = newChase(edition, rulesFor(edition), [users.gm]);
  const play = (input: Input): Moment => {
    const moment = played(edition, chase, input, dice);
    chase = moment.chase;
    return moment;
  };
  const set = (targets: number[], values: Values): void => {
    for (const [key, value] of Object.entries(values)) {
      if (fieldsOf(edition).has(key)) play({ kind: 'set', targets, key, value });
    }
  };
  const weapon = { weapon: 'heavy pistol' };
  const cops = Array.from({ length: vehicles - 1 }, (_, index) =>
    carEntry(edition, `Cop ${index + 1}`, 'pursuing', weapon),
  );
  yield play({ kind: 'enter', entries: [carEntry(edition, 'Alice', 'fleeing', weapon, users.alice), ...cops] });
  const [alice = 0, ...others] = chase.vehicles.map(({ id }) => id);
  const hold = (): void => {
    set([alice, ...others], HELD);
    set(others, { distance: 1 });
  };
  while (chase.turn < turn) {
    const last = chase.turn + 1 === turn;
    hold();
    set([alice, ...others], { stance: last ? 'manual' : 'tail' });
    for (let seat = 0; last && seat < passengers; seat++) {
      const crew = { name: `Gunner ${seat + 1}`, values: { ...weapon, stance: 'manual' } };
      play({ kind: 'ride', vehicle: others[seat % others.length] ?? alice, crew });
    }
    yield play({ kind: 'next' });
    while (chase.queue.length > 0) yield play({ kind: 'skip' });
  }
  if (turn > 0) {
    hold();
    set([...others, ...chase.people.filter(({ name }) => name.startsWith('Gunner')).map(({ id }) => id)], {
      initiative: 15,
    });
    set([alice], { positionSuccesses: 4 });
    yield play({ kind: 'set', targets: [alice], key: 'initiative', value: 20 });
  }
}

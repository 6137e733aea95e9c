import type { Mode, Side, Stance } from '../chase/kinds.ts';
import type { Chase, Entry, Values, Vehicle } from '../chase/model.ts';
import { isDroneEntry } from '../chase/one-off.ts';
import { findSeat, namesIn } from '../chase/roster.ts';
import type { Reserve } from '../opposition/scene.ts';
import type { Template } from './data.ts';
import type { Edition, Game } from './edition.ts';

export function defaultStance(mode: Mode, side: Side): Stance {
  if (mode === 'race') return 'race';
  return side === 'fleeing' ? 'flee' : 'stop';
}

/** An NPC made from a template. `values` go over the template's own, and if they make it a drone it has no crew. */
export function templateEntry(edition: Edition, template: Template, side: Side, values: Values): Entry {
  const driver = template.driver === undefined ? {} : edition.data.archetypes[template.driver];
  const all = { ...edition.data.stock[template.vehicle], ...driver, ...template.values, ...values };
  const crew = template.passengers && !isDroneEntry(edition, { values: all }) ? template.passengers : undefined;
  return {
    name: template.name,
    side,
    values: all,
    driver: { name: template.driverName },
    passengers: crew?.map((passenger) => ({ ...passenger })),
  };
}

/** Several of a kind. They are numbered as they take their seats. */
export function copies(entry: Entry, amount: number): Entry[] {
  return Array.from({ length: amount }, () => entry);
}

/** A unit of a scene's cast or of its reserves, ready to enter. */
export function entriesOf({ edition, chase }: Game, unit: Reserve): Entry[] {
  const { template: key, side, stance = defaultStance(chase.mode, side), count = 1, cue } = unit;
  const template = key === undefined ? { name: 'NPC', vehicle: '' } : edition.data.templates[key];
  if (!template) throw new Error(`${edition.label} has no template ${key}`);
  const base = templateEntry(edition, template, side, { stance, ...unit.values });
  const { name = base.name, driverName = base.driver.name, passengers = base.passengers, skills, knownAs } = unit;
  const owner = unit.owner === undefined ? undefined : findSeat(chase, namesIn(chase).get(unit.owner))?.person.id;
  return copies({ ...base, name, knownAs, driver: { name: driverName, skills }, passengers, owner, cue }, count);
}

/** Until it is told otherwise, an autopilot keeps up with its side and starts no fight. */
export function firstOrder({ mode }: Pick<Chase, 'mode'>, { side }: Pick<Vehicle, 'side'>): Stance {
  return mode !== 'race' && side === 'pursuing' ? 'tail' : defaultStance(mode, side);
}

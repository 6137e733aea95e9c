import { statFields } from './engine/chase/fields.ts';
import type { Chase, Crew, Entry, Seat, Skill, Values } from './engine/chase/model.ts';
import { oneOffTest, seatWith } from './engine/chase/one-off.ts';
import { ANY_VEHICLE } from './engine/chase/skills.ts';
import type { Edition } from './engine/edition/edition.ts';
import { rulesFor } from './engine/edition/rulesets.ts';

/** A vehicle as such: stock, custom or from a character sheet. */
export interface Model {
  name: string;
  values: Values;
  /** The words by which a specialization may name it, such as its make. */
  knownAs: string[];
}

interface Kept {
  id: string;
  edition: string;
  name: string;
  /** On the server from which it was read. */
  active: boolean;
}

export interface SavedVehicle extends Kept, Model {
  kind: 'vehicle';
  damage: number;
  /** Which vehicle of whose sheet it was imported from, and the damage and values that the sheet gave it. */
  source?: { driver: string; key: string; damage: number; values?: Values | undefined } | undefined;
}

export interface SavedDriver extends Kept {
  kind: 'driver';
  values: Values;
  /** Without a list, `skill` among the values holds for every vehicle. */
  skills?: Skill[] | undefined;
  /** What their sheet gave them when it was last imported. Whatever differs from this was changed by hand. */
  sheet?: { values: Values; skills: Skill[] } | undefined;
  /** The id of the vehicle that becomes active with them. */
  usual?: string | undefined;
  /** An NPC has a vehicle of their own, which is in no garage and enters each chase undamaged. */
  npc?: (Model & Pick<Entry, 'passengers'>) | undefined;
}

export type Saved = SavedDriver | SavedVehicle;

/** Its sheet did not show what kind of vehicle it is, and its owner has yet to say. */
export function isOfUnknownKind({ source, values }: SavedVehicle): boolean {
  return source !== undefined && values.type === undefined;
}

export function driversAmong(saved: readonly Saved[], edition: Edition): SavedDriver[] {
  return saved.filter((one): one is SavedDriver => one.kind === 'driver' && one.edition === edition.id);
}

export function vehiclesAmong(saved: readonly Saved[], edition: Edition): SavedVehicle[] {
  return saved.filter((one): one is SavedVehicle => one.kind === 'vehicle' && one.edition === edition.id);
}

/** A saved driver as they take a seat. Where they have a list of skills, their plain `skill` joins it. */
export function crewOf({ id, name, values, skills }: SavedDriver): Crew {
  if (!skills) return { name, saved: id, values };
  const { skill, ...rest } = values;
  const any = typeof skill === 'number' ? [{ name: ANY_VEHICLE, rating: skill, specializations: [] }] : [];
  return { name, saved: id, values: rest, skills: [...skills, ...any] };
}

/** The stats of a vehicle, or of a person, among these values. */
export function statsAmong(edition: Edition, values: Values, of: 'vehicle' | 'person'): Values {
  const fields = statFields(edition);
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => fields.get(key)?.of === of && value !== undefined),
  );
}

export function boxesOf(edition: Edition, { values }: Pick<Model, 'values'>): number {
  return edition.seats.boxes(seatWith(edition, values).vehicle);
}

/** A driver in a vehicle, or in a usual car, by the edition's default rules. It is for asking what they would roll. */
export function seatedIn(edition: Edition, saved: SavedDriver, ride?: Model): { chase: Chase; seat: Seat } {
  const { values, ...driver } = crewOf(saved);
  const entry = {
    name: '',
    knownAs: ride && [ride.name, ...ride.knownAs],
    values: { ...ride?.values, ...values },
    driver,
  };
  return oneOffTest(edition, rulesFor(edition), { ...entry, side: 'fleeing' });
}

import { statFields } from './engine/chase/fields.ts';
import type { Crew, Entry, Skill, Values } from './engine/chase/model.ts';
import { seatWith } from './engine/chase/one-off.ts';
import { ANY_VEHICLE } from './engine/chase/skills.ts';
import type { Edition } from './engine/edition/edition.ts';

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
  /** Which vehicle of whose sheet it was imported from, and the damage that the sheet gave it. */
  source?: { driver: string; key: string; damage: number } | undefined;
}

export interface SavedDriver extends Kept {
  kind: 'driver';
  values: Values;
  /** Without a list, `skill` among the values holds for every vehicle. */
  skills?: Skill[] | undefined;
  /** The id of the vehicle that becomes active with them. */
  usual?: string | undefined;
  /** An NPC has a vehicle of their own, which is in no garage and enters each chase undamaged. */
  npc?: (Model & Pick<Entry, 'passengers'>) | undefined;
}

export type Saved = SavedDriver | SavedVehicle;

export function driversAmong(saved: readonly Saved[], edition: Edition): SavedDriver[] {
  return saved.flatMap((one) => (one.kind === 'driver' && one.edition === edition.id ? [one] : []));
}

export function vehiclesAmong(saved: readonly Saved[], edition: Edition): SavedVehicle[] {
  return saved.flatMap((one) => (one.kind === 'vehicle' && one.edition === edition.id ? [one] : []));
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

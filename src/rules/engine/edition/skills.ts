import type { Person, Seat, Specialization, Types, Values, Vehicle } from '../chase/model.ts';

/** How an edition picks among the vehicle skills of a saved driver. */
export interface SkillRules<T extends Types = Types> {
  names: readonly string[];
  /** The fields that `values` sets. */
  keys: readonly string[];
  /** The skills that can drive this vehicle. */
  driving(vehicle: Vehicle<T>): readonly string[];
  /** The specializations that cover this seat, besides those that name the vehicle itself. */
  covering(seat: Seat<T>): readonly string[];
  /** What a skill, or the lack of one, comes to in this seat. */
  values(seat: Seat<T>, rating: number | undefined, specialization: Specialization | undefined): Values;
  /** What follows from a person's stats, such as "Combat Pool 6", to check a saved driver against their sheet. */
  figures(person: Person<T>): string[];
}

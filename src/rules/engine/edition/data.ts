/** The tables that an edition ships: rulesets, vehicles, NPCs and scenes. */

import type { Side, Stance } from '../chase/kinds.ts';
import type { Types, Values } from '../chase/model.ts';

export interface RulesetKey {
  about: string;
  /** What each value means. */
  values: Readonly<Record<string, string>>;
  /** The value in each ruleset. */
  presets: Readonly<Record<string, string>>;
}

/** A ready-made NPC. `vehicle` names a stock vehicle and `driver` an archetype. */
export interface Template<T extends Types = Types> {
  name: string;
  vehicle: string;
  driver?: string;
  values?: T['values'];
  passengers?: readonly { name: string; values: T['values'] }[];
}

/** A ready-made opposition. */
export interface Scene<T extends Types = Types> {
  name: string;
  about: string;
  /** Fields of the chase, such as `terrain`, `mode` and `finish`. */
  values: Values;
  /** The side that the players take. */
  players: Side;
  cast: readonly { template: string; side: Side; count?: number; stance?: Stance; values?: T['values'] }[];
}

export interface EditionData<T extends Types = Types> {
  /** The default comes first. */
  rulesets: readonly string[];
  rulesetKeys: Readonly<Record<string, RulesetKey>>;
  stock: Readonly<Record<string, T['values']>>;
  archetypes: Readonly<Record<string, T['values']>>;
  templates: Readonly<Record<string, Template<T>>>;
  scenes: Readonly<Record<string, Scene<T>>>;
}

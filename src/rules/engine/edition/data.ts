/** The tables that an edition ships: rulesets, vehicles, NPCs and scenes. */

import type { Types } from '../chase/model.ts';
import type { Scene } from '../opposition/scene.ts';
import type { Levers } from './ladder.ts';

export interface RulesetKey {
  about: string;
  /** What each value means. */
  values: Readonly<Record<string, string>>;
  /** The value in each ruleset. */
  presets: Readonly<Record<string, string>>;
}

/** A ready-made NPC. `vehicle` names a stock vehicle and `driver` an archetype. */
export interface Template<T extends Types = Types> {
  /** The vehicle's name, and its driver's. A drone has no driver to name. */
  name: string;
  driverName?: string | undefined;
  vehicle: string;
  driver?: string;
  values?: T['values'];
  passengers?: readonly { name: string; values: T['values'] }[];
}

export interface EditionData<T extends Types = Types> {
  /** The default comes first. */
  rulesets: readonly string[];
  rulesetKeys: Readonly<Record<string, RulesetKey>>;
  stock: Readonly<Record<string, T['values']>>;
  archetypes: Readonly<Record<string, T['values']>>;
  templates: Readonly<Record<string, Template<T>>>;
  scenes: Readonly<Record<string, Scene>>;
  ladder: Levers<T['field']>;
}

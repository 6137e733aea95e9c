import type { Person, Types } from '../chase/model.ts';

/** When wounds kill. The engine stops for a GM before they kill a player's character. */
export interface DeathRules<T extends Types = Types> {
  /** Whether the wounds that they have are enough to kill them. */
  isLethal(person: Person<T>): boolean;
  /** Whether their wounds go past the end of their monitor. */
  isDying(person: Person<T>): boolean;
  /** Leaves them with the worst wounds that do not kill. */
  spare(person: Person<T>): void;
  /** The stats that say how much they can take. */
  turnsOn(person: Person<T>): T['field'][];
}

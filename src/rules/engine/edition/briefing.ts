/** What an edition says, in plain words, to someone who is up and may not know its rules. */

import type { Chase, Seat, Types, Values, Vehicle } from '../chase/model.ts';
import type { ActionName } from './actions.ts';

/** How a pursuit is going, from the pursuer's best to the quarry's best. */
export const TRENDS = ['close', 'closing', 'level', 'opening', 'far', 'hidden'] as const;
export type Trend = (typeof TRENDS)[number];

export interface Gap {
  /** "120 m", "Long range". */
  words: string;
  /** Ahead of another in a list: "Long". */
  brief?: string;
  /** In any unit, to sort by. */
  size: number;
  trend: Trend;
}

export interface Briefing<T extends Types = Types> {
  /** Between two vehicles that are still running, unless they have lost each other for good. */
  gap(chase: Chase<T>, quarry: Vehicle<T>, pursuer: Vehicle<T>): Gap | undefined;
  /** How far it has come toward a finish in metres. */
  covered(vehicle: Vehicle<T>): number;
  /** What a move does for its maker, in a word or three, where its name does not say what its chance is of. */
  gain(chase: Chase<T>, seat: Seat<T>, action: ActionName<T>, options: Values): string | undefined;
}

/** The trend of a gap that grows by this much in a turn. */
export function trendOf(growth: number): Trend {
  if (growth === 0) return 'level';
  return growth > 0 ? 'opening' : 'closing';
}

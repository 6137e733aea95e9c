import type { Specialization, Values } from '../engine/chase/model.ts';
import { combatPoolSize } from './pools.ts';

/** A specialization stands this far above its skill, unless it has a rating of its own. */
export const SPECIALIZATION_LEAD = 2;

export const REMOTE = 'Remote Operation';

/** A specialization that applies is used as the skill. With no skill the driver defaults. */
export function skillValues(
  _: unknown,
  rating: number | undefined,
  specialization: Specialization | undefined,
): Values {
  const base = rating ?? 0;
  return { skill: specialization ? (specialization.rating ?? Math.min(30, base + SPECIALIZATION_LEAD)) : base };
}

type Stats = Parameters<typeof combatPoolSize>[0] & {
  rig: number;
  initiativeDice: number;
  boostedReaction?: number | undefined;
};

/** Each level of a rig adds 2 to Reaction and a die to Initiative (SR3 p. 301, SR2 pp. 84-85). */
export function classicFigures(stats: Stats, reaction: number): string[] {
  const rigged = reaction + 2 * stats.rig;
  return [
    `Initiative ${stats.boostedReaction ?? reaction} + ${stats.initiativeDice}D6`,
    ...(stats.rig > 0 ? [`rigged ${rigged} + ${1 + stats.rig}D6`] : []),
    `Control Pool ${stats.rig > 0 ? rigged : 0}`,
    `Combat Pool ${combatPoolSize(stats)}`,
  ];
}

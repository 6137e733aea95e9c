import type { Specialization, Values } from '../engine/chase/model.ts';
import { combatPoolSize, controlPoolSize } from './pools.ts';
import { riggedInitiativeDice, riggedReaction } from './rig.ts';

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

export function classicFigures(stats: Stats, reaction: number): string[] {
  const rigged = riggedReaction(reaction, stats.rig);
  return [
    `Initiative ${stats.boostedReaction ?? reaction} + ${stats.initiativeDice}D6`,
    ...(stats.rig > 0 ? [`rigged ${rigged} + ${riggedInitiativeDice(stats.rig)}D6`] : []),
    `Control Pool ${controlPoolSize(reaction, stats.rig)}`,
    `Combat Pool ${combatPoolSize(stats)}`,
  ];
}

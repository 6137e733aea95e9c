import type { Chase, Person } from '../engine/model.ts';
import type { PoolOffer } from '../engine/steps.ts';

export const CONTROL_POOL = 'Control Pool';
export const COMBAT_POOL = 'Combat Pool';

/** SR3 p. 44, SR2 p. 84. */
export function combatPoolSize(stats: { quickness: number; intelligence: number; willpower: number }): number {
  return Math.floor((stats.quickness + stats.intelligence + stats.willpower) / 2);
}

/** Control Pool for one test: the dice left, up to `cap`. Outside a chase the pool is always full. */
export function controlPoolOffer(chase: Chase, person: Person, size: number, cap: number): PoolOffer {
  if (size === 0) return { name: CONTROL_POOL, max: 0, why: 'only a rigged driver has the pool (give rig)' };
  // A Reaction that nobody gave is no ground for refusing the dice that they say they have.
  const full = person.assumed.includes('reaction') ? Math.max(size, cap) : size;
  const left = chase.loose ? full : (person.pools[CONTROL_POOL] ?? 0);
  return {
    name: CONTROL_POOL,
    max: Math.min(left, cap),
    why: left < cap ? 'that is all that is left' : 'the skill rating caps it',
  };
}

import type { Part } from '../dice/check.ts';

/** What a skill brings to a roll: its dice, any defaulting modifier and the most pool dice that may back it. */
export interface Rating {
  dice: Part;
  penalty: Part;
  poolCap: number;
}

/** Defaulting to an attribute, and to a skill one step away (SR3 pp. 84-85, SR2 p. 69). */
export const DEFAULTING = { attribute: 4, relatedSkill: 2 } as const;

const NO_PENALTY: Part = { label: 'defaulting', value: 0 };

export function skilled(dice: Part): Rating {
  return { dice, penalty: NO_PENALTY, poolCap: dice.value };
}

/** Dice that stand in for a missing skill. The editions differ in how many pool dice may join them. */
export function defaulted(dice: Part, penalty: number, poolCap: number): Rating {
  return { dice, penalty: { label: 'defaulting', value: penalty }, poolCap };
}

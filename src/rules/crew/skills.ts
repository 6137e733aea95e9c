/** How an edition rolls the skills that the shared rows name. */

import type { Part } from '../dice/check.ts';
import { passMark } from '../dice/check.ts';
import { chanceOfAtLeast } from '../dice/odds.ts';
import type { Types } from '../engine/chase/model.ts';
import type { RollAsk } from '../engine/edition/asks.ts';
import type { CrewAct } from '../engine/edition/crew.ts';
import type { Game } from '../engine/edition/edition.ts';
import type { CrewSkill } from '../engine/road/hazards.ts';

export type Skill = CrewSkill | 'Mechanic' | 'First Aid' | 'Throwing';

/** The road's rules take a whole game. Rows are built before their edition is, so they are given the way to it. */
export type GameOf<T extends Types> = (act: CrewAct<T>) => Game;

export interface SkillTest {
  title: string;
  page: string;
  /** Its target number in SR2 and SR3, and its threshold in SR5. */
  difficulty?: Part[] | undefined;
  /** What SR5 takes off the dice, or adds to them. */
  extra?: Part[] | undefined;
}

/** The actor's roll of a skill, with its attribute, its limit and any defaulting. */
export type SkillRoller<T extends Types> = (act: CrewAct<T>, skill: Skill, test: SkillTest) => RollAsk<T>;

/** The chance of a roll by its own dice, which is quick enough for a row's `worth`. */
export function bareChance({ check, needs }: RollAsk): number {
  return chanceOfAtLeast(check, needs ?? passMark(check) ?? 1);
}

export function passes({ check, needs }: RollAsk, result: number): boolean {
  return result >= (needs ?? passMark(check) ?? 1);
}

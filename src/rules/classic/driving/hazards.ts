/** What SR2 and SR3 make of the road alike. All of it is our ruling, but for the barrier (SR3 p. 148). */

import type { CommonStep } from '../../engine/chase/common-steps.ts';
import { GRADES } from '../../engine/chase/effects.ts';
import type { Vehicle } from '../../engine/chase/model.ts';
import type { RoadRules } from '../../engine/edition/road.ts';
import { MATERIALS } from '../../engine/road/hazards.ts';
import { capital } from '../../words.ts';
import { type DamageCode, impactLevel, LEVEL_TABLE } from '../combat/monitor.ts';
import { GRADE_MODIFIERS } from './terrain.ts';

/** Each point of Barrier Rating stops this much speed. */
export const SPEED_PER_BARRIER_POINT = 20;

/** What a vehicle resists as it breaks through at this speed. If it is too slow for that, nothing. */
export function barrierImpact(metersPerTurn: number, rating: number): DamageCode | undefined {
  const limit = rating * SPEED_PER_BARRIER_POINT;
  return metersPerTurn > limit ? { power: rating, level: impactLevel(limit) } : undefined;
}

export const FLAT_TIRES = { label: 'Flat tires', modifier: 2 } as const;

export const CLASSIC_ROAD = {
  terrains: { open: 'open', normal: 'normal', light: 'normal', restricted: 'restricted', tight: 'tight' },
  scrapeBoxes: LEVEL_TABLE.L.boxes,
  flatten: (_: unknown, { id }: Pick<Vehicle, 'id'>): CommonStep[] => [
    {
      kind: 'effect',
      effect: { kind: 'hinder', by: FLAT_TIRES.modifier, on: 'driving', lasts: 'sustained' },
      targets: [id],
      label: FLAT_TIRES.label,
    },
  ],
} as const satisfies Partial<RoadRules>;

/** `step` finishes "A step is ...", and `speed` "A vehicle breaks through a barrier if ... is over". */
export function classicRulings(test: string, step: string, speed: string): string[] {
  const grades = GRADES.map((grade) => `${capital(grade)} +${GRADE_MODIFIERS[grade]}`).join(', ');
  const ratings = Object.entries(MATERIALS).map(([name, { rating }]) => `${name} ${rating}`);
  return [
    `The test is ${test}, with the grade in place of terrain and combat: ${grades}.`,
    'A rigger puts in half the Control Pool that is left, or all or none by the standing order crash-pool.',
    `A step is ${step}, in metres. A scrape is Light damage, unresisted. Flat tires are +${FLAT_TIRES.modifier} TN, once. A Crash Test is Average.`,
    `A vehicle breaks through a barrier if ${speed} is over ${SPEED_PER_BARRIER_POINT} times the rating, and resists that rating as Power. Otherwise it crashes. Ratings: ${ratings.join(', ')}.`,
  ];
}

import type { Part } from '../../dice/check.ts';
import type { Grade } from '../../engine/chase/effects.ts';
import { capital } from '../../words.ts';

export function terrainPart<Terrain extends string>(
  table: Readonly<Record<Terrain, number>>,
  { terrain }: { terrain: Terrain },
): Part {
  return { label: `${terrain} terrain`, value: table[terrain] };
}

/** In a forced test the grade stands in for the terrain and combat modifiers. The figures are our ruling. */
export const GRADE_MODIFIERS = { average: 1, hard: 2, extreme: 6 } as const satisfies Record<Grade, number>;

export function gradePart(grade: Grade): Part {
  return { label: capital(grade), value: GRADE_MODIFIERS[grade] };
}

import { classicFigures, REMOTE, skillValues } from '../../classic/skills.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import type { SkillRules } from '../../engine/edition/skills.ts';
import { naturalReaction } from '../driver.ts';
import type { Sr2 } from '../schema.ts';
import { VEHICLE_TYPES } from './tables.ts';

export const SKILLS: SkillRules<Sr2> = {
  names: Object.values(VEHICLE_TYPES).map(({ skill }) => skill),
  keys: ['skill'],
  driving: ({ stats }) => [VEHICLE_TYPES[stats.type].skill],
  covering: (seat) => (isRemote(seat) ? [REMOTE] : []),
  values: skillValues,
  figures: (person) => classicFigures(person.stats, naturalReaction(person)),
};

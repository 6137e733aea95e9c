import { classicFigures, REMOTE, skillValues } from '../../classic/skills.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import type { SkillRules } from '../../engine/edition/skills.ts';
import type { Sr3 } from '../schema.ts';
import { CHASSIS, type Chassis } from './tables.ts';

/** Skills that serve for a class as well as its usual one. That is our reading. */
const ALSO: Partial<Record<Chassis, readonly string[]>> = { tracked: ['Tracks'], yacht: ['Ship', 'Sailboat'] };

/** No class calls for these, so they count for a vehicle that is known by their name. */
const CLASSLESS = ['Submarine', 'Walkers', 'Sailboat', 'Ship'];

export const SKILLS: SkillRules<Sr3> = {
  names: [
    ...new Set([...Object.values(CHASSIS).map(({ skill }) => skill), ...Object.values(ALSO).flat(), ...CLASSLESS]),
  ],
  keys: ['skill'],
  driving({ stats, knownAs = [] }) {
    const named = CLASSLESS.filter((skill) => knownAs.some((word) => word.toLowerCase() === skill.toLowerCase()));
    return named.length > 0 ? named : [CHASSIS[stats.type].skill, ...(ALSO[stats.type] ?? [])];
  },
  covering: (seat) => [seat.vehicle.stats.type, ...(isRemote(seat) ? [REMOTE] : [])],
  values: skillValues,
  figures: ({ stats }) => classicFigures(stats, stats.reaction),
};

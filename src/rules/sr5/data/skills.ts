import { isRemote } from '../../engine/chase/skills.ts';
import type { SkillRules } from '../../engine/edition/skills.ts';
import { monitorOf } from '../combat/wounds.ts';
import type { Sr5 } from '../schema.ts';
import { PILOT_SKILLS, SKILL_OF_TYPE, type VehicleType } from './tables.ts';

/** The specializations of the Pilot skills (SR5 p. 147) that a type settles. */
const BY_TYPE: Partial<Record<VehicleType, string>> = { car: 'Wheeled', truck: 'Wheeled', bike: 'Bike' };

/** Those of the stock vehicles whose type does not settle it. They are our reading of each description. */
const BY_MODEL = new Map([
  ['Samuvani Criscraft Otter', 'Motorboat'],
  ['Yongkang Gala Trinity', 'Motorboat'],
  ['Morgan Cutlass', 'Motorboat'],
  ['Cessna C750', 'Fixed-Wing'],
  ['Ares Dragon', 'Rotary Wing'],
  ['Nissan Hound', 'Rotary Wing'],
  ['Northrup Wasp', 'Rotary Wing'],
  ['GMC Banshee', 'Vectored Thrust'],
  ['MCT-Nissan Roto-drone', 'Rotary Wing'],
  ['GM-Nissan Doberman', 'Tracked'],
]);

/** A ground craft that is known as one of these has no wheels. */
const WHEELLESS = /^(hovercraft|tracked)$/i;

export const SKILLS: SkillRules<Sr5> = {
  names: Object.values(PILOT_SKILLS).map(({ name }) => name),
  keys: ['skill', 'specialized'] satisfies Sr5['field'][],
  driving: ({ stats }) => [PILOT_SKILLS[SKILL_OF_TYPE[stats.type]].name],
  covering(seat) {
    const { stats, knownAs = [] } = seat.vehicle;
    const byModel = knownAs.flatMap((word) => BY_MODEL.get(word) ?? []);
    const settled = byModel.length > 0 || knownAs.some((word) => WHEELLESS.test(word));
    return [settled ? byModel : (BY_TYPE[stats.type] ?? []), isRemote(seat) ? 'Remote Operation' : []].flat();
  },
  values: ({ person, vehicle }, rating, specialization) => ({
    skill: rating ?? person.stats[SKILL_OF_TYPE[vehicle.stats.type]] ?? 0,
    specialized: specialization !== undefined,
  }),
  figures(person) {
    const { reaction, intuition, initiativeBonus = 0, initiativeDice } = person.stats;
    return [
      `Initiative ${reaction + intuition + initiativeBonus} + ${initiativeDice}D6`,
      `Physical boxes ${monitorOf(person, 'physical')}`,
      `Stun boxes ${monitorOf(person, 'stun')}`,
    ];
  },
};

/** The rolls of the skills that a crew uses in SR2 and SR3. */

import type * as z from 'zod';
import type { classicCrewShape } from '../../crew/gear.ts';
import type { Skill, SkillTest } from '../../crew/skills.ts';
import type { Crewed, ElectronicsValues } from '../../crew/tracks.ts';
import type { Person } from '../../engine/chase/model.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { CrewAct } from '../../engine/edition/crew.ts';
import { capital } from '../../words.ts';
import { DEFAULTING, defaulted, type Rating, skilled } from '../defaulting.ts';
import type { Classic } from '../types.ts';

type Attribute = 'intelligence' | 'charisma' | 'willpower' | 'quickness';
type Skills = z.infer<z.ZodObject<typeof classicCrewShape>>;

/** SR2 or SR3, with a crew's stats and tracks. */
export interface ClassicCrew extends Crewed {
  vehicleTrack: Crewed['vehicleTrack'] & Pick<ElectronicsValues, 'signalDamage'>;
  personStats: Classic['personStats'] & Skills & Record<Attribute, number>;
  personTrack: Classic['personTrack'] & Crewed['personTrack'] & Pick<ElectronicsValues, 'hostTries'>;
}

type Rated = Exclude<keyof Skills, 'medkit'>;

/** Each skill's name here, its stat and the attribute that it defaults to. Perception and Navigation are Intelligence. */
const SKILLS = {
  Computer: ['Computer', 'computer', 'intelligence'],
  Electronics: ['Electronics', 'electronics', 'intelligence'],
  Intimidation: ['Intimidation', 'intimidation', 'charisma'],
  Etiquette: ['Etiquette', 'etiquette', 'charisma'],
  Con: ['Negotiation', 'con', 'charisma'],
  Survival: ['Survival', 'survival', 'willpower'],
  Mechanic: ['Build/Repair', 'mechanic', 'intelligence'],
  'First Aid': ['Biotech', 'firstAid', 'intelligence'],
  Throwing: ['Throwing', 'throwing', 'quickness'],
} as const satisfies Record<string, readonly [string, Rated, Attribute]>;
type SkillName = Skill | 'Electronics';

export function ratingOf({ stats }: Person<ClassicCrew>, skill: SkillName): Rating {
  if (skill === 'Perception' || skill === 'Navigation')
    return skilled({ label: 'Intelligence', value: stats.intelligence });
  const [label, key, attribute] = SKILLS[skill];
  const value = stats[key] ?? 0;
  return value > 0
    ? skilled({ label, value })
    : defaulted({ label: capital(attribute), value: stats[attribute] }, DEFAULTING.attribute, 0);
}

export function skillRoll<T extends ClassicCrew>(act: CrewAct<T>, skill: SkillName, test: SkillTest): RollAsk<T> {
  const { rules, chase, seat } = act;
  const { title, page, difficulty = [] } = test;
  const { dice, penalty } = ratingOf(seat.person, skill);
  return rules.test(chase, seat, { title, page, dice: [dice], difficulty: [...difficulty, penalty] });
}

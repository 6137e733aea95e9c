/** The rolls of the skills that a crew uses in SR5 (pp. 101, 130-147). */

import type { Skill, SkillTest } from '../../crew/skills.ts';
import type { Part } from '../../dice/check.ts';
import type { CrewAct } from '../../engine/edition/crew.ts';
import { memoizeByName } from '../../memoize.ts';
import { capital } from '../../words.ts';
import { type Ask, physicalLimit, pool } from '../dice/checks.ts';
import { skillDice } from '../driver.ts';
import type { Person, Sr5 } from '../schema.ts';
import { crewTest } from './rules.ts';

export type Attribute = 'agility' | 'logic' | 'intuition' | 'willpower' | 'charisma';

const SKILLS = {
  Perception: ['perception', 'intuition'],
  Navigation: ['navigation', 'intuition'],
  Leadership: ['leadership', 'charisma'],
  Computer: ['computer', 'logic'],
  Intimidation: ['intimidation', 'charisma'],
  Etiquette: ['etiquette', 'charisma'],
  Con: ['con', 'charisma'],
  Survival: ['survival', 'willpower'],
  Mechanic: ['mechanic', 'logic'],
  'First Aid': ['firstAid', 'logic'],
  Throwing: ['throwing', 'agility'],
} as const satisfies Record<Skill | 'Leadership', readonly [keyof Person['stats'], Attribute]>;
export type SkillName = keyof typeof SKILLS;

/** Wheelman keeps no Essence, so the Social limit takes it as whole. */
const ESSENCE = 6;

function limitFor(person: Person, attribute: Attribute): Part[] {
  const { logic, intuition, willpower, charisma } = person.stats;
  if (attribute === 'agility') return physicalLimit(person);
  return attribute === 'charisma'
    ? [{ label: 'Social', value: Math.ceil((2 * charisma + willpower + ESSENCE) / 3) }]
    : [{ label: 'Mental', value: Math.ceil((2 * logic + intuition + willpower) / 3) }];
}

const labelOf = memoizeByName<Attribute, string>(capital);

export function attributePart({ stats }: Person, attribute: Attribute): Part {
  return { label: labelOf(attribute), value: stats[attribute] };
}

export function diceOf(person: Person, skill: SkillName): Part[] {
  const [key, attribute] = SKILLS[skill];
  return skillDice({ label: skill, value: person.stats[key] ?? 0 }, attributePart(person, attribute));
}

export function skillRoll(
  { chase, seat }: CrewAct<Sr5>,
  skill: SkillName,
  { title, page, difficulty, extra = [] }: SkillTest,
): Ask {
  const { person } = seat;
  const [, attribute] = SKILLS[skill];
  const dice = pool(diceOf(person, skill), ...extra);
  const ask = crewTest(chase, seat, { title, page, dice, limit: limitFor(person, attribute), difficulty });
  ask.uses = [attribute];
  return ask;
}

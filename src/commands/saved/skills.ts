import type { Skill, Specialization } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { matchName, namesMeant, wordsSpelled } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import { type OptionContext, option } from '../options/kinds.ts';
import { readWhole, UNITS } from '../options/quantities.ts';
import { fieldNames } from '../options/stats.ts';

export const HIGHEST_RATING = 30;
export const MOST_SPECIALIZATIONS = 8;
const LONGEST_LIST = 1000;

/** A comma or semicolon outside brackets, or a space after a rating. */
const SEPARATOR = /(?:[,;]|(?<=[\d)]) (?=\p{L}))(?![^(]*\))/u;
const SKILL = /^([^\d=:(]+)[=:]? ?(\d+) ?(?:\((.*)\))?\.?$/;

/** A small number after the name is its rating, so "Westwind 2000" and "Patrol-1" are names. `+2` is above the skill. */
function readSpecialization(text: string, skill: number): Specialization {
  const [, name, gap = '', figures] = /^(.+?)([ =:]+|[ =:]*\+ ?)(\d{1,2})$/.exec(text) ?? [];
  const rating = Number(figures) + (gap.includes('+') ? skill : 0);
  return name && Number(figures) <= HIGHEST_RATING
    ? { name, rating: Math.min(HIGHEST_RATING, rating) }
    : { name: text };
}

/** What is no vehicle skill may be one of a person's stats, as Gunnery is. */
function readSkillName(typed: string, rating: string, context: OptionContext): Result<string> {
  const { names } = context.edition.skills;
  const name = matchName(typed, names, 'vehicle skill');
  if (!refused(name) || namesMeant(typed, names).length > 0) return name;
  const [stat] = wordsSpelled(typed, [...fieldNames(context, 'person').keys()]);
  return stat === undefined
    ? refuse(`${name.reason} Any other skill goes in stats, such as firearms=${rating}.`)
    : refuse(`${quote(typed)} is no vehicle skill. Give it in stats, as ${stat}=${rating}.`);
}

function readSkill(text: string, context: OptionContext): Result<Skill> {
  const { names } = context.edition.skills;
  const [, typed, figures = '', within = ''] = SKILL.exec(text) ?? [];
  if (!typed) return refuse(`${quote(text)} is no skill with a rating. Write it as ${names[0]} 5 (specialization).`);
  const name = readSkillName(typed.trim(), figures, context);
  if (refused(name)) return name;
  const rating = readWhole(figures, { unit: UNITS.none, least: 0, most: HIGHEST_RATING }, name);
  if (refused(rating)) return rating;
  const parts = within.split(/[,;]/).flatMap((part) => part.trim() || []);
  if (parts.length > MOST_SPECIALIZATIONS || parts.some(({ length }) => length > LIMITS.nameLength)) {
    return refuse(`A skill takes ${MOST_SPECIALIZATIONS} specializations of ${LIMITS.nameLength} characters at most.`);
  }
  const bare = parts.find((part) => /^\+? ?\d{1,2}$/.test(part));
  if (bare)
    return refuse(`${quote(text)} does not name its specialization. Write it as ${name} ${rating} (name ${bare}).`);
  return { name, rating, specializations: parts.map((part) => readSpecialization(part, rating)) };
}

/** The `skills` option, such as `Car 5 (Americar), Bike 3`. */
export const skillsOption = option<Skill[]>({
  about: 'skills with their ratings, and any specialization in brackets',
  read(text, context) {
    if (text.length > LONGEST_LIST) return refuse(`skills takes at most ${LONGEST_LIST} characters.`);
    const skills: Skill[] = [];
    for (const part of text
      .normalize('NFKC')
      .replace(/(?<=[\d)]) (?:and|&) (?![^(]*\))/gi, ', ')
      .split(SEPARATOR)
      .flatMap((one) => one.trim() || [])) {
      const skill = readSkill(part, context);
      if (refused(skill)) return skill;
      if (skills.some(({ name }) => name === skill.name)) return refuse(`${skill.name} is given twice. Keep one.`);
      skills.push(skill);
    }
    return skills.length > 0 ? skills : refuse('skills is empty. Give a skill and its rating, or leave it out.');
  },
  suggest(typed, context) {
    const before = typed.slice(0, typed.lastIndexOf(',') + 1);
    if (/[\d)]/.test(typed.slice(before.length))) return [typed];
    return context.edition.skills.names.map((name) => `${before}${before && ' '}${name}`);
  },
});

/** A skill that is given again replaces the old one, and at 0 it is dropped. */
export function withSkills(before: readonly Skill[] = [], given: readonly Skill[]): Skill[] {
  const kept = before.filter((old) => !given.some(({ name }) => name === old.name));
  return [...kept, ...given.filter(({ rating }) => rating > 0)];
}

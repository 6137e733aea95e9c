import type { Skill, Specialization } from '../../rules/engine/chase/model.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { matchName, quote } from '../../rules/words.ts';
import { option } from '../options/kinds.ts';

export const HIGHEST_RATING = 30;
export const MOST_SPECIALIZATIONS = 8;
const LONGEST_LIST = 1000;

/** A comma or semicolon outside brackets, or a space after a rating. */
const SEPARATOR = /(?:[,;]|(?<=[\d)]) (?=\p{L}))(?![^(]*\))/u;
const SKILL = /^([^\d=:(]+)[=:]? ?(\d+) ?(?:\((.*)\))?\.?$/;

/** A small number after the name is its rating, so "Westwind 2000" and "Patrol-1" are names. */
function readSpecialization(text: string): Specialization {
  const [, name, rating] = /^(.+?)[ =:]+(\d{1,2})$/.exec(text) ?? [];
  return name && Number(rating) <= HIGHEST_RATING ? { name, rating: Number(rating) } : { name: text };
}

function readSkill(text: string, names: readonly string[]): Result<Skill> {
  const [, typed, rating, within = ''] = SKILL.exec(text) ?? [];
  if (!typed) return refuse(`${quote(text)} is no skill with a rating. Write it as ${names[0]} 5 (specialization).`);
  const name = matchName(typed.trim(), names, 'vehicle skill');
  if (refused(name)) return name;
  if (Number(rating) > HIGHEST_RATING) return refuse(`${name} must be from 0 to ${HIGHEST_RATING}, not ${rating}.`);
  const parts = within.split(/[,;]/).flatMap((part) => part.trim() || []);
  if (parts.length > MOST_SPECIALIZATIONS || parts.some(({ length }) => length > LIMITS.nameLength)) {
    return refuse(`A skill takes ${MOST_SPECIALIZATIONS} specializations of ${LIMITS.nameLength} characters at most.`);
  }
  return { name, rating: Number(rating), specializations: parts.map(readSpecialization) };
}

/** The `skills` option, such as `Car 5 (Americar), Bike 3`. */
export const skillsOption = option<Skill[]>({
  about: 'skills with their ratings, and any specialization in brackets',
  read(text, context) {
    if (text.length > LONGEST_LIST) return refuse(`skills takes at most ${LONGEST_LIST} characters.`);
    const skills: Skill[] = [];
    for (const part of text
      .normalize('NFKC')
      .split(SEPARATOR)
      .flatMap((one) => one.trim() || [])) {
      const skill = readSkill(part, context.edition.skills.names);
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

import type { Skill } from '../../rules/engine/chase/model.ts';
import { normalizeName } from '../../rules/matching.ts';
import { anyOf } from '../decisions.ts';
import { highest } from '../sheet.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { GUN_SKILLS } from './guns.ts';

const same = (...names: string[]): [string, string][] => names.map((name) => [name, name]);

/** The generator's name for each vehicle skill, and ours. */
const VEHICLE_SKILLS: Record<'sr3' | 'sr2', [string, string][]> = {
  sr3: [
    ...same('Bike', 'Car', 'Hovercraft', 'Tracks', 'Walkers', 'Motorboat', 'Sailboat', 'Ship', 'Submarine'),
    ...same('Fixed-Wing Aircraft', 'LTA Aircraft', 'Rotor Aircraft', 'Vector Thrust Aircraft'),
    ...same('Semiballistic', 'Suborbital'),
  ],
  sr2: [
    ...same('Bike', 'Car', 'Hovercraft', 'Motorboat', 'Sailboat'),
    ['Hovecraft', 'Hovercraft'],
    ['Rotor craft', 'Rotorcraft'],
    ['Vectored thrust', 'Vectored Thrust'],
    ['Winged planes', 'Winged'],
  ],
};

/** An SR3 entry holds the rating from before specializing, which takes one off and gives the specialization one more. */
function skillOf(entry: Tree, name: string, rating: number): Skill {
  const specialization = text(entry, 'specialization');
  if (specialization !== '' && normalizeName(specialization) !== 'none') {
    return { name, rating: Math.max(0, rating - 1), specializations: [{ name: specialization, rating: rating + 1 }] };
  }
  const concentrations = all(entry, 'selectedConcentrations').flatMap((one) => {
    const own = { name: text(one, 'name'), rating: integer(one, 'rating') };
    return own.name && own.rating ? own : [];
  });
  return { name, rating, specializations: concentrations };
}

function activeSkills(file: Tree): Tree[] {
  return all(file, 'skills').filter((entry) => !/^(knowledge|language)/i.test(text(entry, 'type')));
}

/** The best rating in a skill of these names, or in a specialization of it that is `within`. Both are as for `anyOf`. */
export function ratingFor(file: Tree, names: string, within: string): number {
  const [isNamed, covers] = [anyOf(names), anyOf(within)];
  const entries = activeSkills(file).filter((entry) => isNamed.test(text(entry, 'name')));
  return highest(
    entries.flatMap((entry) => {
      const { rating, specializations } = skillOf(entry, '', integer(entry, 'rating') ?? 0);
      return [rating, ...specializations.flatMap((one) => (covers.test(one.name) ? (one.rating ?? 0) : []))];
    }),
  );
}

/** The vehicle skills, and apart from them those for guns. */
export function readSkills(
  file: Tree,
  edition: 'sr3' | 'sr2',
  notes: string[],
): { skills: Skill[]; gunSkills: Skill[] } {
  const active = activeSkills(file);
  const among = (names: [string, string][]): Skill[] =>
    active.flatMap((entry) => {
      const written = text(entry, 'name');
      const [, name] = names.find(([theirs]) => normalizeName(theirs) === normalizeName(written)) ?? [];
      const rating = integer(entry, 'rating');
      if (name && rating === undefined) notes.push(`${written} is left out: its rating could not be read.`);
      return name && rating !== undefined ? skillOf(entry, name, rating) : [];
    });
  return { skills: among(VEHICLE_SKILLS[edition]), gunSkills: among(same('Gunnery', ...GUN_SKILLS)) };
}

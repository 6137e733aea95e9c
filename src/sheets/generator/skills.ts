import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { normalizeName } from '../../rules/words.ts';
import { all, integer, type Tree, text } from '../tree.ts';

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

const GUN_SKILLS = ['Firearms', 'Pistols', 'Submachine Guns', 'Assault Rifles', 'Rifles', 'Shotguns'].map(
  normalizeName,
);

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

export function readSkills(
  file: Tree,
  edition: 'sr3' | 'sr2',
  notes: string[],
): { skills: Skill[]; gunSkills: Values } {
  const ours = new Map(VEHICLE_SKILLS[edition].map(([theirs, name]) => [normalizeName(theirs), name]));
  const skills: Skill[] = [];
  const guns: Skill[] = [];
  let gunnery = 0;
  for (const entry of all(file, 'skills')) {
    const written = text(entry, 'name');
    const name = ours.get(normalizeName(written));
    const wanted =
      name !== undefined || normalizeName(written) === 'gunnery' || GUN_SKILLS.includes(normalizeName(written));
    if (!wanted || /^(knowledge|language)/i.test(text(entry, 'type'))) continue;
    const rating = integer(entry, 'rating');
    if (rating === undefined) notes.push(`${written} is left out: its rating could not be read.`);
    else if (name) skills.push(skillOf(entry, name, rating));
    else if (normalizeName(written) === 'gunnery') gunnery = skillOf(entry, written, rating).rating;
    else guns.push(skillOf(entry, written, rating));
  }
  const [gun] = guns.sort((a, b) => b.rating - a.rating);
  if (gun && normalizeName(gun.name) !== 'firearms')
    notes.push(`${gun.name} ${gun.rating} is the skill for any hand weapon.`);
  return { skills, gunSkills: { gunnery, firearms: gun?.rating ?? 0 } };
}

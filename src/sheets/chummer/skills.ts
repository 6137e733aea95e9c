import type { Skill } from '../../rules/engine/chase/model.ts';
import { type Tree, text } from '../tree.ts';

/** Older saves give a skill no name, only this id. */
const SKILLS = {
  'Pilot Ground Craft': { id: 'ae91a8a6-80e7-4f52-b9eb-21725a5528a4' },
  'Pilot Aircraft': { id: '10d5c887-a1e5-4cca-8613-3a28f1aab810' },
  'Pilot Watercraft': { id: '1579818e-af85-47cd-8c9f-2e86e9dc19da' },
  'Pilot Walker': { id: 'b8a24d87-465a-4365-9948-038fe1ac62c4' },
  'Pilot Aerospace': { id: '3ba9397e-f790-44ca-ae40-15a2356e348d' },
  'Pilot Exotic Vehicle': { id: 'b5f95b50-e630-4162-a6a4-7dd6ab8d0256' },
  Gunnery: { id: '58452cff-44ea-41c6-a554-28a869149b27' },
  Perception: { id: '04e1eb3e-e82d-485b-a7fd-1e677df2a070' },
  Sneaking: { id: '9cff9aa7-d092-4f89-8b7b-3ab835818874', group: 'Stealth' },
  Gymnastics: { id: 'a9fa961d-07e5-46da-8edc-403ae3e6cc75', group: 'Athletics' },
  Pistols: { id: 'adf31a50-b228-4e09-a09c-46ab9f5e59a1', group: 'Firearms' },
  Automatics: { id: '788b387b-ee41-4e6a-bf22-481a8cc4cf9f', group: 'Firearms' },
  Longarms: { id: '64088b25-de37-4d71-8800-4a430fde08af', group: 'Firearms' },
  'Heavy Weapons': { id: '64841e6e-9487-4b63-80a1-dcad6eb78179' },
} as const;
export type SkillName = keyof typeof SKILLS;
export type SkillReader = (name: SkillName) => Skill;

export const PILOT_SKILLS: readonly SkillName[] = [
  'Pilot Ground Craft',
  'Pilot Aircraft',
  'Pilot Watercraft',
  'Pilot Walker',
  'Pilot Aerospace',
  'Pilot Exotic Vehicle',
];
/** Each is a stat of the same name. */
export const PLAIN_SKILLS: readonly SkillName[] = ['Gunnery', 'Perception', 'Sneaking', 'Gymnastics'];

export function groupOf(name: SkillName): string | undefined {
  const skill = SKILLS[name];
  return 'group' in skill ? skill.group : undefined;
}

export function isSkill(entry: Tree, name: SkillName): boolean {
  return text(entry, 'suid').toLowerCase() === SKILLS[name].id || text(entry, 'name_english', 'name') === name;
}

/** Specializations count only from rating 1. */
export function skillWith(name: SkillName, rating: number, specializations: readonly string[]): Skill {
  return { name, rating, specializations: rating > 0 ? specializations.filter(Boolean).map((name) => ({ name })) : [] };
}

/** A seat keeps no specialization of a skill that is not a Pilot skill. */
export function unusedSpecializations(skillOf: SkillReader): string[] {
  const unused = PLAIN_SKILLS.map(skillOf).flatMap(({ name, rating, specializations }) =>
    specializations.map((specialization) => `${name} ${rating} (${specialization.name})`),
  );
  return unused.length === 0 ? [] : [`Give modifier:2 where these specializations apply: ${unused.join(', ')}.`];
}

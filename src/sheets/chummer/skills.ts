import type { Skill } from '../../rules/engine/chase/model.ts';
import { keysOf, list } from '../../rules/words.ts';
import { noteOn } from '../decisions.ts';
import { type Tree, text } from '../tree.ts';
import { nameOf } from './items.ts';

interface Row {
  /** Older saves give a skill no name, only this. */
  id: string;
  /** A bonus may be for any of these. */
  category: string;
  attribute: string;
  group?: string;
}

const PILOT = { category: 'Vehicle Active', attribute: 'REA' };
const PHYSICAL = { category: 'Physical Active', attribute: 'AGI' };
const COMBAT = { category: 'Combat Active', attribute: 'AGI' };
const MAGICAL = { category: 'Magical Active', attribute: 'MAG' };
const TECHNICAL = { category: 'Technical Active', attribute: 'LOG' };
const SOCIAL = { category: 'Social Active', attribute: 'CHA' };

export const SKILLS = {
  'Pilot Ground Craft': { id: 'ae91a8a6-80e7-4f52-b9eb-21725a5528a4', ...PILOT },
  'Pilot Aircraft': { id: '10d5c887-a1e5-4cca-8613-3a28f1aab810', ...PILOT },
  'Pilot Watercraft': { id: '1579818e-af85-47cd-8c9f-2e86e9dc19da', ...PILOT },
  'Pilot Walker': { id: 'b8a24d87-465a-4365-9948-038fe1ac62c4', ...PILOT },
  'Pilot Aerospace': { id: '3ba9397e-f790-44ca-ae40-15a2356e348d', ...PILOT },
  'Pilot Exotic Vehicle': { id: 'b5f95b50-e630-4162-a6a4-7dd6ab8d0256', ...PILOT },
  Gunnery: { id: '58452cff-44ea-41c6-a554-28a869149b27', ...PILOT, attribute: 'AGI' },
  Perception: { id: '04e1eb3e-e82d-485b-a7fd-1e677df2a070', ...PHYSICAL, attribute: 'INT' },
  Sneaking: { id: '9cff9aa7-d092-4f89-8b7b-3ab835818874', ...PHYSICAL, group: 'Stealth' },
  Gymnastics: { id: 'a9fa961d-07e5-46da-8edc-403ae3e6cc75', ...PHYSICAL, group: 'Athletics' },
  Pistols: { id: 'adf31a50-b228-4e09-a09c-46ab9f5e59a1', ...COMBAT, group: 'Firearms' },
  Automatics: { id: '788b387b-ee41-4e6a-bf22-481a8cc4cf9f', ...COMBAT, group: 'Firearms' },
  Longarms: { id: '64088b25-de37-4d71-8800-4a430fde08af', ...COMBAT, group: 'Firearms' },
  'Heavy Weapons': { id: '64841e6e-9487-4b63-80a1-dcad6eb78179', ...COMBAT },
  'Throwing Weapons': { id: '867a6fa0-7d98-4cde-83a4-b33dd39de08e', ...COMBAT },
  Spellcasting: { id: 'c4367a39-4065-4b1d-aa62-e9dce377e452', ...MAGICAL, group: 'Sorcery' },
  Counterspelling: { id: '3db81bcc-264b-47e1-847c-06bdacd88973', ...MAGICAL, group: 'Sorcery' },
  Summoning: { id: '51e34c6c-b07f-45f4-8a5e-8f2b617ed32f', ...MAGICAL, group: 'Conjuring' },
  Computer: { id: '1c14bf0d-cc69-4126-9a95-1f2429c11aa5', ...TECHNICAL, group: 'Electronics' },
  Hacking: { id: 'c2bb65f5-4a6b-49bf-9925-ef6434cb6929', ...TECHNICAL, group: 'Cracking' },
  Cybercombat: { id: '7143f979-aa48-4cc8-a29c-e010400e6e11', ...TECHNICAL, group: 'Cracking' },
  'Electronic Warfare': { id: '2c8e5f20-e52d-4844-89e9-51b92dba47df', ...TECHNICAL, group: 'Cracking' },
  'First Aid': { id: '47cb1e8b-c285-4c54-9aaa-75305ad6dd4f', ...TECHNICAL, group: 'Biotech' },
  'Automotive Mechanic': { id: '5e5f2f7f-f63b-4f65-a65d-91b3d4523c6f', ...TECHNICAL, group: 'Engineering' },
  'Aeronautics Mechanic': { id: 'b52f7575-eebf-41c4-938d-df3397b5ee68', ...TECHNICAL, group: 'Engineering' },
  'Nautical Mechanic': { id: '48cc79be-f75e-4fe6-8721-7864c9f231f6', ...TECHNICAL, group: 'Engineering' },
  Navigation: { id: 'f8037e7f-d48b-452b-8f66-2e0c36677fea', ...TECHNICAL, attribute: 'INT', group: 'Outdoors' },
  Survival: { id: '89ee1730-053a-400f-a13a-4fbadae015f0', ...PHYSICAL, attribute: 'WIL', group: 'Outdoors' },
  Con: { id: '6d7f48d3-84a1-4fce-90d3-58d566f70fa6', ...SOCIAL, group: 'Acting' },
  Etiquette: { id: 'b20acd11-f102-40f3-a641-e3c420fbdb91', ...SOCIAL, group: 'Influence' },
  Leadership: { id: '963a548d-c629-4a13-a3e3-31b085a42e20', ...SOCIAL, group: 'Influence' },
  Intimidation: { id: '9de43fad-b365-4e73-bc06-91dd571b858a', ...SOCIAL },
} as const satisfies Record<string, Row>;
export type SkillName = keyof typeof SKILLS;

export function skillRow(name: SkillName): Row {
  return SKILLS[name];
}

export const PILOT_SKILLS = keysOf(SKILLS).filter((name) => name.startsWith('Pilot '));
/** Each is a stat of the same name. */
export const PLAIN_SKILLS: readonly SkillName[] = ['Gunnery', 'Perception', 'Sneaking', 'Gymnastics'];

/** By the stat that each becomes. A seat lacks the stat of one that has no rating. */
export const CREW_SKILLS = {
  ...{ computer: 'Computer', hacking: 'Hacking', cybercombat: 'Cybercombat', electronicWarfare: 'Electronic Warfare' },
  ...{ firstAid: 'First Aid', throwing: 'Throwing Weapons', navigation: 'Navigation', survival: 'Survival' },
  ...{ con: 'Con', etiquette: 'Etiquette', leadership: 'Leadership', intimidation: 'Intimidation' },
} as const satisfies Record<string, SkillName>;

export const SPECIALIZATION_DICE = 2;

/** Whether this names a skill that Wheelman rolls, or its group, category or attribute. */
export function concernsSkills(target: string): boolean {
  return Object.entries(SKILLS).some(([name, row]) => [name, ...Object.values(row)].includes(target));
}

export function isSkill(entry: Tree, name: SkillName): boolean {
  return text(entry, 'suid').toLowerCase() === SKILLS[name].id || nameOf(entry) === name;
}

/** A skill as either format gives it. `dice` are its bonus dice, with what gives them. */
export interface ReadSkill {
  rating: number;
  dice: number;
  specializations: readonly string[];
}
export type SkillReader = (name: SkillName) => Skill;

/** Bonus dice are counted into the rating, since a seat keeps one number. They and specializations need rating 1. */
export function skillReader(read: (name: SkillName) => ReadSkill, notes: string[]): SkillReader {
  const skills = new Map<SkillName, Skill>();
  const uncounted = new Map<number, SkillName[]>();
  for (const name of keysOf(SKILLS)) {
    const { rating, dice, specializations } = read(name);
    const whole = rating > 0 ? Math.max(1, rating + dice) : 0;
    const left = rating + dice - whole;
    const rolled = rating > 0 || skillRow(name).category !== MAGICAL.category;
    if (left !== 0 && rolled) uncounted.set(left, [...(uncounted.get(left) ?? []), name]);
    const named = rating > 0 ? specializations.filter(Boolean) : [];
    skills.set(name, { name, rating: whole, specializations: named.map((one) => ({ name: one })) });
  }
  for (const [dice, names] of uncounted) {
    notes.push(`${list(names)}: give modifier:${dice} for ${names.length > 1 ? 'their' : 'its'} bonus dice.`);
  }
  return (name) => skills.get(name) ?? { name, rating: 0, specializations: [] };
}

/** The one specialization of Gunnery that a seat keeps. It covers guns, but no launcher. */
export const BALLISTIC = 'Ballistic';

/** Those that no test of a chase is ever made with. */
const IDLE = /^(hearing|scent|taste|touch|numinous.*|climbing|dance|balance|leaping|parkour|rolling)$/i;

/** Whether these apply depends on the scene, so they are the player's to add. */
export function unusedSpecializations(skillOf: SkillReader): string[] {
  const others: SkillName[] = [...Object.values(CREW_SKILLS), 'Summoning', 'Counterspelling', 'Automotive Mechanic'];
  const unused = [...PLAIN_SKILLS, ...others]
    .map(skillOf)
    .flatMap(({ name, specializations }) =>
      specializations.flatMap((one) => (IDLE.test(one.name) || one.name === BALLISTIC ? [] : `${name} (${one.name})`)),
    );
  return noteOn('Give modifier:2 where these specializations apply', unused);
}

/** What a Chummer5a save and its print export have in common. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { highest, type Sheet } from '../sheet.ts';
import { all, allNested, integer, isTrue, type Tree, text } from '../tree.ts';
import { gunValues, readGuns } from './guns.ts';
import { PILOT_SKILLS, PLAIN_SKILLS, type SkillReader } from './skills.ts';

const ATTRIBUTES = {
  BOD: 'driverBody',
  AGI: 'agility',
  REA: 'reaction',
  STR: 'strength',
  CHA: 'charisma',
  INT: 'intuition',
  LOG: 'logic',
  WIL: 'willpower',
  EDG: 'edge',
} as const;
type Attributes = Partial<Record<(typeof ATTRIBUTES)[keyof typeof ATTRIBUTES], number>>;

const CONTROL_RIG_ID = '16b45886-2916-48eb-aea5-ecb74da835bd';
const HIGHEST_RIG = 3;

/** A print export is in its user's language, with the English beside it. */
export const nameOf = (tree: Tree): string => text(tree, 'name_english', 'name');
export const categoryOf = (tree: Tree): string => text(tree, 'category_english', 'category');
export const gearOf = (tree: Tree): Tree[] => allNested(tree, 'gears.gear', 'children.gear');

/** A shapeshifter can have a second set, which is left aside. */
export function readAttributes(character: Tree, totalKey: string, notes: string[]): Result<Attributes> {
  const attributes: Attributes = {};
  const missing: string[] = [];
  for (const [code, key] of Object.entries(ATTRIBUTES)) {
    const named = all(character, 'attributes.attribute').filter((one) => nameOf(one) === code);
    attributes[key] = integer(named.find((one) => text(one, 'metatypecategory') === 'Standard') ?? named[0], totalKey);
    if (attributes[key] === undefined) missing.push(code);
  }
  if (missing.length === Object.keys(ATTRIBUTES).length) {
    return refuse('That character has no attributes. Save it again in Chummer5a and attach that.');
  }
  if (missing.length > 0) notes.push(`${list(missing)} could not be read, and will be assumed.`);
  return attributes;
}

function rigOf(character: Tree): number {
  const implants = allNested(character, 'cyberwares.cyberware', 'children.cyberware').filter(
    (one) => text(one, 'sourceid').toLowerCase() === CONTROL_RIG_ID || nameOf(one) === 'Control Rig',
  );
  const echoes = all(character, 'metamagics.metamagic').filter((one) => /^mind over machine$/i.test(nameOf(one)));
  return Math.min(HIGHEST_RIG, highest([echoes.length, ...implants.map((one) => integer(one, 'rating') ?? 0)]));
}

/** The console in use, or else the best one. */
export function consoleOf(character: Tree): Tree {
  const rank = (one: Tree): number => (isTrue(one, 'active') ? 100 : (integer(one, 'dataprocessing') ?? 0));
  const consoles = gearOf(character).filter((one) => categoryOf(one) === 'Rigger Command Consoles');
  return consoles.sort((a, b) => rank(b) - rank(a))[0];
}

function matrixValues(character: Tree): Values {
  const device = consoleOf(character) ?? gearOf(character).find((one) => isTrue(one, 'active'));
  return {
    dataProcessing: integer(device, 'dataprocessing') || undefined,
    firewall: integer(device, 'firewall') || undefined,
  };
}

/** A seat has one hand weapon and one skill for it, so it gets the gun that the character is best with. */
function handWeapon(character: Tree, skillOf: SkillReader): Values {
  const rated = readGuns(all(character, 'weapons.weapon')).map((gun) => ({ gun, rating: skillOf(gun.skill).rating }));
  const [best] = rated.sort((a, b) => b.rating - a.rating || (b.gun.dv ?? 0) - (a.gun.dv ?? 0));
  if (best) return { firearms: best.rating, ...gunValues('weapon', best.gun) };
  return { firearms: highest((['Pistols', 'Automatics', 'Longarms'] as const).map((name) => skillOf(name).rating)) };
}

/** The parts of a sheet that are found in the same places in both formats. */
export function commonParts(character: Tree, skillOf: SkillReader): Omit<Sheet, 'vehicles' | 'notes'> {
  const plain = PLAIN_SKILLS.map((name) => [name.toLowerCase(), skillOf(name).rating]);
  return {
    edition: 'sr5',
    name: text(character, 'alias', 'name') || 'Unnamed Character',
    values: {
      ...Object.fromEntries(plain),
      rig: rigOf(character),
      ...matrixValues(character),
      ...handWeapon(character, skillOf),
    },
    skills: PILOT_SKILLS.map(skillOf).filter(({ rating }) => rating > 0),
  };
}

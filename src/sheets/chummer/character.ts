/** What a Chummer5a save and its print export have in common. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { notCounted } from '../decisions.ts';
import { highest, type Report, type Sheet } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { type FigureReader, handGuns } from './guns.ts';
import { categoryOf, gearOf, implantsOf, inUse, nameOf, traitsOf } from './items.ts';
import { sensesOf } from './senses.ts';
import { BALLISTIC, PILOT_SKILLS, PLAIN_SKILLS, type SkillReader, unusedSpecializations } from './skills.ts';
import { ARMOR_MODS, TRAITS } from './tables.ts';

/** A character that is being read, with the parts that each format reads in its own way. */
export interface Reading extends Report {
  character: Tree;
  skillOf: SkillReader;
  figuresOf: FigureReader;
}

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
export type Attributes = Partial<Record<(typeof ATTRIBUTES)[keyof typeof ATTRIBUTES], number>>;

const CONTROL_RIG_ID = '16b45886-2916-48eb-aea5-ecb74da835bd';
const HIGHEST_RIG = 3;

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
  const implants = implantsOf(character).filter(
    (one) => text(one, 'sourceid').toLowerCase() === CONTROL_RIG_ID || nameOf(one) === 'Control Rig',
  );
  const echoes = all(character, 'metamagics.metamagic').filter((one) => /^mind over machine$/i.test(nameOf(one)));
  return Math.min(HIGHEST_RIG, highest([echoes.length, ...implants.map((one) => integer(one, 'rating') ?? 0)]));
}

/** The console in use, or else the best one. */
function consoleOf(character: Tree): Tree {
  const rank = (one: Tree): number => (isTrue(one, 'active') ? 100 : (integer(one, 'dataprocessing') ?? 0));
  const consoles = gearOf(character).filter((one) => categoryOf(one) === 'Rigger Command Consoles');
  return consoles.sort((a, b) => rank(b) - rank(a))[0];
}

/** Without a console, a technomancer's living persona has their Logic and Willpower (SR5 p. 250). */
function matrixValues(character: Tree, { logic, willpower }: Attributes): Values {
  if (isTrue(character, 'resenabled') && !consoleOf(character)) return { dataProcessing: logic, firewall: willpower };
  const device = consoleOf(character) ?? gearOf(character).find((one) => isTrue(one, 'active'));
  return {
    dataProcessing: integer(device, 'dataprocessing') || undefined,
    firewall: integer(device, 'firewall') || undefined,
  };
}

/** `explained` are the ids of the traits whose effects the file spells out. */
export function uncountedTraits(character: Tree, explained: ReadonlySet<string> = new Set()): string[] {
  const traits = traitsOf(character).filter(
    (one) => TRAITS(nameOf(one)) === 'named' || !explained.has(text(one, 'guid')),
  );
  const worn = all(character, 'armors.armor').filter(inUse);
  const mods = worn.flatMap((one) => all(one, 'armormods.armormod')).filter(inUse);
  return [
    ...notCounted('Qualities, powers and implants', traits.map(nameOf), TRAITS),
    ...notCounted('Armor mods', mods.map(nameOf), ARMOR_MODS),
  ];
}

/** The parts of a sheet that are found in the same places in both formats. */
export function commonParts(
  { character, skillOf, figuresOf, notes }: Reading,
  attributes: Attributes,
): Omit<Sheet, 'vehicles' | keyof Report> {
  const plain = PLAIN_SKILLS.map((name) => [name.toLowerCase(), skillOf(name).rating]);
  notes.push(...unusedSpecializations(skillOf));
  return {
    edition: 'sr5',
    name: text(character, 'alias', 'name') || 'Unnamed Character',
    values: {
      ...Object.fromEntries(plain),
      gunnerySpecialized: skillOf('Gunnery').specializations.some(({ name }) => name === BALLISTIC) || undefined,
      rig: rigOf(character),
      ...matrixValues(character, attributes),
      ...sensesOf(character, notes),
      ...handGuns(character, figuresOf, skillOf, notes),
    },
    skills: PILOT_SKILLS.map(skillOf).filter(({ rating }) => rating > 0),
  };
}

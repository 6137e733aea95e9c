/** What a Chummer5a save and its print export have in common. */
import { type Result, refuse } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { notCounted } from '../decisions.ts';
import { highest, type Report, type Sheet } from '../sheet.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { handGuns } from './guns.ts';
import { attributeOf, implantsOf, inUse, nameOf, traitsOf } from './items.ts';
import { magicValues } from './magic.ts';
import { matrixValues } from './matrix.ts';
import { ATTRIBUTES, type Attributes, type Reading } from './reading.ts';
import { sensesOf } from './senses.ts';
import { BALLISTIC, PILOT_SKILLS, PLAIN_SKILLS, unusedSpecializations } from './skills.ts';
import { ARMOR_MODS, TRAITS } from './tables.ts';

const CONTROL_RIG_ID = '16b45886-2916-48eb-aea5-ecb74da835bd';
const HIGHEST_RIG = 3;

export function readAttributes(character: Tree, totalKey: string, notes: string[]): Result<Attributes> {
  const attributes: Attributes = {};
  const missing: string[] = [];
  for (const [code, key] of Object.entries(ATTRIBUTES)) {
    attributes[key] = attributeOf(character, code, totalKey);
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
export function commonParts(reading: Reading, attributes: Attributes): Omit<Sheet, 'vehicles' | keyof Report> {
  const { character, skillOf, figuresOf, notes } = reading;
  const plain = PLAIN_SKILLS.map((name) => [name.toLowerCase(), skillOf(name).rating]);
  notes.push(...unusedSpecializations(skillOf));
  return {
    edition: 'sr5',
    name: text(character, 'alias', 'name') || 'Unnamed Character',
    values: {
      ...Object.fromEntries(plain),
      gunnerySpecialized: skillOf('Gunnery').specializations.some(({ name }) => name === BALLISTIC) || undefined,
      rig: rigOf(character),
      ...matrixValues(reading, attributes),
      ...magicValues(reading, attributes),
      ...sensesOf(character, notes),
      ...handGuns(character, figuresOf, skillOf, notes),
    },
    skills: PILOT_SKILLS.map(skillOf).filter(({ rating }) => rating > 0),
  };
}

/** SRCharacter.json, as the Shadowrun Character Generator saves it for SR3 and SR2. Its misspelt keys are real. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { type Result, refuse } from '../../rules/refusal.ts';
import { quote } from '../../rules/words.ts';
import { notCounted, noteOn } from '../decisions.ts';
import { highest, notCarried, type Report, type Sheet, sum } from '../sheet.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { crewValues } from './crew.ts';
import { readGuns } from './guns.ts';
import { readSkills } from './skills.ts';
import { TRAITS } from './tables.ts';
import { readVehicles } from './vehicles.ts';

const NATURAL = ['attributes', 'raceBonuses'];
const BONUSES = ['raceBonuses', 'cyberAttributeBonuses', 'magicalAttributeBonuses'];
const TOTAL = ['attributes', ...BONUSES];
const ATTRIBUTES = ['Body', 'Quickness', 'Intelligence', 'Willpower'];
const DEFAULT_NAME = 'New Runner';
const HIGHEST_RIG = 3;

export function isGeneratorFile(tree: Tree): boolean {
  return NATURAL.every((key) => all(tree, key).length > 0);
}

function added(file: Tree, records: readonly string[], key: string): number {
  return sum(records.map((record) => integer(file, `${record}.${key}`) ?? 0));
}

/** The rig's rating, and whether the file has counted it as an ordinary boost, as SR2 files do. */
function rigOf(file: Tree): { rig: number; counted: boolean } {
  const implants = all(file, 'cyberware');
  const named = implants.filter((one) => /Vehicle (Ctrl|Control) Rig/i.test(text(one, 'Name')));
  const rating = (trees: Tree[], key: string, pattern: RegExp): number =>
    highest(trees.map((one) => Number(pattern.exec(text(one, key))?.[1] ?? 0)));
  const rig =
    rating(implants, 'Mods', /(\d)VCR/) ||
    rating(named, 'Name', /(\d)/) ||
    highest([integer(file, 'cyberAttributeBonuses.Vehicle_Control_Rig_Level') ?? 0]);
  return { rig: Math.min(HIGHEST_RIG, rig), counted: named.some((one) => text(one, 'Mods').includes('RCT')) };
}

function hasDatajack(file: Tree): boolean {
  return all(file, 'cyberware').some(
    (one) => text(one, 'Mods').includes('DJK') || /^datajack/i.test(text(one, 'Name')),
  );
}

/** `attributes.Reaction` is never read: the generator works it out wrongly. */
function personValues(file: Tree, edition: string, notes: string[]): Values {
  const atLeastOne = (records: readonly string[], key: string): number => {
    const value = added(file, records, key);
    if (value < 1) notes.push(`${key} is below 1 on the sheet, and counts as 1.`);
    return Math.max(1, value);
  };
  const ifGiven = (key: string): number | undefined =>
    integer(file, `attributes.${key}`) === undefined ? undefined : atLeastOne(TOTAL, key);
  const reactionFrom = (records: readonly string[]): number =>
    Math.floor((atLeastOne(records, 'Quickness') + atLeastOne(records, 'Intelligence')) / 2);
  const armor = (worn: string, bonus: string): number =>
    highest(all(file, 'gear').map((one) => integer(one, worn) ?? 0)) + added(file, BONUSES, bonus);
  const [driverBody, quickness, intelligence, willpower] = ATTRIBUTES.map((key) => atLeastOne(TOTAL, key));
  const { rig, counted } = rigOf(file);
  const rigBoost = counted ? rig : 0;
  const reaction = reactionFrom(NATURAL);
  const boosted = Math.max(1, reactionFrom(TOTAL) + added(file, BONUSES, 'Reaction') - 2 * rigBoost);
  const dice = (integer(file, 'attributes.Initative') ?? 1) + added(file, BONUSES, 'Initative') - rigBoost;
  return {
    ...{ driverBody, quickness, intelligence, willpower, reaction, rig },
    strength: ifGiven('Strength'),
    charisma: ifGiven('Charisma'),
    boostedReaction: boosted === reaction ? undefined : boosted,
    initiativeDice: Math.max(1, dice),
    datajack: edition === 'sr3' && (rig > 0 || hasDatajack(file)) ? true : undefined,
    ballistic: armor('Ballistic', 'Ballastic'),
    driverArmor: armor('Impact', 'Impact'),
    karma: integer(file, 'karmaPool'),
  };
}

/** The codes in `Mods` of the bonuses that the file adds up, and that are read from its sums. */
const ADDED_UP = /^([+-]\d(BOD|ROD|STR|RTR|QCK|RCK|INT|RNT|CHA|WIL|RCT|NCT|INI|NNI|IMP|BAL),?)+$/;

function uncountedTraits(file: Tree): string[] {
  const traits = ['edges', 'flaws', 'powers', 'cyberware', 'bioware'].flatMap((path) => all(file, path));
  const names = traits.flatMap((one) => {
    const name = text(one, 'Name', 'name');
    return ADDED_UP.test(text(one, 'Mods')) && TRAITS(name) !== 'named' ? [] : name;
  });
  const dermal = /Dermal Armor[^,]*/.exec(text(file, 'raceBonuses.Notes')) ?? [];
  return notCounted('Edges, flaws, powers and implants', [...dermal, ...names], TRAITS);
}

export function readGenerated(file: Tree): Result<Sheet> {
  const stated = text(file, 'edition', 'Edition');
  const edition = (stated || 'SR3').toLowerCase();
  if (edition !== 'sr3' && edition !== 'sr2') {
    return refuse(`That character is for ${quote(stated)}. SRCharacter.json is read for SR3 and SR2 only.`);
  }
  const unread = ATTRIBUTES.find((key) => integer(file, `attributes.${key}`) === undefined);
  if (unread) return refuse(`That character's ${unread} is missing or no whole number. Save it again and attach that.`);
  const notes = stated ? [] : ['The file names no edition, so it is read as SR3.'];
  const { skills, gunSkills } = readSkills(file, edition, notes);
  const gunnery = gunSkills.find(({ name }) => name === 'Gunnery');
  const values = {
    ...personValues(file, edition, notes),
    gunnery: gunnery?.rating ?? 0,
    ...readGuns(file, edition, gunSkills, notes),
  };
  const narrow = gunnery?.specializations.map(({ name, rating }) => `${name} ${rating}`) ?? [];
  notes.push(...noteOn('Specializations of Gunnery, not counted', narrow), ...uncountedTraits(file));
  if (integer(file, 'karmaPool') === undefined) notes.push('The Karma Pool could not be read, and counts as 0.');
  const street = text(file, 'street_name');
  const name = (street === DEFAULT_NAME ? '' : street) || text(file, 'name') || DEFAULT_NAME;
  const vehicles = readVehicles(file, edition, skills, notes);
  const wounds = { 'Physical damage': integer(file, 'physicalDamage'), 'Stun damage': integer(file, 'stunDamage') };
  const report: Report = { counted: [], notes };
  const crew = crewValues(file, vehicles, report);
  notes.push(...notCarried(wounds));
  return { edition, name, values: { ...values, ...crew }, skills, vehicles, ...report };
}

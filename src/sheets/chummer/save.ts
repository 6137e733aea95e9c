import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { keysOf, quote } from '../../rules/words.ts';
import { highest, notCarried, type Report, type Sheet } from '../sheet.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { wornArmor } from './armor.ts';
import { commonParts, readAttributes, uncountedTraits } from './character.ts';
import { crewValues } from './crew.ts';
import { weaponsAt } from './guns.ts';
import { countIn, type Improvement, improvementsOf, inForce, total, uncounted } from './improvements.ts';
import { applyMods } from './mods.ts';
import { savedFigures, spareAmmunition } from './saved-guns.ts';
import { smartlinkOf } from './senses.ts';
import { isSkill, type ReadSkill, type SkillName, skillReader, skillRow } from './skills.ts';
import { MOUNT_PATHS, readVehicles } from './vehicles.ts';

const MOST_INITIATIVE_DICE = 5;
const SKILL_BONUSES = ['Skill', 'SkillGroup', 'SkillCategory', 'SkillAttribute', 'SkillLinkedAttribute'];

/** The rating that a skillsoft gives, as far as the skillwires can run it, or that hardwires give. */
function wiredRating(improvements: readonly Improvement[], name: SkillName): number {
  const best = (type: string, targets?: string[]): number =>
    highest(inForce(improvements, [type], targets).map(({ amount }) => amount));
  return Math.max(best('Hardwire', [name]), Math.min(best('Activesoft', [name]), best('Skillwire')));
}

/** A skill's own points bought at creation count only where its group has none. */
function readSkill(character: Tree, improvements: readonly Improvement[], name: SkillName, report: Report): ReadSkill {
  const points = (tree: Tree, key: string): number => {
    const written = text(tree, key);
    const amount = integer(tree, key);
    if (written && amount === undefined) report.notes.push(`The skill rating ${quote(written)} could not be read.`);
    return amount ?? 0;
  };
  const { group: groupName = name, category, attribute } = skillRow(name);
  const group = all(character, 'newskills.groups.group').find((one) => text(one, 'name') === groupName);
  const entries = all(character, 'newskills.skills.skill').filter((one) => isSkill(one, name));
  const bought = entries.map((one) => (points(group, 'base') > 0 ? 0 : points(one, 'base')) + points(one, 'karma'));
  const free = inForce(
    improvements,
    ['SkillBase', 'SkillLevel', 'SkillGroupBase', 'SkillGroupLevel'],
    [name, groupName],
  );
  const bonuses = inForce(improvements, SKILL_BONUSES, [name, groupName, category, attribute]).filter(
    ({ exclude }) => !exclude.includes(name),
  );
  const ranks = total(bonuses.filter(({ raisesRating }) => raisesRating));
  const learned = highest(bought) + points(group, 'base') + points(group, 'karma') + total(free) + ranks;
  const wired = wiredRating(improvements, name);
  if (wired > learned) report.notes.push(`${name} ${wired} is wired in, so no Edge may be spent on it.`);
  const rating = Math.max(learned, wired);
  if (rating > 0) countIn(report.counted, `${name} ${rating - ranks}`, bonuses);
  const specializations = entries.flatMap((one) => [
    ...all(one, 'specs.spec').map((spec) => text(spec, 'name')),
    text(one, 'specific'),
  ]);
  return { rating, dice: total(bonuses) - ranks, specializations };
}

/** In older saves a shapeshifter's form gives its dice as an improvement, which is the base and no addition. */
function initiativeDice(character: Tree, improvements: readonly Improvement[]): number {
  const extras = inForce(improvements, ['InitiativeDice', 'InitiativeDiceAdd']);
  const form = extras.filter(({ unique, origin }) => unique === 'initiativedice' && origin === 'Metatype');
  const base = total(form) || (integer(character, 'initiativedice') ?? 1);
  return Math.min(MOST_INITIATIVE_DICE, base + total(extras.filter((one) => !form.includes(one))));
}

/** Older saves give a smartlink no amount, so it goes by where the smartlink is. */
function smartlink(character: Tree, improvements: readonly Improvement[]): number | undefined {
  const links = improvements.filter(({ type }) => type === 'Smartlink');
  const dice = links.map(({ amount, origin }) => amount || (origin === 'Cyberware' ? 2 : 1));
  return highest([smartlinkOf(character), ...dice]) || undefined;
}

/** The stats that are the sum of one type of improvement, and what the player is told that they are. */
const BONUSES = {
  initiativeBonus: ['Initiative', 'Initiative'],
  extraPhysical: ['PhysicalCM', 'Physical boxes'],
  extraStun: ['StunCM', 'Stun boxes'],
  defenseBonus: ['Dodge', 'Defense'],
  resistBonus: ['DamageResistance', 'Resisting damage'],
  electricArmor: ['ElectricityArmor', 'Armor against electricity'],
  composureBonus: ['Composure', 'Composure'],
  painTolerance: ['CMThresholdOffset', 'Boxes without a wound penalty'],
} as const;

/** Chummer records these for almost anything, so they say nothing of what a trait does. */
const MERE_LABELS = ['Text', 'Notoriety'];

/** A `.chum5` save, in which only the attributes are totals. */
export function readSave(character: Tree): Result<Sheet> {
  const game = text(character, 'gameedition');
  if (all(character, 'newskills').length === 0 || (game !== '' && game.toUpperCase() !== 'SR5')) {
    return refuse('That is no SR5 character from a recent Chummer5a. Open it in Chummer5a, save it and attach that.');
  }
  const report: Report = { notes: [], counted: [] };
  const { notes, counted } = report;
  const attributes = readAttributes(character, 'totalvalue', notes);
  if (refused(attributes)) return attributes;
  const improvements = improvementsOf(character);
  const skillOf = skillReader((name) => readSkill(character, improvements, name, report), notes);
  const figuresOf = savedFigures(character, improvements, counted);
  const reading = { ...report, character, skillOf, figuresOf, improvements, totalKey: 'totalvalue' };
  const common = commonParts(reading, attributes);
  const added = (type: string, what: string): number => countIn(counted, what, inForce(improvements, [type]));
  const worn = wornArmor(character, attributes.strength ?? 0, notes);
  const values = {
    ...attributes,
    ...common.values,
    driverArmor: worn + added('Armor', `Armor ${worn}`),
    initiativeDice: initiativeDice(character, improvements),
    smartlink: smartlink(character, improvements),
    ...Object.fromEntries(keysOf(BONUSES).map((key) => [key, added(BONUSES[key][0], BONUSES[key][1]) || undefined])),
  };
  const vehicles = readVehicles(reading, applyMods);
  const mounted = all(character, 'vehicles.vehicle').flatMap((one) => weaponsAt(one, MOUNT_PATHS));
  const explained = improvements.flatMap(({ type, sourceId }) => (MERE_LABELS.includes(type) ? [] : sourceId || []));
  notes.push(
    ...uncounted(improvements),
    ...uncountedTraits(character, new Set(explained)),
    ...spareAmmunition(character, [...weaponsAt(character, ['weapons.weapon']), ...mounted]),
    ...notCarried({
      'Physical damage': integer(character, 'physicalcmfilled'),
      'Stun damage': integer(character, 'stuncmfilled'),
      'Edge spent': integer(character, 'edgeused') ?? -total(inForce(improvements, ['EdgeUse'])),
    }),
  );
  return { ...common, ...report, values: { ...values, ...crewValues(reading, vehicles) }, vehicles };
}

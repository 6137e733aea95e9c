import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { keysOf, quote, signed } from '../../rules/words.ts';
import { highest, notCarried, type Sheet, sum } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { wornArmor } from './armor.ts';
import { commonParts, readAttributes } from './character.ts';
import { applyMods } from './mods.ts';
import { groupOf, isSkill, type SkillReader, skillWith, unusedSpecializations } from './skills.ts';
import { readVehicles } from './vehicles.ts';

const MOST_INITIATIVE_DICE = 5;

/** The improvements in force, of these types, for a skill or group if one is named. */
type Improvements = (types: readonly string[], target?: string) => Tree[];

function improvementsOf(character: Tree): Improvements {
  const inForce = all(character, 'improvements.improvement')
    .filter((one) => !/^(false|0)$/i.test(text(one, 'enabled')) && text(one, 'condition') === '')
    .map((one) => ({ one, type: text(one, 'improvementttype'), name: text(one, 'improvedname') }));
  return (types, target) =>
    inForce.flatMap(({ one, type, name }) => (types.includes(type) && (target ?? name) === name ? [one] : []));
}

/** Of those that share a type and a `unique` name, only the highest counts. */
function total(improvements: readonly Tree[]): number {
  const best = new Map<string | number, number>();
  for (const [index, one] of improvements.entries()) {
    const key = text(one, 'unique') ? `${text(one, 'improvementttype')} ${text(one, 'unique')}` : index;
    const amount = integer(one, 'val') ?? 0;
    best.set(key, Math.max(best.get(key) ?? amount, amount));
  }
  return sum([...best.values()]);
}

/** A skill's own points bought at creation count only where its group has none. */
function skillReader(character: Tree, improvements: Improvements, notes: string[]): SkillReader {
  const points = (tree: Tree, key: string): number => {
    const written = text(tree, key);
    const amount = integer(tree, key);
    if (written && amount === undefined) notes.push(`The skill rating ${quote(written)} could not be read.`);
    return amount ?? 0;
  };
  return (name) => {
    const groupName = groupOf(name);
    const group = all(character, 'newskills.groups.group').find((one) => text(one, 'name') === groupName);
    const entries = all(character, 'newskills.skills.skill').filter((one) => isSkill(one, name));
    const bonuses = improvements(['Skill'], name);
    const rating = sum([
      highest([
        0,
        ...entries.map((one) => (points(group, 'base') > 0 ? 0 : points(one, 'base')) + points(one, 'karma')),
      ]),
      points(group, 'base') + points(group, 'karma'),
      total(improvements(['SkillBase', 'SkillLevel'], name)),
      groupName ? total(improvements(['SkillGroupBase', 'SkillGroupLevel'], groupName)) : 0,
      total(bonuses.filter((one) => isTrue(one, 'addtorating'))),
    ]);
    const dice = rating > 0 ? total(bonuses.filter((one) => !isTrue(one, 'addtorating'))) : 0;
    if (dice !== 0) notes.push(`${name} ${rating} has ${signed(dice)} dice, which are counted into its rating.`);
    const specializations = entries.flatMap((one) => all(one, 'specs.spec')).map((one) => text(one, 'name'));
    return skillWith(name, Math.max(0, rating + dice), specializations);
  };
}

/** In older saves a shapeshifter's form gives its dice as an improvement, which is the base and no addition. */
function initiativeDice(character: Tree, improvements: Improvements): number {
  const extras = improvements(['InitiativeDice', 'InitiativeDiceAdd']);
  const form = extras.filter(
    (one) => text(one, 'unique') === 'initiativedice' && text(one, 'improvementsource') === 'Metatype',
  );
  const base = total(form) || (integer(character, 'initiativedice') ?? 1);
  return Math.min(MOST_INITIATIVE_DICE, base + total(extras.filter((one) => !form.includes(one))));
}

const BONUSES = { initiativeBonus: 'Initiative', extraPhysical: 'PhysicalCM', extraStun: 'StunCM' };

/** A `.chum5` save, in which only the attributes are totals. */
export function readSave(character: Tree): Result<Sheet> {
  const game = text(character, 'gameedition');
  if (all(character, 'newskills').length === 0 || (game !== '' && game.toUpperCase() !== 'SR5')) {
    return refuse('That is no SR5 character from a recent Chummer5a. Open it in Chummer5a, save it and attach that.');
  }
  const notes: string[] = [];
  const attributes = readAttributes(character, 'totalvalue', notes);
  if (refused(attributes)) return attributes;
  const improvements = improvementsOf(character);
  const skillOf = skillReader(character, improvements, notes);
  const common = commonParts(character, skillOf);
  const values = {
    ...attributes,
    ...common.values,
    driverArmor: wornArmor(character, attributes.strength ?? 0, notes) + total(improvements(['Armor'])),
    initiativeDice: initiativeDice(character, improvements),
    ...Object.fromEntries(keysOf(BONUSES).map((key) => [key, total(improvements([BONUSES[key]])) || undefined])),
  };
  const vehicles = readVehicles(character, notes, applyMods);
  const spent = notCarried({
    'Physical damage': integer(character, 'physicalcmfilled'),
    'Stun damage': integer(character, 'stuncmfilled'),
    'Edge spent': integer(character, 'edgeused') ?? -total(improvements(['EdgeUse'])),
  });
  return { ...common, values, vehicles, notes: [...notes, ...spent, ...unusedSpecializations(skillOf)] };
}

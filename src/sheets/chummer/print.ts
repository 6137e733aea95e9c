import type { Values } from '../../rules/engine/chase/model.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { MONITOR } from '../../rules/sr5/data/tables.ts';
import { highest, notCarried, type Report, type Sheet, sum } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { commonParts, readAttributes, uncountedTraits } from './character.ts';
import { crewValues } from './crew.ts';
import { type FigureReader, leadingNumber } from './guns.ts';
import { countIn } from './improvements.ts';
import { english, nameOf } from './items.ts';
import type { Attributes } from './reading.ts';
import { ownRecoil } from './saved-guns.ts';
import { smartlinkOf } from './senses.ts';
import { isSkill, type ReadSkill, type SkillName, skillReader } from './skills.ts';
import { readVehicles } from './vehicles.ts';

function readSkill(character: Tree, name: SkillName, counted: string[]): ReadSkill {
  const entries = all(character, 'skills.skill').filter((one) => !isTrue(one, 'knowledge') && isSkill(one, name));
  const rating = highest(entries.map((one) => integer(one, 'rating') ?? 0));
  const dice = integer(entries[0], 'poolmod') ?? 0;
  if (rating > 0) countIn(counted, `${name} ${rating}`, [{ amount: dice, source: 'bonus dice' }]);
  const specializations = entries.flatMap((one) => {
    const listed = all(one, 'skillspecializations.skillspecialization').map(nameOf);
    return listed.length > 0 ? listed : english(one, 'spec');
  });
  return { rating, dice, specializations };
}

/** In `5 (7)` the second is the total. */
function totalIn(written: string): number | undefined {
  return leadingNumber(/\((\d+)\)/.exec(written)?.[1] ?? written);
}

/** The compensation that an export gives a hand weapon includes the shooter's own (SR5 p. 175). */
function printedFigures(strength: number): FigureReader {
  return (weapon, skill) => {
    const damage = english(weapon, 'damage');
    const dv = leadingNumber(damage);
    const beyondOwn = Math.max(0, (totalIn(english(weapon, 'rc')) ?? 0) - 1 - Math.ceil(strength / 3));
    return {
      ...{ damage, dv, ap: dv && leadingNumber(english(weapon, 'ap')) },
      accuracy: totalIn(english(weapon, 'accuracy')) || undefined,
      recoil: skill ? beyondOwn || undefined : ownRecoil(weapon, 'rawrc'),
    };
  };
}

/** An export gives totals, so a bonus is what a total has beyond the usual. Some totals have the wounds taken off. */
function bonusesOf(character: Tree, attributes: Attributes): Values {
  const { driverBody, willpower, reaction, intuition, charisma } = attributes;
  const armor = integer(character, 'armor');
  const painTolerance = integer(character, 'physicalcmthresholdoffset', 'cmthresholdoffset') ?? 0;
  const penalty = (key: string): number =>
    Math.floor(Math.max(0, (integer(character, key) ?? 0) - painTolerance) / MONITOR.boxesPerPenalty);
  const wounds = -penalty('physicalcmfilled') - penalty('stuncmfilled');
  const beyond = (key: string, ...usual: (number | undefined)[]): number | undefined => {
    const given = integer(character, key);
    const known = usual.filter((part) => part !== undefined);
    return (given !== undefined && known.length === usual.length && given - sum(known)) || undefined;
  };
  const half = (attribute: number | undefined): number | undefined => attribute && Math.ceil(attribute / 2);
  return {
    initiativeBonus: beyond('initvalue', reaction, intuition, wounds),
    extraPhysical: beyond('physicalcm', MONITOR.person, half(driverBody)),
    extraStun: beyond('stuncm', MONITOR.person, half(willpower)),
    defenseBonus: beyond('dodge', reaction, intuition, wounds),
    resistBonus: beyond('armordicephysical', driverBody, armor),
    electricArmor: beyond('electricityarmor', armor),
    composureBonus: beyond('composure', willpower, charisma, wounds),
    painTolerance: painTolerance || undefined,
  };
}

/** An export leaves out which dice a gun's pool is made of, and a weapon's own specializations. */
function statedPools(character: Tree): string[] {
  const guns = all(character, 'weapons.weapon').filter(
    (one) => text(one, 'type') === 'Ranged' && text(one, 'dicepool'),
  );
  const pools = guns.map((one) => `${nameOf(one)} ${text(one, 'dicepool')}`);
  return pools.length === 0
    ? []
    : [`Compare the export's own dice: ${pools.join(', ')}. A .chum5 save gives their parts.`];
}

/** A print export, as XML or JSON, in which every value is a final total. */
export function readPrint(character: Tree): Result<Sheet> {
  const report: Report = { notes: [], counted: [] };
  const { notes, counted } = report;
  const attributes = readAttributes(character, 'total', notes);
  if (refused(attributes)) return attributes;
  const skillOf = skillReader((name) => readSkill(character, name, counted), notes);
  const figuresOf = printedFigures(attributes.strength ?? 0);
  const reading = { ...report, character, skillOf, figuresOf, improvements: [], totalKey: 'total' };
  const common = commonParts(reading, attributes);
  const values = {
    ...attributes,
    ...common.values,
    driverArmor: integer(character, 'armor'),
    initiativeDice: integer(character, 'initdice'),
    smartlink: smartlinkOf(character) || undefined,
    ...bonusesOf(character, attributes),
  };
  if (values.driverArmor === undefined) notes.push('Armor could not be read, and will be assumed.');
  const vehicles = readVehicles(reading);
  notes.push(
    ...statedPools(character),
    ...uncountedTraits(character),
    ...notCarried({
      'Physical damage': integer(character, 'physicalcmfilled'),
      'Stun damage': integer(character, 'stuncmfilled'),
      'Edge spent': integer(character, 'edgeused'),
    }),
  );
  return { ...common, ...report, values: { ...values, ...crewValues(reading, vehicles) }, vehicles };
}

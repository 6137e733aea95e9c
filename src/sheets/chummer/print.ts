import { type Result, refused } from '../../rules/refusal.ts';
import { MONITOR } from '../../rules/sr5/data/tables.ts';
import { highest, notCarried, type Sheet } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { commonParts, nameOf, readAttributes } from './character.ts';
import { isSkill, type SkillReader, skillWith, unusedSpecializations } from './skills.ts';
import { readVehicles } from './vehicles.ts';

function skillReader(character: Tree): SkillReader {
  const active = all(character, 'skills.skill').filter((one) => !isTrue(one, 'knowledge'));
  return (name) => {
    const entries = active.filter((one) => isSkill(one, name));
    const specializations = entries.flatMap((one) => {
      const listed = all(one, 'skillspecializations.skillspecialization').map(nameOf);
      return listed.length > 0 ? listed : text(one, 'spec');
    });
    return skillWith(name, highest(entries.map((one) => integer(one, 'rating') ?? 0)), specializations);
  };
}

/** A print export, as XML or JSON, in which every value is a final total. */
export function readPrint(character: Tree): Result<Sheet> {
  const notes: string[] = [];
  const attributes = readAttributes(character, 'total', notes);
  if (refused(attributes)) return attributes;
  const { driverBody, willpower, reaction, intuition } = attributes;
  const beyond = (key: string, usual: number | undefined): number | undefined =>
    (usual && Math.max(0, (integer(character, key) ?? 0) - usual)) || undefined;
  const boxes = (attribute: number | undefined): number | undefined =>
    attribute && MONITOR.person + Math.ceil(attribute / 2);
  const skillOf = skillReader(character);
  const common = commonParts(character, skillOf);
  const values = {
    ...attributes,
    ...common.values,
    driverArmor: integer(character, 'armor'),
    initiativeDice: integer(character, 'initdice'),
    initiativeBonus: beyond('initvalue', reaction && intuition && reaction + intuition),
    extraPhysical: beyond('physicalcm', boxes(driverBody)),
    extraStun: beyond('stuncm', boxes(willpower)),
  };
  if (values.driverArmor === undefined) notes.push('Armor could not be read, and will be assumed.');
  const vehicles = readVehicles(character, notes);
  const spent = notCarried({
    'Physical damage': integer(character, 'physicalcmfilled'),
    'Stun damage': integer(character, 'stuncmfilled'),
    'Edge spent': integer(character, 'edgeused'),
  });
  return { ...common, values, vehicles, notes: [...notes, ...spent, ...unusedSpecializations(skillOf)] };
}

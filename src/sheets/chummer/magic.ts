/** A magician's Magic, skills, spells and dice against Drain. */
import type { Values } from '../../rules/engine/chase/model.ts';
import type { SpellName } from '../../rules/magic/stats.ts';
import { noteOn } from '../decisions.ts';
import { notCarried, sum } from '../sheet.ts';
import { spellNamed, spellValues } from '../spells.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { type Bonus, countIn, inForce } from './improvements.ts';
import { attributeOf, categoryOf, gearOf, nameOf } from './items.ts';
import type { Attributes, Reading } from './reading.ts';
import { SPECIALIZATION_DICE } from './skills.ts';

const SPELL_CATEGORIES = {
  ...{
    Manabolt: 'Combat',
    Stunbolt: 'Combat',
    Powerbolt: 'Combat',
    'Lightning Bolt': 'Combat',
    Flamethrower: 'Combat',
  },
  ...{ 'Ice Sheet': 'Manipulation', 'Physical Barrier': 'Manipulation' },
  ...{ Chaos: 'Illusion', 'Improved Invisibility': 'Illusion' },
} satisfies Record<SpellName, string>;

/** The dice that a specialization, a focus or a mentor spirit adds to the spells of one category. */
function categoryDice({ skillOf, improvements, counted }: Reading, category: string): number {
  const specialized = skillOf('Spellcasting').specializations.some(({ name }) => name.startsWith(category));
  const bonuses: Bonus[] = [
    ...(specialized ? [{ amount: SPECIALIZATION_DICE, source: 'specialization' }] : []),
    ...inForce(improvements, ['SpellCategory'], [category]),
  ];
  return countIn(counted, `${category} spells`, bonuses);
}

/** A preparation is made beforehand, and not cast. */
function spellsOf(reading: Reading): Values {
  const cast = all(reading.character, 'spells.spell').filter(
    (one) => !isTrue(one, 'alchemical') && !isTrue(one, 'alchemy'),
  );
  const names = cast.flatMap((one) => spellNamed(nameOf(one)) ?? []);
  return spellValues(names.map((name) => ({ name, dice: categoryDice(reading, SPELL_CATEGORIES[name]) })));
}

/** The rules know two traditions. One that resists Drain with Intuition has the difference as bonus dice. */
function drainValues({ character, improvements, notes, counted }: Reading, attributes: Attributes): Values {
  const paths = ['tradition.drainattributes_english', 'tradition.drain', 'traditiondrain', 'drainattributes'];
  const named = { Hermetic: 'LOG', Shamanic: 'CHA' }[text(character, 'tradition.name', 'tradition')];
  const [code = named] = /LOG|CHA|INT/.exec(text(character, ...paths)) ?? [];
  if (!code)
    notes.push('The tradition could not be read, so Drain is resisted with Logic. For Charisma, set tradition=shaman.');
  const { intuition = 0, logic = 0 } = attributes;
  const bonuses: Bonus[] = [
    ...(code === 'INT' ? [{ amount: intuition - logic, source: 'Intuition in place of Logic' }] : []),
    ...inForce(improvements, ['DrainResistance']),
  ];
  return {
    tradition: code === 'CHA' ? 'shaman' : 'hermetic',
    drainBonus: countIn(counted, 'Resisting Drain', bonuses) || undefined,
  };
}

/** A save gives the dice of a Power Focus and of a Spellcasting Focus. An export gives only the first. */
function uncountedFoci({ character, improvements }: Reading): string[] {
  const isCounted = (focus: Tree): boolean => improvements.some(({ sourceId }) => sourceId === text(focus, 'guid'));
  const foci = gearOf(character).filter(
    (one) => categoryOf(one) === 'Foci' && isTrue(one, 'bonded') && !isCounted(one),
  );
  const bearing = foci
    .map(nameOf)
    .filter((name) => /^(Spellcasting|Summoning|Counterspelling|Sustaining|Centering)/.test(name));
  return noteOn('Foci, not counted', bearing);
}

/** An adept has Magic too, but casts nothing, and so is given none. */
export function magicValues(reading: Reading, attributes: Attributes): Values {
  const { character, skillOf, notes, totalKey } = reading;
  if (!isTrue(character, 'magician')) return {};
  const magic = attributeOf(character, 'MAG', totalKey);
  if (magic === undefined) notes.push('MAG could not be read. Without it no spell can be cast.');
  const spirits = all(character, 'spirits.spirit');
  notes.push(
    ...uncountedFoci(reading),
    ...notCarried({ "spirits' services": sum(spirits.map((one) => integer(one, 'services') ?? 0)) }),
  );
  return {
    magic,
    spellcasting: skillOf('Spellcasting').rating,
    summoning: skillOf('Summoning').rating,
    counterspelling: skillOf('Counterspelling').rating || undefined,
    ...spellsOf(reading),
    ...drainValues(reading, attributes),
  };
}

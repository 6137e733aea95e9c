/** A save gives a weapon's bare figures. Its accessories, its ammunition and the character's bonuses go on top. */
import { signed } from '../../rules/words.ts';
import { noteOn } from '../decisions.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { accessoriesOf, type FigureReader, leadingNumber } from './guns.ts';
import { type Bonus, countIn, type Improvement, inForce, total } from './improvements.ts';
import { categoryOf, gearOf, nameOf } from './items.ts';
import { readBonus } from './mods.ts';
import { ACCESSORIES } from './tables.ts';

/** What each of these things adds under `path`. Of those that are in one group, only the best counts. */
function bonusesOf(things: readonly Tree[], path: string, groupOf = (_: Tree): string => ''): Bonus[] {
  const best = new Map<string | number, Bonus>();
  for (const [index, thing] of things.entries()) {
    const key = groupOf(thing) || index;
    const amount = readBonus(text(thing, path), thing)?.amount ?? 0;
    if (amount > (best.get(key)?.amount ?? -Infinity)) best.set(key, { amount, source: nameOf(thing) });
  }
  return [...best.values()];
}

const countedAccessories = (weapon: Tree): Tree[] =>
  accessoriesOf(weapon).filter((one) => ACCESSORIES(nameOf(one)) !== 'named');

/** A smartgun and a sight do not add up, as Chummer has it. */
const sightGroup = (accessory: Tree): string => (/Smartgun|Sight/.test(nameOf(accessory)) ? 'sight' : '');
const recoilGroup = (accessory: Tree): string => `${integer(accessory, 'rcgroup') || ''}`;

/** The compensation of the weapon itself and of its accessories. */
export function ownRecoil(weapon: Tree, key: string): number | undefined {
  const fitted = total(bonusesOf(countedAccessories(weapon), 'rc', recoilGroup));
  return (leadingNumber(text(weapon, key)) ?? 0) + fitted || undefined;
}

function specialAmmunition(character: Tree): Tree[] {
  const gear = [character, ...all(character, 'vehicles.vehicle')].flatMap(gearOf);
  const changes = (one: Tree): string =>
    text(one, ...['damage', 'damagetype', 'ap', 'apreplace'].map((key) => `weaponbonus.${key}`));
  return gear.filter((one) => categoryOf(one) === 'Ammunition' && changes(one) !== '');
}

function loadedId(weapon: Tree): string {
  const slot = (integer(weapon, 'activeammoslot') ?? 1) - 1;
  return text(all(weapon, 'clips.clip')[slot], 'id') || text(weapon, 'ammoloaded');
}

export function savedFigures(character: Tree, improvements: readonly Improvement[], counted: string[]): FigureReader {
  const ammunition = specialAmmunition(character);
  const ofWeapons = improvements.filter(({ type }) => type.startsWith('Weapon'));
  return (weapon, skill) => {
    const name = nameOf(weapon);
    const accessories = countedAccessories(weapon);
    const loaded = ammunition.filter((one) => loadedId(weapon) !== '' && text(one, 'guid') === loadedId(weapon));
    const targets = [name, categoryOf(weapon), text(weapon, 'guid'), skill ?? 'Gunnery'].filter(Boolean);
    /** `tag` is that of the weapon and what is on it, and `ending` that of the improvements. */
    const figure = (tag: string, ending: string, group?: typeof sightGroup): number | undefined => {
      const base =
        tag === 'dicepool' ? 0 : leadingNumber(text(loaded[0], `weaponbonus.${tag}replace`) || text(weapon, tag));
      if (base === undefined) return undefined;
      const types = ['', 'Skill', 'Category', 'Specific'].map((scope) => `Weapon${scope}${ending}`);
      const bonuses = [
        ...bonusesOf(accessories, tag, group),
        ...bonusesOf(loaded, `weaponbonus.${tag}`),
        ...inForce(ofWeapons, types, targets),
      ];
      return base + countIn(counted, `${name}, ${ending}${base ? ` ${base}` : ''}`, bonuses);
    };
    const dv = figure('damage', 'DV');
    const types = [
      ...loaded.map((one) => text(one, 'weaponbonus.damagetype')),
      ...accessories.map((one) => text(one, 'damagetype')),
    ];
    const type = types.find(Boolean);
    if (loaded[0]) counted.push(`${name} is loaded with ${ammunitionName(loaded[0])}`);
    return {
      dv: dv === undefined ? undefined : Math.max(1, dv),
      damage: type ? `${dv}${type}` : text(weapon, 'damage'),
      ap: dv === undefined ? undefined : figure('ap', 'AP'),
      accuracy: figure('accuracy', 'Accuracy', sightGroup) || undefined,
      dice: figure('dicepool', 'Dice') || undefined,
      recoil: ownRecoil(weapon, 'rc'),
    };
  };
}

function ammunitionName(gear: Tree): string {
  return nameOf(gear).replace(/^Ammo: /, '');
}

/** Chummer loads no gun until the character is in play, so most sheets only carry their ammunition. */
export function spareAmmunition(character: Tree, weapons: readonly Tree[]): string[] {
  const loaded = new Set(weapons.map(loadedId).filter(Boolean));
  const spare = specialAmmunition(character).filter(
    (one) => nameOf(one).startsWith('Ammo') && !loaded.has(text(one, 'guid')),
  );
  const shown = spare.map((one) => {
    const [dv, ap, fixedAp] = ['damage', 'ap', 'apreplace'].map((key) => integer(one, `weaponbonus.${key}`));
    const changes = [
      dv && `DV ${signed(dv)}`,
      text(one, 'weaponbonus.damagetype'),
      ap && `AP ${signed(ap)}`,
      fixedAp && `AP becomes ${fixedAp}`,
    ];
    return `${ammunitionName(one)} (${changes.filter(Boolean).join(', ')})`;
  });
  return noteOn('Carried but not loaded, so give code in /act shoot to fire it', shown);
}

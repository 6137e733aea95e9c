/** The guns of a character or of a vehicle. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { normalizeName } from '../../rules/matching.ts';
import type { WeaponName } from '../../rules/sr5/data/weapons.ts';
import type { Gun, GunSkill } from '../../rules/sr5/schema/stats.ts';
import { notCounted, noteOn } from '../decisions.ts';
import { all, allNested, type Tree, text } from '../tree.ts';
import { categoryOf, english, inUse, nameOf } from './items.ts';
import type { SkillReader } from './skills.ts';
import { ACCESSORIES, EXPLOSIVE_GRENADE } from './tables.ts';

/** By Chummer's category. A weapon's `range`, where it has one, names the category whose ranges it has. */
const CLASSES = new Map<string, [WeaponName, GunSkill]>([
  ['Tasers', ['taser', 'Pistols']],
  ['Holdouts', ['hold-out', 'Pistols']],
  ['Light Pistols', ['light pistol', 'Pistols']],
  ['Heavy Pistols', ['heavy pistol', 'Pistols']],
  ['Machine Pistols', ['machine pistol', 'Automatics']],
  ['Submachine Guns', ['SMG', 'Automatics']],
  ['Carbines', ['SMG', 'Automatics']],
  ['Assault Rifles', ['assault rifle', 'Automatics']],
  ['Shotguns', ['shotgun', 'Longarms']],
  ['Sporting Rifles', ['sporting rifle', 'Longarms']],
  ['Sniper Rifles', ['sniper rifle', 'Longarms']],
  ['Light Machine Guns', ['light machine gun', 'Heavy Weapons']],
  ['Medium Machine Guns', ['medium machine gun', 'Heavy Weapons']],
  ['Heavy Machine Guns', ['heavy machine gun', 'Heavy Weapons']],
  ['Assault Cannons', ['assault cannon', 'Heavy Weapons']],
  ['Grenade Launchers', ['grenade launcher', 'Heavy Weapons']],
  ['Missile Launchers', ['missile launcher', 'Heavy Weapons']],
]);
const GUN_SKILLS = [...new Set([...CLASSES.values()].map(([, skill]) => skill))];
const MODES = ['SS', 'SA', 'BF', 'FA'] as const;

/** A weapon's final figures. `damage` is its code as it is written, such as `9S(e)`. */
export interface Figures extends Pick<Gun, 'dv' | 'ap' | 'accuracy' | 'recoil' | 'dice'> {
  damage: string;
}

/** Works the figures out from a save, or reads them off an export. A mounted gun has no skill of its own. */
export type FigureReader = (weapon: Tree, skill: GunSkill | undefined) => Figures;

/** A rating such as `10P` or `-2`. `Grenade` and `(STR+3)P` have none, and leave the usual one of the class. */
export function leadingNumber(written: string): number | undefined {
  const number = written === '-' ? 0 : Number.parseInt(written, 10);
  return Number.isNaN(number) ? undefined : number;
}

export const accessoriesOf = (weapon: Tree): Tree[] => all(weapon, 'accessories.accessory').filter(inUse);

/** The weapons at these paths, with those under their barrels. */
export function weaponsAt(owner: Tree, paths: readonly string[]): Tree[] {
  return paths.flatMap((path) => allNested(owner, path, 'underbarrel.weapon'));
}

function classOf(weapon: Tree): [WeaponName, GunSkill] | undefined {
  const byRange = CLASSES.get(text(weapon, 'range', 'ranges.name_english'));
  const byCategory = categoryOf(weapon) === 'Underbarrel Weapons' ? byRange : CLASSES.get(categoryOf(weapon));
  const skill = GUN_SKILLS.find((one) => one === text(weapon, 'useskill'));
  return byCategory && [(byRange ?? byCategory)[0], skill ?? byCategory[1]];
}

function damageType(code: string): Gun['type'] {
  if (/S\s?\(e\)/.test(code)) return 'electric';
  return /^\d+\s?S/.test(code) ? 'stun' : 'physical';
}

function specialized(weapon: Tree, specializations: readonly { name: string }[]): boolean {
  const singular = (word: string): string => normalizeName(word).replace(/s$/, '');
  const words = [categoryOf(weapon), nameOf(weapon), text(weapon, 'spec'), text(weapon, 'spec2')].map(singular);
  return specializations.some(({ name }) => words.includes(singular(name)));
}

/** Without `skillOf` they are mounted. Ranged weapons that the rules have no class for are named. */
export function readGuns(
  weapons: readonly Tree[],
  figuresOf: FigureReader,
  notes: string[],
  skillOf?: SkillReader,
): Gun[] {
  const left: string[] = [];
  const guns = weapons.flatMap((weapon): Gun[] => {
    const name = nameOf(weapon) || 'Gun';
    const [kind, skill] = classOf(weapon) ?? [];
    const launcher = kind?.endsWith('launcher');
    if (!kind || !skill || (!launcher && !leadingNumber(english(weapon, 'damage')))) {
      const expected = text(weapon, 'type') === 'Melee' || EXPLOSIVE_GRENADE.test(name);
      if (!expected)
        left.push(
          name.replace(/^Grenade: .*/i, 'non-explosive grenades').replace(/^(Minigrenade): .*/i, 'loose minigrenades'),
        );
      return [];
    }
    const { damage, ...figures } = figuresOf(weapon, skillOf && skill);
    if (!figures.dv) notes.push(`${name} does the damage of a usual ${kind}. For another, give code in /act shoot.`);
    const accessories = accessoriesOf(weapon).map(nameOf);
    notes.push(...notCounted(name, accessories, ACCESSORIES));
    const modes = MODES.filter((mode) => english(weapon, 'mode').includes(mode));
    const own = skillOf?.(skill);
    return [
      {
        ...{ name, ...figures, type: figures.dv ? damageType(damage) : undefined },
        kind: kind === 'shotgun' && damage.includes('(f)') ? 'flechette shotgun' : kind,
        modes: modes.length > 0 ? modes : undefined,
        smart: accessories.some((one) => /smartgun/i.test(one)),
        ...(own && { skill, rating: own.rating, specialized: specialized(weapon, own.specializations) }),
      },
    ];
  });
  notes.push(...noteOn('Weapons that Wheelman cannot fire', left));
  return guns;
}

/** The first gun is also kept in the fields that can be changed by hand. */
export function gunValues(place: 'weapon' | 'mount', guns: readonly Gun[]): Values {
  const [first] = guns;
  if (!first) return {};
  const { kind, dv, ap, accuracy, recoil } = first;
  return {
    ...{ [place]: kind, [`${place}Dv`]: dv, [`${place}Ap`]: ap, [`${place}Accuracy`]: accuracy },
    ...{ [`${place}Recoil`]: recoil, [place === 'weapon' ? 'guns' : 'mounts']: guns },
  };
}

/** A character's guns, first the one that they are best with, and the skill for any other that they pick up. */
export function handGuns(character: Tree, figuresOf: FigureReader, skillOf: SkillReader, notes: string[]): Values {
  const dice = ({ rating = 0, specialized, dice = 0 }: Gun): number => rating + (specialized ? 2 : 0) + dice;
  const guns = readGuns(weaponsAt(character, ['weapons.weapon']), figuresOf, notes, skillOf);
  guns.sort((a, b) => dice(b) - dice(a) || (b.dv ?? 0) - (a.dv ?? 0));
  for (const { name: skill, specializations } of GUN_SKILLS.map(skillOf)) {
    const own = guns.filter((gun) => gun.skill === skill);
    if (specializations.length === 0 || own.some((gun) => gun.specialized)) continue;
    const names = specializations.map(({ name }) => name).join(', ');
    notes.push(`${skill} (${names}) covers none of these guns. Give modifier:2 where it applies.`);
  }
  const firearms = guns[0]?.rating ?? Math.max(...GUN_SKILLS.map((name) => skillOf(name).rating));
  return { firearms, ...gunValues('weapon', guns) };
}

import type { Values } from '../../rules/engine/chase/model.ts';
import type { WeaponName } from '../../rules/sr5/data/weapons.ts';
import { type Tree, text } from '../tree.ts';
import type { SkillName } from './skills.ts';

const CLASSES = new Map<string, [WeaponName, SkillName]>([
  ['Tasers', ['taser', 'Pistols']],
  ['Holdouts', ['hold-out', 'Pistols']],
  ['Light Pistols', ['light pistol', 'Pistols']],
  ['Heavy Pistols', ['heavy pistol', 'Pistols']],
  ['Machine Pistols', ['machine pistol', 'Automatics']],
  ['Submachine Guns', ['SMG', 'Automatics']],
  ['Assault Rifles', ['assault rifle', 'Automatics']],
  ['Shotguns', ['shotgun', 'Longarms']],
  ['Sniper Rifles', ['sniper rifle', 'Longarms']],
  ['Light Machine Guns', ['light machine gun', 'Heavy Weapons']],
  ['Medium Machine Guns', ['medium machine gun', 'Heavy Weapons']],
  ['Heavy Machine Guns', ['heavy machine gun', 'Heavy Weapons']],
  ['Assault Cannons', ['assault cannon', 'Heavy Weapons']],
  ['Grenade Launchers', ['grenade launcher', 'Heavy Weapons']],
  ['Missile Launchers', ['missile launcher', 'Heavy Weapons']],
]);

interface Gun {
  name: string;
  kind: WeaponName;
  skill: SkillName;
  dv: number | undefined;
  ap: number | undefined;
  accuracy: number | undefined;
}

/** A rating such as `10P` or `-2`. `Grenade` and `(STR+3)P` have none, and leave the usual one of the class. */
function leadingNumber(weapon: Tree, key: string): number | undefined {
  const written = text(weapon, `${key}_english`, key);
  const number = written === '-' ? 0 : Number.parseInt(written, 10);
  return Number.isNaN(number) ? undefined : number;
}

/** The weapons that are of a class that the rules know. */
export function readGuns(weapons: readonly Tree[]): Gun[] {
  return weapons.flatMap((weapon) => {
    const [kind, skill] = CLASSES.get(text(weapon, 'category_english', 'category')) ?? [];
    if (!kind || !skill) return [];
    const [dv, ap, accuracy] = ['damage', 'ap', 'accuracy'].map((key) => leadingNumber(weapon, key));
    return { name: text(weapon, 'name'), kind, skill, dv: dv || undefined, ap, accuracy: accuracy || undefined };
  });
}

export function gunValues(place: 'weapon' | 'mount', { kind, dv, ap, accuracy }: Gun): Values {
  return { [place]: kind, [`${place}Dv`]: dv, [`${place}Ap`]: ap, [`${place}Accuracy`]: accuracy };
}

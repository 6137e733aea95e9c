import type { Gun, WeaponClass } from '../../rules/classic/combat/weapons.ts';
import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { normalizeName } from '../../rules/matching.ts';
import { notCounted, noteOn } from '../decisions.ts';
import { highest, sum } from '../sheet.ts';
import { all, type Tree, text } from '../tree.ts';
import { ACCESSORIES } from './tables.ts';

/** Each class with its SR3 skill, and the tags and words that the generator's names have for it. The first match decides. */
const CLASSES: readonly (readonly [WeaponClass, skill: string, RegExp])[] = [
  ['grenade launcher', 'Launch Weapons', /\(GrLn\)|grenade launch/i],
  ['missile launcher', 'Launch Weapons', /\((MisLn|GATGM)\)|missile launch/i],
  ['assault cannon', 'Heavy Weapons', /\(ACan\)|cannon/i],
  ['heavy machine gun', 'Heavy Weapons', /\bHMG\b/i],
  ['medium machine gun', 'Heavy Weapons', /\bMMG\b/i],
  ['light machine gun', 'Heavy Weapons', /\b(LMG|MinG|minigun)\b/i],
  ['sniper rifle', 'Rifles', /\((H?Snip|AmRf)\)|sniper/i],
  ['sporting rifle', 'Rifles', /\((SptR|HSR)\)/i],
  ['assault rifle', 'Assault Rifles', /\((AsRf|L?Carb)\)|assault rifle/i],
  ['shotgun', 'Shotguns', /\(ShtG\)|shotgun/i],
  ['submachine gun', 'Submachine Guns', /\bSMG\b/i],
  ['heavy pistol', 'Pistols', /\((HPist|VHP|MPist)\)|heavy pistol/i],
  ['light pistol', 'Pistols', /\((LPist|HOPist|LHOP|MaPist|Tasr)\)|light pistol|hold-?out|taser/i],
];

export const GUN_SKILLS = ['Firearms', ...new Set(CLASSES.map(([, skill]) => skill))];

const MODES = [
  ['FA', 'full auto'],
  ['BF', 'burst'],
  ['SA', 'semi-auto'],
] as const;

/** SR2's names have no tags. How well a gun hides tells a pistol from a long gun, and its damage which it is. */
function guessClass(item: Tree, level: string, mode: Gun['weaponMode']): WeaponClass {
  const concealability = Number.parseInt(text(item, 'Concealability'), 10) || 0;
  const automatic = mode === 'burst' || mode === 'full auto';
  if (level === 'L') return 'light pistol';
  if (level === 'M' && concealability >= 4) return automatic ? 'submachine gun' : 'heavy pistol';
  if (level === 'M') return 'assault rifle';
  return mode === 'full auto' ? 'light machine gun' : 'shotgun';
}

/** The ways in which the catalogue writes recoil compensation. */
const RECOIL = /(\d) ?RC\b|RC:? ?\(?(\d)|\+(\d) recoil comp|gas.?vent \(?(\d)/i;

function recoilOf(accessory: string): number {
  return Number(RECOIL.exec(accessory)?.slice(1).find(Boolean) ?? 0);
}

/** In SR2 Gunnery fires the heavy weapons, and Firearms the rest. A specialization counts if it names the gun or its class. */
function ratingWith(name: string, kind: WeaponClass, edition: string, skills: readonly Skill[]): number {
  const own = CLASSES.find(([one]) => one === kind)?.[1] ?? '';
  const broad = own.endsWith('Weapons') ? 'Gunnery' : 'Firearms';
  const skill = skills.find((one) => one.name === (edition === 'sr2' ? broad : own));
  const words = normalizeName(`${name} ${kind}s ${own} ${kind === 'submachine gun' ? 'SMGs' : ''}`);
  const covering = skill?.specializations.filter((one) => words.includes(normalizeName(one.name))) ?? [];
  return highest([skill?.rating ?? 0, ...covering.map(({ rating = 0 }) => rating)]);
}

function sightsOf(written: string, smartlink: boolean): Gun['sights'] {
  if (smartlink && /(?<!can't take.*)smart|CyGun/i.test(written)) return 'smartlink';
  return /laser sight/i.test(written) ? 'laser' : 'none';
}

/** A character's guns, first the one that they are best with, which is also kept in the fields of a custom weapon. */
export function readGuns(file: Tree, edition: string, skills: readonly Skill[], notes: string[]): Values {
  const implants = all(file, 'cyberware');
  const items = [
    ...all(file, 'gear').filter((one) => text(one, 'Type') === 'Firearms'),
    ...implants.filter((one) => /^CyGun/i.test(text(one, 'Name'))),
  ];
  const smartlink = implants.some((one) => /^smartlink/i.test(text(one, 'Name')));
  const left: string[] = [];
  const guns = items.flatMap((item): Gun[] => {
    const tagged = text(item, 'Name');
    const name = tagged.replace(/\s*\(\w+\)/g, '') || 'Gun';
    const damage = text(item, 'Damage', 'Notes');
    const [, power, letter] = /^(\d+)([LMSD])/.exec(damage) ?? [];
    const weaponLevel = (['L', 'M', 'S', 'D'] as const).find((level) => level === letter);
    if (!weaponLevel) {
      left.push(name);
      return [];
    }
    const weaponMode = MODES.find(([code]) => (text(item, 'Mode') || 'SA').includes(code))?.[1] ?? 'single shot';
    const stated = CLASSES.find(([, , pattern]) => pattern.test(tagged))?.[0];
    const weaponClass = stated ?? guessClass(item, weaponLevel, weaponMode);
    if (!stated) notes.push(`${name} has no class in the file, and counts as a ${weaponClass} for skill and range.`);
    const accessories = text(item, 'Accessories').split(/\s*,\s*/);
    const mods = all(item, 'weaponMods').map((mod) => text(mod, 'name', 'id'));
    const flechette = damage.includes('(f)') ? ['flechette rounds'] : [];
    notes.push(
      ...notCounted(name, [...accessories.filter((one) => !recoilOf(one)), ...mods, ...flechette], ACCESSORIES),
    );
    return [
      {
        ...{ name, weaponClass, weaponPower: Number(power), weaponLevel, weaponMode, weaponMount: 'hand' },
        ...{ recoilComp: sum(accessories.map(recoilOf)), antiVehicle: false, stunAmmo: /stun/i.test(damage) },
        sights: sightsOf([tagged, ...accessories, ...mods].join(), smartlink),
        firearms: ratingWith(tagged, weaponClass, edition, skills),
      },
    ];
  });
  const ammunition = all(file, 'gear').flatMap((one) => {
    const special = text(one, 'Type') === 'Ammunition' && !/regular|spare|empty/i.test(text(one, 'Name'));
    return special ? text(one, 'Name') : [];
  });
  notes.push(...noteOn('Weapons that Wheelman cannot fire', left), ...noteOn('Ammunition, not counted', ammunition));
  guns.sort((a, b) => b.firearms - a.firearms || b.weaponPower - a.weaponPower);
  const [first] = guns;
  if (first) {
    const { name: _, ...fields } = first;
    return { ...fields, weapon: 'custom', guns };
  }
  const [best] = skills.filter(({ name }) => GUN_SKILLS.includes(name)).sort((a, b) => b.rating - a.rating);
  if (best && best.name !== 'Firearms') notes.push(`${best.name} ${best.rating} is the skill for any hand weapon.`);
  return { firearms: best?.rating ?? 0, sights: smartlink ? 'smartlink' : undefined };
}

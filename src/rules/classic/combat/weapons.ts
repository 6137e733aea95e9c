import * as z from 'zod';
import { builders, range } from '../../engine/edition/define.ts';
import type { Field, FieldTable } from '../../engine/edition/fields.ts';
import { LIMITS } from '../../limits.ts';
import { keysOf } from '../../words.ts';
import type { Classic } from '../types.ts';
import { showCode, type Wounds } from './monitor.ts';

/** The rows of each edition's range table. */
export const WEAPON_CLASSES = [
  'light pistol',
  'heavy pistol',
  'submachine gun',
  'shotgun',
  'assault rifle',
  'sporting rifle',
  'sniper rifle',
  'light machine gun',
  'medium machine gun',
  'heavy machine gun',
  'assault cannon',
  'grenade launcher',
  'missile launcher',
] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

/** The most rounds that one action fires in each mode. */
export const FIRE_MODES = { 'single shot': 1, 'semi-auto': 1, burst: 3, 'full auto': 10 } as const;

/** The recoil compensation of each mount. A fixed mount or turret halves recoil instead. */
export const MOUNTS = { hand: 0, pintle: 2, ring: 6, fixed: 0, turret: 0 } as const;

/** The weapon called `custom`. Each of these is a field. */
const customWeapon = z.object({
  weaponClass: z.enum(WEAPON_CLASSES),
  weaponPower: range(1, 50),
  weaponLevel: z.enum(['L', 'M', 'S', 'D']),
  weaponMode: z.enum(keysOf(FIRE_MODES)),
  weaponMount: z.enum(keysOf(MOUNTS)),
  recoilComp: range(0, 20),
  antiVehicle: z.boolean(),
  stunAmmo: z.boolean(),
});
export type Weapon = z.infer<typeof customWeapon>;

function typical(weaponClass: WeaponClass, weaponPower: number, weaponLevel: Weapon['weaponLevel'], rest = {}): Weapon {
  const plain = { weaponMode: 'semi-auto', weaponMount: 'hand', recoilComp: 0, antiVehicle: false, stunAmmo: false };
  return customWeapon.parse({ weaponClass, weaponPower, weaponLevel, ...plain, ...rest });
}

const SINGLE = { weaponMode: 'single shot' };
const AUTO = { weaponMode: 'full auto' };
const TURRET = { weaponMount: 'turret' };

/** A preset of each kind of weapon. The figures are our choice, and serve both editions. */
export const WEAPONS = {
  'hold-out pistol': typical('light pistol', 4, 'L', SINGLE),
  'light pistol': typical('light pistol', 6, 'L'),
  'heavy pistol': typical('heavy pistol', 9, 'M'),
  'submachine gun': typical('submachine gun', 7, 'M', { weaponMode: 'burst', recoilComp: 2 }),
  shotgun: typical('shotgun', 10, 'S'),
  'assault rifle': typical('assault rifle', 8, 'M', { ...AUTO, recoilComp: 2 }),
  'sporting rifle': typical('sporting rifle', 9, 'S'),
  'sniper rifle': typical('sniper rifle', 14, 'S'),
  'light machine gun': typical('light machine gun', 7, 'S', { ...AUTO, recoilComp: 2 }),
  'assault cannon': typical('assault cannon', 18, 'D', SINGLE),
  'grenade launcher': typical('grenade launcher', 10, 'S', SINGLE),
  'missile launcher': typical('missile launcher', 16, 'D', { ...SINGLE, antiVehicle: true }),
  'mounted rifle': typical('assault rifle', 8, 'M', { ...AUTO, ...TURRET }),
  'mounted LMG': typical('light machine gun', 7, 'S', { ...AUTO, ...TURRET }),
  'mounted MMG': typical('medium machine gun', 9, 'S', { ...AUTO, ...TURRET }),
  'mounted HMG': typical('heavy machine gun', 10, 'S', { ...AUTO, ...TURRET }),
  'mounted cannon': typical('assault cannon', 18, 'D', { ...SINGLE, ...TURRET }),
  'mounted missile': typical('missile launcher', 16, 'D', { ...SINGLE, ...TURRET, antiVehicle: true }),
} satisfies Record<string, Weapon>;

export const weaponOption = z.enum([...keysOf(WEAPONS), 'custom']);
export type WeaponName = z.infer<typeof weaponOption>;

const skill = range(0, 30);
const sights = z.enum(['none', 'laser', 'smartlink']);

/** A gun from a character sheet, with the skill that fires it. */
const gunSchema = z.object({ name: z.string(), ...customWeapon.shape, sights, firearms: skill });
export type Gun = z.infer<typeof gunSchema>;

/** A weapon as it is fired. What it leaves out is the shooter's own. */
export type Held = Weapon & Partial<Gun>;

/** A person's stats for gunfire. A skill of 0 defaults. */
export const gunnerShape = {
  firearms: skill.default(3),
  gunnery: skill.default(3),
  /** Ballistic armor. */
  ballistic: range(0, 30).default(0),
  sights: sights.optional(),
  /** All the guns from a sheet. `firearms`, `sights` and the custom weapon describe the first. */
  guns: z.array(gunSchema).max(LIMITS.guns).optional(),
  ...customWeapon.partial().shape,
  // Last, so that a saved driver's choice is not undone by the custom fields that are set before it.
  weapon: weaponOption.optional(),
};

/** The circumstances of a person's shot, which `conditions` gives for one roll and `/chase set` for good. */
const aimShape = {
  aim: range(0, 15).optional(),
  cover: z.enum(['none', 'partial', 'blind']).optional(),
  calledShot: z.boolean().optional(),
  atTire: z.boolean().optional(),
};

/** A person's track for gunfire. `fired` is their last shot, for recoil and extra targets within one pass. */
export const firingShape = {
  ...aimShape,
  /** The Simple Actions that they have given up since they last did anything. */
  waited: z.int().optional(),
  /** The place in `guns` of the one that is in hand while their weapon is the custom one. */
  gun: z.int().optional(),
  fired: z.object({ turn: z.int(), pass: z.int(), rounds: z.int(), target: z.int() }).optional(),
};

type Gunner = z.infer<z.ZodObject<typeof gunnerShape>>;

/** The values of `weaponFields`. */
export type WeaponValues = Weapon & z.infer<z.ZodObject<typeof aimShape>>;
export type GunnerValues = Partial<Gunner & WeaponValues>;

/** An edition whose people have `gunnerShape` among their stats and `firingShape` in their track. */
export interface Armed extends Classic {
  personStats: Classic['personStats'] & Gunner & { quickness: number; intelligence: number };
  personTrack: Wounds & z.infer<z.ZodObject<typeof firingShape>>;
}

/** What a custom weapon is until its fields say otherwise. */
const PLAIN_WEAPON = WEAPONS['heavy pistol'];

export function weaponNamed(stats: Gunner, name: WeaponName): Weapon {
  if (name !== 'custom') return WEAPONS[name];
  const given = Object.entries(stats).filter(([key, value]) => key in PLAIN_WEAPON && value !== undefined);
  return { ...PLAIN_WEAPON, ...Object.fromEntries(given) };
}

export function isMounted(weapon: Weapon): boolean {
  return weapon.weaponMount !== 'hand';
}

/** "8M, full auto, turret". */
export function showWeapon(weapon: Weapon): string {
  const code = showCode({ power: weapon.weaponPower, level: weapon.weaponLevel });
  const traits = [weapon.antiVehicle && 'AV', weapon.stunAmmo && 'Stun', isMounted(weapon) && weapon.weaponMount];
  return [code, weapon.weaponMode, ...traits].filter(Boolean).join(', ');
}

/** The fields of gunfire. Setting any figure of a weapon makes a custom one out of the weapon in hand. */
export function weaponFields<T extends Armed>(): FieldTable<T, WeaponValues> {
  const custom = <Key extends keyof Weapon>(key: Key, schema: z.ZodType<Weapon[Key]>): Field<T, Weapon[Key]> => ({
    of: 'person',
    schema,
    get: ({ person: { stats } }) => (stats[key] === undefined ? undefined : weaponNamed(stats, 'custom')[key]),
    set({ person: { stats, track } }, value) {
      track.gun = undefined;
      Object.assign(stats, stats.weapon && weaponNamed(stats, stats.weapon), { [key]: value, weapon: 'custom' });
    },
  });
  const { shape } = customWeapon;
  return {
    weaponClass: custom('weaponClass', shape.weaponClass),
    weaponPower: custom('weaponPower', shape.weaponPower),
    weaponLevel: custom('weaponLevel', shape.weaponLevel),
    weaponMode: custom('weaponMode', shape.weaponMode),
    weaponMount: custom('weaponMount', shape.weaponMount),
    recoilComp: custom('recoilComp', shape.recoilComp),
    antiVehicle: custom('antiVehicle', shape.antiVehicle),
    stunAmmo: custom('stunAmmo', shape.stunAmmo),
    ...builders<T>().trackFields('person', aimShape, { earned: true }),
  };
}

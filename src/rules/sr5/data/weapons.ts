import { type Result, refuse } from '../../refusal.ts';
import { quote, signed } from '../../words.ts';

/** Rounds fired, dice off the defense, and whether it takes a Complex Action (SR5 pp. 178-180). */
export const FIRE_MODES = {
  single: { rounds: 1, defense: 0, complex: false },
  burst: { rounds: 3, defense: -2, complex: false },
  'semi-auto burst': { rounds: 3, defense: -2, complex: true },
  'long burst': { rounds: 6, defense: -5, complex: true },
  'short auto': { rounds: 6, defense: -5, complex: false },
  'full auto': { rounds: 10, defense: -9, complex: true },
  /** It ignores recoil, so its rounds are not counted. */
  suppressive: { rounds: 0, defense: 0, complex: true },
} as const;
type FireMode = keyof typeof FIRE_MODES;

const SS = ['single'] as const;
const SA = [...SS, 'semi-auto burst'] as const;
const FA = ['short auto', 'full auto', 'suppressive'] as const;
const BF = ['burst', 'long burst'] as const;
const BF_FA = [...BF, ...FA] as const;
const SELECT = [...SA, ...BF_FA] as const;

/** The modes that each of a gun's actions allows. */
export const ACTIONS: Record<'SS' | 'SA' | 'BF' | 'FA', readonly FireMode[]> = { SS, SA, BF, FA };

export interface DamageCode {
  dv: number;
  ap: number;
  /** Electricity is Stun to people and Physical to vehicles. */
  type: 'physical' | 'stun' | 'electric';
}

export interface Weapon extends DamageCode {
  accuracy: number;
  /** Where short, medium, long and extreme range end, in metres. */
  ranges: readonly [number, number, number, number];
  /** The first is the usual one. */
  modes: readonly FireMode[];
  minimumMeters?: number;
  /** It harms a vehicle and everyone in it. */
  spread?: 'shot' | 'blast';
}

function gun(dv: number, ap: number, accuracy: number, ranges: Weapon['ranges'], modes: Weapon['modes']): Weapon {
  return { dv, ap, accuracy, ranges, modes, type: 'physical' };
}

/** One model of each class, which docs/sr5.md names: ranges from SR5 p. 185, ratings from pp. 424-436. */
export const WEAPONS = {
  taser: { ...gun(9, -5, 4, [5, 10, 15, 20], SS), type: 'electric' },
  'hold-out': gun(6, 0, 4, [5, 15, 30, 50], SA),
  'light pistol': gun(7, 0, 7, [5, 15, 30, 50], SA),
  'machine pistol': gun(7, 0, 4, [5, 15, 30, 50], SELECT),
  'heavy pistol': gun(8, -1, 5, [5, 20, 40, 60], SA),
  SMG: gun(7, 0, 5, [10, 40, 80, 150], SELECT),
  shotgun: gun(10, -1, 4, [10, 40, 80, 150], SA),
  'flechette shotgun': { ...gun(12, 4, 4, [15, 30, 45, 60], SA), spread: 'shot' },
  'assault rifle': gun(10, -2, 5, [25, 150, 350, 550], SELECT),
  'sporting rifle': gun(11, -3, 6, [50, 250, 500, 750], SA),
  'sniper rifle': gun(13, -4, 7, [50, 350, 800, 1500], SA),
  'light machine gun': gun(9, -2, 5, [25, 200, 400, 800], BF_FA),
  'medium machine gun': gun(10, -3, 5, [40, 250, 750, 1200], FA),
  'heavy machine gun': gun(12, -4, 5, [40, 250, 750, 1200], FA),
  'assault cannon': gun(17, -6, 5, [50, 300, 750, 1500], SS),
  'grenade launcher': { ...gun(16, -2, 4, [50, 100, 150, 500], SS), minimumMeters: 5, spread: 'blast' },
  'missile launcher': { ...gun(21, -2, 5, [70, 150, 450, 1500], SS), minimumMeters: 20, spread: 'blast' },
} as const satisfies Record<string, Weapon>;
export type WeaponName = keyof typeof WEAPONS;

export const WEAPON_ALIASES = {
  pistol: 'heavy pistol',
  'submachine gun': 'SMG',
  rifle: 'assault rifle',
  LMG: 'light machine gun',
  MMG: 'medium machine gun',
  HMG: 'heavy machine gun',
} as const satisfies Record<string, WeaponName>;

const CODE = /^(?:dv)?(\d{1,2})([ps])(\(?e\)?)?(?:\(f\))?(?:[,/]?(?:ap:?)?(?:([+-]?\d{1,2})|-)(?:ap)?)?$/;

/** Reads a damage code as the book prints it or people type it: `8P`, `8P AP -1`, `9S(e) -5`. */
export function parseDamageCode(typed: string): Result<DamageCode> {
  const tidy = typed
    .toLowerCase()
    .replace(/\p{Dash}/gu, '-')
    .replace(/\s/g, '');
  const [, dv, letter, electric, ap = '0'] = CODE.exec(tidy) ?? [];
  if (!dv) return refuse(`${quote(typed)} is no damage code. Give one such as 8P, 8P AP-1 or 9S(e) AP-5.`);
  const stun = electric ? 'electric' : 'stun';
  return { dv: Number(dv), ap: Number(ap), type: letter === 'p' ? 'physical' : stun };
}

export function showCode({ dv, ap, type }: DamageCode): string {
  return `${dv}${{ physical: 'P', stun: 'S', electric: 'S(e)' }[type]}${ap === 0 ? '' : ` AP ${signed(ap)}`}`;
}

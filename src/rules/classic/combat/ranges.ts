import type { Part } from '../../dice/check.ts';
import { capital } from '../../words.ts';
import { WEAPON_CLASSES, type WeaponClass } from './weapons.ts';

export const RANGE_BANDS = [
  { name: 'short', label: 'Short range', target: 4 },
  { name: 'medium', label: 'Medium range', target: 5 },
  { name: 'long', label: 'Long range', target: 6 },
  { name: 'extreme', label: 'Extreme range', target: 9 },
] as const;

/** The upper limit of each band, in metres. Each edition has its own. */
export type RangeTable = Readonly<Record<WeaponClass, readonly [number, number, number, number]>>;

/** The base target number at this gap. Beyond extreme range there is no shot. */
export function rangePart(table: RangeTable, weaponClass: WeaponClass, meters: number): Part | undefined {
  const band = RANGE_BANDS[table[weaponClass].findIndex((limit) => meters <= limit)];
  return band && { label: band.label, value: band.target };
}

/** The table as lines for `/rules`. */
export function rangeLines(table: RangeTable): string[] {
  return [
    `Upper limits in metres for TN ${RANGE_BANDS.map(({ target }) => target).join(' / ')}:`,
    ...WEAPON_CLASSES.map((name) => `${capital(name)}: ${table[name].join(' / ')}`),
  ];
}

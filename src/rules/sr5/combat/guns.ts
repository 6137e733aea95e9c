/** The guns that a seat has, and which of them it fires. */

import { type Result, refuse } from '../../refusal.ts';
import { says } from '../data/conditions.ts';
import { ACTIONS, WEAPONS, type Weapon, type WeaponName } from '../data/weapons.ts';
import { isInVr } from '../driver.ts';
import { isOnFoot } from '../driving/vehicle.ts';
import type { Gun } from '../schema/stats.ts';
import type { Seat } from '../schema.ts';

export interface Arms {
  name: WeaponName;
  mounted: boolean;
  /** Its place among the guns from a sheet, unless it is the first. The seat's own stats describe that one. */
  gun?: number | undefined;
}

/** An autopilot, a remote operator and anyone in VR have no hands for a gun. */
export function hasHands(seat: Seat): boolean {
  const { person, vehicle } = seat;
  return person.aboard && person.vehicle === vehicle.id && !isInVr(seat);
}

const NO_GUNS: readonly Gun[] = [];

function listOf({ person, vehicle }: Seat, mounted: boolean): readonly Gun[] {
  return (mounted ? vehicle.stats.mounts : person.stats.guns) ?? NO_GUNS;
}

/** The person's guns, or the vehicle's. */
export function ownArms(seat: Seat, mounted: boolean): Arms[] {
  const first = mounted ? seat.vehicle.stats.mount : seat.person.stats.weapon;
  const own: Arms[] = first ? [{ name: first, mounted, gun: undefined }] : [];
  listOf(seat, mounted).forEach(({ kind }, gun) => {
    if (gun > 0) own.push({ name: kind, mounted, gun });
  });
  return own;
}

/** What the seat knows of this gun, beyond what is usual for its class. */
export function gunOf(seat: Seat, { name, mounted, gun = 0 }: Arms): Partial<Gun> {
  const listed = listOf(seat, mounted)[gun];
  const fromSheet = listed?.kind === name ? listed : undefined;
  if (gun > 0 && fromSheet) return fromSheet;
  const { mount, mountDv, mountAp, mountAccuracy, mountRecoil, targeting } = seat.vehicle.stats;
  const { weapon, weaponDv, weaponAp, weaponAccuracy, weaponRecoil, firearms: rating } = seat.person.stats;
  if (name !== (mounted ? mount : weapon)) return { rating, targeting };
  const own = mounted
    ? { targeting, dv: mountDv, ap: mountAp, accuracy: mountAccuracy, recoil: mountRecoil }
    : { rating, dv: weaponDv, ap: weaponAp, accuracy: weaponAccuracy, recoil: weaponRecoil };
  return fromSheet ? { ...fromSheet, ...own } : own;
}

/** The ratings of a class of weapon, with those of the seat's own model over them. */
export function weaponOf(seat: Seat, arms: Arms): Weapon & { recoil: number } {
  const usual: Weapon = WEAPONS[arms.name];
  const own = gunOf(seat, arms);
  const { dv = usual.dv, ap = usual.ap, accuracy = usual.accuracy, type = usual.type, recoil = 0 } = own;
  const modes = own.modes ? [...new Set(own.modes.flatMap((action) => ACTIONS[action]))] : usual.modes;
  const { ranges, spread, minimumMeters } = usual;
  return { dv, ap, accuracy, type, recoil, modes, ranges, spread, minimumMeters };
}

/** The guns from a sheet, by the names that `weapon` takes. */
export function namedArms(seat: Seat): (Arms & { label: string })[] {
  const inHand = listOf(seat, false).map(({ name }) => name);
  return [...ownArms(seat, false), ...ownArms(seat, true)].flatMap((arms) => {
    const { name } = gunOf(seat, arms);
    if (name === undefined) return [];
    return { ...arms, label: arms.mounted && inHand.includes(name) ? `${name} (mounted)` : name };
  });
}

/** `wanted` is a class, or a place in `namedArms`. Without it, the weapon is the last fired, else their own, else the vehicle's. */
export function armsOf(seat: Seat, wanted?: WeaponName | number, words: readonly string[] = []): Result<Arms> {
  const { person, vehicle } = seat;
  const picked = typeof wanted === 'number' ? namedArms(seat)[wanted] : undefined;
  if (typeof wanted === 'number' && !picked) return refuse(`${person.name} has no such gun. Pick one in weapon.`);
  const told = says(words, 'hand-held')
    ? false
    : says(words, 'mounted') || says(words, 'sensor targeting') || undefined;
  if (picked && told === !picked.mounted) {
    return refuse(`That gun is ${picked.mounted ? 'mounted' : 'held in the hand'}. Change weapon or conditions.`);
  }
  const where = picked?.mounted ?? told;
  const hands = hasHands(seat);
  if (where === false && !hands) return refuse(`${person.name} is not there in the flesh. Fire a mounted weapon.`);
  if (where && isOnFoot(vehicle)) return refuse(`${person.name} is on foot and has no mounted weapon.`);
  if (picked) return picked;
  const named = typeof wanted === 'string' ? wanted : undefined;
  const mounted = hands ? where : true;
  const mountFirst =
    person.stats.weapon !== undefined && vehicle.stats.mount !== undefined && person.assumed.includes('weapon');
  const fits = (arms: Arms): boolean =>
    (named ?? arms.name) === arms.name && (mounted ?? arms.mounted) === arms.mounted;
  const last = person.track.lastWeapon;
  const found =
    last && fits(last) ? last : (ownArms(seat, mountFirst).find(fits) ?? ownArms(seat, !mountFirst).find(fits));
  if (found) return found;
  if (named) return { name: named, mounted: mounted ?? false };
  return refuse(`${person.name} has no ${mounted ? 'mounted ' : ''}weapon yet. Give weapon, and it is remembered.`);
}

/** Who can see whom (SR3 p. 144), and what the table may know of those who are hidden. */

import { gapBetween } from '../../classic/driving/road.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import { isIn, opponentsOf } from '../../engine/chase/roster.ts';
import { type Result, refuse } from '../../refusal.ts';
import { sortFew } from '../../sorting.ts';
import type { Chase, Vehicle } from '../schema.ts';

export function hasContact(seeker: Vehicle, target: Vehicle): boolean {
  return !seeker.track.lost.some((lost) => lost.target === target.id);
}

export function requireContact(seeker: Vehicle, target: Vehicle): Result<void> {
  if (hasContact(seeker, target)) return;
  return refuse(`${seeker.name} has lost contact with ${target.name}. Use /act relocate first.`);
}

/** What a hider adds to this seeker's Relocating. */
export function bonusAgainst(seeker: Vehicle, hider: Vehicle): number {
  return seeker.track.lost.find(({ target }) => target === hider.id)?.bonus ?? 0;
}

/** The opponents that a vehicle can see, the nearest first. */
export function opponentsInSight(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const opponents = opponentsOf(chase, vehicle);
  const seen = vehicle.track.lost.length > 0 ? opponents.filter((one) => hasContact(vehicle, one)) : opponents;
  return seen.length > 1 ? sortFew(seen, (a, b) => gapBetween(vehicle, a) - gapBetween(vehicle, b)) : seen;
}

/** The opponents that a vehicle has lost and could look for. */
export function lostBy(chase: Chase, seeker: Vehicle): Vehicle[] {
  return seeker.track.lost.length === 0 ? [] : opponentsOf(chase, seeker).filter((other) => !hasContact(seeker, other));
}

/** The opponents that a vehicle is after. An escort is one only if its side has nothing else. */
export function quarryOf(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const opponents = opponentsOf(chase, vehicle);
  const principals = opponents.filter(({ owner }) => owner === undefined);
  return principals.length > 0 ? principals : opponents;
}

/**
 * Those who may not know what a vehicle does. A pursuer that has found a hider is kept from those who have not, since
 * its speed, its gap and its shots would show where the hider is.
 */
export function hiddenFrom(chase: Chase, vehicle: Vehicle): Vehicle[] {
  if (!isIn(vehicle)) return [];
  const givesAway = (hider: Vehicle): boolean =>
    hider === vehicle || (hider.side !== vehicle.side && hasContact(vehicle, hider));
  return chase.vehicles.filter((seeker) => isIn(seeker) && lostBy(chase, seeker).some(givesAway));
}

export function isHiddenFromPlayer(chase: Chase, vehicle: Vehicle): boolean {
  return hiddenFrom(chase, vehicle).some(({ id }) => chase.people.some((one) => one.user && one.vehicle === id));
}

export function requireCanHide({ mode }: Chase, { name, side }: Vehicle): Result<void> {
  if (mode === 'race') return refuse('Nobody can hide in a race.');
  if (side !== 'fleeing') return refuse(`Only a fleeing vehicle can hide, and ${name} is not fleeing.`);
}

export function breakLocks(seekers: readonly Vehicle[], target: Id): void {
  for (const { track } of seekers) track.locks = track.locks.filter((locked) => locked !== target);
}

/** Breaks contact with every pursuer, or with these. Hiding again keeps the higher bonus. */
export function hideFromAll(chase: Chase, hider: Vehicle, bonus: number, seekers = opponentsOf(chase, hider)): void {
  hider.track.escapeBonus = Math.max(hider.track.escapeBonus, bonus);
  breakLocks(seekers, hider.id);
  for (const { track } of seekers) {
    const lost = track.lost.find(({ target }) => target === hider.id);
    track.openings = track.openings.filter((target) => target !== hider.id);
    if (lost) lost.bonus = Math.max(lost.bonus, bonus);
    else track.lost.push({ target: hider.id, bonus, turn: chase.turn });
  }
}

/** Restores contact for this seeker only, and ends the hider's bonus to Driver Points. */
export function regainContact(seeker: Vehicle, hider: Vehicle): void {
  if (hasContact(seeker, hider)) return;
  seeker.track.lost = seeker.track.lost.filter(({ target }) => target !== hider.id);
  hider.track.escapeBonus = 0;
}

/** A pursuer that arrives while a vehicle is hidden from all the others has not found it either. */
export function inheritSearch(chase: Chase, newcomer: Vehicle): void {
  for (const hider of opponentsOf(chase, newcomer)) {
    const bonus = hider.track.escapeBonus;
    const seekers = opponentsOf(chase, hider).filter((seeker) => seeker !== newcomer);
    if (bonus > 0 && !seekers.some((seeker) => hasContact(seeker, hider))) {
      newcomer.track.lost.push({ target: hider.id, bonus, turn: chase.turn });
    }
  }
}

/** The attacks that are open to a seat. They are a player's buttons, and what an NPC picks from. */

import { isDown } from '../../classic/combat/monitor.ts';
import { AT_A_TIRE } from '../../classic/combat/tires.ts';
import { isMounted, type Weapon } from '../../classic/combat/weapons.ts';
import { wheelMoves } from '../../classic/driving/wheel.ts';
import { combatPoolOffer } from '../../classic/pools.ts';
import { isDriving, occupantsOf } from '../../engine/chase/roster.ts';
import type { Move } from '../../engine/edition/actions.ts';
import { canMeet } from '../../engine/road/hazards.ts';
import { attacksLeft, isMidAttack, targetsOf } from '../combat/attacks.ts';
import { codeAgainst } from '../combat/hits.ts';
import { exposesRiders, hasTire, reachOf, shootingRating, strikeOf, weaponInHand } from '../combat/shoot.ts';
import { ruleIs } from '../data/rulesets.ts';
import { RAM_GAP_METERS } from '../data/tables.ts';
import { speedOf } from '../driver.ts';
import { mustControlNow } from '../driving/control.ts';
import { gapOf } from '../driving/gaps.ts';
import { ROAD } from '../driving/hazards.ts';
import { actionPool } from '../driving/pools.ts';
import type { Chase, Person, Seat, Sr2, Vehicle } from '../schema.ts';

function targetsWithin(chase: Chase, { vehicle }: Seat, meters: number): Vehicle[] {
  return targetsOf(chase, vehicle).filter((other) => gapOf(vehicle, other) <= meters);
}

/** The weapon and the opponents within its reach, if the seat may fire now. */
export function fieldOfFire(chase: Chase, seat: Seat): { weapon: Weapon; targets: Vehicle[] } | undefined {
  const second = isMidAttack(chase, seat);
  const weapon = second || attacksLeft(seat) > 0 ? weaponInHand(chase, seat) : undefined;
  if (!weapon || (second && weapon.weaponMode === 'single shot')) return undefined;
  if (seat.person.half && isMounted(weapon)) return undefined;
  return { weapon, targets: targetsWithin(chase, seat, reachOf(weapon)) };
}

export function isProofAgainst(chase: Chase, vehicle: Vehicle, shooter: Person, weapon: Weapon): boolean {
  return typeof codeAgainst(chase, vehicle, strikeOf(shooter, weapon, 1)) === 'string';
}

export function exposedRider(chase: Chase, vehicle: Vehicle): Person | undefined {
  return exposesRiders(vehicle) ? occupantsOf(chase, vehicle).find(({ track }) => !isDown(track)) : undefined;
}

export function ramTargets(chase: Chase, seat: Seat): Vehicle[] {
  if (!isDriving(seat) || seat.person.half || speedOf(seat.vehicle) === 0) return [];
  if (ruleIs(chase, 'control-action', 'on') && attacksLeft(seat) === 0) return [];
  return targetsWithin(chase, seat, RAM_GAP_METERS).filter((other) =>
    canMeet(ROAD.craft(seat.vehicle), ROAD.craft(other)),
  );
}

/** Half of the Combat Pool stays for the next shot, or for being shot at. */
export function shotPool(seat: Seat, weapon: Weapon): number {
  const left = combatPoolOffer(seat.person).max;
  return Math.min(Math.ceil(left / 2), shootingRating(seat, weapon).poolCap);
}

/** Half of what a ram may take stays for a Crash Test. */
export function ramPool(chase: Chase, seat: Seat): number {
  return Math.floor(actionPool(chase, seat).max / 2);
}

/** Whether a passenger, or a driver who chose Fight, has named no weapon yet but would have a target for a rifle. */
export function mayDraw(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  const keen = !person.autopilot && (!isDriving(seat) || vehicle.track.bid?.intent === 'fight');
  if (!keen || attacksLeft(seat) === 0 || weaponInHand(chase, seat)) return false;
  return targetsWithin(chase, seat, reachOf({ weaponClass: 'assault rifle' })).length > 0;
}

function attack(action: 'shoot' | 'ram', { id }: Vehicle | Person, pool: number): Move<Sr2> {
  return { action, options: { target: id, ...(pool > 0 && { pool }) } };
}

export function tireShot(seat: Seat, weapon: Weapon, { id }: Vehicle): Move<Sr2> {
  const pool = shotPool(seat, weapon);
  return {
    action: 'shoot',
    options: { target: id, rounds: 1, conditions: AT_A_TIRE.conditions, pool: pool || undefined },
  };
}

/** Where the weapon cannot harm a vehicle, the shot is at its rider if it is a bike, and otherwise at a tire. */
function shots(chase: Chase, seat: Seat): Move<Sr2>[] {
  const fire = fieldOfFire(chase, seat);
  if (!fire) return [];
  return fire.targets.map((vehicle) => {
    const proof = isProofAgainst(chase, vehicle, seat.person, fire.weapon);
    const rider = proof ? exposedRider(chase, vehicle) : undefined;
    if (proof && !rider && !fire.weapon.stunAmmo && hasTire(chase, vehicle))
      return tireShot(seat, fire.weapon, vehicle);
    return attack('shoot', rider ?? vehicle, shotPool(seat, fire.weapon));
  });
}

/** What a seat might do, the likeliest first. With no attack to make there is nothing: control needs no input. */
export function moves(chase: Chase, seat: Seat): Move<Sr2>[] {
  const shooting = shots(chase, seat);
  const rams = ramTargets(chase, seat).map((target) => attack('ram', target, ramPool(chase, seat)));
  const attacks = [...shooting.slice(0, 1), ...rams, ...shooting.slice(1)];
  return attacks.length > 0 && mustControlNow(chase, seat)
    ? [{ action: 'control' }, ...attacks]
    : [...wheelMoves(chase, seat), ...attacks];
}

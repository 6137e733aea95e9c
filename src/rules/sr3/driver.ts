import { isDown, LEVEL_TABLE, levelOfBoxes } from '../classic/monitor.ts';
import { COMBAT_POOL, CONTROL_POOL, combatPoolSize, controlPoolOffer } from '../classic/pools.ts';
import type { Part } from '../dice/check.ts';
import { isDriving, isIn, seatOf } from '../engine/roster.ts';
import type { PoolOffer } from '../engine/steps.ts';
import { type Result, refuse } from '../refusal.ts';
import { CHASSIS } from './tables.ts';
import type { Chase, Person, Seat, Vehicle } from './types.ts';

export function isOnFoot(vehicle: Vehicle): boolean {
  return vehicle.stats.type === 'pedestrian';
}

export function isDrone(vehicle: Vehicle): boolean {
  return vehicle.stats.pilot > 0;
}

/** A vehicle that is no drone and is left to itself drives by its Autonav. That is our reading. */
export function pilotRating({ stats }: Vehicle): number {
  return stats.pilot || stats.autonav;
}

/** The Autonav rating while it is switched on. It cannot both drive and assist. */
export function activeAutonav({ person, vehicle }: Seat): number {
  return vehicle.track.autonavOn && !person.autopilot ? vehicle.stats.autonav : 0;
}

export function isAtTheWheel(seat: Seat): boolean {
  return isDriving(seat) && !isOnFoot(seat.vehicle);
}

/** The rating of the Vehicle Control Rig that is in use. */
export function rigOf(seat: Seat): number {
  return isAtTheWheel(seat) && !seat.person.autopilot ? seat.person.stats.rig : 0;
}

export function usesDatajack(seat: Seat): boolean {
  return seat.person.stats.datajack === true && rigOf(seat) === 0 && !seat.person.autopilot;
}

/** The Reaction that counts in this seat. At the wheel, no boost but a rig or a datajack does (SR3 p. 140). */
export function reactionOf(seat: Seat): number {
  const { person, vehicle } = seat;
  if (person.autopilot) return pilotRating(vehicle);
  if (!isAtTheWheel(seat)) return person.stats.boostedReaction ?? person.stats.reaction;
  return person.stats.reaction + 2 * rigOf(seat) + (usesDatajack(seat) ? 1 : 0);
}

export function isAble({ person, vehicle }: Seat): boolean {
  return person.autopilot ? pilotRating(vehicle) > 0 : !isDown(person.track);
}

export function skillPart({ person, vehicle }: Seat): Part {
  if (person.autopilot) return { label: 'Pilot', value: pilotRating(vehicle) };
  const label = vehicle.assumed.includes('type') ? 'Skill' : CHASSIS[vehicle.stats.type].skill;
  return { label, value: person.stats.skill };
}

/** SR3 p. 44. */
function controlPoolSize(seat: Seat): number {
  return rigOf(seat) > 0 && isAble(seat) ? reactionOf(seat) : 0;
}

export function controlPool(chase: Chase, seat: Seat): PoolOffer {
  return controlPoolOffer(chase, seat.person, controlPoolSize(seat), seat.person.stats.skill);
}

export function refillPools(chase: Chase, person: Person): void {
  if (person.autopilot) return;
  person.pools = {
    [CONTROL_POOL]: controlPoolSize(seatOf(chase, person)),
    [COMBAT_POOL]: combatPoolSize(person.stats),
  };
}

/** Speed, less what damage has taken from it (SR3 p. 145). */
export function effectiveSpeed({ stats, damage }: Vehicle): number {
  return Math.floor(stats.topSpeed * LEVEL_TABLE[levelOfBoxes(damage)].speedShare);
}

export function isOverspeed(vehicle: Vehicle): boolean {
  return vehicle.track.speed > effectiveSpeed(vehicle);
}

export function speedCeiling(vehicle: Vehicle): number {
  return Math.floor(effectiveSpeed(vehicle) * 1.5);
}

export function checkCanAct(seat: Seat): Result<void> {
  const { person, vehicle } = seat;
  if (!isIn(vehicle)) {
    return refuse(
      `${vehicle.name} is out of the chase (${vehicle.status}). The GM can bring it back with /chase set field:status.`,
    );
  }
  if (!isAble(seat)) return refuse(`${person.name} is in no state to act. The GM can heal them with /chase damage.`);
}

export function checkCanDrive(seat: Seat): Result<void> {
  const { person, vehicle } = seat;
  if (isOnFoot(vehicle)) return refuse(`${person.name} is on foot and takes no vehicle actions. Use /act other.`);
  if (!isDriving(seat)) return refuse(`${person.name} is not driving ${vehicle.name}. Use /act other.`);
  return checkCanAct(seat);
}

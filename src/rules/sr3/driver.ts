import { slowedBy } from '../classic/combat/monitor.ts';
import { DEFAULTING, defaulted, type Rating, skilled } from '../classic/defaulting.ts';
import { fitness } from '../classic/driver.ts';
import { controlPoolOffer } from '../classic/pools.ts';
import { riggedReaction } from '../classic/rig.ts';
import { SPECIALIZATION_LEAD } from '../classic/skills.ts';
import type { Subject } from '../engine/chase/events.ts';
import { isDriving, seatOf, vehicleById } from '../engine/chase/roster.ts';
import type { Conditions } from '../engine/edition/actions.ts';
import type { PoolOffer } from '../engine/edition/asks.ts';
import { masterOf } from '../engine/opposition/drones.ts';
import { actionsLeft, passesAt } from '../engine/play/initiative.ts';
import { type Result, refuse } from '../refusal.ts';
import { CHASSIS, RIGGED_DEFAULTING, SPECIALIZATION_PENALTY } from './data/tables.ts';
import type { Chase, Person, Seat, Sr3, Vehicle } from './schema.ts';

export function isOnFoot(vehicle: Vehicle): boolean {
  return vehicle.stats.type === 'pedestrian';
}

export function flies({ stats }: Vehicle): boolean {
  return 'flies' in CHASSIS[stats.type];
}

export function isBelowStallSpeed({ stats, track }: Vehicle): boolean {
  return track.speed < (stats.stallSpeed ?? 0);
}

/** Only what rolls on the ground can leave the road. */
export function isOffRoad(vehicle: Vehicle): boolean {
  return vehicle.track.offRoad === true && !flies(vehicle) && !('floats' in CHASSIS[vehicle.stats.type]);
}

export function bodySubject(chase: Chase, person: Person): Subject {
  return isOnFoot(vehicleById(chase, person.vehicle)) ? 'person' : 'occupant';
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
  return riggedReaction(person.stats.reaction, rigOf(seat)) + (usesDatajack(seat) ? 1 : 0);
}

const fit = fitness<Sr3>('autonav', pilotRating);
export const { isAble, canPlay, requireCanAct } = fit;

/** The rigger on whose network an autopilot runs. It acts right after them, and rolls no initiative (SR3 p. 157). */
export function riggerOf(chase: Chase, { person, vehicle }: Seat): Person | undefined {
  const rigger = person.autopilot ? masterOf(chase, vehicle) : undefined;
  return rigger && canPlay(seatOf(chase, rigger)) ? rigger : undefined;
}

/** The passes that a seat has in this turn, used or not. */
export function passesOf(chase: Chase, seat: Seat): number {
  const lead = riggerOf(chase, seat) ?? seat.person;
  return passesAt(lead.initiative);
}

/** The dice that the seat drives with, defaulting included (SR3 pp. 84-85, 301). */
export function drivingSkill(seat: Seat): Rating {
  const { person, vehicle } = seat;
  if (person.autopilot) return skilled({ label: 'Pilot', value: pilotRating(vehicle) });
  const { skill, reaction } = person.stats;
  if (skill === 0) {
    return rigOf(seat) > 0
      ? defaulted({ label: 'Rigged Reaction', value: reactionOf(seat) }, RIGGED_DEFAULTING, 0)
      : defaulted({ label: 'Reaction', value: reaction }, DEFAULTING.attribute, 0);
  }
  const { defaulting, baseSkill = Math.max(1, skill - SPECIALIZATION_LEAD) } = person.track;
  if (defaulting === 'related') {
    return defaulted({ label: 'Related skill', value: skill }, DEFAULTING.relatedSkill, Math.floor(skill / 2));
  }
  if (defaulting === 'specialization') {
    return defaulted({ label: 'Specialization', value: skill }, SPECIALIZATION_PENALTY, Math.floor(baseSkill / 2));
  }
  const label = vehicle.assumed.includes('type') ? 'Skill' : CHASSIS[vehicle.stats.type].skill;
  return skilled({ label, value: skill });
}

/** The fields of a person that a roll rests on. An autopilot has none. */
export function ownFields({ person }: Seat, ...keys: Sr3['field'][]): Sr3['field'][] {
  return person.autopilot ? [] : keys;
}

export const DEFAULTING_CONDITIONS = {
  'related skill': { defaulting: 'related' },
  'related specialization': { defaulting: 'specialization' },
} satisfies Conditions<Sr3>;

/** SR3 p. 44. */
function controlPoolSize(seat: Seat): number {
  return rigOf(seat) > 0 && isAble(seat) ? reactionOf(seat) : 0;
}

export function controlPool(chase: Chase, seat: Seat): PoolOffer {
  const size = controlPoolSize(seat);
  return controlPoolOffer(chase, seat.person, size, size > 0 ? drivingSkill(seat).poolCap : 0);
}

/** Suggests an even share of a pool for each action that is left. In a chase one share is kept for a Crash Test or a wound. */
export function withShare(chase: Chase, person: Person, offer: PoolOffer): PoolOffer {
  if (chase.loose) return offer;
  const actions = Math.max(1, actionsLeft(person));
  const share = (person.pools[offer.name] ?? 0) / (actions + (chase.mode === 'race' ? 0 : 1));
  offer.suggested ??= Math.min(offer.max, Math.ceil(share));
  return offer;
}

/** Speed, less what damage has taken. Off-road it is halved, unless the vehicle handles as well there (our reading). */
export function effectiveSpeed(vehicle: Vehicle): number {
  const { topSpeed, handling, offRoadHandling } = vehicle.stats;
  const speed = slowedBy(vehicle.damage, topSpeed);
  return isOffRoad(vehicle) && (offRoadHandling === undefined || offRoadHandling > handling)
    ? Math.floor(speed / 2)
    : speed;
}

export function isOverspeed(vehicle: Vehicle): boolean {
  return !isOnFoot(vehicle) && vehicle.track.speed > effectiveSpeed(vehicle);
}

export function speedCeiling(vehicle: Vehicle): number {
  return Math.floor(effectiveSpeed(vehicle) * 1.5);
}

export function requireCanDrive(seat: Seat): Result<void> {
  const { person, vehicle } = seat;
  if (isOnFoot(vehicle))
    return refuse(`${person.name} is on foot and takes no vehicle actions. Use /act shoot or /act other.`);
  return fit.requireCanDrive(seat);
}

import { damagePart, isDown, slowedBy, woundPart } from '../classic/combat/monitor.ts';
import { DEFAULTING, defaulted, type Rating, skilled } from '../classic/defaulting.ts';
import { fitness } from '../classic/driver.ts';
import { gradePart, terrainPart } from '../classic/driving/terrain.ts';
import { passOrFail } from '../classic/karma.ts';
import { reactionFrom, riggedReaction, vcrPart } from '../classic/rig.ts';
import { addParts, type Check, type Part, targetCheck, terms } from '../dice/check.ts';
import type { Grade } from '../engine/chase/effects.ts';
import { isDriving, isIn } from '../engine/chase/roster.ts';
import { type RollAsk, rollAsk } from '../engine/edition/asks.ts';
import { type Result, refuse } from '../refusal.ts';
import { ruleIs } from './data/rulesets.ts';
import { type TerrainTable, VEHICLE_TYPES } from './data/tables.ts';
import type { Chase, Person, Seat, Sr2, Vehicle } from './schema.ts';

/** The rating of the Vehicle Control Rig that is in use. */
export function rigOf(seat: Seat): number {
  return isDriving(seat) && !seat.person.autopilot && !isDown(seat.person.track) ? seat.person.stats.rig : 0;
}

export function naturalReaction({ stats }: Person): number {
  return stats.reaction ?? reactionFrom(stats);
}

/** The Reaction that counts in this seat. A rigged driver gets no boost but the rig's. */
export function reactionOf(seat: Seat): number {
  const { person, vehicle } = seat;
  if (person.autopilot) return vehicle.stats.autopilot;
  const rig = rigOf(seat);
  if (rig > 0) return riggedReaction(naturalReaction(person), rig);
  return person.stats.boostedReaction ?? naturalReaction(person);
}

export const { isAble, canPlay, requireCanAct, requireCanDrive } = fitness<Sr2>(
  'autopilot',
  ({ stats }) => stats.autopilot,
);

export function autopilotPart({ stats }: Vehicle): Part {
  return { label: 'Autopilot', value: stats.autopilot };
}

/** SR2 p. 69. A driver who is down leaves a forced roll to the Autopilot, which is our reading. */
export function drivingRating({ person, vehicle }: Seat): Rating {
  if (person.autopilot || isDown(person.track)) return skilled(autopilotPart(vehicle));
  const { skill } = person.stats;
  if (skill === 0) {
    const reaction = naturalReaction(person);
    return defaulted({ label: 'Reaction', value: reaction }, DEFAULTING.attribute, reaction);
  }
  const { skillSteps } = person.track;
  if (skillSteps)
    return defaulted({ label: 'Related skill', value: skill }, DEFAULTING.relatedSkill * skillSteps, skill);
  const label = vehicle.assumed.includes('type') ? 'Skill' : VEHICLE_TYPES[vehicle.stats.type].skill;
  return skilled({ label, value: skill });
}

/** The fields that a roll of this driver rests on, besides those named. */
export function drivingFields({ person }: Seat, ...others: Sr2['field'][]): Sr2['field'][] {
  const own = person.stats.skill === 0 ? 'reaction' : 'skill';
  return [person.autopilot || isDown(person.track) ? 'autopilot' : own, 'handling', ...others];
}

/**
 * A roll of a driver, which one success passes unless `rest` says otherwise. No Karma goes on one that the Autopilot
 * makes for a driver who is down.
 */
export function drivingAsk(seat: Seat, title: string, check: Check, rest?: Partial<RollAsk<Sr2>>): RollAsk<Sr2> {
  const down = isDown(seat.person.track);
  const ask: RollAsk<Sr2> = rollAsk(seat.person, title, check);
  if (down) ask.subject = 'autopilot';
  ask.purpose = 'driving';
  ask.worth = passOrFail;
  ask.noLuck = down;
  ask.uses = drivingFields(seat);
  return rest ? Object.assign(ask, rest) : ask;
}

export function skillCheck(seat: Seat, page: string, target: Part[]): Check {
  return targetCheck(page, [drivingRating(seat).dice], target);
}

/** Cruising speed, less what damage has taken from it (SR2 p. 109). */
export function cruisingSpeed({ stats, damage, track }: Vehicle): number {
  return slowedBy(damage, track.pace ? stats.speed * track.pace.times : stats.speed);
}

export function speedOf(vehicle: Vehicle): number {
  return vehicle.track.stopped || !isIn(vehicle) ? 0 : cruisingSpeed(vehicle);
}

export function handlingPart({ stats, track }: Vehicle): Part {
  return track.offRoad && stats.offRoadHandling !== undefined
    ? { label: 'Off-road Handling', value: stats.offRoadHandling }
    : { label: 'Handling', value: stats.handling };
}

export function halfArmorPart({ stats }: Vehicle): Part {
  return { label: 'half Armor', value: Math.floor(stats.armor / 2) };
}

export function rigPart(chase: Chase, seat: Seat, inCombat = true): Part {
  const own = rigOf(seat);
  const rig = own > 0 && inCombat && ruleIs(chase, 'vcr-in-combat', 'off') ? 0 : own;
  const { label, value } = vcrPart(rig);
  return { label, value, rule: inCombat ? 'vcr-in-combat' : undefined };
}

/** The driver's wounds and defaulting. */
export function driverParts(seat: Seat): Part[] {
  return isAble(seat) ? [woundPart(seat.person.track), drivingRating(seat).penalty] : [];
}

/** The TN of a Position, Crash or Escape Test, before any VCR. In a forced test a grade replaces the terrain. */
export function maneuverParts(seat: Seat, going: TerrainTable | Grade, ...extra: Part[]): Part[] {
  const { vehicle } = seat;
  const ground = typeof going === 'string' ? gradePart(going) : terrainPart(going, vehicle);
  const target = terms(handlingPart(vehicle), ground, damagePart(vehicle));
  for (const part of driverParts(seat)) addParts(target, part);
  return addParts(target, ...extra);
}

export function requireUnderWay(seat: Seat): Result<void> {
  const { name, track } = seat.vehicle;
  const stopped = track.stopped ? refuse(`${name} has crashed and stands still. It drives on next turn.`) : undefined;
  return requireCanDrive(seat) ?? stopped;
}

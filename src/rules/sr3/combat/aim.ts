import {
  addRangedParts,
  markParts,
  recoilPart,
  type Shot,
  shooterRating,
  weaponOf,
} from '../../classic/combat/gunfire.ts';
import { damagePart, woundPart } from '../../classic/combat/monitor.ts';
import { rangePart } from '../../classic/combat/ranges.ts';
import { isMounted, type Weapon } from '../../classic/combat/weapons.ts';
import { type Rating, skilled } from '../../classic/defaulting.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { addParts, type Check, type Part, targetCheck, terms } from '../../dice/check.ts';
import { driverOf, findPerson, vehicleById } from '../../engine/chase/roster.ts';
import { MANUAL_FIRE, RANGES, SENSOR_FIRE, TARGET_SIZE } from '../data/gunnery-tables.ts';
import { SMALL_LEAD } from '../data/tables.ts';
import { flies, isDrone, isOnFoot, pilotRating } from '../driver.ts';
import { maneuverScore } from '../driving/maneuver.ts';
import type { Chase, Person, Seat, Vehicle } from '../schema.ts';
import { jammingPart } from './sensor.ts';

/** What a shot is aimed at: a vehicle, or a person with the vehicle that their body is in. */
export interface Mark {
  vehicle: Vehicle;
  person?: Person | undefined;
}

export function markOf(chase: Chase, target: number, atDriver = false): Mark {
  const named = findPerson(chase, target);
  const vehicle = vehicleById(chase, named?.vehicle ?? target);
  const person = named ?? (atDriver || isOnFoot(vehicle) ? driverOf(chase, vehicle) : undefined);
  return person?.aboard && person.vehicle === vehicle.id ? { vehicle, person } : { vehicle, person: undefined };
}

export function gunSkill({ person, vehicle }: Seat, weapon: Weapon): Rating {
  return person.autopilot
    ? skilled({ label: 'Pilot', value: pilotRating(vehicle) })
    : shooterRating(person, weapon, () => 0);
}

/** A lock guides a mounted weapon to a vehicle or to someone on foot, but not to an occupant. */
export function usesSensors({ person, vehicle }: Seat, weapon: Weapon, mark: Mark): boolean {
  const occupant = mark.person !== undefined && !isOnFoot(mark.vehicle);
  return isMounted(weapon) && !person.track.manualFire && !occupant && vehicle.track.locks.includes(mark.vehicle.id);
}

function sizePart({ vehicle, person }: Mark): Part {
  const { body, type } = vehicle.stats;
  const { smallDrone } = MANUAL_FIRE;
  if (isDrone(vehicle) && body <= smallDrone.body) return { label: 'small drone', value: smallDrone.value };
  return { label: 'target size', value: person ? 0 : TARGET_SIZE[type] };
}

/** The rows for speed, heading and size apply only from a vehicle, and only while either party is moving. */
export function isMovingShot(vehicle: Vehicle, mark: Mark): boolean {
  return !isOnFoot(vehicle) && Math.max(vehicle.track.speed, mark.vehicle.track.speed) >= MANUAL_FIRE.crawl;
}

export function mostAim({ dice }: Rating): number {
  return Math.floor(dice.value / 2);
}

function addMotionParts(target: Part[], chase: Chase, { person, vehicle }: Seat, weapon: Weapon, mark: Mark): void {
  const { crawl, largeLead, handHeld, speedRatios } = MANUAL_FIRE;
  if (!isMovingShot(vehicle, mark)) return;
  const own = vehicle.track.speed;
  const other = mark.vehicle.track.speed;
  const score = maneuverScore(vehicle) ?? 0;
  const rival = maneuverScore(mark.vehicle) ?? score;
  const lead = Math.abs(score - rival) > SMALL_LEAD ? Math.sign(score - rival) : 0;
  const ratio = Math.max(own, other) / Math.max(crawl, Math.min(own, other));
  const { heading = 'neither' } = person.track;
  const bySpeeds = speedRatios.find(({ above }) => ratio > above)?.value;
  addParts(
    target,
    lead !== 0 && { label: chase.unread ? '' : `Maneuver Score (${score} to ${rival})`, value: lead * largeLead },
    !isMounted(weapon) && { label: 'hand-held', value: handHeld },
    heading !== 'neither' && { label: `moving ${heading}`, value: MANUAL_FIRE.heading[heading] },
    bySpeeds !== undefined && { label: chase.unread ? '' : `speeds (${own} to ${other})`, value: bySpeeds },
    person.track.atFreighter ? { label: 'freighter', value: MANUAL_FIRE.freighter } : sizePart(mark),
  );
}

/** Someone on foot who moves faster than their Quickness is running. */
function pacePart({ vehicle, person }: Mark): Part {
  const { speed } = vehicle.track;
  if (speed === 0) return { label: 'stationary target', value: MANUAL_FIRE.stationary };
  const running = isOnFoot(vehicle) && speed > (person?.stats.quickness ?? 0);
  return { label: 'running target', value: running ? MANUAL_FIRE.running : 0 };
}

function sensorCheck(seat: Seat, weapon: Weapon, shot: Shot, target: Vehicle): Check {
  const { person, vehicle } = seat;
  const skill = gunSkill(seat, weapon);
  const direct = flies(vehicle) !== flies(target) || target.terrain === 'open';
  return {
    kind: 'target',
    page: SENSOR_FIRE.page,
    dice: terms(skill.dice, { label: 'half Sensor', value: Math.floor(vehicle.stats.sensor / 2) }),
    target: terms(
      { label: 'Signature', value: target.stats.signature },
      direct && { label: 'direct line of sight', value: SENSOR_FIRE.direct },
      vehicle.track.urban && { label: 'urban area', value: SENSOR_FIRE.urban },
      jammingPart(vehicle),
      ...markParts(person),
      recoilPart(weapon, shot),
      woundPart(person.track),
      damagePart(vehicle),
      skill.penalty,
    ),
  };
}

/** The attack test. Beyond extreme range there is none. */
export function shotCheck(chase: Chase, seat: Seat, shot: Shot): Check | undefined {
  const { person, vehicle } = seat;
  const weapon = weaponOf(chase, seat, shot);
  const mark = markOf(chase, shot.target);
  const band = rangePart(RANGES, weapon.weaponClass, gapBetween(vehicle, mark.vehicle));
  if (!band) return undefined;
  if (usesSensors(seat, weapon, mark)) return sensorCheck(seat, weapon, shot, mark.vehicle);
  const skill = gunSkill(seat, weapon);
  const target = [band];
  addMotionParts(target, chase, seat, weapon, mark);
  addRangedParts(addParts(target, pacePart(mark)), person, weapon, shot, mostAim(skill));
  return targetCheck(MANUAL_FIRE.page, [skill.dice], addParts(target, damagePart(vehicle), skill.penalty));
}

/** What a turn resets and what its end brings, above all the loss of control (SR5 p. 202). */

import { isOverridden } from '../engine/chase/overrides.ts';
import { driverOf, isIn, occupantsOf } from '../engine/chase/roster.ts';
import type { ActionName, Cost } from '../engine/edition/actions.ts';
import type { StepRuleOf } from '../engine/edition/edition.ts';
import { POINTS_PER_PASS, takesTurn } from '../engine/play/initiative.ts';
import { returnHome } from './combat/vehicle-damage.ts';
import { isDown } from './combat/wounds.ts';
import { lineUp, rollInitiative } from './dice/initiative.ts';
import { isAtTheWheel } from './driver.ts';
import { pinEscortRanges, settleLinks } from './driving/links.ts';
import { moveEveryone } from './driving/route.ts';
import { isMoving, isUncontrolled, loseControl, speedOf } from './driving/vehicle.ts';
import type { Fact } from './facts.ts';
import { vehicleFact } from './facts.ts';
import type { Chase, Person, Seat, Sr5, Step, Vehicle } from './schema.ts';

/** Each turn needs a Complex Action of driving. Any maneuver counts, so that a driver with one action can take one. */
const DRIVING_ACTIONS: ActionName<Sr5>[] = ['drive', 'control', 'catch-up', 'break-away', 'cut-off', 'ram', 'stunt'];

/** These keep the vehicle under control too, or hand it to someone else. */
const SAFE_ACTIONS: ActionName<Sr5>[] = [...DRIVING_ACTIONS, 'pass', 'done', 'jump', 'board'];

export function openTurn(chase: Chase): Step[] {
  chase.scene.present = chase.scene.environment;
  pinEscortRanges(chase);
  for (const vehicle of chase.vehicles) {
    returnHome(chase, vehicle);
    const { track } = vehicle;
    track.shifted = 0;
    track.driven = false;
    track.evading = false;
    track.charged = undefined;
  }
  return rollInitiative(chase, chase.people);
}

/** An Action Phase that goes unused has still come, which ends surprise, recoil and the count of defenses. */
function restPhase({ track }: Person): void {
  track.defended = 0;
  track.surprised = false;
  track.rounds = 0;
}

function isUp(chase: Chase, person: Person): boolean {
  const [first] = lineUp(chase, 1);
  return chase.order === 'free' ? first?.pass === person.acted : first?.person === person;
}

export function acted(chase: Chase, seat: Seat, action: ActionName<Sr5>, cost: Cost): void {
  const { person, vehicle } = seat;
  if (action === 'done' && isUp(chase, person)) restPhase(person);
  if (!takesTurn(cost)) return;
  person.track.defended = 0;
  if (!isOverridden(chase, 'surprised', seat.person.id)) person.track.surprised = false;
  if (action !== 'shoot') person.track.rounds = 0;
  if (action === 'jump') person.track.jumped = true;
  // A remembered mount stays behind with its vehicle.
  if ((action === 'jump' || action === 'board') && person.track.lastWeapon?.mounted)
    person.track.lastWeapon = undefined;
  if (!isAtTheWheel(seat) || !DRIVING_ACTIONS.includes(action)) return;
  vehicle.track.driven = true;
  if (vehicle.track.control === 'autopilot' && !vehicle.track.delegated) vehicle.track.control = 'controlled';
}

/** Whole Action Phases that they have yet to use. */
export function phasesLeft({ initiative, acted, half }: Person): number {
  return Math.ceil(initiative / POINTS_PER_PASS) - acted - Number(half);
}

export function needsDriving(chase: Chase, vehicle: Vehicle): boolean {
  const { driven, control } = vehicle.track;
  const driver = driverOf(chase, vehicle);
  return !driven && control === 'controlled' && isMoving(chase, vehicle) && !driver.autopilot && !driver.track.jumped;
}

/** Whether their vehicle is yet to be driven this turn, and they have one Action Phase left to do it in. */
export function isLastChanceToDrive(chase: Chase, seat: Seat): boolean {
  return isAtTheWheel(seat) && needsDriving(chase, seat.vehicle) && phasesLeft(seat.person) === 1;
}

export function caution(chase: Chase, seat: Seat, action: ActionName<Sr5>, cost: Cost): Fact | undefined {
  const { person, vehicle } = seat;
  if (chase.loose || !isLastChanceToDrive(chase, seat)) return undefined;
  if (SAFE_ACTIONS.includes(action)) return undefined;
  const usesPhase = takesTurn(cost) ? !person.half : action === 'evade';
  if (!usesPhase) return undefined;
  return vehicleFact(vehicle, 'must-drive');
}

/** A driver who ends the turn with an Action Phase unspent is taken to have spent it on driving. */
function neglect(chase: Chase, vehicle: Vehicle): Fact | undefined {
  const driver = driverOf(chase, vehicle);
  if (!needsDriving(chase, vehicle) || (!isDown(driver) && phasesLeft(driver) > 0)) return undefined;
  loseControl(chase, vehicle);
  return vehicleFact(vehicle, 'undriven');
}

function handOver(chase: Chase, vehicle: Vehicle): Fact | undefined {
  const { track, stats } = vehicle;
  if (track.control !== 'uncontrolled' || track.lostControlIn >= chase.turn) return undefined;
  if (stats.pilot === 0) {
    track.control = 'runaway';
    return vehicleFact(vehicle, 'runaway');
  }
  track.control = driverOf(chase, vehicle).autopilot ? 'controlled' : 'autopilot';
  return vehicleFact(vehicle, 'autopilot');
}

function isCrewDown(chase: Chase, vehicle: Vehicle): boolean {
  return [driverOf(chase, vehicle), ...occupantsOf(chase, vehicle)].every(isDown);
}

/** An autopilot follows the traffic, not the chase. With nobody left to take over, it pulls up. */
function pullOver(chase: Chase, vehicle: Vehicle): Fact | undefined {
  if (vehicle.track.control !== 'autopilot' || !isCrewDown(chase, vehicle)) return undefined;
  vehicle.status = 'stopped';
  return vehicleFact(vehicle, 'pulls-over');
}

/** With nobody left to take over, a runaway comes to rest: in tactical combat once it has coasted, and else at once. */
function rollToRest(chase: Chase, vehicle: Vehicle): Fact | undefined {
  const { control, acceleratorLocked } = vehicle.track;
  const slowed =
    chase.mode === 'tactical' ? speedOf(chase, vehicle) === 0 : control === 'runaway' && !acceleratorLocked;
  if (!slowed || !isIn(vehicle) || !isCrewDown(chase, vehicle)) return undefined;
  vehicle.status = 'stopped';
  return vehicleFact(vehicle, 'stops');
}

/** The book gives no rate at which a runaway slows. Here it loses half its speed in a turn. */
function coast(chase: Chase, vehicle: Vehicle): void {
  const { track } = vehicle;
  if (track.control === 'runaway' && !track.acceleratorLocked) track.speed = Math.floor(speedOf(chase, vehicle) / 2);
  if (isUncontrolled(vehicle) && speedOf(chase, vehicle) === 0) track.control = 'controlled';
}

export const closeTurnStep: StepRuleOf<Sr5, 'close-turn'> = {
  resolve({ chase, say }) {
    if (chase.mode === 'tactical') moveEveryone(chase);
    for (const vehicle of chase.vehicles.filter(isIn)) {
      if (chase.mode === 'tactical') coast(chase, vehicle);
      for (const rule of [handOver, neglect, pullOver, rollToRest]) {
        const news = rule(chase, vehicle);
        if (news) say(news);
      }
    }
    for (const person of chase.people) {
      const { track } = person;
      if (phasesLeft(person) > 0) restPhase(person);
      if (track.shakenUntil <= chase.turn) track.shaken = 0;
      track.seized = false;
      track.jumped = false;
    }
    for (const news of settleLinks(chase)) say(news);
    return [];
  },
};

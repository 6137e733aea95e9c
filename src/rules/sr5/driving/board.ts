/** Getting into and out of vehicles in tactical combat. Someone on foot is a vehicle of the type `pedestrian`. */

import { freeName } from '../../engine/chase/names.ts';
import {
  driverOf,
  findSeat,
  findVehicle,
  isDriving,
  isIn,
  isUnnamed,
  namesIn,
  seatById,
} from '../../engine/chase/roster.ts';
import { removeVehicle, requireRoom, takeControl } from '../../engine/chase/seats.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { Edition, StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { isDown } from '../combat/wounds.ts';
import { ON_FOOT } from '../data/stock.ts';
import { requireConscious } from '../driver.ts';
import type { Fact } from '../facts.ts';
import { vehicleStats, vehicleTrack } from '../schema/stats.ts';
import { action, type Chase, type Seat, type Sr5, type Vehicle } from '../schema.ts';
import { metersBetween } from './route.ts';
import { isDrone, isOnFoot, ratesOf, speedOf } from './vehicle.ts';

/** The book has no rule for it. Doors open at the walking rate of Speed 2 or less. */
export const BOARDING_SPEED = 10;

function requireSlow(chase: Chase, vehicle: Vehicle): Result<void> {
  const speed = speedOf(chase, vehicle);
  if (speed <= BOARDING_SPEED) return;
  return refuse(`${vehicle.name} is doing ${speed} m/turn. It must slow to ${BOARDING_SPEED}, with /act control to:.`);
}

function vehicleToBoard(chase: Chase, walker: Vehicle, wanted: number | undefined): Result<Vehicle> {
  const gap = (other: Vehicle): number => metersBetween(chase, walker, other) ?? 0;
  const carries = (other: Vehicle): boolean => !isOnFoot(other) && !isDrone(other);
  const own = chase.vehicles.filter((other) => carries(other) && other.side === walker.side);
  const vehicle = findSeat(chase, wanted)?.vehicle ?? own.sort((a, b) => gap(a) - gap(b))[0];
  if (!vehicle || !carries(vehicle)) return refuse('Give target, a vehicle that carries people.');
  const { run } = ratesOf(chase, walker);
  if (gap(vehicle) > run) return refuse(`${vehicle.name} is ${gap(vehicle)} m away. Get within ${run} m of it first.`);
  return requireSlow(chase, vehicle) ?? vehicle;
}

export const boardAction = action({
  summary: 'Get in or out of a vehicle',
  options: { target: targetOption },
  rolls: false,
  plan(chase, seat, options) {
    const { person, vehicle } = seat;
    if (chase.mode !== 'tactical') return refuse('People get in and out in tactical combat. The GM can set mode.');
    if (!person.aboard || person.vehicle !== vehicle.id) return refuse(`${person.name} is not in ${vehicle.name}.`);
    const unable = requireConscious(seat);
    if (refused(unable)) return unable;
    if (isOnFoot(vehicle)) {
      const target = vehicleToBoard(chase, vehicle, options.target);
      if (refused(target)) return target;
      const step = { kind: 'board' as const, person: person.id, target: target.id };
      return { label: 'Get into', target: target.id, cost: 'simple', steps: [step] };
    }
    if (options.target !== undefined) return refuse(`${person.name} must get out first. Leave target out.`);
    return (
      requireSlow(chase, vehicle) ??
      requireRoom(chase, 1, 0) ?? { label: 'Get out', cost: 'simple', steps: [{ kind: 'board', person: person.id }] }
    );
  },
});

function getOut(edition: Edition<Sr5>, chase: Chase, seat: Seat): Fact {
  const { person, vehicle } = seat;
  if (isUnnamed(person, vehicle))
    person.name = freeName(
      `${vehicle.name.slice(0, LIMITS.nameLength - ' driver'.length).toWellFormed()} driver`,
      namesIn(chase).keys(),
    );
  const walker: Vehicle = {
    id: ++chase.lastId,
    name: person.name,
    broughtBy: person.broughtBy,
    side: vehicle.side,
    status: 'in',
    driver: person.id,
    terrain: vehicle.terrain,
    damage: 0,
    modifiers: [],
    assumed: [],
    stats: vehicleStats.parse(ON_FOOT),
    track: vehicleTrack.parse({ position: vehicle.track.position }),
  };
  if (isDriving(seat)) {
    vehicle.track.speed = 0;
    if (isIn(vehicle)) vehicle.status = 'stopped';
  }
  takeControl(edition, chase, { person, vehicle: walker });
  chase.vehicles.push(walker);
  person.vehicle = walker.id;
  return { kind: 'sr5-boards', person: person.id, vehicle: vehicle.id, way: 'out' };
}

/** They take the wheel if it is free. */
function getIn(edition: Edition<Sr5>, chase: Chase, { person, vehicle: walker }: Seat, vehicle: Vehicle): Fact {
  const driver = driverOf(chase, vehicle);
  const drives = driver.autopilot || isDown(driver);
  person.vehicle = vehicle.id;
  removeVehicle({ edition, chase }, walker);
  if (drives) {
    vehicle.driver = person.id;
    vehicle.side = walker.side;
    if (vehicle.status === 'stopped') vehicle.status = 'in';
  }
  return { kind: 'sr5-boards', person: person.id, vehicle: vehicle.id, way: drives ? 'wheel' : 'in' };
}

export const boardStep: StepRuleOf<Sr5, 'board'> = {
  resolve({ edition, chase, step, say }) {
    const seat = seatById(chase, step.person);
    const target = findVehicle(chase, step.target);
    say(target ? getIn(edition, chase, seat, target) : getOut(edition, chase, seat));
    return [];
  },
};

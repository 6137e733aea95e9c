import { isDriving, isIn } from '../../engine/chase/roster.ts';
import type { Move } from '../../engine/edition/actions.ts';
import { refused } from '../../refusal.ts';
import { armsOf } from '../combat/attack.ts';
import { isAtTheWheel } from '../driver.ts';
import { mayTakeWheel } from '../driving/control.ts';
import { linksFrom, linksTo } from '../driving/links.ts';
import { opponentsInSight } from '../driving/route.ts';
import { hasTires, isAircraft, isOnFoot, isUncontrolled, ratesOf, speedOf } from '../driving/vehicle.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import { needsDriving } from '../turn.ts';

/** Moves name this many opponents, the nearest first. */
const MOST_TARGETS = 3;

function at(action: string, targets: Vehicle[], options = {}): Move<Sr5>[] {
  return targets.map(({ id }) => ({ action, options: { target: id, ...options } }));
}

function gunfire(chase: Chase, seat: Seat, targets: Vehicle[]): { shots: Move<Sr5>[]; finesse: Move<Sr5>[] } {
  const { vehicle } = seat;
  const holders = isDriving(seat) ? chase.vehicles.filter((one) => isIn(one) && vehicle.id in one.track.locks) : [];
  if (refused(armsOf(seat))) return { shots: [], finesse: at('evade', holders) };
  const nearest = targets.slice(0, 1).filter((target) => !isOnFoot(target));
  const wheeled = nearest.filter(hasTires);
  const unlocked = targets.slice(0, 1).filter(({ id }) => !(id in vehicle.track.locks));
  return {
    shots: at('shoot', targets),
    finesse: [
      ...at('shoot', wheeled, { aim: 'tire' }),
      ...at('shoot', nearest, { aim: 'driver' }),
      ...at('sensor', unlocked),
      ...at('evade', holders),
    ],
  };
}

function changesOfPace(chase: Chase, vehicle: Vehicle): Move<Sr5>[] {
  const { run, walk } = ratesOf(chase, vehicle);
  return [run, 0, walk]
    .filter((to) => to !== speedOf(chase, vehicle))
    .map((to) => ({ action: 'control', options: { to } }));
}

function maneuvers(chase: Chase, vehicle: Vehicle, targets: Vehicle[]): Move<Sr5>[] {
  const level = targets.filter((target) => isAircraft(target) === isAircraft(vehicle));
  if (chase.mode === 'tactical') {
    const { run } = ratesOf(chase, vehicle);
    const hurry = speedOf(chase, vehicle) < run ? [{ action: 'control', options: { to: run } }] : [];
    return [...hurry, ...at('ram', level)];
  }
  const contact = level.flatMap((target) => [...at('cut-off', [target]), ...at('ram', [target])]);
  const quarries = linksFrom(chase, vehicle).map(({ quarry }) => quarry);
  const closing = at('catch-up', quarries.slice(0, chase.mode === 'race' ? 1 : MOST_TARGETS));
  const fleeing = linksTo(chase, vehicle).length > 0 ? [{ action: 'break-away' }, { action: 'stunt' }] : [];
  return [...fleeing, ...closing, ...contact];
}

/** What a seat might do, the likeliest first. */
export function moves(chase: Chase, seat: Seat): Move<Sr5>[] {
  const { vehicle } = seat;
  const targets = opponentsInSight(chase, vehicle)
    .slice(0, MOST_TARGETS)
    .map(({ opponent }) => opponent);
  const { shots, finesse } = gunfire(chase, seat, targets);
  const tactical = chase.mode === 'tactical';
  const paces = tactical ? changesOfPace(chase, vehicle) : [];
  const door = tactical ? [{ action: 'board' }] : [];
  const control = { action: 'control' };
  const evade = { action: 'evade' };
  if (isOnFoot(vehicle)) return [...shots, ...paces, ...door, ...finesse, evade];
  if (!isAtTheWheel(seat)) return [...(mayTakeWheel(chase, seat) ? [control] : []), ...shots, ...finesse, ...door];
  if (isUncontrolled(vehicle)) return [control, ...shots, ...finesse];
  const driving = maneuvers(chase, vehicle, targets);
  const slower = paces.filter(({ options }) => options?.to !== ratesOf(chase, vehicle).run);
  const rest = [...finesse, ...slower, ...door, evade];
  if (needsDriving(chase, vehicle) || seat.person.autopilot)
    return [...driving, ...(vehicle.track.driven ? [] : [control]), ...shots, ...rest];
  const retake = vehicle.track.control === 'autopilot' ? [control] : [];
  return [...driving.slice(0, 2), ...shots.slice(0, 1), ...driving.slice(2), ...retake, ...shots.slice(1), ...rest];
}

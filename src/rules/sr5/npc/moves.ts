import { isDriving, isIn } from '../../engine/chase/roster.ts';
import type { Move } from '../../engine/edition/actions.ts';
import { canMeet } from '../../engine/road/hazards.ts';
import { refused } from '../../refusal.ts';
import { armsOf, weaponOf } from '../combat/guns.ts';
import { whyHarmless } from '../combat/vehicle-damage.ts';
import { EXTREME } from '../data/tables.ts';
import type { Weapon } from '../data/weapons.ts';
import { isAtTheWheel } from '../driver.ts';
import { mayTakeWheel } from '../driving/control.ts';
import { ROAD } from '../driving/hazards.ts';
import { type Link, linksFrom, linksTo } from '../driving/links.ts';
import { opponentsInSight } from '../driving/route.ts';
import { isOnFoot, isUncontrolled, ratesOf, speedOf } from '../driving/vehicle.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import { needsDriving } from '../turn.ts';

/** Moves name this many opponents, the nearest first. */
const MOST_TARGETS = 3;

function at(action: Move<Sr5>['action'], targets: Vehicle[], options = {}): Move<Sr5>[] {
  return targets.map(({ id }) => ({ action, options: { target: id, ...options } }));
}

/** Whether the best shot that the weapon's Accuracy allows gets through. */
function canPierce(chase: Chase, { dv, accuracy, ap, type }: Weapon, target: Vehicle): boolean {
  return !whyHarmless(chase, target, { dv: dv + accuracy, ap, type, cause: 'shot' });
}

/** The shots at each target, the nearest first, and the finer uses of a weapon or a sensor. */
function gunfire(chase: Chase, seat: Seat, targets: Vehicle[]): { shots: Move<Sr5>[][]; finesse: Move<Sr5>[] } {
  const { vehicle } = seat;
  const holders = isDriving(seat) ? chase.vehicles.filter((one) => isIn(one) && vehicle.id in one.track.locks) : [];
  const arms = armsOf(seat);
  if (refused(arms)) return { shots: [], finesse: at('evade', holders) };
  const vehicles = targets.filter((target) => !isOnFoot(target));
  const armored = vehicles.filter((target) => !canPierce(chase, weaponOf(seat, arms), target));
  const atDriver = ({ driver }: Vehicle): Move<Sr5> => ({
    action: 'shoot',
    options: { target: driver, aim: 'driver' },
  });
  const nearest = targets.slice(0, 1);
  const soft = nearest.filter((target) => vehicles.includes(target) && !armored.includes(target));
  // A lock helps only the vehicle's own weapons.
  const unlocked = arms.mounted || vehicle.stats.mount ? nearest.filter(({ id }) => !(id in vehicle.track.locks)) : [];
  return {
    shots: targets.map((target) => [...at('shoot', [target]), ...(armored.includes(target) ? [atDriver(target)] : [])]),
    finesse: [
      ...at('shoot', soft, { aim: 'tire' }),
      ...soft.map(atDriver),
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

/** With every pursuer at Extreme a Stunt comes first, since it sets them a harder test than Break Away does. */
function escapes(pursuit: Link[]): Move<Sr5>[] {
  if (pursuit.length === 0) return [];
  const both: Move<Sr5>[] = [{ action: 'break-away' }, { action: 'stunt' }];
  return pursuit.every(({ range }) => range === EXTREME) ? both.reverse() : both;
}

function maneuvers(chase: Chase, vehicle: Vehicle, targets: Vehicle[]): Move<Sr5>[] {
  const level = targets.filter((target) => canMeet(ROAD.craft(vehicle), ROAD.craft(target)));
  if (chase.mode === 'tactical') {
    const { run } = ratesOf(chase, vehicle);
    const hurry: Move<Sr5>[] = speedOf(chase, vehicle) < run ? [{ action: 'control', options: { to: run } }] : [];
    return [...hurry, ...at('ram', level)];
  }
  const contact = level.flatMap((target) => [...at('cut-off', [target]), ...at('ram', [target])]);
  const quarries = linksFrom(chase, vehicle).map(({ quarry }) => quarry);
  const closing = at('catch-up', quarries.slice(0, chase.mode === 'race' ? 1 : MOST_TARGETS));
  return [...escapes(linksTo(chase, vehicle)), ...closing, ...contact];
}

/** What a seat might do, the likeliest first. */
export function moves(chase: Chase, seat: Seat): Move<Sr5>[] {
  const { vehicle } = seat;
  const targets = opponentsInSight(chase, vehicle)
    .slice(0, MOST_TARGETS)
    .map(({ opponent }) => opponent);
  const { shots: byTarget, finesse } = gunfire(chase, seat, targets);
  const [nearest = [], ...others] = byTarget;
  const shots = byTarget.flat();
  const tactical = chase.mode === 'tactical';
  const paces = tactical ? changesOfPace(chase, vehicle) : [];
  const door: Move<Sr5>[] = tactical ? [{ action: 'board' }] : [];
  const control: Move<Sr5> = { action: 'control' };
  const evade: Move<Sr5> = { action: 'evade' };
  if (isOnFoot(vehicle)) return [...shots, ...paces, ...door, ...finesse, evade];
  if (!isAtTheWheel(seat)) return [...(mayTakeWheel(chase, seat) ? [control] : []), ...shots, ...finesse, ...door];
  if (isUncontrolled(vehicle)) return [control, ...shots, ...finesse];
  const driving = maneuvers(chase, vehicle, targets);
  const slower = paces.filter(({ options }) => options?.to !== ratesOf(chase, vehicle).run);
  const rest = [...finesse, ...slower, ...door, evade];
  if (needsDriving(chase, vehicle) || seat.person.autopilot)
    return [...driving, ...(vehicle.track.driven ? [] : [control]), ...shots, ...rest];
  const retake = vehicle.track.control === 'autopilot' ? [control] : [];
  return [...driving.slice(0, 2), ...nearest, ...driving.slice(2), ...retake, ...others.flat(), ...rest];
}

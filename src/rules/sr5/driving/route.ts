/** Distances in metres: along one line in tactical combat, and from the ranges in a chase. */

import type { Mode } from '../../engine/chase/kinds.ts';
import { findSeat, isIn, opponentsOf } from '../../engine/chase/roster.ts';
import { crossLine } from '../../engine/play/ending.ts';
import { type Result, refuse } from '../../refusal.ts';
import { sortFew } from '../../sorting.ts';
import { LOST, metersAt, rangeAt } from '../data/tables.ts';
import type { Chase, Vehicle } from '../schema.ts';
import { environmentOf, linkRange, linksFrom, pursues, rangeBetween, setRange } from './links.ts';
import { speedOf } from './vehicle.ts';

export function metersBetween(chase: Chase, a: Vehicle, b: Vehicle): number | undefined {
  if (chase.mode === 'tactical') return Math.abs(a.track.position - b.track.position);
  const range = rangeBetween(chase, a, b);
  return range === undefined ? undefined : metersAt(environmentOf(chase), range);
}

/** Opponents at a known distance: the nearest first, but escorts after those whom they escort. */
export function opponentsInSight(chase: Chase, vehicle: Vehicle): { opponent: Vehicle; meters: number }[] {
  const escort = ({ owner }: Vehicle): number => Number(owner !== undefined && vehicle.side === 'pursuing');
  const seen: { opponent: Vehicle; meters: number }[] = [];
  for (const opponent of opponentsOf(chase, vehicle)) {
    const meters = metersBetween(chase, vehicle, opponent);
    if (meters !== undefined) seen.push({ opponent, meters });
  }
  return sortFew(seen, (a, b) => escort(a.opponent) - escort(b.opponent) || a.meters - b.meters);
}

/** The vehicle that was named, or else the nearest opponent. */
export function targetOf(chase: Chase, vehicle: Vehicle, wanted: number | undefined): Result<Vehicle> {
  const target =
    wanted === undefined ? opponentsInSight(chase, vehicle)[0]?.opponent : findSeat(chase, wanted)?.vehicle;
  if (!target) return refuse(`${vehicle.name} has no opponent in sight. Name a target.`);
  return target === vehicle ? refuse(`${vehicle.name} cannot be its own target. Name another.`) : target;
}

/** The position from which `distance` is measured: the foremost of the others that flee. */
export function leadPosition(chase: Chase, vehicle: Vehicle): number {
  const ahead = chase.vehicles.filter((other) => other !== vehicle && other.side === 'fleeing' && isIn(other));
  return ahead.length > 0 ? Math.max(...ahead.map(({ track }) => track.position)) : 0;
}

/** Those who flee go forward, and the others make for the nearest of them. A ram's run-up counts toward the move. */
export function moveEveryone(chase: Chase): void {
  const moving = chase.vehicles.filter(isIn);
  const holdsCourse = ({ side, track }: Vehicle): boolean => side === 'fleeing' || track.control !== 'controlled';
  for (const vehicle of [...moving.filter(holdsCourse), ...moving.filter((one) => !holdsCourse(one))]) {
    const { track } = vehicle;
    const from = track.position;
    const speed = Math.max(0, speedOf(chase, vehicle) - (track.charged ?? 0));
    const goal = holdsCourse(vehicle) ? undefined : opponentsInSight(chase, vehicle)[0]?.opponent.track.position;
    track.position += goal === undefined ? speed : Math.max(-speed, Math.min(speed, goal - from));
    crossLine(chase, vehicle, from, track.position);
  }
}

/** Changes the mode, and turns ranges into metres or metres into ranges. */
export function switchMode(chase: Chase, mode: Mode): void {
  const environment = environmentOf(chase);
  const { vehicles } = chase;
  const was = chase.mode;
  if (mode === 'tactical' && was !== 'tactical') {
    for (const vehicle of vehicles) {
      // A quarry that has just been caught has no live link, but its pursuers are still where they were.
      const quarry = linksFrom(chase, vehicle)[0]?.quarry ?? vehicles.find((other) => pursues(chase, vehicle, other));
      vehicle.track.position = quarry ? -metersAt(environment, Math.min(LOST, linkRange(chase, vehicle, quarry))) : 0;
    }
  }
  chase.mode = mode;
  if (was !== 'tactical' || mode === 'tactical') return;
  for (const quarry of vehicles) {
    for (const pursuer of vehicles.filter((other) => pursues(chase, other, quarry))) {
      setRange(chase, pursuer, quarry, rangeAt(environment, Math.abs(quarry.track.position - pursuer.track.position)));
    }
  }
}

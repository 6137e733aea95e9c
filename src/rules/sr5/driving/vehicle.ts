import type { Result } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import type { VehicleType } from '../data/tables.ts';
import { MONITOR, SIGNATURES, TIRES, walkingRate } from '../data/tables.ts';
import type { Chase, Sr5, Vehicle } from '../schema.ts';

export function isOnFoot({ stats }: Vehicle): boolean {
  return stats.type === 'pedestrian';
}

export function isDrone({ stats }: Vehicle): boolean {
  return stats.drone === true;
}

export function isAircraft({ stats }: Vehicle): boolean {
  return stats.type === 'aircraft' || stats.type === 'aerospace';
}

export function tiresOf({ stats }: Vehicle): number {
  const tires: Partial<Record<VehicleType, number>> = TIRES;
  return tires[stats.type] ?? 0;
}

export function requireTires(vehicle: Vehicle, flat: number): Result<void> {
  const tires = tiresOf(vehicle);
  if (flat > tires) return refuse(`${nameOf(vehicle)} has ${tires || 'no'} tires, so ${flat} cannot be flat.`);
}

/** Whether it gives those in it cover and Armor. The book says that a bike does too; we say not. */
export function isEnclosed(vehicle: Vehicle): boolean {
  return !isOnFoot(vehicle) && !(vehicle.stats.openTop ?? vehicle.stats.type === 'bike');
}

export function boxesOf(vehicle: Vehicle): number {
  const { body, extraBoxes = 0 } = vehicle.stats;
  return (isDrone(vehicle) ? MONITOR.drone : MONITOR.vehicle) + Math.ceil(body / 2) + extraBoxes;
}

// Each value of the surroundings is the vehicle's own, or else the chase's.

export function isOffRoad({ scene }: Chase, { track }: Vehicle): boolean {
  return track.offRoad ?? scene.offRoad ?? false;
}

export function weatherOf(
  { scene }: Chase,
  { track }: Vehicle,
): Required<Pick<Sr5['scene'], 'visibility' | 'light' | 'wind'>> {
  return {
    visibility: track.visibility ?? scene.visibility ?? 'clear',
    light: track.light ?? scene.light ?? 'full light',
    wind: track.wind ?? scene.wind ?? 'calm',
  };
}

/** Handling, Speed and Acceleration on the present ground. */
export function ratingsOf(chase: Chase, vehicle: Vehicle): { handling: number; speed: number; accel: number } {
  const { handling, topSpeed, accel, offRoadHandling, offRoadSpeed, offRoadAccel } = vehicle.stats;
  return isOffRoad(chase, vehicle)
    ? { handling: offRoadHandling ?? handling, speed: offRoadSpeed ?? topSpeed, accel: offRoadAccel ?? accel }
    : { handling, speed: topSpeed, accel };
}

/** What damage takes off Handling, which stays at 1 or more. The book gives no rate, so it is that of wounds. */
export function handlingLost(chase: Chase, vehicle: Vehicle): number {
  const lost = Math.min(Math.floor(vehicle.damage / MONITOR.boxesPerPenalty), ratingsOf(chase, vehicle).handling - 1);
  return vehicle.track.repair === 'worked' ? Math.max(0, lost - 1) : lost;
}

/** Walking and running rates in metres a turn. On foot they come from Agility (SR5 pp. 161-162). */
export function ratesOf(chase: Chase, vehicle: Vehicle): { walk: number; run: number } {
  const walker = isOnFoot(vehicle) ? chase.people.find(({ id }) => id === vehicle.driver) : undefined;
  const walk = walker ? 2 * walker.stats.agility : walkingRate(ratingsOf(chase, vehicle).speed);
  return { walk, run: 2 * walk };
}

/** Metres a turn in tactical combat. Until someone says, a vehicle cruises at its walking rate and a person stands. */
export function speedOf(chase: Chase, vehicle: Vehicle): number {
  if (vehicle.status !== 'in') return 0;
  return vehicle.track.speed ?? (isOnFoot(vehicle) ? 0 : ratesOf(chase, vehicle).walk);
}

/** The metres that it can still cover this turn at its running rate. */
export function reachOf(chase: Chase, vehicle: Vehicle): number {
  return ratesOf(chase, vehicle).run - (vehicle.track.charged ?? 0);
}

/** In chase combat every vehicle that is still in it is moving. */
export function isMoving(chase: Chase, vehicle: Vehicle): boolean {
  if (isOnFoot(vehicle)) return false;
  return chase.mode === 'tactical' ? speedOf(chase, vehicle) > 0 : vehicle.status === 'in';
}

export function isUncontrolled({ track, status }: Vehicle): boolean {
  return status === 'in' && (track.control === 'uncontrolled' || track.control === 'runaway');
}

/** A vehicle that loses control also drops out of its group. */
export function loseControl(chase: Chase, vehicle: Vehicle): void {
  if (isUncontrolled(vehicle)) return;
  vehicle.track.control = 'uncontrolled';
  vehicle.track.lostControlIn = chase.turn;
  vehicle.track.group = undefined;
}

export function signatureOf(vehicle: Vehicle): number {
  const crewed = isOnFoot(vehicle) ? 'person' : 'vehicle';
  return vehicle.stats.signature ?? SIGNATURES[isDrone(vehicle) ? 'drone' : crewed];
}

/** For messages: a vehicle in a test outside a chase may have no name. */
export function nameOf({ name }: Vehicle): string {
  return name || 'The vehicle';
}

/** Who meets a hazard, in what form and at what grade. */

import { sortFew } from '../../sorting.ts';
import type { Grade } from '../chase/effects.ts';
import { GRADES } from '../chase/effects.ts';
import type { Chase, Vehicle } from '../chase/model.ts';
import { isIn } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import type { Barrier, Craft, Form, HazardRow, Price } from './hazards.ts';
import { HAZARDS, MATERIALS } from './hazards.ts';
import type { Hazard, Medium, Placed, Road } from './route.ts';

/** The road of a chase, which is laid when it is first needed. */
export function roadOf(chase: Chase): Road {
  chase.road ??= { route: [], ahead: [] };
  return chase.road;
}

export function rowOf(hazard: Hazard): HazardRow {
  if (typeof hazard === 'string') return HAZARDS[hazard];
  const form: Form = [hazard.name ?? 'Obstacle', 'Slow down', 'Dodge it'];
  return { road: form, water: form, air: form, grade: hazard.grade, prices: [hazard.price], crew: ['Perception'] };
}

export function formOf(hazard: Hazard, medium: Medium): Form {
  const row = rowOf(hazard);
  return row[medium] ?? row.road;
}

function materialOf(price: Price): Barrier | undefined {
  const materials: Partial<Record<Price, Barrier>> = MATERIALS;
  return materials[price];
}

export function barrierOf(hazard: Hazard): Barrier | undefined {
  return (
    (typeof hazard === 'string' ? undefined : hazard.barrier) ?? rowOf(hazard).prices.map(materialOf).find(Boolean)
  );
}

/** The vehicles that are still in the chase, from front to back. */
export function frontToBack({ edition, chase }: Game): Vehicle[] {
  const place = (vehicle: Vehicle): number => edition.road.place(chase, vehicle);
  return sortFew(chase.vehicles.filter(isIn), (a, b) => place(b) - place(a));
}

/** The foremost quarry, or the leader of a race. It picks the way, and the hazards are those of its element. */
export function leadOf(game: Game): Vehicle | undefined {
  const principals = frontToBack(game).filter(({ owner }) => owner === undefined);
  return principals.find(({ side }) => game.chase.mode === 'race' || side === 'fleeing') ?? principals[0];
}

function mediumOfCraft(craft: Craft | undefined): Medium {
  if (craft === 'aircraft') return 'air';
  return craft === 'boat' ? 'water' : 'road';
}

export function leadMedium(game: Game): Medium {
  const lead = leadOf(game);
  return mediumOfCraft(lead && game.edition.road.craft(lead));
}

/** A hazard as one vehicle meets it. */
export interface Facing {
  medium: Medium;
  /** Of the bold way. It is `never` where there is none, and `free` where help has left nothing to roll for. */
  grade: Grade | 'never' | 'free';
}

function gradeFor(row: HazardRow, craft: Craft, eased: boolean): Facing['grade'] {
  const grade = row.gradeFor?.[craft] ?? row.grade;
  return grade === 'never' || !eased ? grade : (GRADES[GRADES.indexOf(grade) - 1] ?? 'free');
}

export type Ahead = Pick<Placed, 'hazard' | 'only' | 'eased' | 'spared'>;

/** The element in which a vehicle would meet a hazard. Nothing, if it is on foot or passes over or by it. */
export function inTheWayOf(game: Game, hazard: Hazard, vehicle: Vehicle): Medium | undefined {
  const craft = game.edition.road.craft(vehicle);
  const row = rowOf(hazard);
  if (!craft || (craft === 'hovercraft' && row.underfoot)) return undefined;
  const medium = craft === 'hovercraft' && leadMedium(game) === 'water' ? 'water' : mediumOfCraft(craft);
  return row[medium] && (medium !== 'air' || leadMedium(game) === 'air') ? medium : undefined;
}

/** Nothing, if the vehicle does not meet it: it is out, standing still or spared, or the hazard is not in its way. */
export function facingOf(game: Game, { hazard, only, eased, spared }: Ahead, vehicle: Vehicle): Facing | undefined {
  const { edition, chase } = game;
  if (!isIn(vehicle) || spared.includes(vehicle.id) || only?.includes(vehicle.id) === false) return undefined;
  const craft = edition.road.craft(vehicle);
  const medium = edition.road.isMoving(chase, vehicle) ? inTheWayOf(game, hazard, vehicle) : undefined;
  return craft && medium && { medium, grade: gradeFor(rowOf(hazard), craft, eased.includes(vehicle.id)) };
}

/** On a route, an aircraft flies in open terrain unless it has been given its own. */
export function keepAloft({ edition, chase }: Game, vehicle: Vehicle): void {
  const onRoute = chase.road && (chase.road.leg || chase.road.route.length > 0);
  if (onRoute && !vehicle.ownTerrain && edition.road.craft(vehicle) === 'aircraft') {
    vehicle.terrain = edition.road.terrains.open;
  }
}

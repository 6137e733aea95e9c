/** The hazards that lie ahead: what the table may know of the road, and what other rules can do about them. */

import type { Grade } from '../chase/effects.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Vehicle } from '../chase/model.ts';
import type { Game } from '../edition/edition.ts';
import { facingOf, formOf, leadMedium, roadOf, rowOf } from './facing.ts';
import type { CrewSkill, HazardKey, Setting } from './hazards.ts';
import { legName, waysOf } from './legs.ts';
import type { Hazard, Placed, RoadFact } from './route.ts';

export interface RoadAhead {
  /** `turnsLeft` counts the present turn. It is absent once the route has run out. */
  leg?: { name: string; setting: Setting; turnsLeft?: number | undefined } | undefined;
  /** The name of the next leg, or of each way of a fork. */
  nextLeg: string[];
  /** What is met as the next turn opens, or is being met. One that was made up has no `key`. */
  hazard?: { name: string; grade: Grade; key?: HazardKey | undefined } | undefined;
  /** For one line: the name of next turn's hazard, or else of the next leg. */
  next?: string | undefined;
}

/** All that everybody may know of the road. In the lobby, `leg` is the one that the chase will start on. */
export function roadAhead(game: Game): RoadAhead {
  const { road, turn } = game.chase;
  if (!road) return { nextLeg: [] };
  const [first] = road.route;
  const start = turn === 0 && first && !('fork' in first) ? first : undefined;
  const leg = road.leg ?? start;
  const following = road.route[start ? 1 : 0];
  const nextLeg = following ? waysOf(following).map(legName) : [];
  const turnsLeft = road.leg && road.leg.until >= turn ? road.leg.until - turn + 1 : undefined;
  const medium = leadMedium(game);
  const coming = road.ahead.find((one) => one.turn > turn);
  const placed = road.ahead[0]?.hazard;
  const hazard = placed && {
    name: formOf(placed, medium)[0],
    grade: rowOf(placed).grade,
    key: typeof placed === 'string' ? placed : undefined,
  };
  return {
    leg: leg && { name: legName(leg), setting: leg.setting, turnsLeft },
    nextLeg,
    hazard,
    next: coming ? formOf(coming.hazard, medium)[0] : nextLeg.join(' or ') || undefined,
  };
}

export function place(chase: Chase, hazard: Hazard, turn: number, only?: Id[]): Placed {
  const placed: Placed = { id: ++chase.lastId, hazard, turn, only, eased: [], spared: [] };
  roadOf(chase).ahead.push(placed);
  return placed;
}

export function aheadFact(game: Game, { hazard, only }: Placed): RoadFact {
  return { kind: 'hazard-ahead', hazard, medium: leadMedium(game), vehicles: only };
}

/** Whether a hazard is being played out, from the choice of ways to the last of its prices. */
export function isAtHazard({ road }: Chase): boolean {
  return road?.ahead.some(({ passes }) => passes) ?? false;
}

export interface HazardBefore {
  placed: Placed;
  name: string;
  /** The skills with which a passenger can help. */
  crew: readonly CrewSkill[];
  /** Help would lower its grade: there is a test to make, and nobody has helped yet. */
  canEase: boolean;
}

/** The hazard that this vehicle will meet as the next turn opens. */
export function hazardBefore(game: Game, vehicle: Vehicle): HazardBefore | undefined {
  for (const placed of game.chase.road?.ahead ?? []) {
    const facing = placed.passes ? undefined : facingOf(game, placed, vehicle);
    if (!facing) continue;
    const canEase = facing.grade !== 'never' && !placed.eased.includes(vehicle.id);
    return { placed, name: formOf(placed.hazard, facing.medium)[0], crew: rowOf(placed.hazard).crew, canEase };
  }
  return undefined;
}

/** Lowers the grade of that hazard by one for this vehicle. It does not stack. */
export function easeHazard(game: Game, vehicle: Vehicle): void {
  const before = hazardBefore(game, vehicle);
  if (before?.canEase) before.placed.eased.push(vehicle.id);
}

/** Lets this vehicle pass that hazard freely. */
export function spareFromHazard(game: Game, vehicle: Vehicle): void {
  hazardBefore(game, vehicle)?.placed.spared.push(vehicle.id);
}

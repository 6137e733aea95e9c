import type { Chase, Vehicle } from '../../engine/chase/model.ts';
import { findPerson, vehicleById } from '../../engine/chase/roster.ts';
import { leaderOf, type OnRoad, referencePosition } from './road.ts';

const PURSUIT_GAP_METERS = 100;

/** Where a vehicle starts when nobody says: a drone beside its owner, and a pursuer some way behind the leader. */
export function startingPosition(chase: Chase<OnRoad>, vehicle: Vehicle<OnRoad>): number {
  const owner = findPerson(chase, vehicle.owner);
  if (owner) return vehicleById(chase, owner.vehicle).track.position;
  const pursues = chase.mode !== 'race' && vehicle.side === 'pursuing';
  return referencePosition(chase, vehicle) - (pursues ? PURSUIT_GAP_METERS : 0);
}

/** Whom a board measures from. A lobby that has no quarry yet measures from the place where one would start. */
export function boardLeader<T extends OnRoad>(chase: Chase<T>, among = chase.vehicles): Vehicle<T> | undefined {
  const noQuarry = chase.phase === 'lobby' && chase.mode === 'chase' && among.every(({ side }) => side === 'pursuing');
  return noQuarry ? undefined : leaderOf(chase, among);
}

/** "level", "70 m behind" or "20 m ahead". */
export function showGap(metersBehind: number): string {
  if (metersBehind === 0) return 'level';
  return `${Math.abs(metersBehind)} m ${metersBehind > 0 ? 'behind' : 'ahead'}`;
}

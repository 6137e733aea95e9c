import { requireOtherVehicle } from '../../classic/combat/targets.ts';
import { CONTROL_POOL } from '../../classic/pools.ts';
import type { Later } from '../../engine/edition/asks.ts';
import { type Result, refuse } from '../../refusal.ts';
import { sortFew } from '../../sorting.ts';
import { count } from '../../words.ts';
import { haveLostSight, opponentsInSight } from '../driving/gaps.ts';
import { attackAllowance } from '../driving/movement.ts';
import type { Chase, Person, Seat, Vehicle } from '../schema.ts';

export type Chance = (later: Later, given?: number) => number;

/** The phases in which this person may still attack. */
export function attacksLeft({ person, vehicle }: Seat): number {
  return Math.max(0, attackAllowance(vehicle) - person.track.attacks);
}

/** A second shot in the same phase belongs to the same attack. */
export function isMidAttack(chase: Chase, { person }: Seat): boolean {
  const { fired } = person.track;
  return person.half && fired?.turn === chase.turn && fired.pass === person.acted;
}

export function requireAttackLeft(seat: Seat): Result<void> {
  if (attacksLeft(seat) > 0) return;
  const { person, vehicle } = seat;
  const allowed = attackAllowance(vehicle);
  const cause =
    allowed === 0
      ? `The Position Test of ${vehicle.name} allows no attack this turn.`
      : `${person.name} has used the ${count(allowed, 'attack')} that the Position Test allows.`;
  return refuse(`${cause} Fight gives one for every success, Flee and Pursue one for every two.`);
}

/** Whom a vehicle's crew would attack: the quarry that its driver picked, and then the nearest. */
export function targetsOf(chase: Chase, vehicle: Vehicle): Vehicle[] {
  const seen = opponentsInSight(chase, vehicle);
  const { quarry } = vehicle.track;
  return quarry === undefined ? seen : sortFew(seen, (a, b) => Number(b.id === quarry) - Number(a.id === quarry));
}

/** The target of an attack that names none: the nearest. */
export function usualTarget(chase: Chase, vehicle: Vehicle): Result<number> {
  return opponentsInSight(chase, vehicle)[0]?.id ?? refuse(`${vehicle.name} has no opponent in sight. Name a target.`);
}

/**
 * Keeps the chances that an attack's goal has worked out for its target. They depend only on the `given` figure and on
 * what the target has spent by then, and many ways for the attack to come out share those.
 */
export function keepingChances(target: Person, work: Chance): Chance {
  const known = new Map<string, number>();
  return (later, given) => {
    const key = `${given} ${target.luckSpent} ${target.pools[CONTROL_POOL]}`;
    const chance = known.get(key) ?? work(later, given);
    known.set(key, chance);
    return chance;
  };
}

export function requireLegalTarget(attacker: Vehicle, target: Vehicle): Result<void> {
  const absent = requireOtherVehicle(attacker, target);
  if (absent) return absent;
  if (haveLostSight(attacker, target)) {
    return refuse(`${attacker.name} and ${target.name} have lost sight of each other. Name another target.`);
  }
}

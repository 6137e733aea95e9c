import type { Vehicle } from '../../engine/chase/model.ts';
import { isIn } from '../../engine/chase/roster.ts';
import { type Result, refuse } from '../../refusal.ts';

/** Refuses the attacker's own vehicle, and one that has left the chase. Each edition has its own rule for sight. */
export function requireOtherVehicle(own: Vehicle, target: Vehicle, verb = 'attack'): Result<void> {
  if (target === own) return refuse(`${own.name} cannot ${verb} itself. Name another target.`);
  if (!isIn(target)) return refuse(`${target.name} is out of the chase (${target.status}). Name another target.`);
}

/** Whether the steps that follow a hit will fill a box, of the vehicle or of anyone in it. */

import { vehicleById } from '../../engine/chase/roster.ts';
import type { Later } from '../../engine/edition/asks.ts';
import type { Ask } from '../dice/checks.ts';
import { boxesOf } from '../driving/vehicle.ts';
import type { Chase, Step } from '../schema.ts';
import { injuryAsks } from './injury.ts';
import { vehicleDamageAsks } from './vehicle-damage.ts';

/** The resistance rolls that can end in a box. A wreck has none left to fill. */
function resistanceRolls(chase: Chase, steps: readonly Step[]): Ask[] {
  return steps.flatMap((step) => {
    if (step.kind === 'injury') return injuryAsks(chase, step);
    if (step.kind !== 'vehicle-damage') return [];
    const vehicle = vehicleById(chase, step.vehicle);
    return vehicle.damage < boxesOf(vehicle) ? vehicleDamageAsks(chase, step) : [];
  });
}

export function canHarm(chase: Chase, steps: readonly Step[]): boolean {
  return resistanceRolls(chase, steps).length > 0;
}

/** The goal of each resistance roll is to take no damage, so there is harm unless all of them reach it. */
export function chanceOfHarm(chase: Chase, steps: readonly Step[], later: Later): number {
  let unharmed = 1;
  for (const ask of resistanceRolls(chase, steps)) {
    unharmed *= later(ask, (thrown) => ask.goal?.chance(thrown, later) ?? true);
  }
  return 1 - unharmed;
}

/** A spirit's Guard, which waits for one mishap and cancels it. */

import type { Chase, Person, Vehicle } from '../engine/chase/model.ts';
import { occupantsOf } from '../engine/chase/roster.ts';
import type { MagicFact } from '../engine/crew/magic-facts.ts';
import type { CrewRules } from '../engine/edition/crew.ts';

type Guarded = Extract<MagicFact, { kind: 'guarded' }>;

/** The magician aboard whose spirit guards this vehicle. */
export function guardOf(chase: Chase, vehicle: Vehicle): Person | undefined {
  return occupantsOf(chase, vehicle).find(({ track }) => track.guarding);
}

/** Uses up the vehicle's Guard, if it has one, and gives what to tell. */
export function spendGuard(chase: Chase, vehicle: Vehicle, from: Guarded['from']): Guarded | undefined {
  const magician = guardOf(chase, vehicle);
  if (!magician) return undefined;
  magician.track.guarding = undefined;
  return { kind: 'guarded', person: magician.id, vehicle: vehicle.id, from };
}

/** In SR2 and SR3 a Guard also turns one failed hazard test into the safe way. */
export const ROAD_GUARD: CrewRules['guard'] = {
  holds: (chase, vehicle) => guardOf(chase, vehicle) !== undefined,
  spend: (chase, vehicle) => spendGuard(chase, vehicle, 'hazard'),
};

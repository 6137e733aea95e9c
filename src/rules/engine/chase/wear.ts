/** What a chase has done to saved vehicles, which goes home to the garage when it ends. */

import type { Game } from '../edition/edition.ts';
import type { Vehicle, Wear } from './model.ts';

/** Adds the wear of these vehicles to that of the ones that were taken out. One saved vehicle can enter several times. */
export function wearOf({ edition, chase }: Game, vehicles: readonly Vehicle[] = chase.vehicles): Record<string, Wear> {
  const wear = { ...chase.parked };
  for (const vehicle of vehicles) {
    const { saved, damage, savedDamage = 0 } = vehicle;
    if (saved === undefined || damage === savedDamage) continue;
    const { taken = 0, wrecked = false } = wear[saved] ?? {};
    const boxes = edition.seats.boxes(vehicle);
    wear[saved] = { taken: taken + damage - savedDamage, boxes, wrecked: wrecked || damage >= boxes };
  }
  return wear;
}

/** The boxes filled once the wear is added to what the garage has. A wreck stays one, whatever was repaired meanwhile. */
export function damageAfter(inGarage: number, { taken, boxes, wrecked }: Wear): number {
  return wrecked ? boxes : Math.max(0, Math.min(boxes, inGarage + taken));
}

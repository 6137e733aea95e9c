/** A vehicle belongs with its character: it becomes active with them, and no other character inherits it. */

import type { Saved, SavedDriver, SavedVehicle } from '../../rules/saved.ts';
import type { Changes } from '../../state/garage.ts';

function usualOf(saved: readonly Saved[], { usual }: SavedDriver): SavedVehicle | undefined {
  return saved.find((one): one is SavedVehicle => one.kind === 'vehicle' && one.id === usual);
}

function isSpokenFor(saved: readonly Saved[], vehicle: SavedVehicle): boolean {
  return saved.some((one) => one.kind === 'driver' && one.usual === vehicle.id);
}

function activeIn(saved: readonly Saved[], edition: string): { driver?: SavedDriver; vehicle?: SavedVehicle } {
  const active = saved.filter((one) => one.active && one.edition === edition);
  return { driver: active.find((one) => one.kind === 'driver'), vehicle: active.find((one) => one.kind === 'vehicle') };
}

/** What a character drives unless told otherwise: the active vehicle if it is theirs or nobody's, or else their usual one. */
export function vehicleFor(saved: readonly Saved[], driver: SavedDriver): SavedVehicle | undefined {
  const { driver: present, vehicle } = activeIn(saved, driver.edition);
  if (present?.id === driver.id) return vehicle;
  const free = vehicle && !present && !isSpokenFor(saved, vehicle);
  return usualOf(saved, driver) ?? (free ? vehicle : undefined);
}

/** Where changes make another character active, the active vehicle changes too, and stays with the one who drove it. */
export function withOwnVehicle<T extends Changes>(saved: readonly Saved[], changes: T): T {
  const { put = [], activate = [] } = changes;
  const next = activate.find((one) => one.kind === 'driver');
  if (!next) return changes;
  const { driver, vehicle } = activeIn(saved, next.edition);
  if (driver?.id === next.id) return changes;
  const left = driver && vehicle && !usualOf(saved, driver) && !isSpokenFor(saved, vehicle);
  const ride = activate.find((one) => one.kind === 'vehicle') ?? vehicleFor(saved, next);
  return {
    ...changes,
    put: left ? [...put, { ...driver, usual: vehicle.id }] : put,
    deactivate: vehicle && !ride ? next.edition : undefined,
    activate: ride ? [next, ride] : [next],
  };
}

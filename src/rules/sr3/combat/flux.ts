import { keysOf } from '../../words.ts';
import { SENSORS } from '../data/tables.ts';
import type { Vehicle } from '../schema.ts';

/** The Flux of a sensor or of ECM. Our source's prose rounds down, but its table rounds up. */
export function fluxOf(rating: number): number {
  return Math.ceil(rating * 1.5);
}

export function rangeKmOfFlux(flux: number): number {
  return SENSORS.rangeKm[flux] ?? 2 * flux + 10;
}

/** The Flux of a vehicle's sensors, with whichever optional modifiers the GM has called for (SR3 p. 137). */
export function sensorFlux({ stats, track }: Vehicle): number {
  let flux = (track.flux ?? fluxOf(stats.sensor)) - (track.eccmOn ? stats.eccm / 2 : 0);
  for (const key of keysOf(SENSORS.flux)) if (track[key]) flux += SENSORS.flux[key];
  return Math.max(0, Math.floor(flux));
}

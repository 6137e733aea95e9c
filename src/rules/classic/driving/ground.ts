/** Moving vehicles along the route, several at once. */

import * as z from 'zod';
import { id, tagged } from '../../engine/chase/kinds.ts';
import type { Chase, Vehicle } from '../../engine/chase/model.ts';
import { isIn } from '../../engine/chase/roster.ts';
import { crossLine } from '../../engine/play/ending.ts';
import type { ClassicStep } from '../types.ts';
import type { OnRoad } from './road.ts';

/** Moves each vehicle by its metres. A pursuer that may not pass ends no further on than a quarry that it was behind. */
export function moveAlong<T extends OnRoad>(
  chase: Chase<T>,
  metersOf: (vehicle: Vehicle<T>) => number,
  mayPass: (pursuer: Vehicle<T>, quarry: Vehicle<T>) => boolean,
): void {
  const moving = chase.vehicles.filter(isIn);
  const goalOf = (vehicle: Vehicle<T>): number => vehicle.track.position + metersOf(vehicle);
  // An escort holds nobody back.
  const quarries = chase.mode === 'race' ? [] : moving.filter(({ side, owner }) => side === 'fleeing' && !owner);
  const moves = moving.map((vehicle) => {
    let to = goalOf(vehicle);
    for (const quarry of quarries) {
      const ahead = vehicle.side !== 'fleeing' && quarry.track.position >= vehicle.track.position;
      if (ahead && !mayPass(vehicle, quarry)) to = Math.min(to, goalOf(quarry));
    }
    return { vehicle, to };
  });
  for (const { vehicle, to } of moves) {
    crossLine(chase, vehicle, vehicle.track.position, to);
    vehicle.track.position = to;
  }
}

export const groundSchema = tagged('ground', { vehicles: z.array(id), steps: z.int() });

/** Gains steps of ground, or loses them. `stepOf` is the length of a vehicle's step in metres, and `shift` moves them. */
export function groundStep<T extends OnRoad>(
  stepOf: (vehicle: Vehicle<T>) => number,
  shift: (chase: Chase<T>, metersOf: (vehicle: Vehicle<T>) => number) => void,
): ClassicStep<T, z.infer<typeof groundSchema>> {
  return {
    resolve({ edition, chase, step: { vehicles, steps }, say }) {
      const named = chase.vehicles.filter((vehicle) => vehicles.includes(vehicle.id) && isIn(vehicle));
      const starts = named.map((vehicle) => ({ vehicle, from: vehicle.track.position }));
      shift(chase, (vehicle) => (named.includes(vehicle) ? steps * stepOf(vehicle) : 0));
      const hidden = chase.vehicles.some((vehicle) => edition.seats.hiddenFrom?.(chase, vehicle).length);
      for (const { vehicle, from } of starts) {
        const meters = hidden ? undefined : Math.abs(vehicle.track.position - from);
        say({ kind: 'classic-ground', vehicle: vehicle.id, gains: steps > 0, meters });
      }
      return [];
    },
  };
}

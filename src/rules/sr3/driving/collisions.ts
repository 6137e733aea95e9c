/** Hitting a pedestrian or a wall, on purpose or not (SR3 p. 148). */

import { type DamageCode, shiftLevel } from '../../classic/combat/monitor.ts';
import { barrierImpact, SPEED_PER_BARRIER_POINT } from '../../classic/driving/hazards.ts';
import { findVehicle, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { blowOn, impactCode } from '../combat/impact.ts';
import type { Sr3, Step, Vehicle } from '../schema.ts';
import { crash } from './crash.ts';

/** A pedestrian faces one level more than the table gives, and the vehicle one less. */
export function pedestrianCodes(metersPerTurn: number): { onPedestrian: DamageCode; onVehicle: DamageCode } {
  const { power, level } = impactCode(metersPerTurn);
  return {
    onPedestrian:
      level === 'D'
        ? { power: power + Math.floor(power / 2), level }
        : { power, level: level === 'none' ? level : shiftLevel(level, 1) },
    onVehicle: { power, level: shiftLevel(level, -1) },
  };
}

export const hitPedestrianStep: StepRuleOf<Sr3, 'hit-pedestrian'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const walker = findVehicle(chase, step.target);
    const { speed } = vehicle.track;
    const codes = pedestrianCodes(speed);
    say({ kind: 'sr3-pedestrian-hit', speed, ...codes });
    const victim: Step[] =
      walker && speed > 0 ? [{ kind: 'run-over', person: walker.driver, ...codes.onPedestrian }] : [];
    const blows = [blowOn(chase, vehicle, codes.onVehicle, 'ram', step.successes)];
    return [...victim, { kind: 'impact', cause: 'ram', blows }];
  },
};

export function breaksThrough({ track }: Vehicle, barrier: number): boolean {
  return barrierImpact(track.speed, barrier) !== undefined;
}

export const hitWallStep: StepRuleOf<Sr3, 'hit-wall'> = {
  resolve({ chase, step: { barrier, rammed, ...step }, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const before = vehicle.track.speed;
    const limit = barrier * SPEED_PER_BARRIER_POINT;
    const impact = barrierImpact(before, barrier);
    if (!impact) {
      const { fact, next } = crash(chase, vehicle, before, 0);
      say({ kind: 'sr3-barrier-holds', barrier, limit });
      say(fact);
      return [next];
    }
    const cause = rammed ? 'rammed wall' : 'wall';
    vehicle.track.speed -= limit;
    say({ kind: 'sr3-barrier-broken', barrier, impact, before, after: vehicle.track.speed });
    return [{ kind: 'impact', cause, blows: [blowOn(chase, vehicle, impact, cause)] }];
  },
};

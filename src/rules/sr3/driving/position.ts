import * as z from 'zod';
import { vehicleById } from '../../engine/chase/roster.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { crossLine } from '../../engine/play/ending.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { LIMITS } from '../../limits.ts';
import { refuse } from '../../refusal.ts';
import { MANEUVERS } from '../data/tables.ts';
import { action, type Chase, type Fact, type Sr3, type Vehicle } from '../schema.ts';
import { GENERAL_CONDITIONS, maneuverAsk, requireAccel, requireCanManeuver } from './maneuver.ts';

function positionLabel(meters: number | undefined, keepSpeed: boolean | undefined): string {
  if (meters === undefined) return 'Position';
  return keepSpeed ? `Reach a spot ${meters} m on` : `Stop in ${meters} m`;
}

/** Half the speed is the easiest distance to stop in. */
function stoppingPoints({ track: { speed } }: Vehicle): number[] {
  return speed === 0 ? [] : [...new Set([1, 2, 3].map((quarters) => Math.ceil((speed * quarters) / 4)))];
}

export const positionAction = action({
  summary: 'Gain position, or stop at a point',
  options: { to: range(0, LIMITS.meters), keepSpeed: z.boolean(), pool: poolOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  choice: (_, { vehicle }) => ({
    label: 'Stop at a point',
    variants: stoppingPoints(vehicle).map((to) => ({ label: positionLabel(to, false), options: { to } })),
  }),
  plan(chase, seat, { to, keepSpeed }) {
    if (keepSpeed && to === undefined) return refuse('keep-speed is for reaching a spot. Give its distance in to.');
    return (
      requireCanManeuver(chase, seat) ??
      (to === undefined ? undefined : requireAccel(seat.vehicle)) ?? {
        label: positionLabel(to, keepSpeed),
        cost: 'complex',
        steps: [{ kind: 'position', vehicle: seat.vehicle.id, spot: to, keepSpeed }],
      }
    );
  },
});

/** What successes × Accel must reach: the distance and, to stop there, the speed that is to be shed before it. */
function reachNeeded({ track }: Vehicle, meters: number, keepSpeed = false): number {
  return keepSpeed ? meters : Math.max(meters, track.speed - meters);
}

/** A vehicle that drives on moves only as the turn ends, like any other. */
function makeFor(chase: Chase, vehicle: Vehicle, successes: number, meters: number, keepSpeed = false): Fact {
  const { track, stats } = vehicle;
  const spot = { kind: 'sr3-spot' as const, meters, speed: track.speed };
  const reach = successes * stats.accel;
  const needed = reachNeeded(vehicle, meters, keepSpeed);
  if (successes === 0 || reach < needed) {
    return { ...spot, result: needed > meters ? 'overshoots' : 'short', working: { reach, missing: needed - reach } };
  }
  if (keepSpeed) return { ...spot, result: 'reaches' };
  crossLine(chase, vehicle, track.position, track.position + meters);
  track.position += meters;
  track.speed = 0;
  return { ...spot, result: 'stops' };
}

export const positionStep: StepRuleOf<Sr3, 'position'> = {
  asks(chase, { vehicle: id, spot, keepSpeed }) {
    const ask = maneuverAsk(chase, id, MANEUVERS.position);
    if (spot === undefined) {
      ask.stakes = 'minor';
      return [ask];
    }
    const vehicle = vehicleById(chase, id);
    const needs = Math.ceil(reachNeeded(vehicle, spot, keepSpeed) / Math.max(1, vehicle.stats.accel));
    return [{ ...ask, needs: Math.max(1, needs) }];
  },
  resolve({ chase, step: { vehicle: id, spot, keepSpeed }, rolls }) {
    const vehicle = vehicleById(chase, id);
    for (const { roll, outcome } of rolls) {
      vehicle.track.positioning += roll.result;
      if (spot !== undefined) outcome.push(makeFor(chase, vehicle, roll.result, spot, keepSpeed));
      outcome.push({ kind: 'sr3-position', gained: roll.result > 0, bonus: vehicle.track.positioning });
    }
    return [];
  },
};

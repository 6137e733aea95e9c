import { z } from 'zod';
import { type DamageCode, impactLevel, shiftLevel, showCode } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { findSeat, findVehicle, isIn, vehicleById } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { blowOn, impactCode } from '../combat/impact.ts';
import { MANEUVERS } from '../data/tables.ts';
import { isOnFoot, requireCanDrive } from '../driver.ts';
import { action, type Chase, type Sr3, type Step, type Vehicle } from '../schema.ts';
import { barrierOption, crash } from './crash.ts';
import { regainContact } from './hide.ts';
import { GENERAL_CONDITIONS, maneuverAsk } from './maneuver.ts';
import { hasContact, opponentsInSight } from './route.ts';

export function inRammingRange(rammer: Vehicle, target: Vehicle): boolean {
  return gapBetween(rammer, target) <= rammer.stats.accel || rammer.track.openings.includes(target.id);
}

function ramTarget(chase: Chase, rammer: Vehicle, wanted: number | undefined): Result<Vehicle> {
  const seen = opponentsInSight(chase, rammer);
  const nearest = seen.find((opponent) => inRammingRange(rammer, opponent)) ?? seen[0];
  const target = wanted === undefined ? nearest : findSeat(chase, wanted)?.vehicle;
  if (!target) return refuse(`${rammer.name} has no opponent in sight. Name a target, or relocate one first.`);
  if (target === rammer) return refuse(`${rammer.name} cannot ram itself. Name another target.`);
  if (!isIn(target)) return refuse(`${target.name} is out of the chase (${target.status}). Name another target.`);
  if (!hasContact(rammer, target))
    return refuse(`${rammer.name} has lost contact with ${target.name}. Use /act relocate first.`);
  if (inRammingRange(rammer, target)) return target;
  return refuse(
    `${target.name} is too far to ram. Close to within ${rammer.stats.accel} m (Accel), or earn a ram opening.`,
  );
}

export const ramAction = action({
  summary: 'Ram a vehicle or a person',
  options: { target: targetOption, pool: poolOption, headOn: z.boolean(), barrier: barrierOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  plan(chase, seat, { barrier, headOn, ...options }) {
    const vehicle = seat.vehicle.id;
    const unable = requireCanDrive(seat);
    if (refused(unable)) return unable;
    if (barrier !== undefined) {
      if (options.target !== undefined) return refuse('Give target or barrier, not both.');
      if (seat.vehicle.track.speed === 0) return refuse(`${seat.vehicle.name} is standing still. Accelerate first.`);
      return { label: 'Ram the barrier', cost: 'complex', steps: [{ kind: 'ram', vehicle, barrier }] };
    }
    const target = ramTarget(chase, seat.vehicle, options.target);
    if (refused(target)) return target;
    return {
      label: `Ram ${target.name}`,
      cost: 'complex',
      steps: [{ kind: 'ram', vehicle, target: target.id, headOn }],
    };
  },
});

export const ramStep: StepRuleOf<Sr3, 'ram'> = {
  asks: (chase, { vehicle, target }) => [maneuverAsk(chase, vehicle, MANEUVERS.ram, findVehicle(chase, target))],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const rammer = vehicleById(chase, step.vehicle);
    const target = findVehicle(chase, step.target);
    const successes = rolled.roll.result;
    const name = target?.name ?? 'the barrier';
    if (target) regainContact(target, rammer);
    if (successes === 0) {
      rolled.outcome.push(`Misses ${name}`);
      return [];
    }
    if (target) rammer.track.position = target.track.position;
    if (!target || isOnFoot(target)) {
      rolled.outcome.push(`Hits ${name}`);
      return target
        ? [{ kind: 'hit-pedestrian', vehicle: rammer.id, target: target.id, successes }]
        : [{ kind: 'hit-wall', vehicle: rammer.id, barrier: step.barrier ?? 0, rammed: true }];
    }
    const speed = step.headOn
      ? rammer.track.speed + target.track.speed
      : Math.abs(rammer.track.speed - target.track.speed);
    const code = impactCode(speed);
    rolled.outcome.push(
      `Hits ${name} ${step.headOn ? 'head-on at' : 'at a difference of'} ${speed} m/turn: ${showCode(code)}`,
    );
    return [
      { kind: 'impact', cause: 'ram', blows: [blowOn(chase, target, code), blowOn(chase, rammer, code, successes)] },
    ];
  },
};

/** A pedestrian faces one level more than the table gives, and the vehicle one less (SR3 p. 148). */
function pedestrianCodes(metersPerTurn: number): { pedestrian: DamageCode; vehicle: DamageCode } {
  const { power, level } = impactCode(metersPerTurn);
  return {
    pedestrian:
      level === 'D'
        ? { power: power + Math.floor(power / 2), level }
        : { power, level: level === 'none' ? level : shiftLevel(level, 1) },
    vehicle: { power, level: shiftLevel(level, -1) },
  };
}

export const hitPedestrianStep: StepRuleOf<Sr3, 'hit-pedestrian'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const walker = findVehicle(chase, step.target);
    const { speed } = vehicle.track;
    const codes = pedestrianCodes(speed);
    say(
      `At ${speed} m/turn the pedestrian faces ${showCode(codes.pedestrian)} and the vehicle ${showCode(codes.vehicle)}.`,
    );
    const victim: Step[] =
      walker && speed > 0 ? [{ kind: 'run-over', person: walker.driver, ...codes.pedestrian }] : [];
    return [
      ...victim,
      { kind: 'impact', cause: 'ram', blows: [blowOn(chase, vehicle, codes.vehicle, step.successes)] },
    ];
  },
};

/** Each point of Barrier Rating stops this much speed (SR3 p. 148). */
export const SPEED_PER_BARRIER_POINT = 20;

export const hitWallStep: StepRuleOf<Sr3, 'hit-wall'> = {
  resolve({ chase, step: { barrier, rammed, ...step }, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    const { track } = vehicle;
    const limit = barrier * SPEED_PER_BARRIER_POINT;
    if (track.speed <= limit) {
      const { text, impact } = crash(chase, vehicle, 0);
      say(`Barrier ${barrier} stops anything up to ${limit} m/turn. ${text}.`);
      return [impact];
    }
    const code = { power: barrier, level: impactLevel(limit) };
    say(
      `Breaks through Barrier ${barrier}: impact ${showCode(code)}, ${track.speed} -> ${track.speed - limit} m/turn.`,
    );
    track.speed -= limit;
    return [{ kind: 'impact', cause: rammed ? 'rammed wall' : 'wall', blows: [blowOn(chase, vehicle, code)] }];
  },
};

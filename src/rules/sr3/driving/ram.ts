import * as z from 'zod';
import { type DamageCode, showCode } from '../../classic/combat/monitor.ts';
import { requireOtherVehicle } from '../../classic/combat/targets.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { driverOf, findSeat, findVehicle, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import type { Goal } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { blowAsk, blowOn, impactAsk, impactCode } from '../combat/impact.ts';
import { chanceOfHarm } from '../combat/resistance.ts';
import { MANEUVERS } from '../data/tables.ts';
import { isOnFoot } from '../driver.ts';
import { action, type Chase, type Sr3, type StepOf, type Vehicle } from '../schema.ts';
import { breaksThrough, pedestrianCodes } from './collisions.ts';
import { opponentsInSight, regainContact, requireContact } from './contact.ts';
import { barrierOption } from './crash.ts';
import { drawLevel } from './ground.ts';
import { GENERAL_CONDITIONS, maneuverAsk, requireCanManeuver } from './maneuver.ts';

export function inRammingRange(rammer: Vehicle, target: Vehicle): boolean {
  return gapBetween(rammer, target) <= rammer.stats.accel || rammer.track.openings.includes(target.id);
}

function ramTarget(chase: Chase, rammer: Vehicle, wanted: number | undefined): Result<Vehicle> {
  const seen = opponentsInSight(chase, rammer);
  const nearest = seen.find((opponent) => inRammingRange(rammer, opponent)) ?? seen[0];
  const target = wanted === undefined ? nearest : findSeat(chase, wanted)?.vehicle;
  if (!target) return refuse(`${rammer.name} has no opponent in sight. Name a target, or relocate one first.`);
  const illegal = requireOtherVehicle(rammer, target, 'ram') ?? requireContact(rammer, target);
  if (illegal || inRammingRange(rammer, target)) return illegal ?? target;
  return refuse(
    `${target.name} is too far to ram. Close to within ${rammer.stats.accel} m (Accel), or earn a ram opening.`,
  );
}

function planBarrier({ id, name, track }: Vehicle, barrier: number): Result<Plan<Sr3>> {
  if (track.speed === 0) return refuse(`${name} is standing still. Accelerate first.`);
  return { label: 'Ram the barrier', cost: 'complex', steps: [{ kind: 'ram', vehicle: id, barrier }] };
}

export const ramAction = action({
  summary: 'Ram a vehicle or a person',
  options: { target: targetOption, pool: poolOption, headOn: z.boolean(), barrier: barrierOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  choice: () => ({
    label: 'How to ram',
    variants: [
      { label: 'Going the same way', options: { headOn: false } },
      { label: 'Head-on: the speeds add up', options: { headOn: true } },
    ],
  }),
  plan(chase, seat, { barrier, headOn, ...options }) {
    const { vehicle } = seat;
    const unable = requireCanManeuver(chase, seat);
    if (refused(unable)) return unable;
    if (barrier !== undefined && options.target !== undefined) return refuse('Give target or barrier, not both.');
    const target = barrier === undefined ? ramTarget(chase, vehicle, options.target) : undefined;
    if (refused(target)) return target;
    if (headOn && (!target || isOnFoot(target))) return refuse('Only a vehicle can be rammed head-on. Leave that out.');
    if (!target) return planBarrier(vehicle, barrier ?? 0);
    return {
      label: 'Ram',
      target: target.id,
      detail: headOn ? ' head-on' : undefined,
      cost: 'complex',
      steps: [{ kind: 'ram', vehicle: vehicle.id, target: target.id, headOn }],
    };
  },
});

function impactOf(rammer: Vehicle, target: Vehicle, headOn = false): DamageCode & { speed: number; headOn: boolean } {
  const [own, other] = [rammer.track.speed, target.track.speed];
  const speed = headOn ? own + other : Math.abs(own - other);
  const { power, level } = impactCode(speed);
  return { power, level, speed, headOn };
}

function ramGoal(chase: Chase, { vehicle, target: id, barrier = 0, headOn }: StepOf<'ram'>): Goal {
  const rammer = vehicleById(chase, vehicle);
  const target = findVehicle(chase, id);
  if (!target) return { what: 'break through', chance: ({ result }) => result > 0 && breaksThrough(rammer, barrier) };
  return {
    what: 'do damage',
    chance({ result }, later) {
      if (result === 0) return 0;
      const resistance = isOnFoot(target)
        ? blowAsk(chase, driverOf(chase, target), pedestrianCodes(rammer.track.speed).onPedestrian)
        : impactAsk(chase, blowOn(chase, target, impactOf(rammer, target, headOn), 'ram'), 'ram');
      return chanceOfHarm(resistance, later);
    },
  };
}

function ramRisks(rammer: Vehicle, target: Vehicle | undefined, headOn?: boolean): string[] {
  const impact = target && !isOnFoot(target) ? impactOf(rammer, target, headOn) : undefined;
  if (!impact || impact.level === 'none') return [];
  return [`A ram at ${impact.speed} m/turn is ${showCode(impact)}, and the rammer resists it too`];
}

export const ramStep: StepRuleOf<Sr3, 'ram'> = {
  asks(chase, step) {
    const target = findVehicle(chase, step.target);
    const risks = ramRisks(vehicleById(chase, step.vehicle), target, step.headOn);
    const ask = maneuverAsk(chase, step.vehicle, MANEUVERS.ram, target);
    return [{ ...ask, at: step.target, goal: ramGoal(chase, step), risks, notes: risks }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const rammer = vehicleById(chase, step.vehicle);
    const target = findVehicle(chase, step.target);
    const successes = rolled.roll.result;
    const hit = successes > 0;
    const impact = hit && target && !isOnFoot(target) ? impactOf(rammer, target, step.headOn) : undefined;
    rolled.outcome.push({ kind: 'sr3-ram', target: step.target, hit, impact });
    if (target) regainContact(target, rammer);
    if (!hit) return [];
    if (!target) return [{ kind: 'hit-wall', vehicle: rammer.id, barrier: step.barrier ?? 0, rammed: true }];
    drawLevel(chase, rammer, target);
    if (!impact) return [{ kind: 'hit-pedestrian', vehicle: rammer.id, target: target.id, successes }];
    const blows = [blowOn(chase, target, impact, 'ram'), blowOn(chase, rammer, impact, 'ram', successes)];
    return [{ kind: 'impact', cause: 'ram', blows }];
  },
};

import { harmStep } from '../../classic/combat/harm.ts';
import { type DamageCode, impactLevel, LEVEL_TABLE, MONITOR_BOXES, showCode } from '../../classic/combat/monitor.ts';
import type { Check } from '../../dice/check.ts';
import { isDriving, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { CRASH, METERS_PER_POWER } from '../data/tables.ts';
import { drivingFields, drivingRating, maneuverParts, rigPart, speedOf } from '../driver.ts';
import { action, type Sr2, type Step, speedSchema, type Vehicle } from '../schema.ts';
import { DRIVER_CONDITIONS } from './control.ts';
import { controlPool } from './pools.ts';

export const crashAction = action({
  summary: 'Avoid a crash, or suffer it',
  options: { pool: poolOption, speed: speedSchema },
  fields: ['skill', 'handling', 'reaction', 'body', 'armor', 'rig', 'terrain', 'karma'],
  conditions: { ...DRIVER_CONDITIONS, destroyed: { damage: MONITOR_BOXES } },
  needs: ['skill', 'handling'],
  rolls: true,
  plan(_, seat, options) {
    const { vehicle } = seat;
    const { speed = speedOf(vehicle) } = options;
    if (!isDriving(seat)) {
      return refuse(`Only the driver of ${vehicle.name} makes its Crash Test. The GM can call for it with as.`);
    }
    if (vehicle.track.stopped) {
      return refuse(`${vehicle.name} has stopped, and makes no Crash Test. The GM can use /chase damage.`);
    }
    if (speed === 0) return refuse('A vehicle at speed 0 makes no Crash Test. Give the speed that it is moving at.');
    const most = Math.max(vehicle.stats.topSpeed, vehicle.stats.speed);
    if (speed > most && !vehicle.assumed.includes('topSpeed')) {
      return refuse(`${vehicle.name} goes at most ${most} m/turn. Lower speed.`);
    }
    return { label: 'Crash Test', cost: 'none', steps: [{ kind: 'crash-test', vehicle: vehicle.id, why: '', speed }] };
  },
});

function crashCode(metersPerTurn: number): DamageCode {
  return { power: Math.max(1, Math.floor(metersPerTurn / METERS_PER_POWER)), level: impactLevel(metersPerTurn) };
}

/** The Crash Test that one hit calls for, if it was Serious or filled the monitor. `speed` is from before the hit. */
export function shakenBy(vehicle: Vehicle, boxes: number, speed: number): Step[] {
  const shaken = boxes >= LEVEL_TABLE.S.boxes || (boxes > 0 && vehicle.status === 'wrecked');
  return shaken ? [{ kind: 'crash-test', vehicle: vehicle.id, why: 'damage', speed }] : [];
}

export const crashTestStep: StepRuleOf<Sr2, 'crash-test'> = {
  asks(chase, { vehicle, why, speed }) {
    const seat = seatById(chase, vehicle);
    if (speed === 0 || seat.vehicle.track.stopped) return [];
    const check: Check = {
      kind: 'target',
      page: CRASH.page,
      dice: [drivingRating(seat).dice],
      target: maneuverParts(seat, CRASH.terrain, rigPart(chase, seat)),
    };
    const title = why ? `Crash Test (${why})` : 'Crash Test';
    const uses = drivingFields(seat, 'terrain', ...(speed === speedOf(seat.vehicle) ? ['speed'] : []));
    return [{ kind: 'roll', who: seat.person, title, check, pool: controlPool(chase, seat), uses }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const wrecked = vehicle.status === 'wrecked';
    if (rolled.roll.result > 0) {
      rolled.outcome.push(wrecked ? 'No crash: the wreck coasts to a stop' : 'No crash: keeps control');
      if (wrecked) vehicle.track.stopped = true;
      return [];
    }
    const code = crashCode(step.speed);
    vehicle.track.stopped = true;
    vehicle.track.crashes = (vehicle.track.crashes ?? 0) + 1;
    rolled.outcome.push(`Crashes at ${step.speed} m/turn: impact ${showCode(code)}`);
    return [{ kind: 'impact', vehicle: vehicle.id, ...code }];
  },
};

export const damageStep = harmStep<Sr2>(({ vehicle }, boxes, was) => shakenBy(vehicle, boxes, speedOf(was)));

import { harmStep } from '../../classic/combat/harm.ts';
import { impactLevel, MONITOR_BOXES } from '../../classic/combat/monitor.ts';
import { isDriving, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { endangersCrew, shakenBy } from '../combat/impact.ts';
import { CRASH, METERS_PER_POWER } from '../data/tables.ts';
import { drivingAsk, drivingFields, maneuverParts, rigPart, skillCheck, speedOf } from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type StepOf, speedSchema, type Vehicle } from '../schema.ts';
import { DRIVER_CONDITIONS } from './drive.ts';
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

/** What follows if the test is failed. */
export function crashImpact({ vehicle, speed }: Pick<StepOf<'crash-test'>, 'vehicle' | 'speed'>): StepOf<'impact'> {
  const power = Math.max(1, Math.floor(speed / METERS_PER_POWER));
  return { kind: 'impact', vehicle, power, level: impactLevel(speed), crash: true };
}

/** The vehicle stands still for the rest of the turn. Gives what to tell, and the impact to resist. */
export function crash({ id: vehicle, track }: Vehicle, speed: number): { fact: Sr2['fact']; next: StepOf<'impact'> } {
  const next = crashImpact({ vehicle, speed });
  track.stopped = true;
  track.crashes = (track.crashes ?? 0) + 1;
  return { fact: { kind: 'sr2-crashed', vehicle, speed, code: { power: next.power, level: next.level } }, next };
}

export function crashTestAsk(chase: Chase, seat: Seat, { why, speed, grade }: StepOf<'crash-test'>): RollAsk<Sr2> {
  const { vehicle } = seat;
  const uses = drivingFields(seat);
  if (!grade) uses.push('terrain');
  if (speed === speedOf(vehicle)) uses.push('speed');
  const check = skillCheck(seat, CRASH.page, maneuverParts(seat, grade ?? CRASH.terrain, rigPart(chase, seat)));
  const ask = drivingAsk(seat, 'Crash Test', check, {
    detail: why && ` (${why})`,
    pool: controlPool(chase, seat),
    stakes: 'harm',
    uses,
  });
  // Nothing is spent on a wreck in which nobody can be hurt.
  const atStake = chase.loose || vehicle.status !== 'wrecked' || endangersCrew(chase, vehicle);
  return atStake ? ask : Object.assign(ask, { pool: undefined, noLuck: true });
}

export const crashStep: StepRuleOf<Sr2, 'crash-test'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    return step.speed === 0 || seat.vehicle.track.stopped ? [] : [crashTestAsk(chase, seat, step)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const { id: vehicle, status, track } = vehicleById(chase, step.vehicle);
    if (rolled.roll.result > 0) {
      const wreck = status === 'wrecked';
      rolled.outcome.push({ kind: 'sr2-no-crash', vehicle, wreck });
      if (wreck) track.stopped = true;
      return [];
    }
    const { fact, next } = crash(vehicleById(chase, vehicle), step.speed);
    rolled.outcome.push(fact);
    return [next];
  },
};

export const damageStep = harmStep<Sr2>(({ vehicle }, boxes, was) => shakenBy(vehicle, boxes, speedOf(was)));

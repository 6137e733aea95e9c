import { z } from 'zod';
import { gapBetween } from '../../classic/driving/road.ts';
import { vehicleById } from '../../engine/chase/roster.ts';
import type { ActionRule } from '../../engine/edition/actions.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse } from '../../refusal.ts';
import { capital, list, signed } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { MANEUVERS } from '../data/tables.ts';
import { effectiveSpeed, isBelowStallSpeed, isOverspeed, requireCanDrive, speedCeiling } from '../driver.ts';
import { action, type Chase, type Sr3, speedSchema, type Vehicle } from '../schema.ts';
import { bestOpponent, GENERAL_CONDITIONS, maneuverAsk } from './maneuver.ts';
import { opponentsInSight } from './route.ts';

type Direction = 'accelerate' | 'brake';

/** Braking by more than this many times Accel in one action calls for a Crash Test (SR3 pp. 141-142). */
export const SAFE_BRAKING = 4;

/** The most speed that the vehicle can still gain in this turn, and what limits it. */
export function headroom(chase: Chase, vehicle: Vehicle): { most: number; limit: string } {
  const { speed, gained } = vehicle.track;
  const ceiling = { most: speedCeiling(vehicle) - speed, limit: `the ceiling of ${speedCeiling(vehicle)} m/turn` };
  const cap = Math.floor(effectiveSpeed(vehicle) / 2);
  const capped = ruleIs(chase, 'accel-cap', 'on') && cap - gained < ceiling.most;
  return capped ? { most: cap - gained, limit: `the cap of ${cap} gained in a turn` } : ceiling;
}

function requireSpeedChange(
  chase: Chase,
  vehicle: Vehicle,
  direction: Direction,
  to: number | undefined,
): Result<void> {
  const { name, track } = vehicle;
  if (direction === 'brake') {
    if (track.speed === 0) return refuse(`${name} is standing still. Pick another action.`);
    if (to !== undefined && to >= track.speed)
      return refuse(`${name} is at ${track.speed} m/turn. Give a lower speed in to.`);
    return;
  }
  const { most, limit } = headroom(chase, vehicle);
  if (most <= 0) return refuse(`${name} cannot go faster: it has reached ${limit}. Pick another action.`);
  if (to !== undefined && to <= track.speed)
    return refuse(`${name} is at ${track.speed} m/turn. Give a higher speed in to.`);
}

const SUCCESSES_OFFERED = 8;

/** The speeds of those in sight, then a step for each success. */
function wantedSpeeds(chase: Chase, vehicle: Vehicle, direction: Direction): { label: string; value: number }[] {
  const { speed } = vehicle.track;
  const [sign, most] = direction === 'brake' ? [-1, speed] : [1, headroom(chase, vehicle).most];
  const matching = opponentsInSight(chase, vehicle).map(({ name, track }) => ({
    value: track.speed,
    why: `match ${name}`,
  }));
  const steps = Array.from({ length: SUCCESSES_OFFERED }, (_, index) => {
    const change = Math.min(most, (index + 1) * vehicle.stats.accel);
    const risky = direction === 'brake' && change > SAFE_BRAKING * vehicle.stats.accel;
    return { value: speed + sign * change, why: `${signed(sign * change)}${risky ? ', Crash Test' : ''}` };
  });
  return [...steps, ...matching]
    .filter(({ value }) => sign * (value - speed) > 0 && sign * (value - speed) <= most)
    .map(({ value, why }) => ({ value, label: `${value} m/turn (${why})` }));
}

function speedAction(direction: Direction, summary: string): ActionRule<Sr3> {
  return action({
    summary,
    options: { to: speedSchema, pool: poolOption },
    conditions: GENERAL_CONDITIONS,
    rolls: true,
    choice: (chase, { vehicle }) => ({
      label: 'Wanted speed',
      variants: wantedSpeeds(chase, vehicle, direction).map(({ label, value }) => ({ label, options: { to: value } })),
    }),
    plan: (chase, seat, { to }) =>
      requireCanDrive(seat) ??
      requireSpeedChange(chase, seat.vehicle, direction, to) ?? {
        label: to === undefined ? capital(direction) : `${capital(direction)} to ${to}`,
        cost: 'complex',
        steps: [{ kind: 'change-speed', vehicle: seat.vehicle.id, direction, to }],
      },
  });
}

export const accelerateAction = speedAction('accelerate', 'Gain speed');
export const brakeAction = speedAction('brake', 'Shed speed');

/** A change of at least twice the gap opens a ram: for a follower by accelerating, for a leader by braking. */
function openRams(chase: Chase, vehicle: Vehicle, change: number): string[] {
  const targets = opponentsInSight(chase, vehicle).filter((opponent) => {
    // Level with a pursuer, the quarry is still the leader.
    const bySide = vehicle.side === 'fleeing' ? -1 : 1;
    const level = chase.mode === 'race' ? change : bySide;
    const toward = (opponent.track.position - vehicle.track.position || level) * change > 0;
    return toward && Math.abs(change) >= 2 * gapBetween(vehicle, opponent);
  });
  vehicle.track.openings = targets.map(({ id }) => id);
  return targets.length > 0 ? [`Ram opening on ${list(targets.map(({ name }) => name))}, for the next action`] : [];
}

function warnOfStall(vehicle: Vehicle, rolled: Rolled<Sr3>): void {
  if (!isBelowStallSpeed(vehicle) || vehicle.track.speed === 0) return;
  rolled.outcome.push(
    `Below its stall speed of ${vehicle.stats.stallSpeed}: in the air, the GM may call for a Crash Test`,
  );
  rolled.offer = { label: 'Crash Test', test: 'crash' };
}

export const changeSpeedStep: StepRuleOf<Sr3, 'change-speed'> = {
  asks(chase, step) {
    const ask = maneuverAsk(
      chase,
      step.vehicle,
      MANEUVERS.speed,
      bestOpponent(chase, vehicleById(chase, step.vehicle)),
    );
    return [{ ...ask, title: capital(step.direction), uses: [...(ask.uses ?? []), 'accel'] }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { track, stats } = vehicle;
    const before = track.speed;
    const possible = stats.accel * rolled.roll.result;
    const faster = step.direction === 'accelerate';
    const sign = faster ? 1 : -1;
    const wanted = step.to === undefined ? possible : sign * (step.to - before);
    const { most, limit } = faster ? headroom(chase, vehicle) : { most: before, limit: 'a standstill' };
    const change = Math.max(0, Math.min(possible, wanted, most));
    track.speed += sign * change;
    if (faster) track.gained += change;

    const held = change < possible ? `, held to ${change === wanted ? 'the speed asked for' : limit}` : '';
    const working = `(Accel ${stats.accel} × ${rolled.roll.result}${held})`;
    rolled.outcome.push(
      change === 0 ? `Speed stays ${before} m/turn` : `${before} -> ${track.speed} m/turn ${working}`,
    );
    if (change > 0 && isOverspeed(vehicle)) rolled.outcome.push('Overspeed');
    if (change > 0) warnOfStall(vehicle, rolled);
    rolled.outcome.push(...openRams(chase, vehicle, track.speed - before));
    const excessBraking = faster ? 0 : change - SAFE_BRAKING * stats.accel;
    return excessBraking > 0 ? [{ kind: 'crash-test', vehicle: vehicle.id, why: 'hard braking', excessBraking }] : [];
  },
};

function positionLabel(meters: number | undefined, keepSpeed: boolean | undefined): string {
  if (meters === undefined) return 'Position';
  return keepSpeed ? `Reach a spot ${meters} m on` : `Stop in ${meters} m`;
}

export const positionAction = action({
  summary: 'Gain position, or stop at a point',
  options: { to: range(0, LIMITS.meters), keepSpeed: z.boolean(), pool: poolOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  plan(_, seat, { to, keepSpeed }) {
    if (keepSpeed && to === undefined) return refuse('keep-speed is for reaching a spot. Give its distance in to.');
    return (
      requireCanDrive(seat) ?? {
        label: positionLabel(to, keepSpeed),
        cost: 'complex',
        steps: [{ kind: 'position', vehicle: seat.vehicle.id, spot: to, keepSpeed }],
      }
    );
  },
});

/** Successes × Accel must cover the distance. A vehicle that drives on moves only as the turn ends, like any other. */
function makeFor({ track, stats }: Vehicle, successes: number, meters: number, keepSpeed = false): string {
  const { speed } = track;
  const reach = successes * stats.accel;
  if (successes === 0 || reach < meters) {
    return `Makes ${reach} m of ${meters}: ${meters - reach} short, still at ${speed} m/turn`;
  }
  if (keepSpeed) return `Reaches the spot, ${meters} m on, still at ${speed} m/turn`;
  track.position += meters;
  track.speed = 0;
  return `Stops at the point, ${meters} m on: ${speed} -> 0 m/turn`;
}

export const positionStep: StepRuleOf<Sr3, 'position'> = {
  asks: (chase, step) => [maneuverAsk(chase, step.vehicle, MANEUVERS.position)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { track } = vehicle;
    const successes = rolled.roll.result;
    track.positioning += successes;
    if (step.spot !== undefined) rolled.outcome.push(makeFor(vehicle, successes, step.spot, step.keepSpeed));
    rolled.outcome.push(successes > 0 ? `Driver Points +${track.positioning} next turn` : 'No position gained');
    return [];
  },
};

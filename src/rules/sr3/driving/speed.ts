/** Accelerating and braking (SR3 pp. 141-142). */

import { gapBetween } from '../../classic/driving/road.ts';
import { vehicleById } from '../../engine/chase/roster.ts';
import type { ActionRule, OptionChoice } from '../../engine/edition/actions.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { type Result, refuse } from '../../refusal.ts';
import { capital, signed } from '../../words.ts';
import { ruleIs } from '../data/rulesets.ts';
import { MANEUVERS, SAFE_BRAKING } from '../data/tables.ts';
import { effectiveSpeed, isBelowStallSpeed, isOverspeed, speedCeiling } from '../driver.ts';
import type { SpeedLimit } from '../facts.ts';
import { action, type Chase, type Sr3, type StepOf, speedSchema, type Vehicle } from '../schema.ts';
import { opponentsInSight } from './contact.ts';
import { bestOpponent, GENERAL_CONDITIONS, maneuverAsk, requireAccel, requireCanManeuver } from './maneuver.ts';

const SIGNS = { accelerate: 1, brake: -1 } as const;
type Wish = Pick<StepOf<'change-speed'>, 'direction' | 'to'>;

/** The most that the speed can change by, however many successes are rolled. */
interface Room {
  most: number;
  limit: SpeedLimit;
}

/** The speed that the vehicle can still gain in this turn. */
export function headroom(chase: Chase, vehicle: Vehicle): Room {
  const { speed, gained } = vehicle.track;
  const ceiling = speedCeiling(vehicle);
  const cap = Math.floor(effectiveSpeed(vehicle) / 2);
  return ruleIs(chase, 'accel-cap', 'on') && cap - gained < ceiling - speed
    ? { most: Math.max(0, cap - gained), limit: { by: 'cap', at: cap } }
    : { most: Math.max(0, ceiling - speed), limit: { by: 'ceiling', at: ceiling } };
}

function roomFor(chase: Chase, vehicle: Vehicle, { direction, to }: Wish): Room {
  const { speed } = vehicle.track;
  const room: Room =
    direction === 'brake' ? { most: speed, limit: { by: 'standstill', at: 0 } } : headroom(chase, vehicle);
  if (to === undefined) return room;
  const wanted = Math.max(0, SIGNS[direction] * (to - speed));
  return wanted <= room.most ? { most: wanted, limit: { by: 'asked', at: to } } : room;
}

/** The wanted speed, or as near to it as the rules allow. */
function aimedSpeed(chase: Chase, vehicle: Vehicle, wish: Wish): number {
  return vehicle.track.speed + SIGNS[wish.direction] * roomFor(chase, vehicle, wish).most;
}

export function safeBraking({ stats }: Vehicle): number {
  return SAFE_BRAKING * stats.accel;
}

function requireSpeedChange(chase: Chase, vehicle: Vehicle, wish: Wish): Result<void> {
  const { name, track } = vehicle;
  const { most, limit } = roomFor(chase, vehicle, { direction: wish.direction });
  if (most === 0) {
    if (limit.by === 'standstill') return refuse(`${name} is standing still. Pick another action.`);
    const reached = `the ${limit.by} of ${limit.at} ${limit.by === 'cap' ? 'gained in a turn' : 'm/turn'}`;
    return refuse(`${name} cannot go faster: it has reached ${reached}. Pick another action.`);
  }
  if (roomFor(chase, vehicle, wish).most > 0) return requireAccel(vehicle);
  const other = wish.direction === 'brake' ? 'lower' : 'higher';
  return refuse(`${name} is at ${track.speed} m/turn. Give a ${other} speed in to.`);
}

const SUCCESSES_OFFERED = 8;

/** A step for each success, then the speeds of those in sight. */
function wantedSpeeds(chase: Chase, vehicle: Vehicle, direction: Wish['direction']): OptionChoice['variants'] {
  const { speed } = vehicle.track;
  const sign = SIGNS[direction];
  const { most } = roomFor(chase, vehicle, { direction });
  const steps = Array.from({ length: SUCCESSES_OFFERED }, (_, index) => {
    const change = Math.min(most, (index + 1) * vehicle.stats.accel);
    return { change, why: signed(sign * change) };
  });
  const matching = opponentsInSight(chase, vehicle).map(({ name, track }) => ({
    change: sign * (track.speed - speed),
    why: `match ${name}`,
  }));
  return [...steps, ...matching]
    .filter(({ change }) => change > 0 && change <= most)
    .map(({ change, why }) => {
      const to = speed + sign * change;
      const risk = direction === 'brake' && change > safeBraking(vehicle) ? ', Crash Test' : '';
      return { label: `${to} m/turn (${why}${risk})`, options: { to } };
    });
}

function speedAction(direction: Wish['direction'], summary: string): ActionRule<Sr3> {
  const label = capital(direction);
  return action({
    summary,
    options: { to: speedSchema, pool: poolOption },
    conditions: GENERAL_CONDITIONS,
    rolls: true,
    choice: (chase, { vehicle }) => ({ label: 'Wanted speed', variants: wantedSpeeds(chase, vehicle, direction) }),
    plan: (chase, seat, { to }) =>
      requireCanManeuver(chase, seat) ??
      requireSpeedChange(chase, seat.vehicle, { direction, to }) ?? {
        label,
        detail:
          to === undefined || chase.unread ? undefined : ` to ${aimedSpeed(chase, seat.vehicle, { direction, to })}`,
        cost: 'complex',
        steps: [{ kind: 'change-speed', vehicle: seat.vehicle.id, direction, to }],
      },
  });
}

export const accelerateAction = speedAction('accelerate', 'Gain speed');
export const brakeAction = speedAction('brake', 'Shed speed');

/** A change of at least twice the gap opens a ram: for a follower by accelerating, for a leader by braking. */
function ramOpenings(chase: Chase, vehicle: Vehicle, change: number): Vehicle[] {
  return opponentsInSight(chase, vehicle).filter((opponent) => {
    // Level with a pursuer, the quarry is still the leader.
    const bySide = vehicle.side === 'fleeing' ? -1 : 1;
    const level = chase.mode === 'race' ? change : bySide;
    const toward = (opponent.track.position - vehicle.track.position || level) * change > 0;
    return toward && Math.abs(change) >= 2 * gapBetween(vehicle, opponent);
  });
}

function warnOfSpeed(vehicle: Vehicle, rolled: Rolled<Sr3>): void {
  if (isOverspeed(vehicle)) rolled.outcome.push({ kind: 'sr3-overspeed' });
  if (!isBelowStallSpeed(vehicle) || vehicle.track.speed === 0) return;
  rolled.outcome.push({ kind: 'sr3-stall', working: { stallSpeed: vehicle.stats.stallSpeed ?? 0 } });
  rolled.offer = { label: 'Crash Test', test: 'crash' };
}

export const changeSpeedStep: StepRuleOf<Sr3, 'change-speed'> = {
  asks(chase, step) {
    const vehicle = vehicleById(chase, step.vehicle);
    const ask = maneuverAsk(chase, vehicle.id, MANEUVERS.speed, bestOpponent(chase, vehicle));
    const { most } = roomFor(chase, vehicle, step);
    const worth = (successes: number): number => Math.min(most, successes * vehicle.stats.accel);
    ask.worth = worth;
    ask.stakes = 'minor';
    if (chase.unread) return [ask];
    ask.title = capital(step.direction);
    const what = `reach ${aimedSpeed(chase, vehicle, step)} m/turn`;
    if (step.to !== undefined) ask.goal = { what, chance: ({ result }) => worth(result) === most };
    const hard = step.direction === 'brake' && most > safeBraking(vehicle);
    ask.risks = hard ? [`More than ${SAFE_BRAKING} successes on braking call for a Crash Test`] : undefined;
    ask.notes = ask.risks;
    ask.uses = [...(ask.uses ?? []), 'accel'];
    return [ask];
  },
  resolve({ chase, step, rolls: [rolled], automatic }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { track, stats } = vehicle;
    const before = track.speed;
    const successes = rolled.roll.result;
    const { most, limit } = roomFor(chase, vehicle, step);
    const change = Math.min(most, stats.accel * successes);
    const braking = step.direction === 'brake';
    track.speed += SIGNS[step.direction] * change;
    if (!braking) track.gained += change;

    const working = { accel: stats.accel, successes, limit: change < stats.accel * successes ? limit : undefined };
    rolled.outcome.push({ kind: 'sr3-speed', before, after: track.speed, working });
    if (change > 0) warnOfSpeed(vehicle, rolled);
    track.openings = ramOpenings(chase, vehicle, track.speed - before).map(({ id }) => id);
    // An NPC that races never rams, so its opening is no news.
    const idle = automatic && rolled.who.stance === 'race';
    if (track.openings.length > 0 && !idle)
      rolled.outcome.push({ kind: 'sr3-ram-opening', targets: [...track.openings] });

    const excessBraking = braking ? change - safeBraking(vehicle) : 0;
    if (excessBraking <= 0) return [];
    const brakedFrom = track.speed === 0 ? before : undefined;
    return [{ kind: 'crash-test', vehicle: vehicle.id, why: 'hard braking', excessBraking, brakedFrom }];
  },
};

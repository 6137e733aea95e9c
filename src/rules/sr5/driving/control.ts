/** Control Vehicle: just driving, taking the wheel and changing speed (SR5 pp. 202-203). */

import { driverOf, isAutomatic, isDriving, isIn, seatById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse } from '../../refusal.ts';
import { isDown } from '../combat/wounds.ts';
import { DRIVING } from '../data/conditions.ts';
import { isAtTheWheel, requireCanDrive, requireConscious } from '../driver.ts';
import { action, type Chase, type Seat, type Sr5, type Step } from '../schema.ts';
import { difficultySchema } from '../stats.ts';
import { settleLinks } from './links.ts';
import { isOnFoot, isUncontrolled, ratesOf, speedOf } from './vehicle.ts';

/** A passenger may take over from a driver who is down, or from an autopilot. */
export function mayTakeWheel(chase: Chase, seat: Seat): boolean {
  const { vehicle } = seat;
  const driver = driverOf(chase, vehicle);
  const runs = isIn(vehicle) || (vehicle.status === 'stopped' && chase.mode === 'tactical');
  const vacant = driver.autopilot || isDown(driver) || vehicle.track.control === 'autopilot';
  return !isDriving(seat) && seat.person.aboard && runs && vacant;
}

function requireSpeed(chase: Chase, { vehicle }: Seat, to: number | undefined): Result<void> {
  if (to === undefined) return;
  if (chase.mode !== 'tactical') {
    if (to > 0) return refuse('Chase combat keeps ranges, not speeds. Use /act catch-up or break-away; to:0 stops.');
    return;
  }
  const { run } = ratesOf(chase, vehicle);
  if (to > run) return refuse(`${vehicle.name} can do at most ${run} m/turn, its running rate. Lower to.`);
}

function drivingLabel(metersPerTurn: number | undefined): string {
  if (metersPerTurn === undefined) return 'Just drive';
  return metersPerTurn === 0 ? 'Stop' : `Drive at ${metersPerTurn} m/turn`;
}

export const controlAction = action({
  summary: 'Just drive, or regain control',
  options: { to: range(0, LIMITS.metersPerTurn), difficulty: difficultySchema },
  conditions: DRIVING,
  rolls: true,
  plan(chase, seat, { to, difficulty }) {
    const { person, vehicle } = seat;
    const control: Step = { kind: 'control', person: person.id, to };
    const plan = (label: string, ...steps: Step[]): Plan<Sr5> => ({ label, cost: 'complex', steps });
    const unable = requireConscious(seat) ?? requireSpeed(chase, seat, to);
    if (unable) return unable;
    if (isOnFoot(vehicle)) {
      return to === undefined
        ? refuse('Give to, the speed to move at.')
        : { ...plan(to === 0 ? 'Stand still' : `Move at ${to} m/turn`, control), cost: 'free' };
    }
    const takesOver = mayTakeWheel(chase, seat);
    const parked = vehicle.status === 'stopped' && chase.mode === 'tactical' && isDriving(seat);
    if (takesOver || parked) return plan(takesOver ? 'Take the wheel' : 'Drive off', control);
    const barred = requireCanDrive(chase, seat);
    if (barred) return barred;
    if (isUncontrolled(vehicle)) {
      if (to !== undefined) return refuse(`${vehicle.name} is uncontrolled. Regain control first: leave to out.`);
      return plan('Regain control', { kind: 'vehicle-test', vehicle: vehicle.id, difficulty });
    }
    if (difficulty) return refuse(`${vehicle.name} is under control, so there is no test. For one, use /drive.`);
    return plan(drivingLabel(to), control);
  },
});

export const controlStep: StepRuleOf<Sr5, 'control'> = {
  resolve({ chase, step: { to, ...step }, say }) {
    const seat = seatById(chase, step.person);
    const { person, vehicle } = seat;
    const { track } = vehicle;
    const before = speedOf(chase, vehicle);
    const lines = isDriving(seat) ? [] : [`${person.name} takes the wheel of ${vehicle.name}`];
    vehicle.driver = person.id;
    vehicle.status = 'in';
    track.driven = true;
    if (track.control === 'autopilot') track.control = 'controlled';
    if (to !== undefined && chase.mode === 'tactical') {
      track.speed = to;
      lines.push(`${vehicle.name}: ${before} -> ${to} m/turn`);
    } else if (to === 0) {
      vehicle.status = 'stopped';
      lines.push(`${vehicle.name} stops`, ...settleLinks(chase));
    }
    if (lines.length > 0) say(`${lines.join('. ')}.`);
    else if (!isAutomatic(person)) say(`${person.name} just drives, and keeps control.`);
    return [];
  },
};

/** A driver who passes with a whole Action Phase spends it on driving. */
export const passAction = action({
  summary: 'Give up one action',
  options: {},
  rolls: false,
  plan(_, seat) {
    const { person, vehicle } = seat;
    const drives = isAtTheWheel(seat) && !person.half && vehicle.track.control === 'controlled';
    const step: Step = { kind: 'pass', person: person.id, drives };
    return { label: drives ? 'Just drive' : 'Pass', cost: person.half ? 'simple' : 'complex', steps: [step] };
  },
});

export const passStep: StepRuleOf<Sr5, 'pass'> = {
  resolve({ chase, step, say }) {
    const { person, vehicle } = seatById(chase, step.person);
    if (step.drives) vehicle.track.driven = true;
    if (!isAutomatic(person)) say(`${person.name} ${step.drives ? 'just drives, and keeps control' : 'passes'}.`);
    return [];
  },
};

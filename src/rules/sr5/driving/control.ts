/** Control Vehicle: just driving, taking the wheel and changing speed (SR5 pp. 202-203). */

import { driverOf, isAutomatic, isDriving, isIn, seatById } from '../../engine/chase/roster.ts';
import type { OptionChoice, Plan } from '../../engine/edition/actions.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { isDown } from '../combat/wounds.ts';
import { DRIVING, wordsIn } from '../data/conditions.ts';
import { isAtTheWheel, requireCanDrive, requireConscious } from '../driver.ts';
import type { Fact } from '../facts.ts';
import { vehicleFact } from '../facts.ts';
import { difficultySchema } from '../schema/stats.ts';
import { action, type Chase, type Seat, type Sr5, type Step } from '../schema.ts';
import { BOARDING_SPEED } from './board.ts';
import { settleLinks } from './links.ts';
import { barEasier } from './roll.ts';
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

function speedChoice(chase: Chase, { vehicle }: Seat): OptionChoice {
  const { walk, run } = ratesOf(chase, vehicle);
  const slow = isOnFoot(vehicle) ? [] : [BOARDING_SPEED];
  const speeds = chase.mode === 'tactical' ? [...new Set([0, ...slow, walk, run])].sort((a, b) => a - b) : [0];
  const variants = speeds.map((to) => ({ label: to === 0 ? 'Stop' : `${to} m/turn`, options: { to } }));
  return { label: 'Speed', variants: [{ label: 'Keep going', options: { to: undefined } }, ...variants] };
}

/** Control Vehicle where it takes no test. */
function planDriving(chase: Chase, seat: Seat, to: number | undefined): Result<Plan<Sr5>> {
  const { person, vehicle } = seat;
  const steps: Step[] = [{ kind: 'control', person: person.id, to }];
  if (isOnFoot(vehicle)) {
    if (to === undefined) return refuse('Give to, the speed to move at.');
    return { label: to === 0 ? 'Stand still' : `Move at ${to} m/turn`, cost: 'free', steps };
  }
  if (mayTakeWheel(chase, seat)) return { label: 'Take the wheel', cost: 'complex', steps };
  const parked = vehicle.status === 'stopped' && chase.mode === 'tactical' && isDriving(seat);
  if (parked) return { label: 'Drive off', cost: 'complex', steps };
  return requireCanDrive(chase, seat) ?? { label: drivingLabel(to), cost: 'complex', steps };
}

export const controlAction = action({
  summary: 'Just drive, or regain control',
  options: { to: range(0, LIMITS.metersPerTurn), difficulty: difficultySchema },
  conditions: DRIVING,
  rolls: true,
  choice: speedChoice,
  plan(chase, seat, options) {
    const { to, difficulty } = options;
    const { vehicle } = seat;
    const unable = requireConscious(seat) ?? requireSpeed(chase, seat, to);
    if (unable) return unable;
    if (isUncontrolled(vehicle) && to !== undefined) {
      return refuse(`${vehicle.name} is uncontrolled. Regain control first: leave to out.`);
    }
    if (isUncontrolled(vehicle) && isAtTheWheel(seat)) {
      const steps: Step[] = [{ kind: 'vehicle-test', vehicle: vehicle.id, difficulty }];
      const barred = barEasier(difficulty, 'average');
      return requireCanDrive(chase, seat) ?? { label: 'Regain control', cost: 'complex', steps, barred };
    }
    const plan = planDriving(chase, seat, to);
    if (refused(plan) || (!difficulty && wordsIn(options).length === 0)) return plan;
    return refuse(
      `That takes no test, so leave ${difficulty ? 'difficulty' : 'conditions'} out. For a test, use /drive.`,
    );
  },
});

export const controlStep: StepRuleOf<Sr5, 'control'> = {
  resolve({ chase, step: { to, ...step }, say }) {
    const seat = seatById(chase, step.person);
    const { person, vehicle } = seat;
    const { track } = vehicle;
    const before = speedOf(chase, vehicle);
    const facts: Fact[] = isDriving(seat) ? [] : [{ kind: 'sr5-takes-wheel', person: person.id, vehicle: vehicle.id }];
    vehicle.driver = person.id;
    vehicle.status = 'in';
    track.driven = true;
    if (track.control === 'autopilot') track.control = 'controlled';
    if (to !== undefined && chase.mode === 'tactical') {
      track.speed = to;
      facts.push({ kind: 'sr5-speed', vehicle: vehicle.id, from: before, to });
    } else if (to === 0) {
      vehicle.status = 'stopped';
      facts.push(vehicleFact(vehicle, 'stops'), ...settleLinks(chase));
    }
    if (facts.length === 0 && !isAutomatic(person)) facts.push({ kind: 'sr5-drives', person: person.id });
    for (const fact of facts) say(fact);
    return [];
  },
};

/** The Vehicle Test, and keeping or regaining control. */
import { range } from '../engine/define.ts';
import type { Plan } from '../engine/edition.ts';
import { checkNeeds } from '../engine/loose.ts';
import { driverOf, isAutomatic, isDriving, isIn, seatById, vehicleById } from '../engine/roster.ts';
import type { StepRuleOf } from '../engine/steps.ts';
import { LIMITS } from '../limits.ts';
import { type Result, refuse } from '../refusal.ts';
import { count } from '../words.ts';
import { crashDv, drivingAsk, limitWarning, maneuverThreshold, netHits } from './checks.ts';
import { DRIVING, STATE, wordsIn } from './conditions.ts';
import { crashOf, mishapOf, offerCrash } from './crash.ts';
import { checkCanDrive, checkConscious, isAtTheWheel, isLent, isPiloted, skillKey } from './driver.ts';
import { settleLinks } from './links.ts';
import { difficultySchema } from './schemas.ts';
import { PAGES } from './tables.ts';
import { action, type Chase, type Seat, type Sr5, type Step } from './types.ts';
import { isMoving, isOnFoot, isUncontrolled, loseControl, ratesOf, speedOf } from './vehicle.ts';
import { isDown } from './wounds.ts';

export const drivingTest = action({
  summary: 'Try something risky at the wheel',
  options: { difficulty: difficultySchema },
  fields: ['skill', 'handling', 'topSpeed', 'reaction', 'body', 'rig', 'terrain'],
  conditions: { 'speed limit': {}, 'collision course': {}, surprised: { surprised: true }, ...DRIVING, ...STATE },
  rolls: true,
  plan(chase, seat, options) {
    const { vehicle } = seat;
    const words = wordsIn(options);
    const bySpeed = words.includes('speed limit') || ('topSpeed' in options && !('handling' in options));
    const step: Step = {
      kind: 'vehicle-test',
      vehicle: vehicle.id,
      difficulty: options.difficulty,
      bySpeed,
      collision: words.includes('collision course'),
      reacting: isLent(chase, seat, 'surprised'),
    };
    return (
      checkNeeds(chase, seat, [
        ...(isPiloted(seat, false) ? [] : [skillKey(chase, seat)]),
        bySpeed ? 'topSpeed' : 'handling',
      ]) ??
      checkCanDrive(chase, seat) ?? { label: 'Vehicle Test', cost: 'complex', steps: [step] }
    );
  },
});

export const vehicleTest: StepRuleOf<Sr5, 'vehicle-test'> = {
  asks(chase, { difficulty, bySpeed, collision, reacting, ...step }) {
    const seat = seatById(chase, step.vehicle);
    const regaining = isUncontrolled(seat.vehicle) && !reacting;
    const title = `Vehicle Test${collision ? ' to avoid a crash' : regaining ? ' to regain control' : ''}`;
    const threshold = maneuverThreshold(seat.vehicle, difficulty, 'average');
    const limit = bySpeed ? 'speed' : 'handling';
    return [drivingAsk(chase, seat, { title, limit, threshold, collision, reacting, page: PAGES.test })];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (rolled?.roll.check.kind !== 'hits') return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { outcome, roll } = rolled;
    const net = netHits(roll);
    const regaining = isUncontrolled(vehicle) && !step.reacting;
    if (net >= 0) {
      if (regaining) vehicle.track.control = 'controlled';
      const done = step.collision ? 'No crash' : regaining ? 'Back under control' : 'The maneuver works';
      outcome.push(`${done}, with ${count(net, 'net hit')}`);
      return mishapOf(rolled, vehicle);
    }
    outcome.push(regaining ? 'Still uncontrolled' : 'The maneuver fails', ...limitWarning(rolled.roll.check));
    if (step.collision || roll.mishap === 'critical glitch') return crashOf(vehicle);
    if (!regaining) outcome.push(`The GM may rule a loss of control, or a crash at ${crashDv(vehicle)}`);
    offerCrash(rolled);
    return mishapOf(rolled, vehicle);
  },
};

export const keepControl: StepRuleOf<Sr5, 'keep-control'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    if (!isMoving(chase, seat.vehicle)) return [];
    const threshold = [{ label: 'After a ram', value: step.threshold }];
    const roll = { title: 'Keep control', limit: 'handling' as const, threshold, reacting: true, page: PAGES.tactical };
    return [drivingAsk(chase, seat, roll)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    if (netHits(rolled.roll) < 0) loseControl(chase, vehicle);
    rolled.outcome.push(isUncontrolled(vehicle) ? 'Uncontrolled' : 'Keeps control');
    return mishapOf(rolled, vehicle);
  },
};

/** A passenger may take over from a driver who is down, or from an autopilot. */
export function mayTakeWheel(chase: Chase, seat: Seat): boolean {
  const { vehicle } = seat;
  const driver = driverOf(chase, vehicle);
  const runs = isIn(vehicle) || (vehicle.status === 'stopped' && chase.mode === 'tactical');
  const vacant = driver.autopilot || isDown(driver) || vehicle.track.control === 'autopilot';
  return !isDriving(seat) && seat.person.aboard && runs && vacant;
}

function checkSpeed(chase: Chase, { vehicle }: Seat, to: number | undefined): Result<void> {
  if (to === undefined) return;
  if (chase.mode !== 'tactical') {
    if (to > 0) return refuse('Chase combat keeps ranges, not speeds. Use /act catch-up or break-away; to:0 stops.');
    return;
  }
  const { run } = ratesOf(chase, vehicle);
  if (to > run) return refuse(`${vehicle.name} can do at most ${run} m/turn, its running rate. Lower to.`);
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
    const unable = checkConscious(seat) ?? checkSpeed(chase, seat, to);
    if (unable) return unable;
    if (isOnFoot(vehicle)) {
      return to === undefined
        ? refuse('Give to, the speed to move at.')
        : { ...plan(to === 0 ? 'Stand still' : `Move at ${to} m/turn`, control), cost: 'free' };
    }
    const takesOver = mayTakeWheel(chase, seat);
    const parked = vehicle.status === 'stopped' && chase.mode === 'tactical' && isDriving(seat);
    if (takesOver || parked) return plan(takesOver ? 'Take the wheel' : 'Drive off', control);
    const barred = checkCanDrive(chase, seat);
    if (barred) return barred;
    if (isUncontrolled(vehicle)) {
      if (to !== undefined) return refuse(`${vehicle.name} is uncontrolled. Regain control first: leave to out.`);
      return plan('Regain control', { kind: 'vehicle-test', vehicle: vehicle.id, difficulty });
    }
    if (difficulty) return refuse(`${vehicle.name} is under control, so there is no test. For one, use /drive.`);
    return plan(to === undefined ? 'Just drive' : to === 0 ? 'Stop' : `Drive at ${to} m/turn`, control);
  },
});

export const control: StepRuleOf<Sr5, 'control'> = {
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

export const pass: StepRuleOf<Sr5, 'pass'> = {
  resolve({ chase, step, say }) {
    const { person, vehicle } = seatById(chase, step.person);
    if (step.drives) vehicle.track.driven = true;
    if (!isAutomatic(person)) say(`${person.name} ${step.drives ? 'just drives, and keeps control' : 'passes'}.`);
    return [];
  },
};

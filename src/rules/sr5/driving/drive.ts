/** The Vehicle Test (SR5 pp. 199-201). */
import { requireGiven } from '../../engine/chase/one-off.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { count } from '../../words.ts';
import { DRIVING, STATE, wordsIn } from '../data/conditions.ts';
import { PAGES } from '../data/tables.ts';
import { crashDv, drivingAsk, limitWarning, maneuverThreshold, netHits } from '../dice/checks.ts';
import { isLent, isPiloted, requireCanDrive, skillKey } from '../driver.ts';
import { action, type Sr5, type Step } from '../schema.ts';
import { difficultySchema } from '../stats.ts';
import { crashOf, mishapOf, offerCrash } from './crash.ts';
import { isMoving, isUncontrolled, loseControl } from './vehicle.ts';

export const driveAction = action({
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
      requireGiven(chase, seat, [
        ...(isPiloted(seat, false) ? [] : [skillKey(chase, seat)]),
        bySpeed ? 'topSpeed' : 'handling',
      ]) ??
      requireCanDrive(chase, seat) ?? { label: 'Vehicle Test', cost: 'complex', steps: [step] }
    );
  },
});

/** What the test is called, and what a success comes to. */
function purposeOf(collision: boolean | undefined, regaining: boolean): { title: string; done: string } {
  if (collision) return { title: 'Vehicle Test to avoid a crash', done: 'No crash' };
  if (regaining) return { title: 'Vehicle Test to regain control', done: 'Back under control' };
  return { title: 'Vehicle Test', done: 'The maneuver works' };
}

export const vehicleTestStep: StepRuleOf<Sr5, 'vehicle-test'> = {
  asks(chase, { difficulty, bySpeed, collision, reacting, ...step }) {
    const seat = seatById(chase, step.vehicle);
    const regaining = isUncontrolled(seat.vehicle) && !reacting;
    const { title } = purposeOf(collision, regaining);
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
      const { done } = purposeOf(step.collision, regaining);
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

export const keepControlStep: StepRuleOf<Sr5, 'keep-control'> = {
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

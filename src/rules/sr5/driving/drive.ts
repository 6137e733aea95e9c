/** The Vehicle Test (SR5 pp. 199-201). */

import { terms } from '../../dice/check.ts';
import { requireGiven } from '../../engine/chase/one-off.ts';
import { isOverridden } from '../../engine/chase/overrides.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { DRIVING, STATE, says, TEST_WORDS, wordsIn } from '../data/conditions.ts';
import { PAGES } from '../data/tables.ts';
import { netHits, thresholdOf } from '../dice/checks.ts';
import { isPiloted, requireCanDrive, skillKey } from '../driver.ts';
import { resultFact } from '../facts.ts';
import { difficultySchema } from '../schema/stats.ts';
import type { StepOf, Vehicle } from '../schema.ts';
import { action, type Sr5, type Step } from '../schema.ts';
import { crashOf, mishapOf, offerCrash } from './crash.ts';
import {
  barEasier,
  crashBody,
  difficultyChoice,
  difficultyPart,
  drivingAsk,
  limitTooLow,
  maneuverThreshold,
} from './roll.ts';
import { isUncontrolled } from './vehicle.ts';

export const driveAction = action({
  summary: 'Try something risky at the wheel',
  options: { difficulty: difficultySchema },
  fields: ['skill', 'handling', 'topSpeed', 'reaction', 'body', 'rig', 'terrain'],
  conditions: { ...TEST_WORDS, surprised: { surprised: true }, ...DRIVING, ...STATE },
  rolls: 'always',
  choice: difficultyChoice,
  plan(chase, seat, options) {
    const { vehicle } = seat;
    const words = wordsIn(options);
    const bySpeed = says(words, 'speed limit') || ('topSpeed' in options && !('handling' in options));
    const step: Step = {
      kind: 'vehicle-test',
      vehicle: vehicle.id,
      difficulty: options.difficulty,
      bySpeed,
      collision: says(words, 'collision course'),
      reacting: isOverridden(chase, 'surprised', seat.person.id),
    };
    const rating = bySpeed ? 'topSpeed' : 'handling';
    const needs: Sr5['field'][] = isPiloted(seat, false) ? [rating] : [skillKey(chase, seat), rating];
    const unable = requireGiven(chase, seat, needs) ?? requireCanDrive(chase, seat);
    const barred = isUncontrolled(vehicle) && !chase.loose ? barEasier(options.difficulty, 'average') : undefined;
    return unable ?? { label: 'Vehicle Test', cost: 'complex', steps: [step], barred };
  },
});

const TITLES = {
  maneuver: 'Vehicle Test',
  crash: 'Vehicle Test to avoid a crash',
  control: 'Vehicle Test to regain control',
};

function isRegaining(vehicle: Vehicle, { reacting }: StepOf<'vehicle-test'>): boolean {
  return isUncontrolled(vehicle) && !reacting;
}

function purposeOf(vehicle: Vehicle, step: StepOf<'vehicle-test'>): keyof typeof TITLES {
  if (step.collision) return 'crash';
  return isRegaining(vehicle, step) ? 'control' : 'maneuver';
}

export const driveStep: StepRuleOf<Sr5, 'vehicle-test'> = {
  asks(chase, step) {
    const { difficulty, bySpeed, collision, reacting, forced, beyond = 0 } = step;
    const seat = seatById(chase, step.vehicle);
    const purpose = purposeOf(seat.vehicle, step);
    const threshold = forced
      ? terms(difficultyPart(difficulty, 'average'), { label: 'further hits', value: beyond })
      : maneuverThreshold(seat.vehicle, difficulty);
    const limit = bySpeed ? 'speed' : 'handling';
    const ask = drivingAsk(chase, seat, {
      title: TITLES[purpose],
      limit,
      threshold,
      collision,
      reacting,
      page: PAGES.test,
    });
    // The GM reads the net hits of a maneuver, so each of them is worth something.
    if (purpose === 'maneuver') ask.worth = (hits) => Math.max(-1, hits - thresholdOf(ask));
    return [ask];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { outcome, roll } = rolled;
    const net = netHits(roll);
    const regaining = isRegaining(vehicle, step);
    if (net >= 0) {
      outcome.push({ kind: 'sr5-test-passed', purpose: purposeOf(vehicle, step), net });
      if (regaining) vehicle.track.control = 'controlled';
      return mishapOf(rolled, vehicle);
    }
    outcome.push(resultFact(regaining ? 'still-uncontrolled' : 'maneuver-fails'), ...limitTooLow(roll.check));
    if (step.collision || roll.mishap === 'critical glitch') return crashOf(vehicle);
    if (!regaining) outcome.push({ kind: 'sr5-gm-may-rule', working: crashBody(vehicle) });
    offerCrash(rolled);
    return mishapOf(rolled, vehicle);
  },
};

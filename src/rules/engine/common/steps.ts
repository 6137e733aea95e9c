/** The steps that the engine owns, so that a rule for every edition is written once. */

import type { CommonStep, CommonStepOf } from '../chase/common-steps.ts';
import type { CommonTypes, Step } from '../chase/model.ts';
import { isDriving, personById, seatById, vehicleById } from '../chase/roster.ts';
import { takeControl } from '../chase/seats.ts';
import { improviseStep, judgeStep } from '../crew/improvise.ts';
import { crewStep } from '../crew/step.ts';
import type { Edition, StepRule } from '../edition/edition.ts';
import { callAheadStep } from '../opposition/law.ts';
import { ROAD_STEPS } from '../road/steps.ts';
import { deathStep } from './death.ts';
import { effectStep } from './effects.ts';

type CommonRule<Kind extends CommonStep['kind']> = StepRule<CommonTypes, CommonStepOf<Kind>>;

/** A roll from which nothing follows, such as `/roll`. */
const plainRollStep: CommonRule<'plain-roll'> = {
  asks: (chase, { person, title, check }) => [{ kind: 'roll', who: personById(chase, person), title, check }],
  resolve: () => [],
};

const jumpStep: CommonRule<'jump'> = {
  resolve({ edition, chase, step, say, automatic }) {
    const seat = seatById(chase, step.person);
    const from = isDriving(seat) ? seat.vehicle.id : undefined;
    takeControl(edition, chase, { person: seat.person, vehicle: vehicleById(chase, step.vehicle) });
    if (!automatic) say({ kind: 'jumped', person: step.person, vehicle: step.vehicle, from });
    return [];
  },
};

const otherStep: CommonRule<'other'> = {
  resolve({ step: { person, note }, say }) {
    say(note ? { kind: 'remark', person, text: note } : { kind: 'forfeited', person, how: 'other' });
    return [];
  },
};

const forfeitStep: CommonRule<'forfeit'> = {
  resolve({ chase, step: { person, wholeTurn }, say, automatic }) {
    if (wholeTurn) personById(chase, person).done = true;
    if (!automatic) say({ kind: 'forfeited', person, how: wholeTurn ? 'done' : 'pass' });
    return [];
  },
};

const COMMON_STEPS: Readonly<Record<string, StepRule>> = {
  'plain-roll': plainRollStep,
  jump: jumpStep,
  other: otherStep,
  forfeit: forfeitStep,
  'call-ahead': callAheadStep,
  death: deathStep,
  effect: effectStep,
  ...ROAD_STEPS,
  crew: crewStep,
  improvise: improviseStep,
  judge: judgeStep,
} satisfies { [Kind in CommonStep['kind']]: CommonRule<Kind> };

export function stepRuleOf(edition: Edition, { kind }: Step): StepRule {
  const rule = edition.steps[kind] ?? COMMON_STEPS[kind];
  if (!rule) throw new Error(`${edition.label} has no step ${kind}`);
  return rule;
}

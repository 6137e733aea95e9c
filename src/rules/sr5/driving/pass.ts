import { isAutomatic, seatById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { isAtTheWheel } from '../driver.ts';
import type { Sr5, Step } from '../schema.ts';
import { action } from '../schema.ts';

/** A driver who passes with a whole Action Phase spends it on driving. */
export const passAction = action({
  summary: 'Give up one action',
  options: {},
  rolls: false,
  plan(_, seat) {
    const { person, vehicle } = seat;
    const drives = isAtTheWheel(seat) && !person.half && vehicle.track.control === 'controlled';
    const step: Step = { kind: 'pass', person: person.id, drives };
    return { label: drives ? 'Pass and drive on' : 'Pass', cost: person.half ? 'simple' : 'complex', steps: [step] };
  },
});

export const passStep: StepRuleOf<Sr5, 'pass'> = {
  resolve({ chase, step, say }) {
    const { person, vehicle } = seatById(chase, step.person);
    if (step.drives) vehicle.track.driven = true;
    if (!isAutomatic(person)) say({ kind: step.drives ? 'sr5-drives' : 'sr5-passes', person: person.id });
    return [];
  },
};

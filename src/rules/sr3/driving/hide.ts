import { opponentsOf, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { MANEUVERS } from '../data/tables.ts';
import { action, type Chase, type Sr3, type Vehicle } from '../schema.ts';
import { bonusAgainst, hideFromAll, requireCanHide } from './contact.ts';
import { bestOpponent, GENERAL_CONDITIONS, maneuverAsk, requireCanManeuver } from './maneuver.ts';

export const hideAction = action({
  summary: 'Break contact',
  options: { pool: poolOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  plan: (chase, seat) =>
    requireCanHide(chase, seat.vehicle) ??
    requireCanManeuver(chase, seat) ?? {
      label: 'Hide',
      cost: 'complex',
      steps: [{ kind: 'hide', vehicle: seat.vehicle.id }],
    },
});

/** One success shakes off whoever has it in sight. Where nobody has, it takes more than the bonus that it holds. */
function successesToGain(chase: Chase, hider: Vehicle): number {
  const bonuses = opponentsOf(chase, hider).map((seeker) => bonusAgainst(seeker, hider));
  return 1 + Math.min(hider.track.escapeBonus, ...bonuses);
}

export const hideStep: StepRuleOf<Sr3, 'hide'> = {
  asks(chase, step) {
    const hider = vehicleById(chase, step.vehicle);
    const needs = successesToGain(chase, hider);
    const ask = maneuverAsk(chase, hider.id, MANEUVERS.hide, bestOpponent(chase, hider));
    return [{ ...ask, needs, worth: (result) => (result < needs ? 0 : result) }];
  },
  resolve({ chase, step, rolls }) {
    const hider = vehicleById(chase, step.vehicle);
    for (const { roll, outcome } of rolls) {
      const needs = successesToGain(chase, hider);
      const failure = needs > 1 ? 'no-better' : 'seen';
      if (roll.result >= needs) hideFromAll(chase, hider, roll.result);
      outcome.push({
        kind: 'sr3-hide',
        result: roll.result < needs ? failure : 'hidden',
        bonus: hider.track.escapeBonus,
      });
    }
    return [];
  },
};

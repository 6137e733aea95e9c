import { type Part, terms } from '../dice/check.ts';
import type { Seat } from '../engine/chase/model.ts';
import { isDriving } from '../engine/chase/roster.ts';
import { routineAsk } from '../engine/edition/asks.ts';
import { penaltyOf, woundPenalty } from './combat/monitor.ts';
import type { Classic, ClassicAsk } from './types.ts';

/** Reaction and the initiative dice, less wounds and, for a driver, the vehicle's damage. */
export function initiativeAsk<T extends Classic>(
  seat: Seat<T>,
  reaction: Part,
  dice: number,
  page: string,
): ClassicAsk<T> {
  const { person, vehicle } = seat;
  const bonus = terms(
    reaction,
    { label: 'wounds', value: 0 - woundPenalty(person.track) },
    isDriving(seat) && { label: 'vehicle damage', value: 0 - penaltyOf(vehicle.damage) },
  );
  return routineAsk(person, 'Initiative', {
    kind: 'sum',
    dice: [{ label: 'Initiative dice', value: dice }],
    bonus,
    page,
  });
}

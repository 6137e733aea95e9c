/** Evasive Driving and Full Defense (SR5 pp. 168, 205). With a target, the action shakes off a sensor lock. */

import { isDriving, seatById } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { scoreIn } from '../../engine/play/initiative.ts';
import { refuse } from '../../refusal.ts';
import { INITIATIVE } from '../data/tables.ts';
import { presentPass } from '../dice/initiative.ts';
import { isPiloted, requireConscious } from '../driver.ts';
import { isMoving, isOnFoot } from '../driving/vehicle.ts';
import type { Sr5 } from '../schema.ts';
import { action } from '../schema.ts';
import { defenderOf, evasionPart, payInterrupt } from './defense.ts';
import { planBreakLock } from './sensor.ts';

export const evadeAction = action({
  summary: 'Weave, or shake off a lock',
  options: { target: targetOption },
  rolls: true,
  plan(chase, seat, { target }) {
    const { person, vehicle } = seat;
    if (target !== undefined) return planBreakLock(chase, seat, target);
    if (!isDriving(seat)) return refuse(`Only the driver of ${vehicle.name} can drive evasively.`);
    if (vehicle.track.evading) return refuse(`${vehicle.name} is already evading for the rest of this turn.`);
    if (vehicle.track.control === 'runaway') return refuse(`${vehicle.name} is a runaway. Use /act control first.`);
    if (!isOnFoot(vehicle) && !isMoving(chase, vehicle))
      return refuse(`${vehicle.name} is standing still, and cannot evade.`);
    const score = scoreIn(presentPass(chase), person);
    if (score < INITIATIVE.evade) {
      return refuse(`That costs ${INITIATIVE.evade} initiative, and ${person.name} has ${Math.max(0, score)} left.`);
    }
    const label = isOnFoot(vehicle) ? 'Full Defense' : 'Evasive Driving';
    return requireConscious(seat) ?? { label, cost: 'free', steps: [{ kind: 'evade', person: person.id }] };
  },
});

export const evadeStep: StepRuleOf<Sr5, 'evade'> = {
  resolve({ chase, step, say }) {
    const defender = defenderOf(chase, seatById(chase, step.person).vehicle.id);
    const working = { dice: evasionPart(defender, isPiloted(defender, true)).value };
    defender.vehicle.track.evading = true;
    say({ kind: 'sr5-evades', person: step.person, ...payInterrupt(defender, 'evade'), working });
    return [];
  },
};

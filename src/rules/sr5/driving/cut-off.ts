/** The Cut-Off, which forces a test to avoid a crash (SR5 p. 204). */

import type { Id } from '../../engine/chase/kinds.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Goal } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refused } from '../../refusal.ts';
import { DRIVING } from '../data/conditions.ts';
import { PAGES } from '../data/tables.ts';
import type { Ask } from '../dice/checks.ts';
import { netHits, opposed, thresholdOf, withNotes } from '../dice/checks.ts';
import { byNetHits, chanceOfAnyFailing } from '../dice/goals.ts';
import { resultFact } from '../facts.ts';
import type { Chase, Seat } from '../schema.ts';
import { action, type Sr5, type Step } from '../schema.ts';
import { targetAtShort } from './chase-action.ts';
import { crashOf, mishapOf } from './crash.ts';
import { type DrivingRoll, drivingAsk } from './roll.ts';

export const cutOffAction = action({
  summary: 'Force a vehicle to crash',
  options: { target: targetOption },
  conditions: DRIVING,
  rolls: true,
  plan(chase, seat, options) {
    const target = targetAtShort(chase, seat, options.target, 'Cut-Off');
    if (refused(target)) return target;
    const step: Step = { kind: 'cut-off', vehicle: seat.vehicle.id, target: target.id };
    return { label: 'Cut off', target: target.id, cost: 'complex', steps: [step] };
  },
});

function swerveAsk(chase: Chase, vehicle: Id, net: number): Ask {
  const threshold = [{ label: 'Net hits of the Cut-Off', value: net }];
  const roll: DrivingRoll = {
    title: 'Avoid a crash',
    limit: 'handling',
    page: PAGES.chase,
    threshold,
    reacting: true,
    collision: true,
  };
  return drivingAsk(chase, seatById(chase, vehicle), roll);
}

/** The target crashes: by a critical glitch at once, or by failing the second test. */
function cutOffGoal(chase: Chase, { person, vehicle }: Seat): Goal {
  const failsToSwerve = byNetHits(person, (net, later) =>
    chanceOfAnyFailing(later, [swerveAsk(chase, vehicle.id, net)], thresholdOf),
  );
  return {
    what: 'make it crash',
    chance: (thrown, later) => thrown.rival?.mishap === 'critical glitch' || failsToSwerve(thrown, later),
  };
}

export const cutOffStep: StepRuleOf<Sr5, 'cut-off'> = {
  asks(chase, { vehicle, target }) {
    const victim = seatById(chase, target);
    const test = (seat: Seat, title: string, reacting: boolean): Ask =>
      drivingAsk(chase, seat, { title, limit: 'handling', page: PAGES.chase, reacting });
    const attack = test(seatById(chase, vehicle), 'Cut-Off', false);
    const defense = test(victim, 'Avoid the Cut-Off', true);
    if (chase.unread) return opposed(attack, defense);
    const stakes = `If cut off, ${victim.vehicle.name} crashes unless a second test matches the net hits, less its rig`;
    attack.goal = cutOffGoal(chase, victim);
    return opposed(withNotes(attack, stakes), withNotes(defense, stakes));
  },
  resolve({ chase, step, rolls: [attack, defense] }) {
    if (!attack || !defense) return [];
    const target = vehicleById(chase, step.target);
    const net = attack.roll.result - defense.roll.result;
    attack.outcome.push({ kind: 'sr5-cut-off', target: target.id, net });
    const crashes = mishapOf(defense, target);
    const swerves: Step[] =
      net > 0 && crashes.length === 0 ? [{ kind: 'swerve', vehicle: target.id, threshold: net }] : [];
    return [...swerves, ...crashes, ...mishapOf(attack, vehicleById(chase, step.vehicle))];
  },
};

export const swerveStep: StepRuleOf<Sr5, 'swerve'> = {
  asks: (chase, { vehicle, threshold }) => [swerveAsk(chase, vehicle, threshold)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const crashes = netHits(rolled.roll) < 0;
    rolled.outcome.push(resultFact(crashes ? 'crashes' : 'no-crash'));
    const vehicle = vehicleById(chase, step.vehicle);
    return crashes ? crashOf(vehicle) : mishapOf(rolled, vehicle);
  },
};

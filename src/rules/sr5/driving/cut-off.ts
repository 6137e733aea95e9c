/** The Cut-Off, which forces a test to avoid a crash (SR5 p. 204). */

import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import { DRIVING } from '../data/conditions.ts';
import { PAGES } from '../data/tables.ts';
import { drivingAsk, netHits, opposed, withNotes } from '../dice/checks.ts';
import { action, type Sr5, type Step } from '../schema.ts';
import { targetAtShort } from './chase-action.ts';
import { crashOf, mishapOf } from './crash.ts';

export const cutOffAction = action({
  summary: 'Force a vehicle to crash',
  options: { target: targetOption },
  conditions: DRIVING,
  rolls: true,
  plan(chase, seat, options) {
    const target = targetAtShort(chase, seat, options.target, 'Cut-Off');
    if (refused(target)) return target;
    const step: Step = { kind: 'cut-off', vehicle: seat.vehicle.id, target: target.id };
    return { label: `Cut off ${target.name}`, cost: 'complex', steps: [step] };
  },
});

export const cutOffStep: StepRuleOf<Sr5, 'cut-off'> = {
  asks(chase, { vehicle, target }) {
    const roll = { limit: 'handling' as const, page: PAGES.chase };
    const victim = seatById(chase, target);
    const stakes = `If cut off, ${victim.vehicle.name} must match the net hits in a second test or crash`;
    return opposed(
      withNotes(drivingAsk(chase, seatById(chase, vehicle), { ...roll, title: 'Cut-Off' }), stakes),
      withNotes(drivingAsk(chase, victim, { ...roll, title: 'Avoid the Cut-Off', reacting: true }), stakes),
    );
  },
  resolve({ chase, step, rolls: [attack, defense] }) {
    if (!attack || !defense) return [];
    const target = vehicleById(chase, step.target);
    const net = attack.roll.result - defense.roll.result;
    attack.outcome.push(net > 0 ? `Cuts ${target.name} off, with ${count(net, 'net hit')}` : `${target.name} slips by`);
    const crashes = mishapOf(defense, target);
    const swerves: Step[] =
      net > 0 && crashes.length === 0 ? [{ kind: 'swerve', vehicle: target.id, threshold: net }] : [];
    return [...swerves, ...crashes, ...mishapOf(attack, vehicleById(chase, step.vehicle))];
  },
};

export const swerveStep: StepRuleOf<Sr5, 'swerve'> = {
  asks(chase, step) {
    const threshold = [{ label: 'Net hits of the Cut-Off', value: step.threshold }];
    const roll = { title: 'Avoid a crash', threshold, reacting: true, collision: true, page: PAGES.chase };
    return [drivingAsk(chase, seatById(chase, step.vehicle), { ...roll, limit: 'handling' })];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const crashes = netHits(rolled.roll) < 0;
    rolled.outcome.push(crashes ? 'Crashes' : 'No crash');
    const vehicle = vehicleById(chase, step.vehicle);
    return crashes ? crashOf(vehicle) : mishapOf(rolled, vehicle);
  },
};

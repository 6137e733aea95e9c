/** Damage and repairs that the GM hands out. */
import * as z from 'zod';
import { id } from '../../engine/chase/kinds.ts';
import { seatById } from '../../engine/chase/roster.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { isOnFoot } from '../driving/vehicle.ts';
import { action, type Sr5 } from '../schema.ts';
import { hurt } from './injury.ts';
import { damageVehicle } from './vehicle-damage.ts';

const MOST_BOXES = 50;

/** `/chase damage`. A vehicle's name means its own monitor, and a person's their Physical one. */
export const damageAction = action({
  summary: 'Give or repair damage',
  options: { target: id, boxes: range(-MOST_BOXES, MOST_BOXES), monitor: z.enum(['vehicle', 'physical', 'stun']) },
  rolls: false,
  plan(_, { person, vehicle }, { boxes, ...options }) {
    if (!boxes) return refuse('Give boxes, negative to repair or heal.');
    const onFoot = isOnFoot(vehicle);
    const monitor = options.monitor ?? (options.target === vehicle.id && !onFoot ? 'vehicle' : 'physical');
    if (monitor === 'vehicle' && onFoot) return refuse(`${vehicle.name} is on foot. Use the physical or stun monitor.`);
    if (monitor !== 'vehicle' && person.autopilot) return refuse(`${person.name} is an autopilot and has no wounds.`);
    const target = monitor === 'vehicle' ? vehicle.id : person.id;
    return { label: 'Damage', cost: 'none', steps: [{ kind: 'harm', target, boxes, monitor }] };
  },
});

export const damageStep: StepRuleOf<Sr5, 'harm'> = {
  resolve({ chase, step: { target, boxes, monitor }, say }) {
    const { person, vehicle } = seatById(chase, target);
    if (monitor !== 'vehicle') {
      say({ ...hurt(chase, person, monitor, boxes), given: true });
      return [];
    }
    const { facts, next } = damageVehicle(chase, vehicle, boxes, 'given');
    for (const fact of facts) say(fact);
    return next;
  },
};

import { z } from 'zod';
import { id } from '../../engine/chase/kinds.ts';
import type { Chase, Seat, Vehicle } from '../../engine/chase/model.ts';
import { freeName } from '../../engine/chase/names.ts';
import {
  driverOf,
  isAutomatic,
  isDriving,
  namesIn,
  occupantsOf,
  requireInChase,
  seatById,
} from '../../engine/chase/roster.ts';
import type { ActionRule } from '../../engine/edition/actions.ts';
import { builders } from '../../engine/edition/define.ts';
import type { StepRule } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { isDown } from '../combat/monitor.ts';
import type { Classic } from '../types.ts';

export const wheelSchema = z.object({ kind: z.literal('take-wheel'), person: id });
type WheelStep = z.infer<typeof wheelSchema>;

function isDriverDown(chase: Chase<Classic>, vehicle: Vehicle<Classic>): boolean {
  return isDown(driverOf(chase, vehicle).track);
}

/** Whether someone aboard is fit to take over and has a person to decide it. An NPC that acts by itself never does. */
export function hasRelief(chase: Chase<Classic>, vehicle: Vehicle<Classic>): boolean {
  const fit = occupantsOf(chase, vehicle).filter((person) => !isDown(person.track) && !isAutomatic(person));
  return isDriverDown(chase, vehicle) && fit.length > 0;
}

export function wheelMoves(chase: Chase<Classic>, seat: Seat<Classic>): { action: 'wheel' }[] {
  return !isDriving(seat) && isDriverDown(chase, seat.vehicle) ? [{ action: 'wheel' }] : [];
}

/** A passenger takes over. Neither edition has a rule for it, so the Complex Action is our ruling. */
export function wheelAction<T extends Classic>(toStep: (step: WheelStep) => T['step']): ActionRule<T> {
  return builders<T>().action({
    summary: 'Take over as driver',
    options: {},
    rolls: false,
    plan(chase, seat) {
      const { person, vehicle } = seat;
      if (isDriving(seat)) return refuse(`${person.name} is driving ${vehicle.name} already. Pick another action.`);
      if (!person.aboard || isDown(person.track)) {
        return refuse(`${person.name} is in no state to take the wheel. Someone else aboard can.`);
      }
      return (
        requireInChase(vehicle) ?? {
          label: 'Take the wheel',
          cost: 'complex',
          steps: [toStep({ kind: 'take-wheel', person: person.id })],
          barred: isDriverDown(chase, vehicle) ? undefined : `The driver of ${vehicle.name} is not down.`,
        }
      );
    },
  });
}

export function wheelStep<T extends Classic>(): StepRule<T, WheelStep> {
  return {
    resolve({ chase, step, say }) {
      const { person, vehicle } = seatById(chase, step.person);
      const former = driverOf(chase, vehicle);
      // The vehicle's name now means its new driver, so one who went by it needs another.
      if (former.name === vehicle.name) former.name = freeName('Former driver', namesIn(chase).keys());
      vehicle.driver = person.id;
      say(`${person.name} takes the wheel of ${vehicle.name}.`);
      return [];
    },
  };
}

import type { z } from 'zod';
import { id, tagged } from '../../engine/chase/kinds.ts';
import type { Chase, Seat, Vehicle } from '../../engine/chase/model.ts';
import { freeName } from '../../engine/chase/names.ts';
import {
  driverOf,
  isAutomatic,
  isDriving,
  isUnnamed,
  namesIn,
  occupantsOf,
  requireInChase,
  seatById,
} from '../../engine/chase/roster.ts';
import { refuse } from '../../refusal.ts';
import { isDown } from '../combat/monitor.ts';
import type { Classic, ClassicAction, ClassicStep } from '../types.ts';

export const wheelSchema = tagged('take-wheel', { person: id });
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
export const wheelAction: ClassicAction<WheelStep> = {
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
        steps: [{ kind: 'take-wheel', person: person.id }],
        barred: isDriverDown(chase, vehicle) ? undefined : { kind: 'classic-driver-fit', vehicle: vehicle.id },
      }
    );
  },
};

export function wheelStep<T extends Classic>(): ClassicStep<T, WheelStep> {
  return {
    resolve({ chase, step, say }) {
      const { person, vehicle } = seatById(chase, step.person);
      const former = driverOf(chase, vehicle);
      // The vehicle's name means its new driver from here on, so one who went by it needs another.
      if (isUnnamed(former, vehicle)) former.name = freeName('Former driver', namesIn(chase).keys());
      vehicle.driver = person.id;
      say({ kind: 'classic-wheel-taken', person: person.id, vehicle: vehicle.id });
      return [];
    },
  };
}

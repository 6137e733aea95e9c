import type * as z from 'zod';
import { id, tagged } from '../../engine/chase/kinds.ts';
import type { Chase, Person, Seat, Vehicle } from '../../engine/chase/model.ts';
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

/** An NPC that acts by itself never takes over. A player's character does, even where the bot plays it. */
function wouldTakeOver(person: Person<Classic>): boolean {
  return !isDown(person.track) && !person.autopilot && (!isAutomatic(person) || person.broughtBy !== undefined);
}

/** As a turn opens. Those aboard then have that turn to take the wheel, and no other. */
export function noteDriverless(chase: Chase<Classic>, vehicle: Vehicle<Classic>): void {
  vehicle.track.driverless = isDriverDown(chase, vehicle) || undefined;
}

/** Whether someone aboard could take over, and has yet to have a whole turn for it. */
export function hasRelief(chase: Chase<Classic>, vehicle: Vehicle<Classic>): boolean {
  return isDriverDown(chase, vehicle) && !vehicle.track.driverless && occupantsOf(chase, vehicle).some(wouldTakeOver);
}

export function wheelDecision(
  chase: Chase<Classic>,
  seat: Seat<Classic>,
): { action: 'wheel'; reason: string } | undefined {
  const { person } = seat;
  const takes = person.broughtBy !== undefined && person.aboard && !person.half && wheelMoves(chase, seat).length > 0;
  return takes ? { action: 'wheel', reason: 'the driver is down' } : undefined;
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
      vehicle.track.driverless = undefined;
      say({ kind: 'classic-wheel-taken', person: person.id, vehicle: vehicle.id });
      return [];
    },
  };
}

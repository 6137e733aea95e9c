/** Who is fit to act and to drive. */

import type { Seat, Vehicle } from '../engine/chase/model.ts';
import { isDriving, isIn, requireInChase } from '../engine/chase/roster.ts';
import { type Result, refuse } from '../refusal.ts';
import { capital } from '../words.ts';
import { isDown } from './combat/monitor.ts';
import type { Classic } from './types.ts';

interface Fitness<T extends Classic> {
  isAble(seat: Seat<T>): boolean;
  /** Whether the seat takes part in a turn. An autopilot does so only while it drives. */
  canPlay(seat: Seat<T>): boolean;
  requireCanAct(seat: Seat<T>): Result<void>;
  requireCanDrive(seat: Seat<T>): Result<void>;
}

/** `ratingOf` gives the dice with which a vehicle drives itself, and `field` is where a GM sets them. */
export function fitness<T extends Classic>(field: T['field'], ratingOf: (vehicle: Vehicle<T>) => number): Fitness<T> {
  const isAble = ({ person, vehicle }: Seat<T>): boolean =>
    person.autopilot ? ratingOf(vehicle) > 0 : !isDown(person.track);

  function requireCanAct(seat: Seat<T>): Result<void> {
    const { person, vehicle } = seat;
    if (!isIn(vehicle)) return requireInChase(vehicle);
    if (isAble(seat)) return;
    return refuse(
      person.autopilot
        ? `${capital(field)} 0 cannot drive. Someone must take control of ${vehicle.name}, or the GM can set ${field}.`
        : `${person.name} is in no state to act. The GM can heal them with /chase damage.`,
    );
  }

  return {
    isAble,
    canPlay: (seat) => isIn(seat.vehicle) && isAble(seat) && (!seat.person.autopilot || isDriving(seat)),
    requireCanAct,
    requireCanDrive: (seat) =>
      isDriving(seat)
        ? requireCanAct(seat)
        : refuse(`${seat.person.name} is not driving ${seat.vehicle.name}. Use /act shoot or /act other.`),
  };
}

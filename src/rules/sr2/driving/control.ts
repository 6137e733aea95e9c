/** The Complex Action that a driver owes the vehicle each turn, where the ruleset asks for one. */

import { hasRelief } from '../../classic/driving/wheel.ts';
import { driverOf, isDriving, isIn, seatById } from '../../engine/chase/roster.ts';
import type { ActionName, Cost } from '../../engine/edition/actions.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { passesAt, takesTurn } from '../../engine/play/initiative.ts';
import { refuse } from '../../refusal.ts';
import { ruleIs } from '../data/rulesets.ts';
import { isAble, requireUnderWay, speedOf } from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type Vehicle } from '../schema.ts';

/** Whether the driver has yet to spend this turn's Complex Action on the vehicle (SR2 pp. 105-107). */
export function owesControl(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  if (chase.loose || !ruleIs(chase, 'control-action', 'on') || !isDriving(seat) || person.autopilot) return false;
  // A vehicle that came in during this turn has declared nothing, and starts with the next.
  return vehicle.track.bid !== undefined && !vehicle.track.controlled && speedOf(vehicle) > 0;
}

/** Whole phases that a driver has not used, even if they have said that they are done. */
function sparePhases({ person }: Seat): number {
  return Math.max(0, passesAt(person.initiative) - person.acted) - Number(person.half);
}

/** Anything else done now would leave no whole phase for control. */
export function mustControlNow(chase: Chase, seat: Seat): boolean {
  return owesControl(chase, seat) && !seat.person.half && sparePhases(seat) === 1;
}

/** A Complex Action that is given up, or spent on a Control Test, goes to the vehicle. */
export function countsAsControl(name: ActionName<Sr2>, cost: Cost): boolean {
  return cost === 'complex' && (name === 'control' || name === 'drive' || name === 'pass');
}

export function caution(chase: Chase, seat: Seat, name: ActionName<Sr2>, cost: Cost): Sr2['fact'] | undefined {
  if (!takesTurn(cost) || countsAsControl(name, cost) || !mustControlNow(chase, seat)) return undefined;
  return { kind: 'sr2-last-action', person: seat.person.id };
}

export const controlAction = action({
  summary: 'Keep the vehicle in hand',
  options: {},
  rolls: false,
  plan(chase, seat) {
    if (ruleIs(chase, 'control-action', 'off')) {
      return refuse('This ruleset asks for no control action. For a tricky maneuver use /drive.');
    }
    const { id, name } = seat.vehicle;
    const needless = owesControl(chase, seat) ? undefined : refuse(`${name} needs no more control this turn.`);
    return (
      requireUnderWay(seat) ??
      needless ?? { label: 'Keep control', cost: 'complex', steps: [{ kind: 'keep-control', vehicle: id }] }
    );
  },
});

export const controlStep: StepRuleOf<Sr2, 'keep-control'> = {
  resolve({ step: { vehicle }, say }) {
    say({ kind: 'sr2-under-control', vehicle });
    return [];
  },
};

/** An unused phase pays for control. */
function leftUncontrolled(chase: Chase, seat: Seat): boolean {
  return owesControl(chase, seat) && (!isAble(seat) || sparePhases(seat) <= 0);
}

/** Whether the end of the turn may cost it anything. */
export function isAtRisk(chase: Chase, vehicle: Vehicle): boolean {
  const seat = { person: driverOf(chase, vehicle), vehicle };
  return isIn(vehicle) && (!isAble(seat) || leftUncontrolled(chase, seat));
}

/** The end of a turn for one driver. With nobody able to drive, it is out. */
export const loseControlStep: StepRuleOf<Sr2, 'lose-control'> = {
  resolve({ chase, step, say }) {
    const seat = seatById(chase, step.vehicle);
    const { vehicle } = seat;
    if (!isIn(vehicle)) return [];
    if (leftUncontrolled(chase, seat)) {
      vehicle.track.controlled = true;
      return [{ kind: 'crash-test', vehicle: vehicle.id, why: 'no control action', speed: speedOf(vehicle) }, step];
    }
    if (isAble(seat) || hasRelief(chase, vehicle)) return [];
    vehicle.status = vehicle.track.stopped ? 'crashed' : 'stopped';
    say({ kind: 'sr2-out', vehicle: vehicle.id, lacks: 'driver' });
    return [];
  },
};

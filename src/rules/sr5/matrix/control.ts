/** Control Device and Spoof Command, which make a marked vehicle do the hacker's will. */

import * as z from 'zod';
import { STANCES } from '../../engine/chase/kinds.ts';
import { effectOn } from '../../engine/crew/rows.ts';
import type { Cost } from '../../engine/edition/actions.ts';
import { type Result, refuse } from '../../refusal.ts';
import { count, keysOf } from '../../words.ts';
import { SHORT } from '../data/tables.ts';
import { rigOf } from '../driver.ts';
import { linksTo } from '../driving/links.ts';
import { isMoving } from '../driving/vehicle.ts';
import type { Act } from './contest.ts';
import { hasMarkOnOwner } from './devices.ts';
import { about, MATRIX_TESTS, marksHeld, opposedRow } from './rows.ts';

/** What Control Device can have a vehicle do. Each takes one more mark, and a longer action, than the one before. */
export const ORDERS = {
  unlock: { marks: 1, cost: 'free', label: 'Wipe the locks of', what: 'end its sensor locks' },
  brake: { marks: 2, cost: 'simple', label: 'Hack the brakes of', what: 'lose a range' },
  swerve: { marks: 3, cost: 'complex', label: 'Crash', what: 'make a crash test against the net hits' },
} as const satisfies Record<string, { marks: number; cost: Cost; label: string; what: string }>;
type Order = keyof typeof ORDERS;

function orderOf({ options }: Act): Order {
  return keysOf(ORDERS).find((order) => order === options.order) ?? 'brake';
}

function orderGain({ chase, seat, targetSeat: { vehicle } }: Act, order: Order): number {
  if (order === 'unlock') return Object.keys(vehicle.track.locks).length > 0 ? 0.2 : 0;
  if (order === 'swerve') return isMoving(chase, vehicle) ? 0.3 : 0;
  const caughtUp =
    chase.mode === 'chase' &&
    linksTo(chase, vehicle).some((link) => link.pursuer === seat.vehicle && link.range === SHORT);
  return chase.mode === 'tactical' || caughtUp ? 0 : 0.45;
}

function requireOrderPossible(act: Act, order: Order): Result<void> {
  const {
    chase,
    targetSeat: { vehicle },
  } = act;
  if (order === 'unlock' && orderGain(act, order) === 0)
    return refuse(`${vehicle.name} has no sensor lock to end. Change order.`);
  if (order === 'brake' && chase.mode === 'tactical')
    return refuse('Tactical combat has no ranges to lose. Change order.');
  if (order === 'swerve' && !isMoving(chase, vehicle))
    return refuse(`${vehicle.name} is standing still. Change order.`);
}

export const controlDevice = opposedRow(MATRIX_TESTS.control, {
  vary: (act) => ({ label: ORDERS[orderOf(act)].label, cost: ORDERS[orderOf(act)].cost }),
  promise: 'bring it off',
  reason: 'it is marked',
  defaults(act) {
    const { half } = act.seat.person;
    const open = keysOf(ORDERS).filter(
      (order) => ORDERS[order].marks <= marksHeld(act) && !(half && order === 'swerve'),
    );
    const [best] = open
      .filter((order) => orderGain(act, order) > 0)
      .sort((a, b) => orderGain(act, b) - orderGain(act, a));
    return { order: best ?? 'brake' };
  },
  may(act) {
    const {
      chase,
      seat: { person },
      targetSeat,
    } = act;
    const [order, { name }] = [orderOf(act), targetSeat.vehicle];
    if (rigOf(targetSeat) > 0)
      return refuse(`A rigger is jumped into ${name}, and cannot be overridden. Use Data Spike.`);
    if (marksHeld(act) < ORDERS[order].marks) {
      return refuse(
        `To ${order} ${name} takes ${count(ORDERS[order].marks, 'mark')}, and ${person.name} has ${marksHeld(act)}. Use Hack on the Fly or Brute Force first.`,
      );
    }
    const { controlled } = person.track;
    if (controlled?.turn === chase.turn && controlled.phase === person.acted) {
      return refuse('Control Device works once in an Action Phase. Try again in the next.');
    }
    return requireOrderPossible(act, order);
  },
  gain: (act) => orderGain(act, orderOf(act)),
  effects(act, net) {
    const order = orderOf(act);
    if (order === 'swerve') return [act.rules.crashTest(act.chase, act.targetSeat.vehicle, net)];
    return order === 'brake' ? [effectOn(act.target, 'Brakes', { kind: 'ground', steps: -1 })] : [];
  },
  tried({ chase, seat: { person }, options }) {
    // A Complex Action, or the second Simple one, has ended the phase in which it was taken.
    const ended = options.order !== 'unlock' && !person.half;
    person.track.controlled = { turn: chase.turn, phase: person.acted - Number(ended) };
  },
  worked(act, _, tell) {
    if (orderOf(act) === 'unlock') act.targetSeat.vehicle.track.locks = {};
    tell({ kind: 'matrix-controlled', ...about(act), order: orderOf(act) });
  },
});

export const falseOrder = z.enum(STANCES).exclude(['manual']);

export const spoofCommand = opposedRow(MATRIX_TESTS.spoof, {
  vary: ({ options }) => ({
    label: 'Spoof',
    detail: options.stance === 'tail' ? ' to hold its fire' : ` to ${options.stance}`,
  }),
  promise: 'have it obey',
  reason: 'to call it off',
  defaults: () => ({ stance: 'tail' }),
  may({ chase, seat, targetSeat: { person, vehicle }, options }) {
    if (!person.autopilot)
      return refuse(`${vehicle.name} is not on autopilot, so it takes no orders. Use Control Device.`);
    if (!hasMarkOnOwner(chase, seat.person, vehicle)) {
      return refuse(
        `Spoofing takes a mark on ${vehicle.name} or on another vehicle of its owner. Use Hack on the Fly first.`,
      );
    }
    if (person.stance === options.stance) return refuse(`${vehicle.name} has that order already. Change stance.`);
  },
  gain: ({ targetSeat: { person } }) => (person.stance === 'stop' || person.stance === 'kill' ? 0.7 : 0),
  effects: (act) => [
    effectOn(act.target, 'Spoofed order', { kind: 'stop', stance: falseOrder.parse(act.options.stance) }),
  ],
  worked: (act, _, tell) => tell({ kind: 'matrix-controlled', ...about(act), order: 'spoof' }),
});

/** Data Spike, the Matrix damage that it does, and what becomes of a vehicle that it bricks. */

import type { AnyStep } from '../../engine/chase/model.ts';
import { isIn } from '../../engine/chase/roster.ts';
import { figure, rowStep } from '../../engine/crew/rows.ts';
import type { CrewRow } from '../../engine/edition/crew.ts';
import { refuse } from '../../refusal.ts';
import { resisting } from '../combat/blow.ts';
import { CRASH } from '../data/tables.ts';
import { isHotSim, matrixAttribute, rigOf } from '../driver.ts';
import { isMoving } from '../driving/vehicle.ts';
import type { Sr5, Vehicle } from '../schema.ts';
import { type Act, deviceAsk } from './contest.ts';
import { deckPart, deviceRating, firewallOf, MATRIX, matrixBoxes, ratingPart } from './devices.ts';
import { about, MATRIX_TESTS, marksHeld, opposedRow } from './rows.ts';

function spikeDv(act: Act, net: number): number {
  return deckPart(act.seat.person, 'Attack').value + net + MATRIX.dvPerMark * marksHeld(act);
}

function boxesLeft(vehicle: Vehicle): number {
  return matrixBoxes(deviceRating(vehicle)) - (vehicle.track.matrixDamage ?? 0);
}

/** Its engine dies, unless its crash test has put it out of the chase already. */
export const DEAD_ENGINE: CrewRow<Sr5> = {
  name: 'Dead engine',
  after: ({ targetSeat: { vehicle } }) => (isIn(vehicle) ? [{ kind: 'stall', vehicle: vehicle.id }] : []),
};

function bricking(act: Act): AnyStep<Sr5>[] {
  const { rules, chase, targetSeat } = act;
  const { person, vehicle } = targetSeat;
  const shock = {
    dv: CRASH.dumpshockDv,
    physical: isHotSim(targetSeat),
    firewall: matrixAttribute(targetSeat, 'firewall'),
  };
  return [
    ...(isMoving(chase, vehicle) ? [rules.crashTest(chase, vehicle, MATRIX.brickedThreshold)] : []),
    ...(rigOf(targetSeat) > 0 ? [{ kind: 'feedback' as const, person: person.id, ...shock, dumpshock: true }] : []),
    rowStep(DEAD_ENGINE, act, {}),
  ];
}

export const MATRIX_DAMAGE: CrewRow<Sr5> = {
  name: 'Matrix damage',
  roll(act) {
    const { vehicle } = act.targetSeat;
    const dv = figure(act, 'dv');
    return {
      ...deviceAsk(act, `Resists Matrix DV ${dv}`, [ratingPart(vehicle), firewallOf(act.chase, vehicle)]),
      ...resisting(dv),
    };
  },
  succeeds: (act, { result }) => result < figure(act, 'dv'),
  after(act, { hits, tell }) {
    const { vehicle } = act.targetSeat;
    const length = matrixBoxes(deviceRating(vehicle));
    const boxes = Math.max(0, figure(act, 'dv') - hits);
    const to = Math.min(length, (vehicle.track.matrixDamage ?? 0) + boxes);
    vehicle.track.matrixDamage = to;
    tell({
      kind: 'matrix-damage',
      device: vehicle.id,
      deck: false,
      boxes,
      to,
      bricked: to === length,
      working: { length },
    });
    return to === length ? bricking(act) : [];
  },
};

export const dataSpike = opposedRow(MATRIX_TESTS.spike, {
  promise: 'do Matrix damage',
  reason: 'to brick it',
  may: ({ targetSeat: { vehicle } }) =>
    boxesLeft(vehicle) > 0 ? undefined : refuse(`${vehicle.name} is bricked already. Name another target.`),
  gain(act) {
    const { vehicle } = act.targetSeat;
    const resisted = (deviceRating(vehicle) + firewallOf(act.chase, vehicle).value) / 3;
    return 0.6 * Math.min(1, (spikeDv(act, 2) - resisted) / boxesLeft(vehicle));
  },
  effects: (act, net) => [rowStep(MATRIX_DAMAGE, act, { dv: spikeDv(act, net) })],
  worked: (act, net, tell) => tell({ kind: 'matrix-spiked', ...about(act), working: { dv: spikeDv(act, net) } }),
});

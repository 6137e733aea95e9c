import * as z from 'zod';
import { damagePart, woundPart } from '../../classic/combat/monitor.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { passOrFail } from '../../classic/karma.ts';
import { type Check, terms } from '../../dice/check.ts';
import { findSeat, seatById, vehicleById } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { jammingPart, perceptionPart, requireSensors } from '../combat/sensor.ts';
import { ruleIs } from '../data/rulesets.ts';
import { RELOCATING, SENSORS } from '../data/tables.ts';
import { activeAutonav, isOverspeed, ownFields, requireCanAct } from '../driver.ts';
import { action, type Chase, type Seat, type Sr3, type Vehicle } from '../schema.ts';
import { bonusAgainst, lostBy, regainContact } from './contact.ts';
import { leadPart, relocateTrailing } from './maneuver.ts';

/** Sensor range plays no part, or a refusal would tell how far off the hider is. */
export const relocateAction = action({
  summary: 'Find a hidden vehicle',
  options: { target: targetOption, passive: z.boolean() },
  rolls: true,
  choice: () => ({
    label: 'How to search',
    variants: [
      { label: 'By the sensors', options: { passive: false } },
      { label: 'By eye', options: { passive: true } },
    ],
  }),
  plan(chase, seat, { target: wanted, passive = seat.vehicle.stats.sensor === 0 }) {
    const { person, vehicle } = seat;
    const lost = lostBy(chase, vehicle);
    const target = wanted === undefined ? lost[0] : findSeat(chase, wanted)?.vehicle;
    if (!target || !lost.includes(target)) {
      return refuse(`${vehicle.name} has not lost contact with ${target?.name ?? 'anyone'}. Pick another action.`);
    }
    return (
      requireCanAct(seat) ??
      (passive ? undefined : requireSensors(vehicle)) ?? {
        label: 'Relocate',
        target: target.id,
        detail: passive ? ' by eye' : undefined,
        cost: 'complex',
        steps: [{ kind: 'relocate', person: person.id, target: target.id, passive }],
      }
    );
  },
});

function relocateCheck(chase: Chase, seat: Seat, hider: Vehicle, passive: boolean): Check {
  const { person, vehicle } = seat;
  const signature = { label: 'Signature', value: hider.stats.signature };
  const byEye = ruleIs(chase, 'relocate-passive-tn', 'four')
    ? { label: 'Base', value: SENSORS.passiveTarget }
    : signature;
  const lead = leadPart(chase, vehicle, hider, relocateTrailing(chase));
  const autonav = activeAutonav(seatById(chase, vehicle.id));
  return {
    kind: 'target',
    page: RELOCATING.page,
    dice: [passive ? perceptionPart(seat) : { label: 'Sensor', value: vehicle.stats.sensor }],
    target: terms(
      passive ? { ...byEye, rule: 'relocate-passive-tn' } : signature,
      lead.value > 0 ? { ...lead, rule: 'relocate-behind' } : lead,
      terrainPart(RELOCATING.terrain, hider),
      isOverspeed(vehicle) && { label: 'overspeed', value: RELOCATING.overspeed },
      { label: `Autonav ${autonav}`, value: -autonav },
      { label: 'Escape Bonus', value: bonusAgainst(vehicle, hider) },
      !passive && jammingPart(vehicle),
      damagePart(vehicle),
      passive && woundPart(person.track),
    ),
  };
}

export const relocateStep: StepRuleOf<Sr3, 'relocate'> = {
  asks(chase, { person, target, passive }) {
    const seat = seatById(chase, person);
    return [
      {
        kind: 'roll',
        who: seat.person,
        title: `Relocating (${passive ? 'passive' : 'active'})`,
        at: target,
        check: relocateCheck(chase, seat, vehicleById(chase, target), passive),
        worth: passOrFail,
        stakes: 'contest',
        uses: passive ? ownFields(seat, 'intelligence') : ['sensor'],
      },
    ];
  },
  resolve({ chase, step: { person, target }, rolls }) {
    for (const { roll, outcome } of rolls) {
      const found = roll.result > 0;
      if (found) regainContact(seatById(chase, person).vehicle, vehicleById(chase, target));
      outcome.push({ kind: 'sr3-relocate', target, found });
    }
    return [];
  },
};

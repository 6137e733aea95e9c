import { z } from 'zod';
import { damagePart, woundPart } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, terms } from '../../dice/check.ts';
import { findSeat, opponentsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { jammingPart, perceptionPart, sensorsReach } from '../combat/sensor.ts';
import { ruleIs } from '../data/rulesets.ts';
import { MANEUVERS, RELOCATING, SENSORS } from '../data/tables.ts';
import { activeAutonav, isOverspeed, requireCanAct, requireCanDrive } from '../driver.ts';
import { action, type Chase, type Seat, type Sr3, type Vehicle } from '../schema.ts';
import { bestOpponent, GENERAL_CONDITIONS, leadPart, maneuverAsk, relocateTrailing } from './maneuver.ts';
import { hasContact } from './route.ts';

/** The opponents that a vehicle has lost and could look for. */
export function hiddenFrom(chase: Chase, seeker: Vehicle): Vehicle[] {
  return seeker.track.lost.length === 0 ? [] : opponentsOf(chase, seeker).filter((other) => !hasContact(seeker, other));
}

/** Restores contact for this seeker only, and ends the hider's bonus to Driver Points. */
export function regainContact(seeker: Vehicle, hider: Vehicle): void {
  if (hasContact(seeker, hider)) return;
  seeker.track.lost = seeker.track.lost.filter(({ target }) => target !== hider.id);
  hider.track.escapeBonus = 0;
}

/** A pursuer that arrives while a vehicle is hidden from all the others has not found it either. */
export function inheritSearch(chase: Chase, newcomer: Vehicle): void {
  for (const hider of opponentsOf(chase, newcomer)) {
    const bonus = hider.track.escapeBonus;
    const seekers = opponentsOf(chase, hider).filter((seeker) => seeker !== newcomer);
    if (bonus > 0 && !seekers.some((seeker) => hasContact(seeker, hider))) {
      newcomer.track.lost.push({ target: hider.id, bonus, turn: chase.turn });
    }
  }
}

export const hideAction = action({
  summary: 'Break contact',
  options: { pool: poolOption },
  conditions: GENERAL_CONDITIONS,
  rolls: true,
  plan(chase, seat) {
    if (chase.mode === 'race' || seat.vehicle.side !== 'fleeing') {
      return refuse(`Only a fleeing vehicle can hide, and ${seat.vehicle.name} is not fleeing. Pick another action.`);
    }
    return (
      requireCanDrive(seat) ?? { label: 'Hide', cost: 'complex', steps: [{ kind: 'hide', vehicle: seat.vehicle.id }] }
    );
  },
});

export const hideStep: StepRuleOf<Sr3, 'hide'> = {
  asks: (chase, { vehicle }) => [
    maneuverAsk(chase, vehicle, MANEUVERS.hide, bestOpponent(chase, vehicleById(chase, vehicle))),
  ],
  resolve({ chase, step, rolls: [rolled] }) {
    const hider = vehicleById(chase, step.vehicle);
    const bonus = rolled?.roll.result ?? 0;
    if (bonus === 0) {
      rolled?.outcome.push(hider.track.escapeBonus > 0 ? 'No better hidden than before' : 'Fails to shake them');
      return [];
    }
    hider.track.escapeBonus = Math.max(hider.track.escapeBonus, bonus);
    for (const { track } of opponentsOf(chase, hider)) {
      const lost = track.lost.find(({ target }) => target === hider.id);
      track.locks = track.locks.filter((target) => target !== hider.id);
      if (lost) lost.bonus = Math.max(lost.bonus, bonus);
      else track.lost.push({ target: hider.id, bonus, turn: chase.turn });
    }
    rolled?.outcome.push(`Contact broken: Escape Bonus ${hider.track.escapeBonus}`);
    return [];
  },
};

export const relocateAction = action({
  summary: 'Find a hidden vehicle',
  options: { target: targetOption, passive: z.boolean() },
  rolls: true,
  plan(chase, seat, options) {
    const { person, vehicle } = seat;
    const hidden = hiddenFrom(chase, vehicle);
    const target = options.target === undefined ? hidden[0] : findSeat(chase, options.target)?.vehicle;
    if (!target || !hidden.includes(target)) {
      return refuse(`${vehicle.name} has not lost contact with ${target?.name ?? 'anyone'}. Pick another action.`);
    }
    const inRange = sensorsReach(vehicle, gapBetween(vehicle, target));
    const passive = options.passive ?? !inRange;
    if (!passive && !inRange)
      return refuse(`The sensors of ${vehicle.name} cannot reach ${target.name}. Use passive:True.`);
    const step = { kind: 'relocate' as const, person: person.id, target: target.id, passive };
    return (
      requireCanAct(seat) ?? {
        label: `Relocate ${target.name}${passive ? ' by eye' : ''}`,
        cost: 'complex',
        steps: [step],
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
      { label: 'Escape Bonus', value: vehicle.track.lost.find(({ target }) => target === hider.id)?.bonus ?? 0 },
      !passive && jammingPart(vehicle),
      damagePart(vehicle.damage),
      passive && woundPart(person.track),
    ),
  };
}

export const relocateStep: StepRuleOf<Sr3, 'relocate'> = {
  asks(chase, { person, target, passive }) {
    const seat = seatById(chase, person);
    const check = relocateCheck(chase, seat, vehicleById(chase, target), passive);
    const byEye = seat.person.autopilot ? [] : ['intelligence'];
    const uses = passive ? byEye : ['sensor'];
    return [{ kind: 'roll', who: seat.person, title: `Relocating (${passive ? 'passive' : 'active'})`, check, uses }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    const hider = vehicleById(chase, step.target);
    const found = (rolled?.roll.result ?? 0) > 0;
    if (found) regainContact(seatById(chase, step.person).vehicle, hider);
    rolled?.outcome.push(found ? `Contact with ${hider.name} regained` : `No sign of ${hider.name}`);
    return [];
  },
};

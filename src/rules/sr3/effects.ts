/** What each effect means in SR3. The rules have none of them as such, so all of this is our ruling. */

import { readCode } from '../classic/combat/codes.ts';
import { findVehicle, opponentsOf, seatById, vehicleById } from '../engine/chase/roster.ts';
import type { StepRuleOf } from '../engine/edition/edition.ts';
import type { EffectRules } from '../engine/edition/effects.ts';
import { type Result, refuse, refused } from '../refusal.ts';
import { flies, isOnFoot } from './driver.ts';
import { breakLocks, hasContact, hideFromAll, requireCanHide } from './driving/contact.ts';
import type { Sr3, Step, Vehicle } from './schema.ts';

/** Being lost from sight counts as Hiding with one success. */
const LOST_FROM_SIGHT_BONUS = 1;

export function stepMeters({ track }: Vehicle): number {
  return Math.floor(track.speed / 2);
}

function requireVehicle(vehicle: Vehicle, lacks: string): Result<void> {
  if (isOnFoot(vehicle)) return refuse(`${vehicle.name} is on foot and ${lacks}. Pick another effect.`);
}

export const EFFECTS: EffectRules<Sr3> = {
  test(_, vehicle, { test, grade }) {
    const { id, name, track } = vehicle;
    const still = track.speed === 0 ? refuse(`${name} is standing still, and so makes no such test.`) : undefined;
    const step: Step =
      test === 'crash' ? { kind: 'crash-test', vehicle: id, why: '', grade } : { kind: 'drive', vehicle: id, grade };
    return requireVehicle(vehicle, 'makes no vehicle test') ?? still ?? [step];
  },

  damage(chase, target, typed) {
    const code = readCode(typed);
    if (refused(code)) return code;
    const { person, vehicle } = seatById(chase, target);
    if (!findVehicle(chase, target) || isOnFoot(vehicle)) {
      if (person.autopilot) return refuse(`${person.name} is an autopilot and cannot be wounded. Name its vehicle.`);
      return [{ kind: 'resist-blow', person: person.id, ...code }];
    }
    const { power, level, stun } = code;
    if (stun) return refuse(`Stun does nothing to a vehicle. Name someone aboard ${vehicle.name}, or leave Stun out.`);
    if (vehicle.status === 'wrecked') return refuse(`${vehicle.name} is destroyed already. Name someone aboard it.`);
    const { armor } = vehicle.stats;
    return [{ kind: 'resist-shot', vehicle: vehicle.id, power, level, armor, successes: 0, dodged: 0 }];
  },

  ground(_, vehicles, steps) {
    const moving = vehicles.filter((vehicle) => stepMeters(vehicle) > 0).map(({ id }) => id);
    if (moving.length === 0) return refuse('A step is half the speed, so what stands still gains and loses no ground.');
    return [{ kind: 'ground', vehicles: moving, steps }];
  },

  contact(chase, vehicle, breaks) {
    const { id, name } = vehicle;
    const steps: Step[] = [{ kind: 'break-contact', vehicle: id, breaks }];
    if (breaks === 'lock') {
      const locked = chase.vehicles.some(({ track }) => track.locks.includes(id));
      return locked ? steps : refuse(`Nobody has a sensor lock on ${name}.`);
    }
    const seen = opponentsOf(chase, vehicle).some((seeker) => hasContact(seeker, vehicle));
    return requireCanHide(chase, vehicle) ?? (seen ? steps : refuse(`No pursuer has ${name} in sight.`));
  },

  stop(_, vehicle) {
    const landing: Step[] = flies(vehicle) ? [{ kind: 'crash-test', vehicle: vehicle.id, why: 'dead engine' }] : [];
    return requireVehicle(vehicle, 'has no engine') ?? [...landing, { kind: 'kill-engine', vehicle: vehicle.id }];
  },
};

export const breakContactStep: StepRuleOf<Sr3, 'break-contact'> = {
  resolve({ chase, step: { vehicle, breaks }, say }) {
    // This is told first, while those who lose it may still hear of it.
    say({ kind: 'sr3-contact-broken', vehicle, breaks });
    if (breaks === 'lock') breakLocks(chase.vehicles, vehicle);
    else hideFromAll(chase, vehicleById(chase, vehicle), LOST_FROM_SIGHT_BONUS);
    return [];
  },
};

export const killEngineStep: StepRuleOf<Sr3, 'kill-engine'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    if (vehicle.status !== 'in') return [];
    vehicle.status = 'stopped';
    vehicle.track.speed = 0;
    say({ kind: 'sr3-dropped-out', vehicle: vehicle.id, why: 'engine' });
    return [{ kind: 'eject', vehicle: vehicle.id }];
  },
};

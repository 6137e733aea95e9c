/** What each effect means in SR2. All of it is our ruling. */

import { readCode } from '../classic/combat/codes.ts';
import { findVehicle, isIn, personById, requireInChase, vehicleById } from '../engine/chase/roster.ts';
import type { StepRuleOf } from '../engine/edition/edition.ts';
import type { EffectRules } from '../engine/edition/effects.ts';
import { refuse, refused } from '../refusal.ts';
import { codeAgainst } from './combat/hits.ts';
import { cruisingSpeed, speedOf } from './driver.ts';
import { requireSightMatters } from './driving/escape.ts';
import { quarriesOf } from './driving/gaps.ts';
import { advance } from './driving/route.ts';
import type { Harmless } from './facts.ts';
import type { Sr2, Vehicle } from './schema.ts';

const HARMLESS: Record<Harmless, string> = {
  stun: 'Vehicles ignore Stun damage. Name a person aboard',
  armor: 'In this ruleset Armor stops a Power that is not above it. Raise the Power',
  light: 'In this ruleset Light damage cannot harm a vehicle. Raise the level',
};

export const EFFECTS: EffectRules<Sr2> = {
  test(_, vehicle, { test, grade }) {
    const speed = speedOf(vehicle);
    if (speed === 0) return refuse(`${vehicle.name} stands still, so it makes no test. Give it damage instead.`);
    return test === 'driving'
      ? [{ kind: 'control-test', vehicle: vehicle.id, grade }]
      : [{ kind: 'crash-test', vehicle: vehicle.id, why: '', speed, grade }];
  },

  /** A code is resisted as a shot with no successes behind it. */
  damage(chase, target, typed) {
    const code = readCode(typed);
    if (refused(code)) return code;
    const vehicle = findVehicle(chase, target);
    if (!vehicle) {
      const { name, autopilot } = personById(chase, target);
      if (autopilot) return refuse(`${name} is an autopilot and cannot be wounded. Name its vehicle.`);
      return [{ kind: 'hit-person', person: target, ...code, successes: 0 }];
    }
    const faced = codeAgainst(chase, vehicle, { ...code, base: code });
    if (typeof faced === 'string') return refuse(`${HARMLESS[faced]}, or give boxes.`);
    return requireInChase(vehicle) ?? [{ kind: 'hit-vehicle', vehicle: target, ...faced, successes: 0 }];
  },

  ground(_, vehicles, steps) {
    const moving = vehicles.filter((vehicle) => cruisingSpeed(vehicle) > 0).map(({ id }) => id);
    if (moving.length === 0) return refuse('A step is cruising speed, which is 0 here. The GM can set distance.');
    return [{ kind: 'ground', vehicles: moving, steps }];
  },

  contact(chase, vehicle, breaks) {
    if (breaks === 'lock') return refuse('SR2 has no sensor locks to break. A quarry can be lost from sight.');
    const needless = requireSightMatters(chase);
    if (refused(needless)) return needless;
    return quarriesOf(chase).includes(vehicle)
      ? [{ kind: 'slip-away', vehicle: vehicle.id }]
      : refuse(`${vehicle.name} is not the quarry, so nobody is keeping it in sight. Name a fleer.`);
  },

  stop: (_, { id }) => [{ kind: 'stall', vehicle: id }],
};

/** A step of ground is a vehicle's cruising speed, in metres. */
export const groundStep: StepRuleOf<Sr2, 'ground'> = {
  resolve({ chase, step: { vehicles, steps }, say }) {
    const named = chase.vehicles.filter((vehicle) => vehicles.includes(vehicle.id) && isIn(vehicle));
    const covers = (vehicle: Vehicle): number => (named.includes(vehicle) ? steps * cruisingSpeed(vehicle) : 0);
    const gapFact = advance(chase, { covers, opens: (fleer, pursuer) => covers(fleer) - covers(pursuer) });
    for (const vehicle of named) {
      const gap = gapFact(vehicle);
      const meters = gap ? undefined : Math.abs(covers(vehicle));
      say({ kind: 'classic-ground', vehicle: vehicle.id, gains: steps > 0, meters });
      if (gap) say(gap);
    }
    return [];
  },
};

export const slipAwayStep: StepRuleOf<Sr2, 'slip-away'> = {
  resolve({ chase, step: { vehicle }, say }) {
    vehicleById(chase, vehicle).track.outOfSight = true;
    say({ kind: 'sr2-out-of-sight', vehicle });
    return [];
  },
};

export const stallStep: StepRuleOf<Sr2, 'stall'> = {
  resolve({ chase, step: { vehicle }, say }) {
    vehicleById(chase, vehicle).status = 'stopped';
    say({ kind: 'sr2-out', vehicle, lacks: 'engine' });
    return [];
  },
};

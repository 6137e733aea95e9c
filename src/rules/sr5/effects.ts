/** What each effect means in SR5. */

import { seatById, vehicleById } from '../engine/chase/roster.ts';
import type { StepRuleOf } from '../engine/edition/edition.ts';
import type { EffectRules } from '../engine/edition/effects.ts';
import type { Result } from '../refusal.ts';
import { refuse, refused } from '../refusal.ts';
import { returnHome } from './combat/vehicle-damage.ts';
import { isDead } from './combat/wounds.ts';
import { LOST, SHORT } from './data/tables.ts';
import { parseDamageCode } from './data/weapons.ts';
import { groupOf, leaderOf, linksTo, moveLink, setRange, settleLinks } from './driving/links.ts';
import { isMoving, isOnFoot } from './driving/vehicle.ts';
import { vehicleFact } from './facts.ts';
import type { Blow } from './schema/steps.ts';
import type { Chase, Sr5, Step, Vehicle } from './schema.ts';

function requireVehicle(vehicle: Vehicle): Result<void> {
  if (isOnFoot(vehicle)) return refuse(`${vehicle.name} is on foot, and that effect is for a vehicle.`);
}

function lockHolders(chase: Chase, { id }: Vehicle): Vehicle[] {
  return chase.vehicles.filter(({ track }) => id in track.locks);
}

/**
 * Nets both sides' steps on each link, and gives the tests of those who are then past Extreme, as after a Break Away.
 * If no range changes, it gives nothing.
 */
export function shiftRanges(
  chase: Chase,
  stepsOf: (vehicle: Vehicle) => number,
  say: (fact: Sr5['fact']) => void,
): Step[] | undefined {
  // A group goes with the member that loses the most, or else with the one that gains the most.
  const gain = (vehicle: Vehicle): number => {
    const steps = groupOf(chase, vehicle).map(stepsOf);
    return Math.min(0, ...steps) || Math.max(...steps);
  };
  const moved = chase.vehicles
    .filter((quarry) => leaderOf(chase, quarry) === quarry)
    .flatMap((quarry) => linksTo(chase, quarry))
    .map((link) => ({ link, ranges: gain(link.quarry) - gain(link.pursuer) }))
    .filter(({ link, ranges }) => ranges > 0 || (ranges < 0 && (link.range > SHORT || chase.mode === 'race')))
    // Of several who overtake in a race, the last leads, so that must be the one who was nearest.
    .sort((a, b) => b.link.range - a.link.range);
  if (moved.length === 0) return undefined;
  return moved.flatMap(({ link, ranges }): Step[] => {
    const { fact, pastExtreme } = moveLink(chase, link, ranges, 'effect');
    say(fact);
    const { difficulty } = chase.scene;
    return pastExtreme ? [{ kind: 'keep-sight', vehicle: link.pursuer.id, target: link.quarry.id, difficulty }] : [];
  });
}

export const EFFECTS: EffectRules<Sr5> = {
  /** A reaction test at the grade's threshold, less the control rig. The grade takes the place of terrain too. */
  test(chase, vehicle, { test, grade }) {
    if (!isMoving(chase, vehicle)) {
      return requireVehicle(vehicle) ?? refuse(`${vehicle.name} is standing still, so there is nothing to test.`);
    }
    const forced = { difficulty: grade, collision: test === 'crash', reacting: true, forced: true };
    return [{ kind: 'vehicle-test', vehicle: vehicle.id, ...forced }];
  },

  /** It is resisted as a shot that has hit. */
  damage(chase, target, typed) {
    const code = parseDamageCode(typed);
    if (refused(code)) return code;
    const blow: Blow = { ...code, cause: 'shot' };
    const { person, vehicle } = seatById(chase, target);
    if (person.autopilot || (target === vehicle.id && !isOnFoot(vehicle))) {
      if (vehicle.status === 'wrecked') return refuse(`${vehicle.name} is wrecked already.`);
      return [{ kind: 'vehicle-damage', vehicle: vehicle.id, blow }];
    }
    return isDead(person) ? refuse(`${person.name} is dead already.`) : [{ kind: 'injury', target: person.id, blow }];
  },

  /** A step is one range. */
  ground(chase, vehicles, steps) {
    if (chase.mode === 'tactical') {
      return refuse('Tactical combat keeps metres, not ranges. Move someone with /chase set field:distance.');
    }
    return [{ kind: 'ground', movers: vehicles.map(({ id }) => id), steps }];
  },

  contact(chase, vehicle, breaks) {
    const { id, name } = vehicle;
    if (breaks === 'lock' && lockHolders(chase, vehicle).length === 0) return refuse(`Nobody has a lock on ${name}.`);
    if (breaks === 'sight' && (chase.mode !== 'chase' || linksTo(chase, vehicle).length === 0)) {
      return refuse(
        `Only a quarry in chase mode can be lost from sight, and ${name} is none. Hinder on sight instead.`,
      );
    }
    return [{ kind: 'contact', vehicle: id, breaks }];
  },

  stop: (_, vehicle) => requireVehicle(vehicle) ?? [{ kind: 'stall', vehicle: vehicle.id }],
};

export const groundStep: StepRuleOf<Sr5, 'ground'> = {
  resolve({ chase, step: { movers, steps }, say }) {
    const tests = shiftRanges(chase, ({ id }) => (movers.includes(id) ? steps : 0), say);
    if (!tests) for (const id of movers) say(vehicleFact({ id }, 'keeps-ranges'));
    return tests ?? [];
  },
};

/** Out of sight, a quarry loses all its pursuers with no test, and their locks with them. */
export const contactStep: StepRuleOf<Sr5, 'contact'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    for (const { track } of lockHolders(chase, vehicle)) delete track.locks[vehicle.id];
    say(vehicleFact(vehicle, step.breaks === 'lock' ? 'locks-break' : 'out-of-sight'));
    if (step.breaks === 'lock') return [];
    for (const { pursuer } of linksTo(chase, vehicle)) setRange(chase, pursuer, vehicle, LOST);
    for (const fact of settleLinks(chase)) say(fact);
    return [];
  },
};

/** It rolls to a halt without a crash. */
export const stallStep: StepRuleOf<Sr5, 'stall'> = {
  resolve({ chase, step, say }) {
    const vehicle = vehicleById(chase, step.vehicle);
    vehicle.status = 'stopped';
    vehicle.track.speed = 0;
    returnHome(chase, vehicle);
    for (const fact of [vehicleFact(vehicle, 'engine-dies'), ...settleLinks(chase)]) say(fact);
    return [];
  },
};

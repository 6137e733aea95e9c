import { z } from 'zod';
import { damagePart, HURT_CONDITIONS, woundPart } from '../classic/monitor.ts';
import { type Check, type Part, terms } from '../dice/check.ts';
import { range, targetOption } from '../engine/define.ts';
import { checkNeeds } from '../engine/loose.ts';
import { findSeat, seatById } from '../engine/roster.ts';
import type { StepRuleOf } from '../engine/steps.ts';
import { LIMITS } from '../limits.ts';
import { type Result, refuse } from '../refusal.ts';
import { pilotRating } from './driver.ts';
import { terrainPart } from './maneuver.ts';
import { gapBetween } from './route.ts';
import { SENSORS } from './tables.ts';
import { action, type Seat, type Sr3, type Vehicle } from './types.ts';

/** The book's prose rounds down, but its table rounds up (SR3 p. 137). */
export function fluxOf(rating: number): number {
  return Math.ceil(rating * 1.5);
}

export function rangeKmOfFlux(flux: number): number {
  return SENSORS.rangeKm[flux] ?? 2 * flux + 10;
}

export function sensorRangeKm({ stats }: Vehicle): number {
  return rangeKmOfFlux(fluxOf(stats.sensor));
}

export function perceptionPart({ person, vehicle }: Seat): Part {
  return person.autopilot
    ? { label: 'Pilot', value: pilotRating(vehicle) }
    : { label: 'Intelligence', value: person.stats.intelligence };
}

function checkReach(vehicle: Vehicle, meters: number): Result<void> {
  if (vehicle.stats.sensor === 0) return refuse('Sensor 0 cannot make an active test. Use passive:True.');
  const range = sensorRangeKm(vehicle);
  if (meters > 1000 * range)
    return refuse(`Sensor ${vehicle.stats.sensor} reaches ${range} km, and the target is beyond that.`);
}

export const sensorTest = action({
  summary: 'Look for something with sensors',
  options: { signature: range(0, 30), passive: z.boolean(), target: targetOption, distance: range(0, LIMITS.meters) },
  fields: ['sensor', 'intelligence', 'terrain', 'karma'],
  conditions: {
    'line of sight': { lineOfSight: true },
    urban: { urban: true },
    fog: { haze: true },
    smog: { haze: true },
    rain: { haze: true },
    ...HURT_CONDITIONS,
  },
  rolls: true,
  plan(chase, seat, options) {
    const { person, vehicle } = seat;
    const target = findSeat(chase, options.target)?.vehicle;
    const signature = options.signature ?? target?.stats.signature;
    const passive = options.passive ?? (signature === undefined && 'intelligence' in options);
    if (!passive && signature === undefined) {
      return refuse(`Give the target's signature (a person has ${SENSORS.personSignature}), or use passive:True.`);
    }
    const meters = options.distance ?? (target ? gapBetween(vehicle, target) : 0);
    const step = { kind: 'sensor' as const, person: person.id, signature: passive ? undefined : signature };
    return (
      checkNeeds(chase, seat, [passive ? 'intelligence' : 'sensor']) ??
      (passive ? undefined : checkReach(vehicle, meters)) ?? { label: 'Sensor Test', cost: 'free', steps: [step] }
    );
  },
});

function activeCheck({ vehicle }: Seat, signature: number): Check {
  const { lineOfSight, urban, haze } = vehicle.track;
  return {
    kind: 'target',
    page: SENSORS.page,
    dice: [{ label: 'Sensor', value: vehicle.stats.sensor }],
    target: terms(
      { label: 'Signature', value: signature },
      lineOfSight && { label: 'line of sight', value: SENSORS.lineOfSight },
      urban && { label: 'urban area', value: SENSORS.urban },
      haze && { label: 'fog, smog or rain', value: SENSORS.haze },
      terrainPart(SENSORS.terrain, vehicle),
      damagePart(vehicle.damage),
    ),
  };
}

function passiveCheck(seat: Seat): Check {
  const target = terms({ label: 'Base', value: SENSORS.passiveTarget }, woundPart(seat.person.track));
  return { kind: 'target', page: SENSORS.page, dice: [perceptionPart(seat)], target };
}

export const sense: StepRuleOf<Sr3, 'sensor'> = {
  asks(chase, { person, signature }) {
    const seat = seatById(chase, person);
    const ask = { kind: 'roll' as const, who: seat.person };
    return [
      signature === undefined
        ? {
            ...ask,
            title: 'Passive Sensor Test',
            check: passiveCheck(seat),
            uses: seat.person.autopilot ? [] : ['intelligence'],
          }
        : { ...ask, title: 'Active Sensor Test', check: activeCheck(seat, signature), uses: ['sensor', 'terrain'] },
    ];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const { contacts } = SENSORS;
    const { vehicle } = seatById(chase, step.person);
    rolled.outcome.push(contacts[Math.min(rolled.roll.result, contacts.length - 1)] ?? '');
    if (step.signature !== undefined)
      rolled.outcome.push(`Range ${sensorRangeKm(vehicle)} km (Flux ${fluxOf(vehicle.stats.sensor)})`);
    return [];
  },
};

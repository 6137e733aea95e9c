import { z } from 'zod';
import { damagePart, HURT_CONDITIONS, woundPart } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, type Part, terms, withDice } from '../../dice/check.ts';
import { requireGiven } from '../../engine/chase/one-off.ts';
import { findSeat, findVehicle, seatById } from '../../engine/chase/roster.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse } from '../../refusal.ts';
import { SENSORS } from '../data/tables.ts';
import { pilotRating, requireCanAct } from '../driver.ts';
import { hasContact } from '../driving/route.ts';
import { action, type Chase, type Seat, type Sr3, type Vehicle, vehicleStats } from '../schema.ts';
import { rangeKmOfFlux, sensorFlux } from './flux.ts';
import { planJamming } from './jamming.ts';

function sensorRangeKm(vehicle: Vehicle): number {
  return rangeKmOfFlux(sensorFlux(vehicle));
}

/** Whether an active test can find anything this far off. */
export function sensorsReach(vehicle: Vehicle, meters: number): boolean {
  return vehicle.stats.sensor > 0 && meters <= 1000 * sensorRangeKm(vehicle);
}

export function jammingPart({ track }: Vehicle): Part {
  return { label: 'jamming', value: track.jamming ?? 0, page: 'SR3 p. 138' };
}

/** A pass allows one Free Action, and so one try for a lock. */
export function hasScanned({ turn }: Chase, { person }: Seat): boolean {
  return person.track.scanned?.turn === turn && person.track.scanned.pass === person.acted;
}

function requireLegalTarget(chase: Chase, seat: Seat, target: Vehicle, passive: boolean): Result<void> {
  const { person, vehicle } = seat;
  if (target === vehicle) return refuse(`${vehicle.name} cannot look for itself. Name another target.`);
  if (!hasContact(vehicle, target)) return refuse(`${vehicle.name} has lost ${target.name}. Use /act relocate.`);
  if (!passive && hasScanned(chase, seat)) {
    return refuse(`${person.name} has had this pass's Free Action. Try for a lock again in the next.`);
  }
  return requireCanAct(seat);
}

export function perceptionPart({ person, vehicle }: Seat): Part {
  return person.autopilot
    ? { label: 'Pilot', value: pilotRating(vehicle) }
    : { label: 'Intelligence', value: person.stats.intelligence };
}

function requireReach(vehicle: Vehicle, meters: number): Result<void> {
  if (vehicle.stats.sensor === 0) return refuse('Sensor 0 cannot make an active test. Use passive:True.');
  if (sensorsReach(vehicle, meters)) return;
  return refuse(
    `Sensor ${vehicle.stats.sensor} reaches ${sensorRangeKm(vehicle)} km, and the target is beyond that. Get closer.`,
  );
}

/** With no target to go by, it is taken for the vehicle whose stats are assumed everywhere else. */
const ASSUMED_SIGNATURE = vehicleStats.parse({}).signature;

export const sensorAction = action({
  summary: 'Look for something with sensors',
  options: {
    signature: range(0, 30),
    passive: z.boolean(),
    target: targetOption,
    distance: range(0, LIMITS.meters),
    jam: z.boolean(),
    complementary: range(0, 30),
  },
  fields: ['sensor', 'flux', 'intelligence', 'terrain', 'karma'],
  conditions: {
    'line of sight': { lineOfSight: true },
    urban: { urban: true },
    fog: { haze: true },
    smog: { haze: true },
    rain: { haze: true },
    'high ground': { highGround: true },
    'electrical storm': { electricalStorm: true },
    'built-up area': { builtUp: true },
    'humid air': { humid: true },
    'ECCM on': { eccmOn: true },
    ...HURT_CONDITIONS,
  },
  rolls: true,
  plan(chase, seat, options) {
    const { person, vehicle } = seat;
    const target = findSeat(chase, options.target)?.vehicle;
    if (options.jam) return planJamming(chase, seat, target);
    const signature = options.signature ?? target?.stats.signature;
    const passive = options.passive ?? (signature === undefined && 'intelligence' in options);
    const meters = options.distance ?? (target ? gapBetween(vehicle, target) : 0);
    const step = {
      kind: 'sensor' as const,
      person: person.id,
      pass: person.acted,
      complementary: options.complementary,
    };
    const barred =
      requireGiven(chase, seat, [passive ? 'intelligence' : 'sensor']) ??
      (target && requireLegalTarget(chase, seat, target, passive));
    if (passive) return barred ?? { label: 'Sensor Test', cost: 'simple', steps: [step] };
    return (
      barred ??
      requireReach(vehicle, meters) ?? {
        label: target ? `Lock on ${target.name}` : 'Sensor Test',
        cost: 'free',
        steps: [
          { ...step, signature: signature ?? ASSUMED_SIGNATURE, assumed: signature === undefined, target: target?.id },
        ],
      }
    );
  },
});

function activeCheck({ vehicle }: Seat, signature: number, assumed = false): Check {
  const { lineOfSight, urban, haze } = vehicle.track;
  return {
    kind: 'target',
    page: SENSORS.page,
    dice: [{ label: 'Sensor', value: vehicle.stats.sensor }],
    target: terms(
      { label: assumed ? 'Signature (assumed)' : 'Signature', value: signature },
      lineOfSight && { label: 'line of sight', value: SENSORS.lineOfSight },
      urban && { label: 'urban area', value: SENSORS.urban },
      haze && { label: 'fog, smog or rain', value: SENSORS.haze },
      terrainPart(SENSORS.terrain, vehicle),
      jammingPart(vehicle),
      damagePart(vehicle.damage),
    ),
  };
}

function passiveCheck(seat: Seat): Check {
  const target = terms({ label: 'Base', value: SENSORS.passiveTarget }, woundPart(seat.person.track));
  return { kind: 'target', page: SENSORS.page, dice: [perceptionPart(seat)], target };
}

export const sensorStep: StepRuleOf<Sr3, 'sensor'> = {
  asks(chase, { person, signature, assumed, complementary = 0 }) {
    const seat = seatById(chase, person);
    const extra = { label: 'complementary skill', value: complementary };
    const ask = { kind: 'roll' as const, who: seat.person };
    return [
      signature === undefined
        ? {
            ...ask,
            title: 'Passive Sensor Test',
            check: withDice(passiveCheck(seat), extra),
            uses: seat.person.autopilot ? [] : ['intelligence'],
          }
        : {
            ...ask,
            title: 'Active Sensor Test',
            check: withDice(activeCheck(seat, signature, assumed), extra),
            uses: ['sensor', 'terrain'],
          },
    ];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const { contacts } = SENSORS;
    const { person, vehicle } = seatById(chase, step.person);
    rolled.outcome.push(contacts[Math.min(rolled.roll.result, contacts.length - 1)] ?? '');
    if (step.signature !== undefined)
      rolled.outcome.push(`Range ${sensorRangeKm(vehicle)} km (Flux ${sensorFlux(vehicle)})`);
    const target = findVehicle(chase, step.target);
    if (!target) return [];
    person.track.scanned = { turn: chase.turn, pass: step.pass };
    if (rolled.roll.result === 0 || vehicle.track.locks.includes(target.id)) return [];
    vehicle.track.locks.push(target.id);
    rolled.outcome.push(`Sensor lock on ${target.name}`);
    return [];
  },
};

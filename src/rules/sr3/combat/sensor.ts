import * as z from 'zod';
import { damagePart, HURT_CONDITIONS, woundPart } from '../../classic/combat/monitor.ts';
import { requireOtherVehicle } from '../../classic/combat/targets.ts';
import { requireUnclaimed } from '../../classic/conditions.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, type Part, terms, withDice } from '../../dice/check.ts';
import { requireGiven } from '../../engine/chase/one-off.ts';
import { findSeat, seatById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { SENSORS } from '../data/tables.ts';
import { ownFields, passesOf, pilotRating, requireCanAct } from '../driver.ts';
import { requireContact } from '../driving/contact.ts';
import { action, type Chase, type Seat, type Sr3, type StepOf, type Vehicle, vehicleStats } from '../schema.ts';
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

/** The pass whose Free Action is next. After a person's last action, that is still their last pass. */
function presentPass(chase: Chase, seat: Seat): number {
  return Math.min(seat.person.acted, passesOf(chase, seat) - 1);
}

/** A pass allows one Free Action, and so one active test. */
export function hasFreeAction(chase: Chase, seat: Seat): boolean {
  const { scanned } = seat.person.track;
  return presentPass(chase, seat) > (scanned?.turn === chase.turn ? scanned.pass : -1);
}

export function perceptionPart({ person, vehicle }: Seat): Part {
  return person.autopilot
    ? { label: 'Pilot', value: pilotRating(vehicle) }
    : { label: 'Intelligence', value: person.stats.intelligence };
}

export function requireSensors({ stats }: Vehicle): Result<void> {
  if (stats.sensor === 0) return refuse('Sensor 0 cannot make an active test. Use passive:True.');
}

function requireReach(vehicle: Vehicle, meters: number): Result<void> {
  if (sensorsReach(vehicle, meters)) return;
  return refuse(
    `Sensor ${vehicle.stats.sensor} reaches ${sensorRangeKm(vehicle)} km, and the target is beyond that. Get closer.`,
  );
}

/** With no target to go by, it is taken for the vehicle whose stats are assumed everywhere else. */
const ASSUMED_SIGNATURE = vehicleStats.parse({}).signature;

interface Search {
  target: Vehicle | undefined;
  signature?: number | undefined;
  distance?: number | undefined;
  complementary?: number | undefined;
}

const ACTIVE_ONLY: Sr3['field'][] = [
  'lineOfSight',
  'urban',
  'haze',
  'highGround',
  'electricalStorm',
  'builtUp',
  'humid',
  'eccmOn',
  'damage',
];

function stepFor(chase: Chase, seat: Seat, { complementary }: Search): StepOf<'sensor'> {
  return { kind: 'sensor', person: seat.person.id, pass: presentPass(chase, seat), complementary };
}

function planPassive(chase: Chase, seat: Seat, search: Search): Result<Plan<Sr3>> {
  const why = 'A passive test goes by Intelligence and wounds alone. Give anything else in modifier.';
  if (search.signature !== undefined || search.distance !== undefined) return refuse(why);
  return (
    requireGiven(chase, seat, ['intelligence']) ??
    requireUnclaimed(chase, ACTIVE_ONLY, why) ?? {
      label: 'Passive Sensor Test',
      cost: 'simple',
      steps: [stepFor(chase, seat, search)],
    }
  );
}

function planActive(chase: Chase, seat: Seat, search: Search): Result<Plan<Sr3>> {
  const { person, vehicle } = seat;
  const { target, signature = target?.stats.signature } = search;
  if (target && (search.signature ?? search.distance) !== undefined) {
    return refuse(`The chase knows the Signature and distance of ${target.name}. Leave them out, or give modifier.`);
  }
  if (!chase.loose && !hasFreeAction(chase, seat)) {
    return refuse(`${person.name} has no Free Action left: a pass has one. Try again in their next pass.`);
  }
  const step = { signature: signature ?? ASSUMED_SIGNATURE, assumed: signature === undefined, target: target?.id };
  const onTarget = target && vehicle.track.locks.includes(target.id) ? 'Scan' : 'Lock on';
  return (
    requireGiven(chase, seat, ['sensor']) ??
    requireSensors(vehicle) ??
    requireUnclaimed(chase, ['physical', 'stun'], 'Wounds do not count on an active test. Leave them out.') ??
    requireReach(vehicle, target ? gapBetween(vehicle, target) : (search.distance ?? 0)) ?? {
      label: target ? onTarget : 'Sensor Test',
      target: target?.id,
      cost: 'free',
      steps: [{ ...stepFor(chase, seat, search), ...step }],
    }
  );
}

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
  choice: () => ({
    label: 'Kind of test',
    variants: [
      { label: 'Active', options: { passive: false, jam: false } },
      { label: 'Passive', options: { passive: true, jam: false } },
      { label: 'Jam with ECM', options: { passive: false, jam: true } },
    ],
  }),
  plan(chase, seat, options) {
    const { vehicle } = seat;
    const { signature, distance, complementary, jam } = options;
    const target = findSeat(chase, options.target)?.vehicle;
    const illegal =
      requireCanAct(seat) ??
      (target && (requireOtherVehicle(vehicle, target, 'look for') ?? requireContact(vehicle, target)));
    if (refused(illegal)) return illegal;
    if (jam) {
      const extras = options.passive || (signature ?? distance ?? complementary) !== undefined || chase.lent.length > 0;
      return extras
        ? refuse('Jamming goes by ECM and Flux alone. Give only jam and target.')
        : planJamming(chase, seat, target);
    }
    const passive = options.passive ?? (signature === undefined && !target && 'intelligence' in options);
    return (passive ? planPassive : planActive)(chase, seat, { target, signature, distance, complementary });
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
      damagePart(vehicle),
    ),
  };
}

function passiveCheck(seat: Seat): Check {
  const target = terms({ label: 'Base', value: SENSORS.passiveTarget }, woundPart(seat.person.track));
  return { kind: 'target', page: SENSORS.page, dice: [perceptionPart(seat)], target };
}

function detailOf(successes: number): number {
  return Math.min(successes, SENSORS.contacts.length - 1);
}

export const sensorStep: StepRuleOf<Sr3, 'sensor'> = {
  asks(chase, { person, target, signature, assumed, complementary = 0 }) {
    const seat = seatById(chase, person);
    const extra = { label: 'complementary skill', value: complementary };
    const ask = { kind: 'roll' as const, who: seat.person, at: target, worth: detailOf };
    return [
      signature === undefined
        ? {
            ...ask,
            title: 'Passive Sensor Test',
            check: withDice(passiveCheck(seat), extra),
            uses: ownFields(seat, 'intelligence'),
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
    const { person, vehicle } = seatById(chase, step.person);
    const { result } = rolled.roll;
    const active = step.signature !== undefined;
    const working = active ? { rangeKm: sensorRangeKm(vehicle), flux: sensorFlux(vehicle) } : undefined;
    rolled.outcome.push({ kind: 'sr3-sensor-contact', detail: detailOf(result), working });
    if (active) person.track.scanned = { turn: chase.turn, pass: step.pass };
    const { target } = step;
    if (target === undefined || result === 0 || vehicle.track.locks.includes(target)) return [];
    vehicle.track.locks.push(target);
    rolled.outcome.push({ kind: 'sr3-lock', target });
    return [];
  },
};

/** Decks, and the vehicles that they attack, as the Matrix sees them (SR5 pp. 228-242). */

import { type Part, terms } from '../../dice/check.ts';
import { driverOf, findPerson, isIn, seatOf } from '../../engine/chase/roster.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import { isDown } from '../combat/wounds.ts';
import { MEDIUM, metersAt } from '../data/tables.ts';
import { environmentOf } from '../driving/links.ts';
import { metersBetween } from '../driving/route.ts';
import { isDrone } from '../driving/vehicle.ts';
import type { Chase, Person, Seat, Vehicle } from '../schema.ts';

export const MATRIX = {
  page: 'SR5 pp. 228-242',
  hotSim: 2,
  /** Beyond this many metres, distance costs a die. */
  nearMeters: 100,
  /** The dice that it costs to try for one, two or three marks at once. */
  marks: [0, -4, -10],
  mostMarks: 3,
  dvPerMark: 2,
  ordinaryRating: 2,
  baseBoxes: 8,
  convergence: 40,
  convergenceDv: 12,
  /** Of the crash test of a vehicle that is bricked. */
  brickedThreshold: 2,
} as const;

export function matrixBoxes(rating: number): number {
  return MATRIX.baseBoxes + Math.ceil(rating / 2);
}

export function deviceRating(vehicle: Vehicle): number {
  const { pilot, deviceRating: given } = vehicle.stats;
  return Math.max(pilot, given ?? (isDrone(vehicle) ? 1 : MATRIX.ordinaryRating));
}

/** Who looks after a vehicle in the Matrix: its driver, or else the owner of a drone. Nobody does if it is unattended. */
export function ownerOf(chase: Chase, vehicle: Vehicle): Person | undefined {
  const driver = driverOf(chase, vehicle);
  if (!driver.autopilot) return driver;
  return (
    findPerson(chase, vehicle.owner) ??
    chase.people.find((one) => one.vehicle === vehicle.id && isRemote(seatOf(chase, one)) && !one.autopilot)
  );
}

/** A vehicle is slaved to its owner's console, where that has the better Firewall. */
export function firewallOf(chase: Chase, vehicle: Vehicle): Part {
  return { label: 'Firewall', value: Math.max(deviceRating(vehicle), ownerOf(chase, vehicle)?.stats.firewall ?? 0) };
}

export function ratingPart(vehicle: Vehicle): Part {
  return { label: 'Device Rating', value: deviceRating(vehicle) };
}

const DECK_KEYS = { Attack: 'deckAttack', Sleaze: 'deckSleaze', Firewall: 'firewall' } as const;

/** The deck's rating stands in for an attribute that nobody has given. */
export function deckPart({ stats }: Person, label: keyof typeof DECK_KEYS): Part {
  const own = stats[DECK_KEYS[label]];
  return own === undefined ? { label: `${label} (assumed)`, value: stats.deck ?? 0 } : { label, value: own };
}

export function deckDefense(person: Person): Part[] {
  return terms({ label: 'Device Rating', value: person.stats.deck ?? 0 }, deckPart(person, 'Firewall'));
}

export function isDeckBricked({ stats, track }: Person): boolean {
  return (track.deckDamage ?? 0) >= matrixBoxes(stats.deck ?? 0);
}

export function marksOn({ track }: Person, { id }: Pick<Vehicle, 'id'>): number {
  return track.marks?.[id] ?? 0;
}

export function addMarks(person: Person, target: Pick<Vehicle, 'id'>, marks: number): number {
  const total = Math.min(MATRIX.mostMarks, marksOn(person, target) + marks);
  person.track.marks = { ...person.track.marks, [target.id]: total };
  return total;
}

/** A mark on one of an owner's vehicles marks the owner too. A drone with no owner in the chase stands for its own. */
export function hasMarkOnOwner(chase: Chase, hacker: Person, vehicle: Vehicle): boolean {
  const owner = ownerOf(chase, vehicle);
  return chase.vehicles.some(
    (one) => marksOn(hacker, one) > 0 && (one === vehicle || (owner !== undefined && ownerOf(chase, one) === owner)),
  );
}

/** The vehicles that a deck in this one can jam: those out to Medium range, its own among them. */
export function withinNoise(chase: Chase, source: Vehicle): Vehicle[] {
  const reach = chase.mode === 'tactical' ? MATRIX.nearMeters : metersAt(environmentOf(chase), MEDIUM);
  return chase.vehicles.filter(
    (one) => isIn(one) && (one === source || (metersBetween(chase, source, one) ?? Number.POSITIVE_INFINITY) <= reach),
  );
}

/** What distance and other people's jamming take off a hack. Of several jammers the loudest counts. */
export function noiseParts(chase: Chase, { person, vehicle }: Seat, target: Vehicle): Part[] {
  let noise = 0;
  for (const other of chase.people) {
    const loudness = other === person || !other.track.noise || isDown(other) ? 0 : other.track.noise;
    const covered = loudness > noise ? withinNoise(chase, seatOf(chase, other).vehicle) : [];
    if (covered.includes(vehicle) || covered.includes(target)) noise = loudness;
  }
  const far = (metersBetween(chase, vehicle, target) ?? 0) > MATRIX.nearMeters;
  return [
    { label: 'distance', value: far ? -1 : 0 },
    { label: 'Noise', value: -noise },
  ];
}

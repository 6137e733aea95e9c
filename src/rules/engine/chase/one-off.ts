import { Refusal, type Result } from '../../refusal.ts';
import { kebab, list } from '../../words.ts';
import type { ActionRule } from '../edition/actions.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { fieldOf, statFields } from './fields.ts';
import type { UserId } from './kinds.ts';
import { FIELD } from './kinds.ts';
import type { Chase, Entry, Seat, Values } from './model.ts';
import { newChase, seatVehicle } from './seats.ts';

/** The fields of a seat that a test reads, to carry them into a test that leaves the chase alone. */
export function valuesOfSeat({ edition, chase }: Game, seat: Seat, rule: ActionRule, withVehicle: boolean): Values {
  const conditions = Object.values(rule.conditions ?? {}).flatMap(Object.keys);
  const values: Values = {};
  for (const key of [...statFields(edition).keys(), ...(rule.fields ?? []), ...conditions]) {
    const { of, get } = fieldOf(edition, key);
    const known = !seat[of].assumed.includes(key) || rule.needs?.includes(key);
    if (known && (withVehicle || of === 'person' || key === FIELD.terrain)) values[key] = get(seat, chase);
  }
  return values;
}

/** A refusal for want of these fields, which a form could ask for. */
export class Missing extends Refusal {
  readonly keys: readonly string[];

  constructor(reason: string, keys: readonly string[]) {
    super(reason);
    this.keys = keys;
  }
}

/** Outside a chase, what a test cannot do without is never assumed. */
export function requireGiven(chase: Chase, { person, vehicle }: Seat, keys: readonly string[]): Result<void> {
  if (!chase.loose) return;
  const missing = keys.filter(
    (key) => vehicle.assumed.includes(key) || (!person.autopilot && person.assumed.includes(key)),
  );
  if (missing.length === 0) return;
  return new Missing(
    `Give ${list(missing.map(kebab))}, or take a seat with /chase join. /driver save and /garage add keep them for good. A stock vehicle in vehicle: brings its own ratings.`,
    missing,
  );
}

/** A short-lived one-vehicle scene, in which a test outside any chase is played. */
interface OneOffTest extends Game {
  seat: Seat;
}

/** It has a GM only if one has asked for it. */
export function oneOffTest(edition: Edition, rules: Chase['rules'], entry: Entry, gms: UserId[] = []): OneOffTest {
  const chase = newChase(edition, rules, gms);
  chase.loose = true;
  chase.phase = 'acting';
  const seat = seatVehicle({ edition, chase }, entry);
  if (gms.length === 0) for (const person of chase.people) person.mayDie = true;
  return { edition, chase, seat };
}

/** The names that a test takes from a seat stay those of the seat's players, who can have them erased. */
export function borrowNames({ seat }: OneOffTest, from: Seat): void {
  for (const of of ['vehicle', 'person'] as const)
    if (seat[of].name === from[of].name) seat[of].broughtBy = from[of].broughtBy ?? seat[of].broughtBy;
}

/** Everyone whose names a one-off test holds. */
export function ownersOfNames({ vehicles, people }: Chase): UserId[] {
  return [...new Set([...vehicles, ...people].flatMap(({ broughtBy }) => broughtBy ?? []))];
}

/** A seat with these stats, for asking the edition about them. */
export function seatWith(edition: Edition, values: Values): Seat {
  return oneOffTest(edition, {}, { name: '', side: 'fleeing', values, driver: {} }).seat;
}

export function isDroneEntry(edition: Edition, entry: Pick<Entry, 'values'>): boolean {
  const stats = Object.entries(entry.values).filter(([key]) => statFields(edition).has(key));
  return edition.seats.isDrone(seatWith(edition, Object.fromEntries(stats)).vehicle);
}

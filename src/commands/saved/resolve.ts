/** Turns the names in `vehicle` and `driver`, or the caller's active choices, into the parts of a seat. */

import { FIELD } from '../../rules/engine/chase/kinds.ts';
import type { Crew, Entry, Seat, Values } from '../../rules/engine/chase/model.ts';
import { valuesOfSeat } from '../../rules/engine/chase/one-off.ts';
import { withoutOverrides } from '../../rules/engine/chase/overrides.ts';
import { isIn, seatById } from '../../rules/engine/chase/roster.ts';
import { damageAfter, wearOf } from '../../rules/engine/chase/wear.ts';
import type { ActionRule } from '../../rules/engine/edition/actions.ts';
import type { Edition, Game } from '../../rules/engine/edition/edition.ts';
import { matchName, namesMeant } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import {
  boxesOf,
  crewOf,
  driversAmong,
  isOfUnknownKind,
  type Model,
  type Saved,
  type SavedDriver,
  type SavedVehicle,
  vehiclesAmong,
} from '../../rules/saved.ts';
import type { Context } from '../core/context.ts';
import { onlyElsewhere, savedFor } from './elsewhere.ts';
import { distinct, named, nameOption } from './lookup.ts';
import { vehicleFor } from './owners.ts';

export type VehicleSource = Model & Pick<Entry, 'saved' | 'savedDamage' | 'passengers'> & { unknownKind?: boolean };

export interface SeatSource {
  ride?: VehicleSource | undefined;
  crew?: Crew | undefined;
  /** The ready-made driver that `crew` is, if it is one. */
  type?: string | undefined;
}

export interface TypedNames {
  vehicle?: string | undefined;
  driver?: string | undefined;
}

export function npcsAmong(saved: readonly Saved[], edition: Edition): SavedDriver[] {
  return driversAmong(saved, edition).filter(({ npc }) => npc);
}

function vehicleNames(saved: readonly Saved[], edition: Edition): string[] {
  const own = [...vehiclesAmong(saved, edition), ...npcsAmong(saved, edition)];
  return [...own.map(({ name }) => name), ...Object.keys(edition.data.stock)];
}

function driverNames(saved: readonly Saved[], edition: Edition): string[] {
  return [...driversAmong(saved, edition).map(({ name }) => name), ...Object.keys(edition.data.archetypes)];
}

export const vehicleOption = nameOption('a stock vehicle, or a vehicle or NPC that you have saved', (saved, context) =>
  vehicleNames(saved, context.edition),
);
export const driverOption = nameOption('a driver type, or a driver that you have saved', (saved, context) =>
  driverNames(saved, context.edition),
);

function rideOf(vehicle: SavedVehicle): VehicleSource {
  const { id, name, values, knownAs, damage } = vehicle;
  const all = { ...values, ...(damage > 0 && { damage }) };
  return {
    name,
    values: all,
    knownAs: [name, ...knownAs],
    saved: id,
    savedDamage: damage,
    unknownKind: isOfUnknownKind(vehicle),
  };
}

function sourceOfDriver(driver: SavedDriver): SeatSource {
  return { crew: crewOf(driver), ride: driver.npc };
}

/** A name that is unknown here but saved for another edition is refused as that. */
function matchHere(saved: readonly Saved[], edition: Edition, typed: string, kind: Saved['kind']): Result<string> {
  const names = distinct((kind === 'vehicle' ? vehicleNames : driverNames)(saved, edition));
  const ofUse = saved.filter((one) => one.kind === kind || (one.kind === 'driver' && one.npc));
  const bearers = namesMeant(typed, names).length > 0 ? [] : onlyElsewhere(ofUse, edition, typed);
  if (!bearers[0]) return matchName(typed, names, kind);
  return refuse(
    `${savedFor(bearers)}, and this is ${edition.label}. Pick another ${kind}, or give edition:${bearers[0].edition} to a test or to /chase start.`,
  );
}

/** One's own comes before stock of the same name. An NPC brings their driver along. */
export function resolveVehicle(saved: readonly Saved[], edition: Edition, typed: string): Result<SeatSource> {
  const name = matchHere(saved, edition, typed, 'vehicle');
  if (refused(name)) return name;
  const own = named(vehiclesAmong(saved, edition), name);
  if (own) return { ride: rideOf(own) };
  const npc = named(npcsAmong(saved, edition), name);
  return npc ? sourceOfDriver(npc) : { ride: { name, values: edition.data.stock[name] ?? {}, knownAs: [name] } };
}

function resolveDriver(saved: readonly Saved[], edition: Edition, typed: string): Result<SeatSource> {
  const name = matchHere(saved, edition, typed, 'driver');
  if (refused(name)) return name;
  const own = named(driversAmong(saved, edition), name);
  return own ? sourceOfDriver(own) : { crew: { values: edition.data.archetypes[name] ?? {} }, type: name };
}

/** What the names stand for, and the caller's active choices. A character who is named brings their own vehicle. */
export async function resolveSeat(
  context: Context,
  { vehicle, driver }: TypedNames,
): Promise<Result<{ asked: SeatSource; active: SeatSource }>> {
  const { store, request, edition } = context;
  const saved = await ((vehicle ?? driver) ? store.garage.all(request) : store.garage.active(request, edition.id));
  const byVehicle = vehicle === undefined ? {} : resolveVehicle(saved, edition, vehicle);
  if (refused(byVehicle)) return byVehicle;
  const byDriver = driver === undefined ? {} : resolveDriver(saved, edition, driver);
  if (refused(byDriver)) return byDriver;
  const [ownDriver] = driversAmong(saved, edition).filter(({ active }) => active);
  const character = driversAmong(saved, edition).find(({ id }) => id === byDriver.crew?.saved);
  const ownVehicle = character
    ? vehicleFor(saved, character)
    : vehiclesAmong(saved, edition).find(({ active }) => active);
  return {
    asked: { ride: byVehicle.ride ?? byDriver.ride, crew: byDriver.crew ?? byVehicle.crew, type: byDriver.type },
    active: { ride: ownVehicle && rideOf(ownVehicle), crew: ownDriver && crewOf(ownDriver) },
  };
}

export function requireRoadworthy(edition: Edition, ride: VehicleSource | undefined): Result<void> {
  if (ride?.unknownKind) {
    return refuse(
      `The sheet does not show what kind of vehicle ${ride.name} is. Give its name and type in /garage add.`,
    );
  }
  if (!ride?.savedDamage || ride.savedDamage < boxesOf(edition, ride)) return;
  return refuse(`${ride.name} is wrecked. Mend it with /garage repair, or name another in vehicle.`);
}

/** A new seat, less its name and side, from a vehicle and a driver. Values in `given` replace theirs. */
export function entryParts({ ride, crew }: SeatSource, given: Values): Omit<Entry, 'name' | 'side'> {
  const { name: _, values: own, unknownKind: __, ...links } = ride ?? { name: '', values: {} };
  const { values, ...driver } = crew ?? { values: {} };
  return Object.assign(links, { values: Object.assign({}, own, values, given), driver });
}

/** A saved vehicle that comes back into a chase has the damage that it took there. */
function asItIsNow(game: Game, entry: Entry): Result<Entry> {
  const wear = entry.saved === undefined ? undefined : wearOf(game)[entry.saved];
  if (!wear) return entry;
  const damage = damageAfter(entry.savedDamage ?? 0, wear);
  if (damage >= wear.boxes) return refuse(`${entry.name} was wrecked in this chase. Name another in vehicle.`);
  const given = (entry.values.damage ?? 0) !== entry.savedDamage;
  return { ...entry, savedDamage: damage, values: given ? entry.values : { ...entry.values, damage } };
}

/** A saved vehicle is in a chase once, and any other is a copy. It is free again once its player has dropped out. */
export function linkedOnce(game: Game, entries: readonly Entry[]): Result<Entry[]> {
  const inUse = game.chase.vehicles.filter((vehicle) => isIn(vehicle) || vehicle.broughtBy === undefined);
  const linked = new Set([...inUse, ...game.chase.reserve].map(({ saved }) => saved));
  const entering: Entry[] = [];
  for (const entry of entries) {
    const one = linked.has(entry.saved)
      ? { ...entry, saved: undefined, savedDamage: undefined }
      : asItIsNow(game, entry);
    if (refused(one)) return one;
    linked.add(entry.saved);
    entering.push(one);
  }
  return entering;
}

/** The seat's own stats, and those of the active driver where nobody has said who drives it. */
function sourceOfSeat(
  context: Context,
  rule: ActionRule,
  seat: Seat,
  ride: VehicleSource | undefined,
  active: Crew | undefined,
): SeatSource {
  const { person, vehicle } = seat;
  const game = context.stored && withoutOverrides(context.stored);
  const values = game ? valuesOfSeat(game, seatById(game.chase, person.id), rule, !ride) : {};
  const nameless = person.user === context.actor.user && !person.autopilot && person.assumed.includes(FIELD.skill);
  const under = nameless ? active : undefined;
  const skills = person.skills ?? under?.skills;
  const refitted = (ride && person.skills) || under?.skills ? context.edition.skills.keys : [];
  for (const key of refitted) delete values[key];
  for (const key of person.assumed) if (under?.values[key] !== undefined) delete values[key];
  return {
    ride: ride ?? { name: vehicle.name, values: {}, knownAs: vehicle.knownAs ?? [] },
    crew: { name: person.name, skills, values: { ...under?.values, ...values } },
  };
}

/** For a test that leaves the chase alone: what is named, else the caller's seat, else their active choices. */
export async function resolveTest(
  context: Context,
  rule: ActionRule,
  seat: Seat | undefined,
  { vehicle, handling }: { vehicle: string | undefined; handling: unknown },
): Promise<Result<SeatSource>> {
  if (rule.alwaysLoose) return {};
  const found = await resolveSeat(context, { vehicle });
  if (refused(found)) return found;
  const { asked, active } = found;
  // Whoever types a Handling while their own vehicle is a wreck is driving something else.
  const spare = handling !== undefined && refused(requireRoadworthy(context.edition, active.ride));
  const source =
    seat && !asked.crew
      ? sourceOfSeat(context, rule, seat, asked.ride, active.crew)
      : { ride: asked.ride ?? (spare ? undefined : active.ride), crew: asked.crew ?? active.crew };
  return requireRoadworthy(context.edition, source.ride) ?? source;
}

import type { Result } from '../../refusal.ts';
import { refuse } from '../../refusal.ts';
import type { Id, UserId } from './kinds.ts';
import type { Chase, Person, Seat, Types, Vehicle } from './model.ts';

export function findVehicle<T extends Types>(chase: Chase<T>, id: Id | undefined): Vehicle<T> | undefined {
  for (const vehicle of chase.vehicles) if (vehicle.id === id) return vehicle;
  return undefined;
}

export function findPerson<T extends Types>(chase: Chase<T>, id: Id | undefined): Person<T> | undefined {
  for (const person of chase.people) if (person.id === id) return person;
  return undefined;
}

export function vehicleById<T extends Types>(chase: Chase<T>, id: Id): Vehicle<T> {
  const vehicle = findVehicle(chase, id);
  if (!vehicle) throw new Error(`No vehicle ${id} in this chase`);
  return vehicle;
}

export function personById<T extends Types>(chase: Chase<T>, id: Id): Person<T> {
  const person = findPerson(chase, id);
  if (!person) throw new Error(`No person ${id} in this chase`);
  return person;
}

export function driverOf<T extends Types>(chase: Chase<T>, vehicle: Vehicle<T>): Person<T> {
  return personById(chase, vehicle.driver);
}

export function seatOf<T extends Types>(chase: Chase<T>, person: Person<T>): Seat<T> {
  for (const vehicle of chase.vehicles) if (vehicle.driver === person.id) return { person, vehicle };
  return { person, vehicle: vehicleById(chase, person.vehicle) };
}

/** The seat of a person, or the driver's seat of a vehicle. */
export function findSeat<T extends Types>(chase: Chase<T>, id: Id | undefined): Seat<T> | undefined {
  const vehicle = findVehicle(chase, id);
  if (vehicle) return { person: driverOf(chase, vehicle), vehicle };
  const person = findPerson(chase, id);
  return person && seatOf(chase, person);
}

export function seatById<T extends Types>(chase: Chase<T>, id: Id): Seat<T> {
  const seat = findSeat(chase, id);
  if (!seat) throw new Error(`No seat ${id} in this chase`);
  return seat;
}

export function isDriving(seat: Seat): boolean {
  return seat.vehicle.driver === seat.person.id;
}

/** Everyone bodily in the vehicle, the driver included. */
export function occupantsOf<T extends Types>(chase: Chase<T>, vehicle: Vehicle<T>): Person<T>[] {
  return chase.people.filter((person) => person.aboard && person.vehicle === vehicle.id);
}

export function isIn(vehicle: Vehicle): boolean {
  return vehicle.status === 'in';
}

export function isAway({ status }: Vehicle): boolean {
  return status === 'escaped' || status === 'finished';
}

function teamOf(chase: Chase, { id, owner }: Vehicle): Id {
  return owner === undefined ? id : (findPerson(chase, owner)?.vehicle ?? id);
}

/** Whether the other is still in the chase, on the other side. In a race that is everyone but one's own drones. */
export function isOpponent(chase: Chase, vehicle: Vehicle, other: Vehicle): boolean {
  return (
    isIn(other) &&
    (chase.mode === 'race' ? teamOf(chase, other) !== teamOf(chase, vehicle) : other.side !== vehicle.side)
  );
}

export function opponentsOf<T extends Types>(chase: Chase<T>, vehicle: Vehicle<T>): Vehicle<T>[] {
  const opponents: Vehicle<T>[] = [];
  for (const other of chase.vehicles) if (isOpponent(chase, vehicle, other)) opponents.push(other);
  return opponents;
}

/** The person whom a user plays. The autopilots of their drones answer to them too, but are not them. */
export function personOfUser<T extends Types>(chase: Chase<T>, user: UserId | undefined): Person<T> | undefined {
  return user === undefined ? undefined : chase.people.find((person) => person.user === user && !person.autopilot);
}

/** A player's character does not die, whatever their wounds, until a GM says so. */
export function isKeptAlive({ user, mayDie }: Pick<Person, 'user' | 'mayDie'>): boolean {
  return user !== undefined && !mayDie;
}

export function isAutomatic(person: Person): boolean {
  return person.stance !== 'manual';
}

/** A driver who was given no name of their own goes by the vehicle's. */
export function isUnnamed(person: Person | undefined, vehicle: Vehicle): boolean {
  return person?.name === vehicle.name;
}

/** "Roger in Benny", or one name where the driver has none of their own. */
export function seatName({ person, vehicle }: Seat): string {
  if (isUnnamed(person, vehicle) || vehicle.name === '' || person.autopilot) return person.name;
  return `${person.name} in ${vehicle.name}`;
}

/** Every name that an option can give, with the id that it stands for. */
export function namesIn(chase: Chase): Map<string, Id> {
  const names = new Map(chase.vehicles.map((vehicle) => [vehicle.name, vehicle.id]));
  for (const person of chase.people) if (!names.has(person.name)) names.set(person.name, person.id);
  return names;
}

export function requireInChase(vehicle: Vehicle): Result<void> {
  if (isIn(vehicle)) return;
  return refuse(
    `${vehicle.name} is out of the chase (${vehicle.status}). The GM can bring it back with /chase set field:status.`,
  );
}

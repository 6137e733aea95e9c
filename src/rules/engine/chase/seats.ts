import { klona } from 'klona/json';
import { LIMITS } from '../../limits.ts';
import { memoize } from '../../memoize.ts';
import { type Result, refuse } from '../../refusal.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { keepAloft } from '../road/facing.ts';
import { copyOfPerson, copyOfVehicle, laidOutPerson, laidOutVehicle } from './copies.ts';
import { fieldOf, setField, statFields } from './fields.ts';
import type { Id } from './kinds.ts';
import { FIELD } from './kinds.ts';
import type { Chase, Crew, Entry, Person, Seat, Step, Types, Values, Vehicle } from './model.ts';
import { nameFor, nameForVehicle, remember } from './names.ts';
import { driverOf, findPerson } from './roster.ts';
import { fitSkill } from './skills.ts';
import { wearOf } from './wear.ts';

const NEW_PERSON = {
  aboard: true,
  autopilot: false,
  stance: 'manual',
  initiative: 0,
  acted: 0,
  half: false,
  done: false,
  moves: 0,
  pools: {},
  luckSpent: 0,
  orders: { crashPool: 'ask', luck: 'ask', idle: 'ask', dice: 'bot', hazards: 'ask' },
  modifiers: [],
} satisfies Partial<Person>;

const blanks = memoize((edition: Edition) => {
  const { schemas } = edition;
  const keys = (of: string): string[] =>
    [...statFields(edition)].flatMap(([key, field]) => (field.of === of ? key : []));
  const vehicle = { stats: schemas.vehicleStats.parse({}), track: schemas.vehicleTrack.parse({}) };
  const person = { stats: schemas.personStats.parse({}), track: schemas.personTrack.parse({}) };
  return {
    vehicle: laidOutVehicle(edition, { ...vehicle, status: 'in', damage: 0, modifiers: [], assumed: keys('vehicle') }),
    person: laidOutPerson(edition, { ...person, ...NEW_PERSON, assumed: keys('person') }),
    scene: schemas.scene.parse({}),
  };
});

export function newChase(edition: Edition, rules: Chase['rules'], gms: string[]): Chase {
  return {
    edition: edition.id,
    name: 'Chase',
    loose: false,
    mode: 'chase',
    order: 'initiative',
    rules,
    gms,
    members: {},
    gone: [],
    effects: [],
    turn: 0,
    phase: 'lobby',
    terrain: edition.defaultTerrain,
    vehicles: [],
    people: [],
    reserve: [],
    scene: klona(blanks(edition).scene),
    queue: [],
    lent: [],
    lastId: 0,
  };
}

function newPerson({ edition, chase }: Game, vehicle: Id, name: string, crew: Omit<Crew, 'values'>): Person {
  const person: Person = Object.assign(copyOfPerson(blanks(edition).person), {
    id: ++chase.lastId,
    name,
    user: crew.user,
    broughtBy: crew.user,
    saved: crew.saved,
    skills: crew.skills,
    vehicle,
  });
  chase.people.push(person);
  return person;
}

function setFields(game: Game, seat: Seat, values: Values, wanted: (key: string) => boolean): void {
  for (const key in values) if (values[key] !== undefined && wanted(key)) setField(game, seat, key, values[key]);
}

export function requireRoom(chase: Chase, vehicles: number, people: number): Result<void> {
  if (chase.vehicles.length + vehicles > LIMITS.vehicles) {
    return refuse(`A chase holds at most ${LIMITS.vehicles} vehicles. The GM can make room with /chase remove.`);
  }
  if (chase.people.filter((person) => !person.autopilot).length + people > LIMITS.people) {
    return refuse(`A chase holds at most ${LIMITS.people} people. The GM can make room with /chase remove.`);
  }
}

export function seatPassenger(game: Game, vehicle: Vehicle, crew: Crew): Person {
  const person = newPerson(game, vehicle.id, nameFor(game.chase, crew.name ?? 'Passenger'), crew);
  if (crew.user === undefined) person.stance = driverOf(game.chase, vehicle).stance;
  setFields(game, { person, vehicle }, crew.values, (key) => fieldOf(game.edition, key).of === 'person');
  fitSkill(game, { person, vehicle }, crew.values);
  return person;
}

/** Puts a vehicle and its crew into the chase. It is not yet part of a turn in progress. */
export function seatVehicle(game: Game, entry: Entry): Seat {
  const { edition, chase } = game;
  const name = nameForVehicle(game, entry.name);
  const vehicle: Vehicle = Object.assign(copyOfVehicle(blanks(edition).vehicle), {
    id: ++chase.lastId,
    name,
    broughtBy: entry.driver.user ?? findPerson(chase, entry.owner)?.user,
    saved: entry.saved,
    savedDamage: entry.savedDamage,
    knownAs: entry.knownAs,
    side: entry.side,
    owner: entry.owner,
    terrain: chase.terrain,
  });
  if (chase.loose) vehicle.assumed = [...vehicle.assumed, FIELD.terrain];
  const driverName = entry.driver.name ?? name;
  const person = newPerson(game, vehicle.id, driverName === name ? name : nameFor(chase, driverName), entry.driver);
  vehicle.driver = person.id;
  const seat = { person, vehicle };
  const stats = statFields(edition);
  const isStat = (key: string): boolean => stats.has(key);
  setFields(game, seat, entry.values, isStat);
  if (edition.seats.isDrone(vehicle)) {
    person.aboard = false;
    person.autopilot = person.assumed.includes(FIELD.skill) && !person.skills;
  }
  fitSkill(game, seat, entry.values);
  const owner = findPerson(chase, entry.owner);
  if (owner) Object.assign(person, { user: owner.user, broughtBy: owner.user, aboard: false, autopilot: true });
  edition.seats.place(chase, vehicle);
  keepAloft(game, vehicle);
  chase.vehicles.push(vehicle);
  setFields(game, seat, entry.values, (key) => !isStat(key));
  for (const crew of entry.passengers ?? []) seatPassenger(game, vehicle, crew);
  return seat;
}

/** The vehicle's autopilot, which becomes a person in the chase when it is first needed. */
export function autopilotOf<T extends Types>(edition: Edition<T>, chase: Chase<T>, vehicle: Vehicle<T>): Person<T> {
  const find = (): Person<T> | undefined => chase.people.find((one) => one.autopilot && one.vehicle === vehicle.id);
  if (!find()) {
    const { user, stance } = driverOf(chase, vehicle);
    const name = nameFor(chase, `${vehicle.name.slice(0, LIMITS.nameLength - 10).toWellFormed()} autopilot`);
    Object.assign(newPerson({ edition, chase }, vehicle.id, name, { user }), {
      aboard: false,
      autopilot: true,
      broughtBy: vehicle.broughtBy,
      stance,
    });
  }
  return find() ?? driverOf(chase, vehicle);
}

/** Gives a person control of a vehicle, and leaves whatever else they were driving to its autopilot. */
export function takeControl<T extends Types>(edition: Edition<T>, chase: Chase<T>, seat: Seat<T>): void {
  for (const other of chase.vehicles) {
    if (other.driver === seat.person.id && other !== seat.vehicle) other.driver = autopilotOf(edition, chase, other).id;
  }
  seat.vehicle.driver = seat.person.id;
}

function dropReferences(chase: Chase, gone: Set<Id | undefined>): void {
  remember(
    chase,
    chase.people.filter((person) => gone.has(person.id)),
  );
  chase.effects = chase.effects.filter(({ holder }) => !gone.has(holder));
  chase.people = chase.people.filter((person) => !gone.has(person.id));
  chase.queue = chase.queue.filter(
    ({ step }: { step: Step }) => !gone.has(step.person) && !gone.has(step.vehicle) && !gone.has(step.target),
  );
  for (const owned of [...chase.vehicles, ...chase.reserve]) if (gone.has(owned.owner)) owned.owner = undefined;
}

function releaseControls({ edition, chase }: Game, gone: Set<Id | undefined>): void {
  for (const vehicle of chase.vehicles) {
    if (gone.has(vehicle.driver)) vehicle.driver = autopilotOf(edition, chase, vehicle).id;
  }
}

export function removePerson(game: Game, person: Person): void {
  const gone = new Set([person.id]);
  releaseControls(game, gone);
  dropReferences(game.chase, gone);
}

/** Removes a vehicle with everyone who belongs to it. */
export function removeVehicle(game: Game, vehicle: Vehicle): void {
  const { edition, chase } = game;
  const crew = chase.people.filter((person) => person.vehicle === vehicle.id);
  const gone = new Set([vehicle.id, ...crew.map((person) => person.id)]);
  const pilot = driverOf(chase, vehicle);
  remember(chase, [vehicle]);
  if (vehicle.saved !== undefined) chase.parked = wearOf(game, [vehicle]);
  chase.vehicles = chase.vehicles.filter((other) => other !== vehicle);
  // A rigger who was jumped into it wakes up at their own wheel.
  const home = chase.vehicles.find((other) => other.id === pilot.vehicle);
  if (home && driverOf(chase, home).autopilot) home.driver = pilot.id;
  releaseControls(game, gone);
  dropReferences(chase, gone);
  edition.seats.forget(chase, vehicle.id);
}

/** Joining and leaving a chase, and the GM's reserve. */

import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { kebab } from '../../words.ts';
import type { FieldValue } from '../chase/facts.ts';
import { fieldOf, requireValidValues, setField } from '../chase/fields.ts';
import { FIELD } from '../chase/kinds.ts';
import type { Chase, Entry, Person, Seat, Values, Vehicle } from '../chase/model.ts';
import { freeName, remember } from '../chase/names.ts';
import {
  findPerson,
  findVehicle,
  isDriving,
  isIn,
  isUnnamed,
  namesIn,
  occupantsOf,
  opponentsOf,
  personOfUser,
  seatById,
  seatOf,
  vehicleById,
} from '../chase/roster.ts';
import { removePerson, removeVehicle, requireRoom, seatPassenger, seatVehicle } from '../chase/seats.ts';
import type { Game } from '../edition/edition.ts';
import type { Cue } from '../opposition/cue.ts';
import { unitsDown } from '../opposition/due.ts';
import { noteIfOneSided, pickUpQuarry } from '../play/ending.ts';
import { passAmong } from '../play/initiative.ts';
import { type Actor, type InputOf, requireControl, requireGm } from '../play/inputs.ts';
import { enqueue, type Run, say } from '../play/run.ts';

/** Latecomers miss the passes that are already over. */
function bringIn(run: Run, people: Person[], vehicle: Vehicle | undefined, pass: number): void {
  const { edition, chase } = run;
  if (chase.phase === 'lobby') return;
  for (const person of people) person.acted = pass;
  const steps = edition.seats.arrive(chase, people, vehicle);
  // Whoever comes as a turn is about to open, or while its opening waits at a fork, rolls with the rest.
  const opensLater = chase.phase === 'between' || chase.queue.some(({ step }) => step.kind === 'open-turn');
  if (!opensLater) enqueue(run, steps);
}

function presentPass({ edition, chase }: Run): number {
  return chase.phase === 'acting' ? passAmong(edition.turn.lineUp(chase), chase.people) : 0;
}

/** A distance behind the leader would give a hidden vehicle's place away. */
function hasHider({ edition, chase }: Run): boolean {
  return edition.display.board(chase, { gm: false, hideNpcs: false }).rows.some(({ behind }) => behind === undefined);
}

function describe(run: Run, seat: Seat): FieldValue[] {
  const { edition, chase } = run;
  const keys = edition.display.describedBy?.(seat) ?? edition.seatOptions;
  const withheld = seat.person.user !== undefined && hasHider(run) ? FIELD.distance : undefined;
  return keys.flatMap((key) => {
    const { of, get } = fieldOf(edition, key);
    const value = get(seat, chase);
    const idle =
      value === undefined ||
      key === withheld ||
      (value === 0 && seat[of].assumed.includes(key)) ||
      (of === 'person' && seat.person.autopilot);
    return idle ? [] : { key, value, assumed: seat[of].assumed.includes(key) };
  });
}

export function headcount(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + 1 + (entry.passengers?.length ?? 0), 0);
}

/** There is no `actor` when a cue brings them in. */
function admit(run: Run, actor: Actor | undefined, entries: readonly Entry[]): Result<void> {
  const { chase } = run;
  const full = requireRoom(chase, entries.length, headcount(entries));
  if (refused(full)) return full;
  const pass = presentPass(run);
  for (const entry of entries) {
    const seat = seatVehicle(run, entry);
    const { vehicle } = seat;
    const side = chase.mode === 'race' ? undefined : vehicle.side;
    say(run, { kind: 'joined', person: seat.person.id, vehicle: vehicle.id, side, cued: !actor || undefined });
    // The channel learns an NPC's numbers from its rolls, if at all.
    if (actor) {
      const audience = seat.person.user === undefined ? [actor.user] : undefined;
      say(run, { kind: 'described', vehicle: vehicle.id, values: describe(run, seat) }, audience);
    }
    const crew = chase.people.filter((person) => person.vehicle === vehicle.id);
    bringIn(run, crew, vehicle, pass);
  }
}

export function requireUnseated({ chase }: Game, user: string | undefined): Result<void> {
  const seated = personOfUser(chase, user);
  if (seated)
    return refuse(`You are already in this chase as ${seated.name}. Use /chase leave before taking another seat.`);
}

/** What a player may not bring to a new seat. */
function requireMayBring(run: Run, actor: Actor, values: Values): Result<void> {
  if (actor.gm) return;
  const earned = Object.keys(values).find((key) => fieldOf(run.edition, key).earned);
  if (earned) return refuse(`Only a GM can give ${kebab(earned)}, with /chase set. Leave it out.`);
  if (values[FIELD.distance] !== undefined && hasHider(run)) {
    return refuse('While a vehicle is hidden, only a GM can give distance. Leave it out.');
  }
}

export function requireLasting({ edition }: Run, values: Values): Result<void> {
  const early = Object.keys(values).find((key) => fieldOf(edition, key).perTurn);
  if (early) return refuse(`Each turn works out ${kebab(early)} anew. The GM can change it then with /chase set.`);
}

/** Gives a reserve its cue, or none, and tells the GM. */
export function giveCue(run: Run, entry: Entry, cue: Cue | undefined, actor: Actor): Result<void> {
  const { chase } = run;
  if (typeof cue === 'number' && cue <= chase.turn) {
    return refuse(`Turn ${cue} has begun already. Give cue a later turn, or bring it in now with /chase reveal.`);
  }
  entry.cue = cue;
  entry.downBefore = cue === 'unit down' ? unitsDown(chase, entry.side) : undefined;
  say(run, { kind: 'reserved', vehicle: entry.id ?? 0, cue }, [actor.user]);
}

export function enter(run: Run, { entries, reserve }: InputOf<'enter'>, actor: Actor): Result<void> {
  const { chase } = run;
  for (const { driver, owner, values } of entries) {
    const ownerUser = findPerson(chase, owner)?.user;
    const own = !reserve && (driver.user ?? ownerUser) === actor.user;
    const barred =
      requireLasting(run, values) ??
      (own ? undefined : requireGm(actor, 'add NPCs')) ??
      requireUnseated(run, driver.user) ??
      requireMayBring(run, actor, values) ??
      requireValidValues(run, values);
    if (refused(barred)) return barred;
  }
  if (!reserve) return admit(run, actor, entries);
  if (chase.reserve.length + entries.length > LIMITS.vehicles) {
    return refuse(`The reserve holds at most ${LIMITS.vehicles} vehicles. Make room with /chase remove.`);
  }
  for (const entry of entries) {
    const taken = [...namesIn(chase).keys(), ...chase.reserve.map(({ name }) => name)];
    const waiting = { ...entry, id: ++chase.lastId, name: freeName(entry.name, taken) };
    chase.reserve.push(waiting);
    const late = giveCue(run, waiting, entry.cue, actor);
    if (refused(late)) return late;
  }
}

/** The one with this name, or all of them. */
function inReserve({ reserve }: Chase, name: string | undefined): Entry[] {
  return reserve.filter((entry) => name === undefined || entry.name === name);
}

function takeFromReserve(chase: Chase, entries: readonly Entry[]): void {
  chase.reserve = chase.reserve.filter((entry) => !entries.includes(entry));
  remember(chase, entries);
}

/** All on the other side make a Surprise Test with their next initiative. */
function springAmbush(run: Run, ambusher: Vehicle): void {
  const { edition, chase } = run;
  const victims = opponentsOf(chase, ambusher);
  for (const seat of chase.people.map((person) => seatOf(chase, person))) {
    const warned = fieldOf(edition, FIELD.ambush).get(seat, chase) !== undefined;
    if (victims.includes(seat.vehicle) && !warned) setField(run, seat, FIELD.ambush, 'unaware');
  }
}

/** Brings these out of the reserve. */
export function bringOut(run: Run, entries: readonly Entry[], actor: Actor | undefined): Result<void> {
  const { chase } = run;
  takeFromReserve(chase, entries);
  if (entries.some(({ side }) => side === 'pursuing')) pickUpQuarry(chase);
  const full = admit(run, actor, entries);
  if (refused(full)) return full;
  for (const [place, vehicle] of chase.vehicles.slice(-entries.length).entries()) {
    if (entries[place]?.values[FIELD.ambush] === 'ambusher') springAmbush(run, vehicle);
  }
}

export function reveal(run: Run, { name }: InputOf<'reveal'>, actor: Actor): Result<void> {
  const revealed = inReserve(run.chase, name);
  if (revealed.length === 0) return refuse('Nothing waits in reserve. Put an NPC there with /chase add reserve:True.');
  return bringOut(run, revealed, actor);
}

export function discard(run: Run, { name }: InputOf<'discard'>, actor: Actor): void {
  const discarded = inReserve(run.chase, name);
  takeFromReserve(run.chase, discarded);
  for (const { id = 0 } of discarded) say(run, { kind: 'discarded', vehicle: id }, [actor.user]);
}

/** Ties a seat to what has been saved from it, so that all the damage of this chase goes home with the vehicle. */
export function link({ chase }: Run, input: InputOf<'link'>): void {
  const { person } = seatById(chase, input.seat);
  const vehicle = vehicleById(chase, person.vehicle);
  person.saved = input.driver;
  if (input.vehicle && input.vehicle !== vehicle.saved)
    Object.assign(vehicle, { saved: input.vehicle, savedDamage: 0 });
}

/** A player who rides along with no weapon given has a pistol, which stays assumed. Every edition has this one. */
function assumePistol({ user, stats }: Person): void {
  if (user !== undefined && stats.firearms !== 0) stats.weapon ??= 'heavy pistol';
}

/** A rider and a pillion. This is our ruling: no vehicle has a field for its seats, so more are remarked on and let on. */
const BIKE_SEATS = 2;

function crowdOn({ edition, chase }: Game, vehicle: Vehicle): number | undefined {
  const aboard = occupantsOf(chase, vehicle).length;
  return edition.road.craft(vehicle) === 'bike' && aboard > BIKE_SEATS ? aboard : undefined;
}

export function ride(run: Run, { vehicle: id, crew }: InputOf<'ride'>, actor: Actor): Result<void> {
  const { edition, chase } = run;
  const { vehicle } = seatById(chase, id);
  const barred =
    (crew.user === actor.user ? undefined : requireGm(actor, 'add NPCs')) ??
    requireUnseated(run, crew.user) ??
    requireMayBring(run, actor, crew.values) ??
    requireRoom(chase, 0, 1);
  if (refused(barred)) return barred;
  if (edition.seats.isDrone(vehicle))
    return refuse(`${vehicle.name} is a drone and carries nobody. Pick another vehicle.`);
  const pass = presentPass(run);
  const person = seatPassenger(run, vehicle, crew);
  assumePistol(person);
  say(run, { kind: 'rides', person: person.id, vehicle: vehicle.id, crowd: crowdOn(run, vehicle) });
  bringIn(run, [person], undefined, pass);
}

export function remove(run: Run, { target }: InputOf<'remove'>): void {
  const { chase } = run;
  const seat = seatById(chase, target);
  const home = findVehicle(chase, seat.person.vehicle);
  const vehicle = findVehicle(chase, target) ?? (home?.driver === seat.person.id ? home : undefined);
  if (vehicle) {
    const others = chase.people.filter(
      (person) => person.vehicle === vehicle.id && person.aboard && !isUnnamed(person, vehicle),
    );
    removeVehicle(run, vehicle);
    say(run, { kind: 'removed', seats: [vehicle, ...others].map(({ id }) => id) });
    if (chase.phase !== 'lobby') noteIfOneSided(run);
  } else {
    removePerson(run, seat.person);
    say(run, { kind: 'removed', seats: [seat.person.id] });
  }
}

/** Before the start, and for a passenger, leaving takes the seat away. In a running chase a driver gives up. */
export function leave(run: Run, input: InputOf<'leave'>, actor: Actor): Result<void> {
  const { chase } = run;
  const seat = seatById(chase, input.seat);
  const { person } = seat;
  const barred = requireControl(actor, person);
  if (refused(barred)) return barred;
  if (chase.phase === 'lobby' || !isDriving(seat)) return remove(run, { kind: 'remove', target: input.seat });
  const own = chase.vehicles.filter((vehicle) => vehicle.id === person.vehicle || vehicle.owner === person.id);
  for (const vehicle of own) if (isIn(vehicle)) vehicle.status = 'gave up';
  person.user = undefined;
  say(run, { kind: 'left', person: person.id, vehicle: seat.vehicle.id });
}

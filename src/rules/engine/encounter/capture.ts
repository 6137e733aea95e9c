/** Writes a lobby down as a scene, so that `openLobby` opens the same lobby again. */

import { klona } from 'klona/json';
import { chaseFieldsOf, fieldOf, fieldsOf, setField, statFields } from '../chase/fields.ts';
import { FIELD, type Id, STANCES } from '../chase/kinds.ts';
import type { Chase, Entry, Person, Seat, Values, Vehicle } from '../chase/model.ts';
import { namesById } from '../chase/names.ts';
import { driverOf, findPerson, findSeat } from '../chase/roster.ts';
import { newChase, removePerson, removeVehicle, seatPassenger, seatVehicle } from '../chase/seats.ts';
import { isTarget } from '../edition/define.ts';
import type { Game } from '../edition/edition.ts';
import { entriesOf } from '../edition/scenes.ts';
import { settleCast } from '../ladder/settle.ts';
import type { Reserve, Scene, Unit } from '../opposition/scene.ts';
import { previewFirstLeg } from '../road/journey.ts';
import type { Rulings } from './rulings.ts';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const unlessEmpty = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);
const isPlayers = ({ user }: Person): boolean => user !== undefined;

/** A copy of the lobby without the players, their vehicles and their drones. */
function withoutPlayers({ edition, chase: whole }: Game): Game {
  const chase = klona(whole);
  const game = { edition, chase };
  const theirs = chase.vehicles.filter((vehicle) => isPlayers(driverOf(chase, vehicle)));
  chase.reserve = chase.reserve.filter(({ owner }) => findPerson(chase, owner)?.user === undefined);
  for (const vehicle of theirs) removeVehicle(game, vehicle);
  for (const person of chase.people.filter(isPlayers)) removePerson(game, person);
  return game;
}

/** The NPCs that cannot be kept, because they ride with a player. */
export function ridersOfPlayers(game: Game): string[] {
  const { chase } = withoutPlayers(game);
  return game.chase.people.filter((one) => !isPlayers(one) && !findPerson(chase, one.id)).map(({ name }) => name);
}

/** Whether setting a stat anew would change another, as the figures of a custom weapon do once it has been put away. */
function isLeftOver({ edition, chase }: Game, seat: Seat, key: string): boolean {
  const { of, get, set } = fieldOf(edition, key);
  const copy = { ...seat, [of]: { ...seat[of], stats: { ...seat[of].stats }, track: klona(seat[of].track) } };
  set(copy, get(seat, chase), chase);
  return Object.entries(seat[of].stats).some(([other, value]) => copy[of].stats[other] !== value);
}

/** The stats that somebody has given. The others stay assumed. */
export function givenStats(game: Game, seat: Seat, wanted: (key: string) => boolean): Values {
  const values: Values = {};
  for (const [key, { of }] of statFields(game.edition)) {
    const isGiven = wanted(key) && !seat[of].assumed.includes(key);
    const value = isGiven ? fieldOf(game.edition, key).get(seat, game.chase) : undefined;
    if (value !== undefined && !isLeftOver(game, seat, key)) values[key] = value;
  }
  return values;
}

/** A seat in the lobby, and the same seat as it comes out of what has been written down so far. */
interface Pair {
  real: Game & { seat: Seat };
  copy: Game & { seat: Seat };
}

/** Adds each field in which the copy still differs. */
function addChanges(values: Values, { real, copy }: Pair, wanted: (key: string) => boolean): Values {
  for (const [key, { get, perTurn, schema }] of fieldsOf(real.edition)) {
    const value = wanted(key) && !perTurn && !isTarget(schema) ? get(real.seat, real.chase) : undefined;
    const differs = key === FIELD.terrain ? real.seat.vehicle.ownTerrain : !same(value, get(copy.seat, copy.chase));
    if (value === undefined || !differs) continue;
    setField(copy, copy.seat, key, value);
    values[key] = value;
  }
  return values;
}

function ownerName(chase: Chase, owner: Id | undefined): string | undefined {
  const seat = findSeat(chase, owner);
  return seat && (seat.vehicle.driver === owner ? seat.vehicle.name : seat.person.name);
}

/** Writes a vehicle and its crew down, and seats them in the `copy` of the lobby to see what is still missing. */
function unitOf(game: Game, vehicle: Vehicle, copy: Game): Unit {
  const { edition, chase } = game;
  const driver = driverOf(chase, vehicle);
  const seat = { vehicle, person: driver };
  const stats = givenStats(game, seat, () => true);
  const unit: Unit = {
    name: vehicle.name,
    driverName: driver.name === vehicle.name ? undefined : driver.name,
    side: vehicle.side,
    stance: driver.stance,
    owner: ownerName(chase, vehicle.owner),
    knownAs: driver.skills && vehicle.knownAs,
    skills: driver.skills,
    values: stats,
  };
  const [seated = seat] = entriesOf(copy, unit).map((entry) => seatVehicle(copy, entry));
  const pair = (person: Person, twin: Person): Pair => ({
    real: { ...game, seat: { vehicle, person } },
    copy: { ...copy, seat: { vehicle: seated.vehicle, person: twin } },
  });
  const values = addChanges(stats, pair(driver, seated.person), () => true);
  const isPersonal = (key: string): boolean => fieldOf(edition, key).of === 'person';
  const riders = chase.people.filter((one) => one.vehicle === vehicle.id && one !== driver && !one.autopilot);
  const passengers = riders.map((person) => {
    const { name, skills } = person;
    const given = givenStats(game, { vehicle, person }, isPersonal);
    const twin = seatPassenger(copy, seated.vehicle, { name, skills, values: given });
    return { name, skills, values: addChanges(given, pair(person, twin), isPersonal) };
  });
  return { ...unit, values, passengers: unlessEmpty(passengers) };
}

function reserveOf({ edition, chase }: Game, entry: Entry): Reserve {
  const { stance, ...values } = entry.values;
  const { name, side, cue, driver } = entry;
  const passengers = entry.passengers?.map(({ name = 'Passenger', skills, values }) => ({ name, skills, values }));
  return {
    name,
    driverName: driver.name,
    side,
    cue,
    stance: STANCES.find((one) => one === stance) ?? 'manual',
    owner: ownerName(chase, entry.owner),
    knownAs: driver.skills && entry.knownAs,
    skills: driver.skills,
    values: Object.fromEntries(Object.entries(values).filter(([key]) => !isTarget(fieldOf(edition, key).schema))),
    passengers: unlessEmpty(passengers),
  };
}

function rulingsOf({ edition, chase }: Game, copy: Chase): Rulings {
  const names = namesById({ ...chase, gone: [] });
  const modifiers = [...chase.vehicles, ...chase.people].flatMap(({ name: seat, modifiers }) =>
    modifiers.map(({ label, value }) => ({ seat, label, value })),
  );
  const effects = chase.effects.map(({ holder, label, on, help, until }) => {
    return { seat: names[holder] ?? '', label, on, help, until };
  });
  const targets = [...fieldsOf(edition)].flatMap(([field, { schema, get }]) => {
    if (!isTarget(schema)) return [];
    const aims = [
      ...chase.vehicles.map((vehicle) => [vehicle.name, get({ person: driverOf(chase, vehicle), vehicle }, chase)]),
      ...chase.reserve.map(({ name, values }) => [name, values[field]]),
    ];
    return aims.flatMap(([seat, id]) => {
      const target = names[String(id)];
      return target === undefined ? [] : { seat: String(seat), field, target };
    });
  });
  const hazards = chase.road?.ahead
    .map(({ hazard, only }) => ({ hazard, only: only?.flatMap((id) => names[id] ?? []) }))
    .filter(({ only }) => only?.length !== 0);
  const [order, copied] = [chase, copy].map(({ people }) => people.map(({ name }) => name));
  return {
    modifiers: unlessEmpty(modifiers),
    effects: unlessEmpty(effects),
    targets: unlessEmpty(targets),
    hazards: unlessEmpty(hazards),
    rollOrder: same(order, copied) ? undefined : order,
  };
}

/** The fields of the chase. Those that its first leg decides are kept apart, and only where the GM has changed them. */
function fieldsOfChase({ edition, chase }: Game): Pick<Scene, 'values' | 'firstLeg'> {
  const onLeg = klona(chase);
  const ofLeg = previewFirstLeg({ edition, chase: onLeg }) ? ['terrain', 'environment'] : [];
  const values: Values = {};
  const firstLeg: Values = {};
  for (const [key, { get }] of chaseFieldsOf(edition)) {
    const value = get(chase);
    if (value !== undefined && !ofLeg.includes(key)) values[key] = value;
    else if (!same(value, get(onLeg))) firstLeg[key] = value;
  }
  return { values, firstLeg: Object.keys(firstLeg).length > 0 ? firstLeg : undefined };
}

/** All that a lobby holds but for its players. A lobby has no words about itself, so those are left to the caller. */
export function sceneOf(lobby: Game): Omit<Scene, 'name' | 'about' | 'goal'> {
  const game = withoutPlayers(lobby);
  settleCast(game);
  const { edition, chase } = game;
  const { mode, terrain, scene, road, rules } = klona(chase);
  const copy = { edition, chase: { ...newChase(edition, rules, []), mode, terrain, scene, road } };
  // A place is measured from the other vehicles, so each is read among those that will have entered before it.
  const cast = chase.vehicles.map((vehicle, index) =>
    unitOf({ edition, chase: { ...chase, vehicles: chase.vehicles.slice(0, index + 1) } }, vehicle, copy),
  );
  return {
    players: chase.playerSide ?? 'fleeing',
    ...fieldsOfChase(game),
    rules,
    route: unlessEmpty(road?.route),
    setting: road?.setting,
    cast,
    reserves: chase.reserve.map((entry) => reserveOf(game, entry)),
    ...rulingsOf(game, copy.chase),
  };
}

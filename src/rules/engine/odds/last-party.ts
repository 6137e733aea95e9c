/** Seats the players of an earlier chase in a copy of a lobby, so that it can be tried before they have joined. */

import { klona } from 'klona/json';
import { type Result, refused } from '../../refusal.ts';
import { broughtValues } from '../chase/brought.ts';
import { fieldOf } from '../chase/fields.ts';
import type { Id, Side } from '../chase/kinds.ts';
import type { Chase, Crew, Entry, Person, Values, Vehicle } from '../chase/model.ts';
import { driverOf } from '../chase/roster.ts';
import { requireRoom, seatVehicle } from '../chase/seats.ts';
import { fitSkill } from '../chase/skills.ts';
import { headcount } from '../common/arrivals.ts';
import type { Game } from '../edition/edition.ts';
import { givenStats } from '../encounter/capture.ts';
import { isPlayer } from './party.ts';

/** Whoever is at the wheel of their own vehicle, or else the first to have sat in it, as a rigger who has jumped out. */
function crewOf(chase: Chase, vehicle: Vehicle): Person[] {
  const own = chase.people.filter((person) => person.vehicle === vehicle.id && !person.autopilot);
  const driver = own.find(({ id }) => id === vehicle.driver) ?? own[0];
  return driver ? [driver, ...own.filter((person) => person !== driver && isPlayer(person))] : [];
}

/** Stats and standing orders outlive a chase. Damage, wounds, and the luck and supplies that were spent do not. */
function entryOf(game: Game, vehicle: Vehicle, [driver, ...riders]: Person[], side: Side): Entry {
  const isPersonal = (key: string): boolean => fieldOf(game.edition, key).of === 'person';
  const who = ({ name, user, skills }: Person): Entry['driver'] => ({ name, user, skills });
  const seat = { vehicle, person: driver ?? driverOf(game.chase, vehicle) };
  if (driver && driver.fittedTo !== vehicle.id) fitSkill(game, seat);
  const { personTrack, vehicleTrack } = game.edition.schemas;
  const valuesOf = (person: Person, wanted: (key: string) => boolean): Values => {
    const fresh = {
      vehicle: { ...vehicle, track: vehicleTrack.parse({}) },
      person: { ...person, track: personTrack.parse({}) },
    };
    return { ...givenStats(game, fresh, wanted), ...(isPlayer(person) && broughtValues(game, person)) };
  };
  return {
    name: vehicle.name,
    side,
    knownAs: vehicle.knownAs,
    values: valuesOf(seat.person, (key) => driver !== undefined || !isPersonal(key)),
    driver: driver ? who(driver) : {},
    passengers: riders.map((person): Crew => ({ ...who(person), values: valuesOf(person, isPersonal) })),
  };
}

/** The vehicles that carried a player come with their drivers and their drones. Other NPCs stay behind. */
export function withPartyOf(earlier: Chase, { edition, chase: lobby }: Game): Result<Game> {
  const [from, game] = [
    { edition, chase: klona(earlier) },
    { edition, chase: klona(lobby) },
  ];
  const side = lobby.playerSide ?? 'fleeing';
  const newIds = new Map<Id | undefined, Id>();
  for (const vehicle of from.chase.vehicles) {
    const crew = crewOf(from.chase, vehicle);
    const owner = newIds.get(vehicle.owner);
    if (owner === undefined && !crew.some(isPlayer)) continue;
    const entry = { ...entryOf(from, vehicle, crew, side), owner };
    const full = requireRoom(game.chase, 1, headcount([entry]));
    if (refused(full)) return full;
    const { id } = seatVehicle(game, entry).vehicle;
    const seated = game.chase.people.filter((person) => person.vehicle === id);
    for (const [index, person] of crew.entries())
      if (seated[index] && isPlayer(person)) newIds.set(person.id, seated[index].id);
  }
  return game;
}

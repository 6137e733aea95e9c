/**
 * Copies of a chase for runs that must be quick. V8 reads an object fastest when all of its kind have the same keys in
 * the same order, so every optional key is given a place here, and holds `undefined` until it is set.
 */

import { klona } from 'klona/json';
import type { Shape } from '../edition/actions.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { type Chase, chaseBase, type Person, personBase, type Values, type Vehicle, vehicleBase } from './model.ts';

function laidOut<T extends Values>(shape: Shape, values: Values, own: Values = {}): T {
  return Object.fromEntries([...Object.keys(shape).map((key) => [key, values[key]]), ...Object.entries(own)]) as T;
}

type Parts = Values & Pick<Person, 'stats' | 'track'>;

export function laidOutPerson({ schemas }: Edition, person: Parts): Person {
  return laidOut(personBase.shape, person, {
    stats: laidOut(schemas.personStats.shape, person.stats),
    track: laidOut(schemas.personTrack.shape, person.track),
  });
}

export function laidOutVehicle({ schemas }: Edition, vehicle: Parts): Vehicle {
  return laidOut(vehicleBase.shape, vehicle, {
    terrain: vehicle.terrain,
    stats: laidOut(schemas.vehicleStats.shape, vehicle.stats),
    track: laidOut(schemas.vehicleTrack.shape, vehicle.track),
  });
}

/** Gives a shallow copy its own lists and records. */
function deepened(copy: Values): Values {
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object')
      copy[key] = Array.isArray(value) && value.length === 0 ? value.slice() : klona(value);
  }
  return copy;
}

// Each kind of object has a spread of its own below, since one that meets many kinds is ten times slower. Skills, modifiers,
// assumed keys and lists among the stats are replaced and never changed, so copies share them. No list is begun as `[]`:
// V8 takes that for long-lived here, and then keeps every run's garbage until a full collection.

/** A copy of a person who has been laid out. */
export function copyOfPerson(person: Person): Person {
  const copy = { ...person };
  copy.pools = { ...person.pools };
  copy.orders = { ...person.orders };
  copy.stats = { ...person.stats };
  copy.track = deepened({ ...person.track });
  return copy;
}

/** A copy of a vehicle that has been laid out. */
export function copyOfVehicle(vehicle: Vehicle): Vehicle {
  const copy = { ...vehicle };
  copy.stats = { ...vehicle.stats };
  copy.track = deepened({ ...vehicle.track });
  return copy;
}

/** Gives a way to copy the chase, as it is now, for one simulated run after another. */
export function copier({ edition, chase: original }: Game): () => Chase {
  // Words that come out of JSON are compared by their address, unlike those that were sent to a thread.
  const stored: Chase = JSON.parse(JSON.stringify(original));
  const { terrain, nextTerrain, queue, rules } = stored;
  const people = stored.people.map((person) => laidOutPerson(edition, person));
  const vehicles = stored.vehicles.map((vehicle) => laidOutVehicle(edition, vehicle));
  const scene = laidOut(edition.schemas.scene.shape, stored.scene);
  const apart = { rules: undefined, scene: undefined, people: undefined, vehicles: undefined };
  const rest = laidOut(chaseBase.shape, stored, { terrain, nextTerrain, queue, unread: true, ...apart });
  return () => {
    const chase = deepened({ ...rest }) as Chase;
    chase.rules = rules;
    chase.scene = deepened({ ...scene });
    chase.people = people.map(copyOfPerson);
    chase.vehicles = vehicles.map(copyOfVehicle);
    return chase;
  };
}

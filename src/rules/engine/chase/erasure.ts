/** Takes a user out of a chase and out of its events, by ownership and id. No text is searched for a name. */
import type { Game } from '../edition/edition.ts';
import type { ChaseEvent } from './events.ts';
import type { Fact } from './facts.ts';
import type { UserId } from './kinds.ts';
import { nameFor } from './names.ts';

/** Stands where an id is needed. A secret of this user is left to the GMs. */
export const NOBODY = 'erased';
export const FORMER_PLAYER = 'Former player';
const FORMER_VEHICLE = "Former player's vehicle";

/** Their seats pass to the GM under new names, with their numbers. A stock vehicle's name is nobody's, and stays. */
export function eraseFromChase({ edition, chase }: Game, user: UserId): void {
  const isTheirs = ({ broughtBy }: { broughtBy?: UserId | undefined }): boolean => broughtBy === user;
  const [vehicles, people, gone] = [
    chase.vehicles.filter(isTheirs),
    chase.people.filter(isTheirs),
    chase.gone.filter(isTheirs),
  ];
  const namesakes = new Map(people.map((person) => [person, vehicles.find(({ name }) => name === person.name)]));
  const named = [...vehicles, ...people].filter(({ name }) => !Object.hasOwn(edition.data.stock, name));
  for (const seat of named) seat.name = '';
  for (const vehicle of vehicles)
    Object.assign(vehicle, {
      name: vehicle.name || nameFor(chase, FORMER_VEHICLE),
      knownAs: undefined,
      savedDamage: undefined,
    });
  for (const [person, namesake] of namesakes) {
    person.name = namesake?.name ?? nameFor(chase, FORMER_PLAYER);
    person.skills = person.skills?.map((skill) => ({ ...skill, specializations: [] }));
  }
  for (const seat of gone) Object.assign(seat, { name: FORMER_PLAYER, broughtBy: undefined });
  for (const seat of [...vehicles, ...people]) Object.assign(seat, { broughtBy: undefined, saved: undefined });
  for (const person of chase.people) if (person.user === user) person.user = undefined;
  for (const item of chase.queue) if (item.secret === user) item.secret = NOBODY;
  const held = chase.held?.filter((one) => one.user !== user);
  chase.held = held?.length ? held : undefined;
  chase.road &&= withoutUser(chase.road, user);
  if (chase.origin?.user === user) chase.origin = undefined;
  chase.gms = chase.gms.filter((gm) => gm !== user);
  delete chase.members[user];
}

/** The keys under which events and their facts hold users. */
const USER_KEYS = ['user', 'author', 'audience', 'namesOf'];

/** Anything stored, with this user's id taken out wherever a user is meant. */
export function withoutUser<T>(stored: T, user: UserId): T {
  const replaced = (value: unknown): unknown => (value === user ? NOBODY : value);
  return JSON.parse(JSON.stringify(stored), (key, value) => {
    // A name that they typed, as of a leg or a hazard, goes with them.
    if (value?.author === NOBODY && 'name' in value) return { ...value, name: undefined };
    if (!USER_KEYS.includes(key)) return value;
    return Array.isArray(value) ? value.map(replaced) : replaced(value);
  });
}

/** Events less a user's notes. Those that name no user are by the `author` of the input. */
export function withoutWordsOf(events: readonly ChaseEvent[], user: UserId, author: UserId): ChaseEvent[] {
  const isTheirs = (fact: Fact): boolean => fact.kind === 'remark' && ('user' in fact ? fact.user : author) === user;
  return events.flatMap((event): ChaseEvent | [] => {
    if (event.kind === 'note' && isTheirs(event.fact)) return [];
    return event.kind === 'roll' ? { ...event, outcome: event.outcome.filter((fact) => !isTheirs(fact)) } : event;
  });
}

/** The events of someone's own input, less the names in their one-off tests. */
export function withoutOwnNames(events: readonly ChaseEvent[]): ChaseEvent[] {
  return events.map((event) => ({ ...event, names: event.names && {} }));
}

/** The events of anyone's one-off test, less their names if one of those is this user's. */
export function withoutNamesOf(events: readonly ChaseEvent[], user: UserId): ChaseEvent[] {
  return events.map((event) => (event.namesOf?.includes(user) ? { ...event, names: {} } : event));
}

/** Events of format 1 may name anyone in any sentence, so only their dice and standings can stay. */
export function withoutOldText(events: readonly ChaseEvent[]): ChaseEvent[] {
  return events.flatMap((event): ChaseEvent | [] => {
    if (event.kind === 'turn') return { ...event, names: undefined };
    return event.kind === 'roll' ? { ...event, title: { label: 'Roll' }, names: {}, outcome: [] } : [];
  });
}

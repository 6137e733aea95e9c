/** Who is called what. Events hold ids, so a name is looked up here whenever it is shown. */

import { klona } from 'klona/json';
import { LIMITS } from '../../limits.ts';
import { normalizeName } from '../../matching.ts';
import type { Game } from '../edition/edition.ts';
import type { Id, UserId } from './kinds.ts';
import type { Chase, Person } from './model.ts';
import { namesIn } from './roster.ts';
import type { Spelled } from './waiting.ts';

/** The name itself if it is free, or else with the lowest number that makes it so. */
export function freeName(wanted: string, taken: Iterable<string>): string {
  const used = new Set([...taken].map(normalizeName));
  let name = wanted;
  for (let number = 2; used.has(normalizeName(name)); number++) {
    name = `${wanted.slice(0, LIMITS.nameLength - 1 - `${number}`.length).toWellFormed()} ${number}`;
  }
  return name;
}

/** These words pick several vehicles in `/chase set`, so no single one may bear them. */
export const GROUP_NAMES = ['all', 'fleeing', 'pursuing'];

export function nameFor(chase: Chase, wanted: string): string {
  return chase.loose ? wanted : freeName(wanted, [...GROUP_NAMES, ...namesIn(chase).keys()]);
}

/** An NPC who is called only by what they are, such as Patrol cop 2. */
export function goesByType({ edition, chase }: Game, person: Person): boolean {
  const { templates, archetypes } = edition.data;
  const type = normalizeName(person.name.replace(/ \d+$/, ''));
  const drives = chase.vehicles.some(({ driver, name }) => driver === person.id && name !== person.name);
  const isType = Object.keys({ ...templates, ...archetypes }).some((key) => normalizeName(key) === type);
  return drives && isType && person.broughtBy === undefined && person.saved === undefined;
}

/** A vehicle gets the name that is asked for even where an NPC goes by it as their type. They take a number. */
export function nameForVehicle(game: Game, wanted: string): string {
  const { chase } = game;
  if (chase.loose) return wanted;
  const folded = normalizeName(wanted);
  const namesake = chase.people.find((person) => normalizeName(person.name) === folded && goesByType(game, person));
  if (namesake) namesake.name = nameFor(chase, namesake.name);
  return nameFor(chase, wanted);
}

/** Keeps the names of seats that leave the chase, for its log. */
export function remember(
  chase: Chase,
  seats: readonly { id?: Id | undefined; name: string; broughtBy?: UserId | undefined }[],
): void {
  const leaving = seats.flatMap(({ id, name, broughtBy }) => (id === undefined ? [] : { id, name, broughtBy }));
  chase.gone = [...chase.gone, ...leaving].slice(-LIMITS.formerSeats);
}

/** Every id that an event can hold, with its name. */
export function namesById({ gone, reserve, vehicles, people }: Chase): Record<string, string> {
  const names: Record<string, string> = {};
  for (const seats of [gone, reserve, vehicles, people]) for (const { id, name } of seats) names[`${id}`] = name;
  return names;
}

/** A refusal in the form in which it can be stored. */
export function withIds(chase: Chase, text: string): Spelled {
  const ids = namesIn(chase);
  const longestFirst = [...ids.keys()].filter(Boolean).sort((a, b) => b.length - a.length);
  const names = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const parts = text.split(new RegExp(`(?<![\\p{L}\\d])(${names})(?![\\p{L}\\d])`, 'u'));
  return parts.map((part, at) => (at % 2 === 1 && ids.get(part)) || part);
}

/** Notes a user's display name. The seats of theirs that went by the old one follow it. */
export function noteMember(chase: Chase, user: UserId, name: string): void {
  const was = chase.members[user];
  chase.members[user] = name;
  if (was === undefined || was === name) return;
  const own = [...chase.vehicles, ...chase.people].filter((seat) => seat.broughtBy === user && seat.name === was);
  for (const seat of own) seat.name = '';
  const free = nameFor(chase, name);
  for (const seat of own) seat.name = free;
}

/** An earlier state of a chase, for undo. It keeps what the log needs to name all that has happened since. */
export function rewind(present: Chase, earlier: Chase): Chase {
  const chase = { ...klona(earlier), lastId: present.lastId };
  const known = namesById(earlier);
  const since = [...present.gone, ...present.reserve, ...present.vehicles, ...present.people];
  remember(
    chase,
    since.filter(({ id }) => id !== undefined && !(id in known)),
  );
  for (const [user, name] of Object.entries(present.members)) noteMember(chase, user, name);
  return chase;
}

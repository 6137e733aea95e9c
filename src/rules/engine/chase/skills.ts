import { normalizeName } from '../../matching.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { setField } from './fields.ts';
import type { Seat, Skill, Specialization, Values } from './model.ts';
import { seatOf } from './roster.ts';

/** The name of a skill that stands in wherever a driver has no skill of the vehicle's own. */
export const ANY_VEHICLE = 'Any vehicle';

const SHORTEST_PART = 4;

/** "Americar" covers a Ford Americar, and "Remote Operation" is "Remote Operations". */
function covers({ name }: Specialization, kinds: readonly string[], models: readonly string[]): boolean {
  const singular = (text: string): string => normalizeName(text).replace(/s?\.?$/, '');
  const wanted = singular(name);
  return (
    [...kinds, ...models].some((word) => singular(word) === wanted) ||
    (wanted.length >= SHORTEST_PART && models.some((model) => normalizeName(model).includes(wanted)))
  );
}

/** Whether a specialization of the skill for this seat's vehicle covers the seat. */
export function appliesTo(edition: Edition, seat: Seat, specialization: Specialization): boolean {
  return covers(specialization, edition.skills.covering(seat), seat.vehicle.knownAs ?? []);
}

function bestSkill(skills: readonly Skill[], names: readonly string[]): Skill | undefined {
  const own = skills.filter(({ name }) => names.includes(name)).sort((a, b) => b.rating - a.rating);
  return own[0] ?? skills.find(({ name }) => name === ANY_VEHICLE);
}

/** Gives a person who has a list of skills the one for this seat. Fields that are among `given` stay as they are. */
export function fitSkill(game: Game, seat: Seat, given: Values = {}): void {
  const { person, vehicle } = seat;
  if (!person.skills) return;
  const rules = game.edition.skills;
  const skill = bestSkill(person.skills, rules.driving(vehicle));
  const specialization = skill?.specializations.find((one) => appliesTo(game.edition, seat, one));
  for (const [key, value] of Object.entries(rules.values(seat, skill?.rating, specialization))) {
    if (given[key] === undefined) setField(game, seat, key, value);
  }
  person.fittedTo = vehicle.id;
}

/** Whoever has changed vehicles, as by jumping into a drone, changes skills with them. */
export function refitSkills(game: Game): void {
  for (const person of game.chase.people) {
    if (!person.skills) continue;
    const seat = seatOf(game.chase, person);
    if (seat.vehicle.id !== person.fittedTo) fitSkill(game, seat);
  }
}

export function isRemote({ person, vehicle }: Seat): boolean {
  return !person.aboard || person.vehicle !== vehicle.id;
}

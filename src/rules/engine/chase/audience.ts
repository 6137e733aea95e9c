/** Who may know of a roll or a step. */
import type { Game } from '../edition/edition.ts';
import type { Audience } from './events.ts';
import type { Id, UserId } from './kinds.ts';
import type { Chase, Person, Queued, Step, Vehicle } from './model.ts';
import { findSeat } from './roster.ts';

/** Only those who can see a hidden vehicle may know what it does. Players who hide from NPCs alone play in the open. */
export function audienceBut(chase: Chase, seekers: readonly Vehicle[]): Audience {
  if (seekers.length === 0) return undefined;
  const usersIn = (vehicles: readonly Vehicle[]): UserId[] =>
    chase.people.flatMap(({ user, vehicle: home }) => (user && vehicles.some(({ id }) => id === home) ? user : []));
  const seeing = [...new Set(usersIn(chase.vehicles.filter((other) => !seekers.includes(other))))];
  return seeing.length > 0 && usersIn(seekers).length === 0 ? undefined : seeing;
}

export function hidersAudience({ edition, chase }: Game, vehicle: Vehicle): Audience {
  return audienceBut(chase, edition.seats.hiddenFrom?.(chase, vehicle) ?? []);
}

/** For what the seat with this id does in a cascade, or for what belongs to no seat. */
export function audienceOf(game: Game, { secret }: Pick<Queued, 'secret'>, seat: Id | undefined): Audience {
  if (secret !== undefined) return [secret];
  const vehicle = findSeat(game.chase, seat)?.vehicle;
  return vehicle && hidersAudience(game, vehicle);
}

/**
 * Another player's part in a secret cascade is theirs to see, and so the channel's. A GM's ruling is as secret as the
 * seat that it is about.
 */
export function audienceOfAsk(game: Game, item: Queued, who: Person | undefined): Audience {
  const step: Step = item.step;
  const covered = who?.user === undefined || who.user === item.secret || who.id === item.secretSeat;
  return audienceOf(game, covered ? item : {}, who?.id ?? step.person);
}

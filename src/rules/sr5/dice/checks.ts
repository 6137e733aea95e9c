import { addParts, type CheckOf, type Modifiers, type Part, passMark, terms, total } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import { type RollAsk, rollAsk } from '../../engine/edition/asks.ts';
import { capital } from '../../words.ts';
import { isDown } from '../combat/wounds.ts';
import { type Environment, INTERFACES, PAGES } from '../data/tables.ts';
import { interfaceOf, isPiloted, matrixAttribute, rigBonus } from '../driver.ts';
import { handlingLost, isMoving, isOffRoad, isOnFoot, ratingsOf } from '../driving/vehicle.ts';
import type { Chase, Person, Seat, Sr5, Vehicle } from '../schema.ts';

export type Ask = RollAsk<Sr5> & { check: CheckOf<'hits'> };

/** The base of a pool, and those of its modifiers that change anything. */
export function pool(base: readonly Part[], ...modifiers: Modifiers): Part[] {
  return addParts(base.slice(), ...modifiers);
}

export function hitsAsk(who: Person, title: string, check: Omit<CheckOf<'hits'>, 'kind'>): Ask {
  const { dice, limit, threshold, explode, page } = check;
  const bought = check.bought ?? (who.track.buyHits === 'always' || undefined);
  return rollAsk(who, title, { kind: 'hits', bought, dice, limit, threshold, explode, page });
}

/** A roll that they are not allowed: no dice, no hits and no glitch. */
export function noRoll(who: Person, title: string, why: string, threshold?: Part[]): Ask {
  const dice = [{ label: `no roll (${why})`, value: 0 }];
  const ask = hitsAsk(who, title, { dice, threshold, page: PAGES.test });
  ask.unmodified = true;
  ask.noLuck = true;
  return ask;
}

/** Marks a roll as the Pilot program's. */
export function byAutopilot(ask: Ask, { person }: Seat): Ask {
  ask.noLuck = true;
  ask.subject = person.autopilot ? undefined : 'autopilot';
  return ask;
}

type Autosoft = 'maneuvering' | 'evasion' | 'targeting' | 'clearsight' | 'stealth';

/** SR5 p. 269. A missing autosoft adds nothing and costs nothing. */
export function pilotDice({ stats }: Vehicle, autosoft: Autosoft): Part[] {
  return terms({ label: 'Pilot', value: stats.pilot }, { label: capital(autosoft), value: stats[autosoft] ?? 0 });
}

/** Pilot in place of two attributes. */
export function doublePilot({ stats }: Vehicle): Part {
  return { label: 'Pilot × 2', value: 2 * stats.pilot };
}

/** Adds notes ahead of those that the roll has already. */
export function withNotes(ask: Ask, ...notes: string[]): Ask {
  ask.notes = [...notes, ...(ask.notes ?? [])];
  return ask;
}

/** The acting side wins an opposed test only with more hits. */
export function opposed(actor: Ask, defender: Ask): Ask[] {
  actor.against = { who: defender.who, winsTies: false };
  defender.against = { who: actor.who, winsTies: true };
  return [actor, defender];
}

/** Caps the limit of someone who steers by remote control without jumping in (SR5 p. 238). */
function capRemote(seat: Seat, limit: Part[]): Part[] {
  const cap = matrixAttribute(seat, 'dataProcessing');
  return addParts(limit, { label: `remote, capped at ${cap.label}`, value: Math.min(0, cap.value - total(limit)) });
}

const LIMIT_NAMES = { handling: 'Handling', speed: 'Speed' } as const satisfies Record<Environment, string>;

/** The Handling or Speed limit (SR5 pp. 199-201). */
export function limitOf(chase: Chase, seat: Seat, kind: Environment, piloted: boolean): Part[] {
  const { vehicle } = seat;
  const { handling, speed } = ratingsOf(chase, vehicle);
  const name = LIMIT_NAMES[kind];
  const label = isOffRoad(chase, vehicle) ? `off-road ${name}` : name;
  const limit = [{ label, value: kind === 'handling' ? handling : speed }];
  if (kind === 'handling') addParts(limit, { label: 'vehicle damage', value: 0 - handlingLost(chase, vehicle) });
  if (piloted) return limit;
  const link = interfaceOf(seat);
  const { limit: value, remote } = INTERFACES[link];
  addParts(limit, { label: link, value }, rigBonus(chase, seat));
  return remote ? capRemote(seat, limit) : limit;
}

/** Why nobody can react for this vehicle, if that is so. */
export function whyHelpless(chase: Chase, seat: Seat): string | undefined {
  const { person, vehicle } = seat;
  if (!isMoving(chase, vehicle)) return isOnFoot(vehicle) ? 'on foot' : 'standing still';
  if (vehicle.track.control === 'runaway') return 'runaway';
  if (isPiloted(seat, true) && !person.autopilot) return undefined;
  if (isDown(person)) return 'driver down';
  return person.track.surprised ? 'surprised' : undefined;
}

/** Hits beyond the threshold. They are negative on a failure. */
export function netHits({ check, result }: Roll): number {
  return result - (passMark(check) ?? 0);
}

/** SR5 p. 101. */
export function physicalLimit({ stats }: Person): Part[] {
  return [{ label: 'Physical', value: Math.ceil((2 * stats.strength + stats.body + stats.reaction) / 3) }];
}

export function thresholdOf({ check }: Ask): number {
  return total(check.threshold ?? []);
}

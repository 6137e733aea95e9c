import { type CheckOf, type Part, passMark, terms, total } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import { capital } from '../../words.ts';
import { isDown } from '../combat/wounds.ts';
import { type Environment, INTERFACES, PAGES } from '../data/tables.ts';
import { interfaceOf, isPiloted, matrixAttribute, rigBonus } from '../driver.ts';
import { around, handlingLost, isMoving, isOnFoot, ratingsOf } from '../driving/vehicle.ts';
import type { Chase, Person, Seat, Sr5, Vehicle } from '../schema.ts';

export type Ask = RollAsk<Sr5> & { check: CheckOf<'hits'> };
type Modifiers = (Part | false | undefined)[];

/** The base of a pool, and those of its modifiers that change anything. */
export function pool(base: Part[], ...modifiers: Modifiers): Part[] {
  return [...base, ...modifiers.filter((part): part is Part => !!part && part.value !== 0)];
}

export function hitsAsk(who: Person, title: string, check: Omit<CheckOf<'hits'>, 'kind'>): Ask {
  const bought = who.track.buyHits === 'always' || undefined;
  return { kind: 'roll', who, title, check: { kind: 'hits', bought, ...check } };
}

/** A roll that they are not allowed: no dice, no hits and no glitch. */
export function noRoll(who: Person, title: string, why: string, threshold?: Part[]): Ask {
  const dice = [{ label: `no roll (${why})`, value: 0 }];
  return { ...hitsAsk(who, title, { dice, threshold, page: PAGES.test }), unmodified: true, noLuck: true };
}

/** Marks a roll as the Pilot program's. */
export function byAutopilot(ask: Ask, { person }: Seat): Ask {
  return { ...ask, noLuck: true, subject: person.autopilot ? undefined : 'autopilot' };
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
  return { ...ask, notes: [...notes, ...(ask.notes ?? [])] };
}

/** The acting side wins an opposed test only with more hits. */
export function opposed(actor: Ask, defender: Ask): Ask[] {
  return [
    { ...actor, against: { who: defender.who, winsTies: false } },
    { ...defender, against: { who: actor.who, winsTies: true } },
  ];
}

/** Caps the limit of someone who steers by remote control without jumping in (SR5 p. 238). */
function capRemote(seat: Seat, limit: Part[]): Part[] {
  const cap = matrixAttribute(seat, 'dataProcessing');
  const excess = total(limit) - cap.value;
  const capped = INTERFACES[interfaceOf(seat)].remote && excess > 0;
  return pool(limit, capped && { label: `remote, capped at ${cap.label}`, value: -excess });
}

/** The Handling or Speed limit (SR5 pp. 199-201). */
export function limitOf(chase: Chase, seat: Seat, kind: Environment, piloted: boolean): Part[] {
  const { vehicle } = seat;
  const ground = around(chase, vehicle, 'offRoad') ? 'off-road ' : '';
  const base = terms(
    { label: `${ground}${capital(kind)}`, value: ratingsOf(chase, vehicle)[kind] },
    kind === 'handling' && { label: 'vehicle damage', value: -handlingLost(chase, vehicle) },
  );
  if (piloted) return base;
  const link = interfaceOf(seat);
  return capRemote(seat, pool(base, { label: link, value: INTERFACES[link].limit }, rigBonus(chase, seat)));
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

import { type CheckOf, type Part, passMark, terms, total } from '../../dice/check.ts';
import type { Roll } from '../../dice/result.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import { capital } from '../../words.ts';
import { environmentPart } from '../combat/environment.ts';
import { isDown } from '../combat/wounds.ts';
import { DICE, DIFFICULTY, type Difficulty, type Environment, INTERFACES, PAGES, TERRAIN } from '../data/tables.ts';
import {
  hindrances,
  hotSimBonus,
  interfaceOf,
  isPiloted,
  isUntrained,
  matrixAttribute,
  pilotSkill,
  rigBonus,
  rigOf,
  skillDice,
  skillKey,
} from '../driver.ts';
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

/** Puts what is at stake in this use of a roll ahead of what always is. */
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

/** Difficulty and terrain, before any control rig. */
export function maneuverThreshold(vehicle: Vehicle, given: Difficulty | undefined, usual: Difficulty): Part[] {
  const difficulty = given ?? usual;
  const name = capital(difficulty.replace(/ \d$/, ''));
  return terms(
    { label: given ? name : `${name} (assumed)`, value: DIFFICULTY[difficulty] },
    { label: `${vehicle.terrain} terrain`, value: TERRAIN[vehicle.terrain].threshold },
  );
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

export interface DrivingRoll {
  title: string;
  limit: Environment;
  page: string;
  /** Before the control rig lowers it. */
  threshold?: Part[];
  /** It costs no action and answers something else. */
  reacting?: boolean | undefined;
  /** Failing it is a crash. */
  collision?: boolean | undefined;
  extra?: Part | false;
}

function drivingDice(chase: Chase, seat: Seat): Part[] {
  const { stats } = seat.person;
  const skill = pilotSkill(chase, seat);
  return pool(
    skillDice(skill, { label: 'Reaction', value: stats.reaction }),
    stats.specialized && skill.value > 0 && { label: 'specialization', value: DICE.specialization },
    rigBonus(chase, seat),
    hotSimBonus(chase, seat),
  );
}

export function crashDv({ stats, assumed }: Vehicle): string {
  return `DV ${stats.body}${assumed.includes('body') ? ' (Body assumed)' : ''}`;
}

function stakes(vehicle: Vehicle, collision: boolean | undefined): string {
  const cause = collision ? 'Failing is a crash' : 'A critical glitch is a crash';
  return `${cause}: ${crashDv(vehicle)} to the vehicle and all aboard`;
}

/** Says so when no roll within the limit can score the hits that are needed. */
export function limitWarning({ limit, threshold }: CheckOf<'hits'>, spare = 0): string[] {
  if (!limit || !threshold || total(limit) >= total(threshold) + spare) return [];
  const goal = spare > 0 ? 'leaves no hit to spare over' : 'cannot reach';
  return [`Limit ${total(limit)} ${goal} threshold ${total(threshold)}: only Edge (Push the Limit) can`];
}

/** Pilot skill + Reaction, against a threshold or another roll (SR5 p. 199). */
export function drivingAsk(chase: Chase, seat: Seat, roll: DrivingRoll): Ask {
  const { person, vehicle } = seat;
  const { title, page, reacting = false } = roll;
  const piloted = isPiloted(seat, reacting);
  const eased = Math.min(piloted ? 0 : rigOf(seat), total(roll.threshold ?? []) - 1);
  const threshold = roll.threshold && pool(roll.threshold, { label: 'control rig', value: -eased });
  const untrained = !piloted && isUntrained(chase, seat) ? 'untrained' : undefined;
  const why = (reacting ? whyHelpless(chase, seat) : undefined) ?? untrained;
  if (why) return noRoll(person, title, why, threshold);

  const dice = pool(
    piloted ? pilotDice(vehicle, 'maneuvering') : drivingDice(chase, seat),
    environmentPart(chase, seat),
    ...hindrances(chase, seat, piloted),
    { label: 'flat tires', value: DICE.flatTire * vehicle.track.flatTires },
    roll.extra,
  );
  const ask = hitsAsk(person, title, { dice, limit: limitOf(chase, seat, roll.limit, piloted), threshold, page });
  ask.notes = [...limitWarning(ask.check), stakes(vehicle, roll.collision)];
  ask.risks = [`${roll.collision ? 'Failing' : 'A critical glitch'} is a crash at ${crashDv(vehicle)}`];
  const rating = roll.limit === 'speed' ? 'topSpeed' : 'handling';
  ask.uses = [
    ...(piloted ? ['pilot'] : [skillKey(chase, seat), 'reaction']),
    rating,
    ...(threshold ? ['terrain'] : []),
  ];
  return piloted ? byAutopilot(ask, seat) : ask;
}

/** Hits beyond the threshold. A failure has fewer than none. */
export function netHits({ check, result }: Roll): number {
  return result - (passMark(check) ?? 0);
}

/** SR5 p. 101. */
export function physicalLimit({ stats }: Person): Part[] {
  return [{ label: 'Physical', value: Math.ceil((2 * stats.strength + stats.body + stats.reaction) / 3) }];
}

/** What a fact adds to the story of an action. `views/story` makes sentences of these. */

import type { Roller } from '../../../rules/engine/chase/events.ts';
import type { Fact } from '../../../rules/engine/chase/facts.ts';
import type { Id } from '../../../rules/engine/chase/kinds.ts';
import { count } from '../../../rules/words.ts';
import type { Names } from '../names.ts';

/** "Patrol car" and "closes to Short range". Clauses that share a subject or a deed are told as one. */
export interface Clause {
  subject: string;
  /** It starts with its verb, in the singular, and has no pronoun for the subject. */
  deed: string;
  /** Whom the deed struck. What that came to is told after a colon. */
  strikes?: Id | undefined;
  /** Who suffered, and how that reads after such a colon: "3 of 10 boxes". */
  suffers?: { who: Id; briefly: string; pronoun: 'it' | 'they' };
  /** It says that no harm was done, and is left out if its subject is harmed after all. */
  harmless?: boolean;
  /** It is worth no sentence of its own where there is anything else to tell. */
  minor?: boolean;
  /** It shares no sentence with its subject's other deeds. */
  apart?: boolean;
  /** It follows bad news with "but". */
  relief?: boolean;
}

/** A clause, or a whole sentence without its full stop. */
export type Beat = Clause | string;

/** What stands around a fact. Outside a roll, the roller is the seat whose step told it, if there is one. */
export interface Moment {
  names: Names;
  /** The roll is a player's own, and its dice are shown below the sentence. */
  own: boolean;
  /** The roller is an NPC, whose penalties can be left to Details. */
  npc: boolean;
  /** The name of who rolled. */
  person: string;
  /** The same, but never the name of a vehicle: "the driver of Van". */
  occupant: string;
  /** The name of their vehicle. */
  vehicle: string;
  /** Who is said to drive: a player in their own roll, and otherwise the vehicle. */
  driver: string;
  roller: Roller | undefined;
  /** Whom the roll was made at, and with what. */
  target: Id | undefined;
  weapon: string | undefined;
  /** All that came of the same action. */
  facts: readonly Fact[];
}

/** A kind without a row here is told in the words of its `Wording`. A row that gives `[]` leaves its fact to Details. */
export type Story<F extends Fact> = {
  [Kind in F['kind']]?: (fact: Extract<F, { kind: Kind }>, moment: Moment) => Beat | Beat[];
};

export function clause(subject: string, deed: string, rest: Omit<Clause, 'subject' | 'deed'> = {}): Clause {
  return { subject, deed, ...rest };
}

export const untold = (): Beat[] => [];

export function keepsControl(vehicle: string): Clause {
  return clause(vehicle, 'keeps control', { relief: true });
}

/** Initials such as SMG go by the sound of their first letter. */
const TAKES_AN = /^(?:[aeioAEIO]|[FHLMNRSX][A-Z\d])/;

function withWeapon({ own, weapon }: Moment): string {
  return weapon && !own ? ` with ${TAKES_AN.test(weapon) ? 'an' : 'a'} ${weapon}` : '';
}

function targetName({ names, target }: Moment): string {
  return target === undefined ? 'the target' : names.of(target);
}

export function shotMisses(moment: Moment, verb = 'misses'): Clause {
  return clause(moment.person, `${verb} ${targetName(moment)}${withWeapon(moment)}`);
}

/** `why` says why the hit does nothing. */
export function shotHits(moment: Moment, why?: string): Clause {
  const deed = `hits ${targetName(moment)}${withWeapon(moment)}`;
  return why ? clause(moment.person, `${deed}, but ${why}`) : clause(moment.person, deed, { strikes: moment.target });
}

export function itSuffers(vehicle: Id, briefly: string): Clause['suffers'] {
  return { who: vehicle, briefly, pronoun: 'it' };
}

/** How many boxes of a monitor were filled before and after. */
interface Filling {
  from: number;
  to: number;
  length: number;
}

/** What a blow did to a vehicle, such as "3 of 10 boxes", and the state that it is left in. */
export function vehicleSuffers(names: Names, vehicle: Id, harm: string, { from, to, length }: Filling): Clause[] {
  const name = names.of(vehicle);
  const taken = clause(name, `takes ${harm}`, { suffers: itSuffers(vehicle, harm), harmless: from === to });
  if (from === to) return [taken];
  if (to === length) return [taken, clause(name, 'is wrecked')];
  return from < length / 2 && to >= length / 2 ? [taken, clause(name, 'is limping')] : [taken];
}

/** "3 of 10 boxes" on a clean monitor, and "2 boxes (5 of 10)" after that. */
export function boxesFilled({ from, to, length }: Filling, boxes = to - from): string {
  return from === 0 ? `${to} of ${length} boxes` : `${count(boxes, 'box', 'boxes')} (${to} of ${length})`;
}

export function noDamage(names: Names, vehicle: Id): Clause[] {
  return vehicleSuffers(names, vehicle, 'no damage', { from: 0, to: 0, length: 1 });
}

const CAUSES: readonly string[] = ['hazard-passed', 'hazard-price', 'effect-given', 'crew-first-aid'];

/** Boxes that the road, an effect or first aid has changed are part of the story. Those of `/chase damage` are bookkeeping. */
export function hasCause({ facts }: Moment): boolean {
  return facts.some(({ kind }) => CAUSES.includes(kind));
}

/** Without `harm` they are unhurt. */
export function personSuffers({ names, roller, npc }: Moment, person: Id, harm?: string): Clause {
  const name = roller ? names.occupant(person, roller.vehicle) : names.of(person);
  const suffers: Clause['suffers'] = { who: person, briefly: harm ?? 'no wound', pronoun: 'they' };
  return clause(name, harm ? `takes ${harm}` : 'is unhurt', { suffers, harmless: !harm, minor: npc && !harm });
}

/** Defense rolls (SR5 pp. 188-191, 205). */

import type { Part } from '../../dice/check.ts';
import { addParts } from '../../dice/check.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import { findPerson, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { scoreIn } from '../../engine/play/initiative.ts';
import { DICE, INITIATIVE, PAGES } from '../data/tables.ts';
import {
  type Ask,
  byAutopilot,
  doublePilot,
  hitsAsk,
  limitOf,
  noRoll,
  physicalLimit,
  pilotDice,
  whyHelpless,
} from '../dice/checks.ts';
import { presentPass } from '../dice/initiative.ts';
import { hindrances, isPiloted } from '../driver.ts';
import { isDrone, isEnclosed, isMoving, isOnFoot } from '../driving/vehicle.ts';
import type { FactOf } from '../facts.ts';
import type { Chase, Seat, Sr5, Vehicle } from '../schema.ts';
import { isLastChanceToDrive } from '../turn.ts';
import { isDown } from './wounds.ts';

export interface Threat {
  ram?: boolean;
  /** The initiative pass in which it is made. */
  pass?: number | undefined;
  /** It is avoided with Reaction + Edge, and takes no cover or evasion. */
  suppressive?: boolean;
  /** Fire mode, sensor lock and the like. */
  modifiers?: (Part | false)[];
}

interface Defender extends Seat {
  /** The attack is on a vehicle, on someone in one, or on someone on foot. */
  as: 'vehicle' | 'occupant' | 'pedestrian';
}

export function defenderOf(chase: Chase, target: Id): Defender {
  const person = findPerson(chase, target);
  const seat = person ? { person, vehicle: vehicleById(chase, person.vehicle) } : seatById(chase, target);
  const inside = person ? 'occupant' : 'vehicle';
  return { person: seat.person, vehicle: seat.vehicle, as: isOnFoot(seat.vehicle) ? 'pedestrian' : inside };
}

function whyDefenseless(chase: Chase, defender: Defender): string | undefined {
  if (defender.as === 'vehicle') return whyHelpless(chase, defender);
  if (isDown(defender.person)) return 'down';
  return defender.person.track.surprised ? 'surprised' : undefined;
}

/** What their standing order has them spend initiative on against this threat, if they have enough of it. */
function interruptOf(chase: Chase, defender: Defender, threat: Threat): 'evade' | 'dodge' | undefined {
  const { person, vehicle, as } = defender;
  const order = person.track.defense;
  if (order === 'plain' || as === 'occupant' || threat.suppressive || whyDefenseless(chase, defender)) return undefined;
  // A standing order never spends the last action that could keep the vehicle under control.
  if (isLastChanceToDrive(chase, defender)) return undefined;
  const dodges = order === 'dodge' && as === 'pedestrian' && threat.ram;
  const evades = order === 'full' && !vehicle.track.evading && !(threat.ram && as === 'vehicle');
  if (!dodges && !evades) return undefined;
  const interrupt = dodges ? 'dodge' : 'evade';
  return scoreIn(threat.pass ?? presentPass(chase), person) >= INITIATIVE[interrupt] ? interrupt : undefined;
}

export function evasionPart(defender: Defender, piloted: boolean): Part {
  const { stats } = defender.person;
  if (defender.as === 'pedestrian') return { label: 'Full Defense', value: stats.willpower };
  return { label: 'Evasive Driving', value: piloted ? defender.vehicle.stats.pilot : stats.intuition };
}

/** A drone rolls Pilot + Evasion. In any other vehicle Pilot stands in for both attributes (SR5 pp. 199, 205). */
function autopilotDice(vehicle: Vehicle): Part[] {
  return isDrone(vehicle) ? pilotDice(vehicle, 'evasion') : [doublePilot(vehicle)];
}

function coverParts(chase: Chase, { vehicle }: Seat): (Part | false)[] {
  const enclosed = isEnclosed(vehicle);
  return [
    enclosed && { label: 'good cover', value: DICE.goodCover },
    enclosed && { label: 'cramped', value: DICE.cramped },
    isMoving(chase, vehicle) && { label: 'in a moving vehicle', value: DICE.movingTarget },
  ];
}

/** The roll against an attack on a vehicle or a person, given by their id. */
export function defenseAsk(chase: Chase, target: Id, threat: Threat): Ask {
  const defender = defenderOf(chase, target);
  const { person, vehicle, as } = defender;
  const title = threat.suppressive ? 'Get clear' : 'Defense';
  const subject: Ask['subject'] = as === 'vehicle' ? undefined : 'person';
  const why = whyDefenseless(chase, defender);
  if (why) return { ...noRoll(person, title, why), subject };

  const piloted = as === 'vehicle' && isPiloted(defender, true);
  const { reaction, intuition, edge, gymnastics, defenseBonus = 0 } = person.stats;
  const own = [
    { label: 'Reaction', value: reaction },
    threat.suppressive ? { label: 'Edge', value: edge } : { label: 'Intuition', value: intuition },
  ];
  const interrupt = interruptOf(chase, defender, threat);
  const mayEvade = as === 'pedestrian' || (as === 'vehicle' && !threat.ram);
  const evading = mayEvade && !threat.suppressive && (vehicle.track.evading || interrupt === 'evade');
  const dice = addParts(
    piloted ? autopilotDice(vehicle) : own,
    !piloted && !threat.suppressive && { label: 'defense bonus', value: defenseBonus },
    evading && evasionPart(defender, piloted),
    interrupt === 'dodge' && { label: 'Dodge (Gymnastics)', value: gymnastics },
    ...(as === 'occupant' && !threat.suppressive ? coverParts(chase, defender) : []),
    ...hindrances(chase, defender, piloted),
    ...(threat.modifiers ?? []),
    { label: 'earlier defenses', value: 0 - person.track.defended },
  );
  const handling =
    as === 'vehicle' && ((piloted && isDrone(vehicle)) || threat.ram)
      ? limitOf(chase, defender, 'handling', piloted)
      : undefined;
  const limit = interrupt === 'dodge' ? physicalLimit(person) : handling;
  const ask = hitsAsk(person, title, { dice, limit, page: PAGES.attacks });
  if (piloted) return byAutopilot(ask, defender);
  ask.subject = subject;
  ask.uses = ['reaction', 'intuition'];
  return ask;
}

/** Pays for a defense with initiative. */
export function payInterrupt({ person, as }: Defender, kind: 'evade' | 'dodge'): Omit<FactOf<'sr5-interrupt'>, 'kind'> {
  const from = person.initiative;
  person.initiative -= INITIATIVE[kind];
  const evasion = as === 'pedestrian' ? 'full-defense' : 'evasive-driving';
  return { interrupt: kind === 'dodge' ? kind : evasion, from, to: person.initiative };
}

/** Notes a defense roll, and pays for what went into it. */
export function defend(chase: Chase, target: Id, threat: Threat, rolled: Rolled<Sr5>): void {
  const defender = defenderOf(chase, target);
  const { person, vehicle } = defender;
  const interrupt = interruptOf(chase, defender, threat);
  if (!whyDefenseless(chase, defender)) person.track.defended++;
  if (interrupt === 'evade') vehicle.track.evading = true;
  if (interrupt) rolled.outcome.push({ kind: 'sr5-interrupt', ...payInterrupt(defender, interrupt) });
}

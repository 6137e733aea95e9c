/** Defense rolls, and Evasive Driving (SR5 pp. 188-191, 205). */
import type { Part } from '../../dice/check.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import { findPerson, isDriving, personById, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { DICE, INITIATIVE, PAGES } from '../data/tables.ts';
import {
  type Ask,
  byAutopilot,
  hitsAsk,
  limitOf,
  noRoll,
  physicalLimit,
  pilotDice,
  pool,
  whyHelpless,
} from '../dice/checks.ts';
import { scoreNow } from '../dice/initiative.ts';
import { hindrances, isPiloted, requireConscious } from '../driver.ts';
import { isEnclosed, isMoving, isOnFoot } from '../driving/vehicle.ts';
import { action, type Chase, type Person, type Seat, type Sr5 } from '../schema.ts';
import { isLastChanceToDrive } from '../turn.ts';
import { planBreakLock } from './sensor.ts';
import { isDown } from './wounds.ts';

export interface Threat {
  ram?: boolean;
  /** Only a quick and lucky move gets clear of it. */
  suppressive?: boolean;
  /** Fire mode, sensor lock and the like. */
  modifiers?: (Part | false)[];
}

interface Defender extends Seat {
  /** The attack is on a vehicle, on someone in one, or on someone on foot. */
  as: 'vehicle' | 'occupant' | 'pedestrian';
}

function defenderOf(chase: Chase, target: Id): Defender {
  const person = findPerson(chase, target);
  const seat = person ? { person, vehicle: vehicleById(chase, person.vehicle) } : seatById(chase, target);
  if (isOnFoot(seat.vehicle)) return { ...seat, as: 'pedestrian' };
  return { ...seat, as: person ? 'occupant' : 'vehicle' };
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
  return scoreNow(chase, person) >= INITIATIVE[interrupt] ? interrupt : undefined;
}

function evasionPart(defender: Defender, piloted: boolean): Part {
  const { stats } = defender.person;
  if (defender.as === 'pedestrian') return { label: 'Full Defense', value: stats.willpower };
  return { label: 'Evasive Driving', value: piloted ? defender.vehicle.stats.pilot : stats.intuition };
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
  const { reaction, intuition, edge, gymnastics } = person.stats;
  const own = [
    { label: 'Reaction', value: reaction },
    threat.suppressive ? { label: 'Edge', value: edge } : { label: 'Intuition', value: intuition },
  ];
  const interrupt = interruptOf(chase, defender, threat);
  const mayEvade = as === 'pedestrian' || (as === 'vehicle' && !threat.ram);
  const evading = mayEvade && !threat.suppressive && (vehicle.track.evading || interrupt === 'evade');
  const dice = pool(
    piloted ? pilotDice(vehicle, 'evasion') : own,
    evading && evasionPart(defender, piloted),
    interrupt === 'dodge' && { label: 'Dodge (Gymnastics)', value: gymnastics },
    ...(as === 'occupant' && !threat.suppressive ? coverParts(chase, defender) : []),
    ...hindrances(chase, defender, piloted),
    ...(threat.modifiers ?? []),
    { label: 'earlier defenses', value: -person.track.defended },
  );
  const handling =
    as === 'vehicle' && (piloted || threat.ram) ? limitOf(chase, defender, 'handling', piloted) : undefined;
  const limit = interrupt === 'dodge' ? physicalLimit(person) : handling;
  const ask = { ...hitsAsk(person, title, { dice, limit, page: PAGES.attacks }), subject };
  return piloted ? byAutopilot(ask, defender) : { ...ask, uses: ['reaction', 'intuition'] };
}

function spendInitiative(person: Person, points: number): string {
  person.initiative -= points;
  return `initiative ${person.initiative + points} -> ${person.initiative}`;
}

/** Notes a defense roll, and pays for what went into it. */
export function defend(chase: Chase, target: Id, threat: Threat, rolled: Rolled<Sr5>): void {
  const defender = defenderOf(chase, target);
  const { person, vehicle } = defender;
  const interrupt = interruptOf(chase, defender, threat);
  if (!whyDefenseless(chase, defender)) person.track.defended++;
  if (interrupt === 'evade') vehicle.track.evading = true;
  const name = interrupt === 'dodge' ? 'Dodge' : evasionPart(defender, false).label;
  if (interrupt) rolled.outcome.push(`${name}: ${spendInitiative(person, INITIATIVE[interrupt])}`);
}

export const evadeAction = action({
  summary: 'Weave, or shake off a lock',
  options: { target: targetOption },
  rolls: true,
  plan(chase, seat, { target }) {
    const { person, vehicle } = seat;
    if (target !== undefined) return planBreakLock(chase, seat, target);
    if (!isDriving(seat)) return refuse(`Only the driver of ${vehicle.name} can drive evasively.`);
    if (vehicle.track.evading) return refuse(`${vehicle.name} is already evading for the rest of this turn.`);
    if (vehicle.track.control === 'runaway') return refuse(`${vehicle.name} is a runaway. Use /act control first.`);
    const score = scoreNow(chase, person);
    if (score < INITIATIVE.evade) {
      return refuse(`That costs ${INITIATIVE.evade} initiative, and ${person.name} has ${Math.max(0, score)} left.`);
    }
    const label = isOnFoot(vehicle) ? 'Full Defense' : 'Evasive Driving';
    return requireConscious(seat) ?? { label, cost: 'free', steps: [{ kind: 'evade', person: person.id }] };
  },
});

export const evadeStep: StepRuleOf<Sr5, 'evade'> = {
  resolve({ chase, step, say }) {
    const person = personById(chase, step.person);
    const defender = defenderOf(chase, seatById(chase, person.id).vehicle.id);
    const { label, value } = evasionPart(defender, person.autopilot);
    defender.vehicle.track.evading = true;
    say(`${person.name}: ${label}, +${value} dice to defend this turn, ${spendInitiative(person, INITIATIVE.evade)}.`);
    return [];
  },
};

/** `/crew spirit`: summoning, services and the powers. An edition adds its rolls. */

import type { AnyStep, Person } from '../engine/chase/model.ts';
import { isAutomatic, opponentsOf } from '../engine/chase/roster.ts';
import { endEffects } from '../engine/chase/running.ts';
import { effectOn } from '../engine/crew/rows.ts';
import type { Aim, CrewAct, CrewAction, CrewChoice, CrewResult, CrewRow } from '../engine/edition/crew.ts';
import type { Result } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import { count } from '../words.ts';
import { guardOf, spendGuard } from './guard.ts';
import type { Magical } from './magician.ts';
import { forceOf, forceOption, hasNoMagic, isMagician, magicOf, requireForce, requireSkill } from './magician.ts';

/** One power in an edition's terms. */
export type Power<T extends Magical> = Pick<
  CrewChoice<T>,
  'may' | 'roll' | 'opposes' | 'effects' | 'succeeds' | 'after' | 'worth' | 'promise'
>;

/** How an edition's spirits are summoned, and what their powers do. */
export interface Conjuring<T extends Magical> {
  summon: Omit<Power<T>, 'worth'>;
  accident: Power<T>;
  movement: Power<T>;
  /** What Concealment does besides hindering those who look. */
  concealed?(act: CrewAct<T>): AnyStep<T>[];
  /** Guard also turns a failed hazard test into the safe way. */
  guardsRoad: boolean;
  followUps: readonly CrewRow<T>[];
}

/** The Force of a spirit whose services were given with none. */
const USUAL_FORCE = 4;

export function spiritForce({ track }: Person<Magical>): number {
  return track.spiritForce ?? USUAL_FORCE;
}

function servicesOf({ track }: Person<Magical>): number {
  return track.services ?? 0;
}

const CONCEALMENT = 'Concealment';

/** A new spirit takes the place of the old one, whose powers end. */
export function bindSpirit(act: CrewAct<Magical>, services: number, tell: CrewResult['tell']): void {
  const { person } = act.seat;
  const working = { force: forceOf(act), services: Math.max(0, services) };
  tell({ kind: 'summoned', person: person.id, answers: services > 0, working });
  if (services <= 0) return;
  Object.assign(person.track, { spiritForce: working.force, services, guarding: undefined });
  const ended = endEffects(act.chase, ({ label, keeping }) => label === CONCEALMENT && keeping?.keeper === person.id);
  for (const { holder, label } of ended) tell({ kind: 'effect-ended', holder, label });
}

function summonRow<T extends Magical>(summon: Conjuring<T>['summon']): CrewChoice<T> {
  return {
    ...summon,
    name: 'Summon',
    label: 'Summon a spirit',
    cost: 'complex',
    promise: 'have it obey',
    reason: 'no spirit is at hand',
    defaults: ({ seat }) => ({ force: Math.min(USUAL_FORCE, magicOf(seat.person)) }),
    may: (act) => requireSkill(act.seat, 'summoning') ?? requireForce(act) ?? summon.may?.(act),
    worth: ({ seat: { person } }) => (servicesOf(person) > 0 || person.track.guarding ? 0 : 0.05),
  };
}

function requireService({ chase, seat: { person }, options }: CrewAct<Magical>): Result<void> {
  if (servicesOf(person) === 0) {
    return refuse(`No spirit owes ${person.name} a service. Call one with /crew spirit power:Summon.`);
  }
  if (options.force !== undefined) {
    return refuse(`The spirit works at its own Force, ${spiritForce(person)}. Leave force out.`);
  }
  if (person.track.commanded === chase.turn) {
    return refuse(`The spirit of ${person.name} takes one command a turn. Give the next one next turn.`);
  }
}

function powerRow<T extends Magical>(name: string, aim: Aim, reason: string, power: Power<T>): CrewChoice<T> {
  return {
    ...power,
    ...{ name, aim, reason },
    cost: 'simple',
    may: (act) => requireService(act) ?? power.may?.(act),
    after(act, result) {
      const { person } = act.seat;
      person.track.commanded = act.chase.turn;
      person.track.services = servicesOf(person) - 1;
      result.tell({ kind: 'spirit-power', person: person.id, power: name, target: act.target, works: result.worked });
      const steps = power.after?.(act, result);
      if (!isAutomatic(person)) result.tell({ kind: 'services-left', working: { services: servicesOf(person) } });
      return steps;
    },
  };
}

/** Against a guarded vehicle nothing is rolled: the two spirits cancel out. */
function unlessGuarded<T extends Magical>(accident: Power<T>): Power<T> {
  const isOpen = ({ chase, targetSeat }: CrewAct<T>): boolean => !guardOf(chase, targetSeat.vehicle);
  return {
    promise: 'crash it',
    may: ({ chase, rules, targetSeat: { vehicle } }) =>
      rules.isMoving(chase, vehicle) ? undefined : refuse(`${vehicle.name} is not driving along. Name another target.`),
    roll: (act) => (isOpen(act) ? accident.roll?.(act) : undefined),
    opposes: (act) => accident.opposes?.(act),
    effects: (act, thrown) => (isOpen(act) && accident.effects?.(act, thrown)) || [],
    after(act, result) {
      const guarded = spendGuard(act.chase, act.targetSeat.vehicle, 'Accident');
      if (guarded) result.tell(guarded);
      return guarded ? [] : accident.after?.(act, result);
    },
    worth: accident.worth,
  };
}

function guard<T extends Magical>({ guardsRoad }: Conjuring<T>): Power<T> {
  return {
    may({ chase, seat, targetSeat: { vehicle } }) {
      if (vehicle !== seat.vehicle) return refuse(`The spirit guards only ${seat.vehicle.name}. Leave target out.`);
      if (guardOf(chase, vehicle)) return refuse(`${vehicle.name} is guarded already. Give another command.`);
    },
    succeeds: () => true,
    after({ seat }) {
      seat.person.track.guarding = true;
      return [];
    },
    worth({ chase, seat }) {
      const foes = opponentsOf(chase, seat.vehicle).map(({ id }) => id);
      if (chase.people.some((person) => foes.includes(person.vehicle) && servicesOf(person) > 0)) return 0.15;
      return guardsRoad && chase.road ? 0.06 : 0;
    },
  };
}

function concealment<T extends Magical>({ concealed }: Conjuring<T>): Power<T> {
  return {
    may({ chase, target, targetSeat }) {
      if (!chase.effects.some(({ holder, label }) => holder === target && label === CONCEALMENT)) return;
      return refuse(`${targetSeat.vehicle.name} is concealed already. Give another command.`);
    },
    effects(act) {
      const { person } = act.seat;
      const effect = { kind: 'hinder', on: 'sight', by: spiritForce(person), lasts: 'sustained' } as const;
      const hidden = effectOn(act.target, CONCEALMENT, effect, { keeper: person.id, fragile: true });
      return [hidden, ...(concealed?.(act) ?? [])];
    },
    worth: ({ chase, seat }) => (chase.mode === 'chase' && seat.vehicle.side === 'fleeing' ? 0.16 : 0.02),
  };
}

function spiritStatus(person: Person<Magical>, full = false): string | undefined {
  const { guarding } = person.track;
  if (servicesOf(person) === 0 && !guarding) return undefined;
  return `spirit ${guarding ? 'guards, and ' : ''}owes ${count(servicesOf(person), 'task')}${full ? ` (Force ${spiritForce(person)})` : ''}`;
}

export function spiritAction<T extends Magical>(conjuring: Conjuring<T>): CrewAction<T> {
  return {
    summary: 'Summon or command a spirit',
    tip: {
      about: 'Summons a spirit at a Force, or spends one of its services on a power. It takes one command a turn.',
      example: 'power:Concealment',
      topic: 'Spirits',
    },
    pick: 'power',
    options: { force: forceOption },
    rows: [
      summonRow(conjuring.summon),
      powerRow('Accident', 'enemy', 'a spirit owes a service', unlessGuarded(conjuring.accident)),
      powerRow('Guard', 'friend', 'to ward off a mishap', guard(conjuring)),
      powerRow('Movement', 'anyone', 'to change the gap', conjuring.movement),
      powerRow(CONCEALMENT, 'friend', 'to be harder to see', concealment(conjuring)),
    ],
    followUps: conjuring.followUps,
    able: isMagician,
    unable: hasNoMagic,
    status: (_, { person }, full) => spiritStatus(person, full),
  };
}

/** Movement speeds a friend up, and slows an enemy down. */
export function isHastened({ chase, seat, targetSeat }: CrewAct): boolean {
  return !opponentsOf(chase, seat.vehicle).includes(targetSeat.vehicle);
}

/** Builds the steps of crew rows, and judges a row for a seat. */

import type { Result } from '../../refusal.ts';
import { refuse, refused } from '../../refusal.ts';
import type { CommonStepOf, CrewOptions } from '../chase/common-steps.ts';
import type { Effect, Keeping } from '../chase/effects.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Types } from '../chase/model.ts';
import { findPerson, isIn, occupantsOf, opponentsOf, requireInChase, seatById } from '../chase/roster.ts';
import type { Cost } from '../edition/actions.ts';
import type { Thrown } from '../edition/asks.ts';
import type { Aim, CrewAct, CrewChoice, CrewRow, CrewRules } from '../edition/crew.ts';

/** A seat, with all that is needed to judge a row for it. */
export type Actor<T extends Types = Types> = Pick<CrewAct<T>, 'rules' | 'chase' | 'seat'>;

export function actOf<T extends Types>({ rules, chase, seat }: Actor<T>, target: Id, options: CrewOptions): CrewAct<T> {
  return { rules, chase, seat, target, targetSeat: seatById(chase, target), options };
}

export function actorOf<T extends Types>(rules: CrewRules<T>, chase: Chase<T>, person: Id): Actor<T> {
  return { rules, chase, seat: seatById(chase, person) };
}

/** The step that plays a row for the same actor. */
export function rowStep(
  { name }: Pick<CrewRow, 'name'>,
  act: Pick<CrewAct, 'seat' | 'target' | 'options'>,
  options: CrewOptions = act.options,
  target = act.target,
): CommonStepOf<'crew'> {
  return { kind: 'crew', row: name, person: act.seat.person.id, target, options };
}

/** The step that gives one of the engine's effects to a vehicle or a person. */
export function effectOn(target: Id, label: string, effect: Effect, keeping?: Keeping): CommonStepOf<'effect'> {
  return { kind: 'effect', effect, targets: [target], label, keeping };
}

export function netOf({ result, rival }: Thrown): number {
  return result - (rival?.result ?? 0);
}

/** A number among a row's options that `defaults` or an earlier row has made sure of. */
export function figure({ options }: Pick<CrewAct, 'options'>, key: string): number {
  return Number(options[key] ?? 0);
}

/** An idea is looked for among the nearest enemies only. */
const NEAREST = 3;

/** The targets that are tried when none is named, the likeliest first. */
function likelyTargets({ rules, chase, seat: { vehicle } }: Actor, aim: Aim | undefined): Id[] {
  if (aim === 'friend person') return occupantsOf(chase, vehicle).map(({ id }) => id);
  if (aim === 'friend' || aim === undefined) return [vehicle.id];
  const enemies = rules.inSight(chase, vehicle).slice(0, NEAREST);
  const ids = enemies.map(({ id, driver }) => (aim === 'enemy person' ? driver : id));
  return aim === 'anyone' ? [vehicle.id, ...ids] : ids;
}

/** The vehicle or person that a named target comes to for this row, or why it cannot be one. */
export function namedTarget({ rules, chase, seat }: Actor, { name, aim }: CrewChoice, named: Id): Result<Id> {
  if (!aim) return refuse(`${name} has no target. Leave target out.`);
  const { person, vehicle: driven } = seatById(chase, named);
  const vehicle = findPerson(chase, named)?.aboard ? seatById(chase, person.vehicle).vehicle : driven;
  if (!isIn(vehicle)) return requireInChase(vehicle) ?? named;
  const hostile = opponentsOf(chase, seat.vehicle).includes(vehicle);
  if (aim !== 'anyone' && hostile !== aim.startsWith('enemy')) {
    const wanted = hostile ? 'your own side' : 'an opponent';
    return refuse(`${name} is for ${wanted}, and ${vehicle.name} is not. Name another target.`);
  }
  if (hostile && !rules.inSight(chase, seat.vehicle).includes(vehicle)) {
    return refuse(`${vehicle.name} is out of sight of ${seat.vehicle.name}. Find it first, or name another target.`);
  }
  return aim.endsWith('person') ? person.id : vehicle.id;
}

/** The act with its defaults filled in, unless the row refuses it. */
export function judged(actor: Actor, row: CrewChoice, target: Id, given: CrewOptions): Result<CrewAct> {
  const act = actOf(actor, target, given);
  if (row.defaults) act.options = Object.assign(row.defaults(act), given);
  return row.may?.(act) ?? act;
}

export function costOf(row: CrewChoice, act: CrewAct): Cost {
  return row.vary?.(act).cost ?? row.cost;
}

export interface Use {
  row: CrewChoice;
  act: CrewAct;
  worth: number;
}

/** Whether it would be the first attack on the law, who then shoot to kill. */
export function provokes({ attack }: CrewChoice, { chase, targetSeat }: CrewAct): boolean {
  return attack === true && targetSeat.vehicle.law === true && !chase.responseRaised;
}

/** What is left of the worth of an attack that provokes. */
const PROVOKING = 0.3;

/** An attack on someone who has lost sight of the attacker would give them away. */
function worthOf(row: CrewChoice, act: CrewAct): number {
  const worth = row.worth(act);
  const { rules, chase, seat, targetSeat } = act;
  if (!row.attack || worth === 0 || targetSeat.vehicle === seat.vehicle) return worth;
  if (!rules.inSight(chase, targetSeat.vehicle).includes(seat.vehicle)) return 0;
  return provokes(row, act) ? worth * PROVOKING : worth;
}

/** The row on the target on which it is worth most. If there is none, why it fails on the likeliest. */
export function bestUse(actor: Actor, row: CrewChoice, given: CrewOptions): Result<Use> {
  let best: Result<Use> | undefined;
  for (const target of likelyTargets(actor, row.aim)) {
    const act = judged(actor, row, target, given);
    const use = refused(act) ? act : { row, act, worth: worthOf(row, act) };
    if (!best || (!refused(use) && (refused(best) || use.worth > best.worth))) best = use;
  }
  return best ?? refuse(`${actor.seat.vehicle.name} has no target for ${row.name} in sight.`);
}

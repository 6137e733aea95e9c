/** The GM's rulings and everyone's standing orders. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { normalizeName } from '../../matching.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { kebab, quote } from '../../words.ts';
import { hidersAudience } from '../chase/audience.ts';
import type { CommonStep } from '../chase/common-steps.ts';
import type { Effect, Running } from '../chase/effects.ts';
import type { Audience } from '../chase/events.ts';
import { note } from '../chase/events.ts';
import type { CommonFact } from '../chase/facts.ts';
import { chaseFieldsOf, fieldOf, requireValidValues, setChaseField, setField } from '../chase/fields.ts';
import type { Id } from '../chase/kinds.ts';
import { FIELD } from '../chase/kinds.ts';
import type { Seat } from '../chase/model.ts';
import { noteMember } from '../chase/names.ts';
import { findPerson, findVehicle, isDriving, seatById } from '../chase/roster.ts';
import { endEffects } from '../chase/running.ts';
import { isTarget } from '../edition/define.ts';
import { pay, requireTurn, takesTurn } from '../play/initiative.ts';
import { type Actor, type InputOf, requireControl } from '../play/inputs.ts';
import { requireNoPrompt } from '../play/prompts.ts';
import { enqueue, type Run, say } from '../play/run.ts';
import { planEffect } from './effects.ts';

/** A number after a change. It stops at the least that the field takes, so that a whole side can be slowed. */
export function changed(schema: z.ZodType, was: unknown, by: number, what: string): Result<number> {
  if (typeof was !== 'number' || !(schema instanceof z.ZodNumber))
    return refuse(`${what} has no value yet to change. Give a number without a sign.`);
  const value = Math.max(was + by, schema.minValue ?? 0);
  return schema.safeParse(value).success ? value : refuse(`${what} is ${was}, and can be ${schema.maxValue} at most.`);
}

/** A side or all of a chase can hold an NPC or a hider, and then a ruling's figures are kept as theirs would be. */
function sayOfSeats(run: Run, seats: readonly Seat[], fact: CommonFact, audience = hidersOf(run, seats)): void {
  run.events.push({ ...note(fact, audience), npc: seats.some(({ person }) => person.user === undefined) });
}

function hidersOf(run: Run, seats: readonly Seat[]): Audience {
  return seats.map(({ vehicle }) => hidersAudience(run, vehicle)).find(Boolean);
}

/** A change is made and told for one seat at a time, since each has its own value, and some are secret. */
export function setSeats(run: Run, { targets, key, value, by }: InputOf<'set'>, actor: Actor): Result<void> {
  const { edition, chase } = run;
  const { of, perTurn, schema, get } = fieldOf(edition, key);
  if (perTurn && chase.phase === 'lobby') return refuse(`Each turn works out ${kebab(key)} anew. Set it after Begin.`);
  const seats = targets.map((target) => seatById(chase, target));
  if (by === undefined) return setAlike(run, actor, seats, key, value);
  for (const seat of seats) {
    const own = changed(schema, get(seat, chase), by, `${seat[of].name}'s ${kebab(key)}`);
    const barred = refused(own) ? own : setAlike(run, actor, [seat], key, own);
    if (refused(barred)) return barred;
  }
}

function setAlike(run: Run, actor: Actor, seats: readonly Seat[], key: string, value: unknown): Result<void> {
  const { edition, chase } = run;
  const { of, schema } = fieldOf(edition, key);
  const audience = hidersOf(run, seats);
  for (const seat of seats) {
    const barred = requireValidValues(run, { [key]: value }, seat);
    if (refused(barred)) return barred;
    setField(run, seat, key, value);
  }
  if (key === FIELD.terrain && seats.length === chase.vehicles.length) {
    // When all are given the same terrain, it is the terrain of the chase again.
    for (const vehicle of chase.vehicles) vehicle.ownTerrain = undefined;
    setChaseField(run, key, value);
  }
  const fact: CommonFact = {
    kind: 'field-set',
    user: actor.user,
    key,
    seats: seats.map((seat) => seat[of].id),
    working: { value, names: isTarget(schema) || undefined },
  };
  sayOfSeats(run, seats, fact, audience);
}

export function setChase(run: Run, { key, value: given, by }: InputOf<'set-chase'>, actor: Actor): Result<void> {
  const field = chaseFieldsOf(run.edition).get(key);
  const was = field?.get(run.chase);
  const value = field && by !== undefined ? changed(field.schema, was, by, kebab(key)) : given;
  if (refused(value)) return value;
  say(run, { kind: 'chase-set', user: actor.user, key, was, value });
  return setChaseField(run, key, value);
}

export function setOrders(run: Run, input: InputOf<'orders'>, actor: Actor): Result<void> {
  const { edition, chase } = run;
  const seat = seatById(chase, input.seat);
  const barred = requireControl(actor, seat.person) ?? requireValidValues(run, input.values, seat);
  if (refused(barred)) return barred;
  for (const [key, value] of Object.entries(input.values)) {
    const field = fieldOf(edition, key);
    if (field.of === 'vehicle' && !isDriving(seat) && !actor.gm)
      return refuse(`Only the driver of ${seat.vehicle.name} can switch ${kebab(key)}. Ask them.`);
    const changes = chase.phase === 'acting' && field.get(seat, chase) !== value;
    const cost = (changes && field.cost?.(seat)) || 'none';
    if (takesTurn(cost)) {
      const early = requireNoPrompt(run) ?? requireTurn(run, seat.person, cost);
      if (refused(early)) return refuse(`Switching ${kebab(key)} takes an action. ${early.reason}`);
      pay(seat.person, cost);
    }
    setField(run, seat, key, value);
    const fact = { person: seat.person.id, key, value, cost: takesTurn(cost) ? cost : undefined };
    // How someone means to spend their dice is their own business; what they do to the vehicle is not.
    say(run, { kind: 'standing-order', ...fact }, field.cost ? hidersAudience(run, seat.vehicle) : [actor.user]);
  }
}

/** Of a side or of all, it passes over those who cannot take it, such as a drone that is to be stunned. */
export function giveDamage(run: Run, { target: targets, options }: InputOf<'damage'>): Result<void> {
  const { edition, chase } = run;
  const plans = [targets]
    .flat()
    .map((target) => edition.damage.plan(chase, seatById(chase, target), { ...options, target }));
  if (plans.every(refused)) return plans[0];
  // By wounding someone whom they have left dying, a GM takes up the question again.
  for (const target of [targets].flat()) seatById(chase, target).person.spared = undefined;
  enqueue(
    run,
    plans.flatMap((plan) => (refused(plan) ? [] : plan.steps)),
  );
}

/** Taking a modifier from a side passes over those who lack it. */
export function giveModifier(run: Run, { target: targets, modifier }: InputOf<'modifier'>): Result<void> {
  const results = [targets].flat().map((target) => modify(run, target, modifier));
  return modifier.value === 0 && !results.every(refused) ? undefined : results.find(refused);
}

/** A modifier replaces the one with the same label, and a value of 0 takes it away. */
function modify(run: Run, target: Id, modifier: InputOf<'modifier'>['modifier']): Result<void> {
  const holder = findVehicle(run.chase, target) ?? seatById(run.chase, target).person;
  const others = holder.modifiers.filter(({ label }) => label.toLowerCase() !== modifier.label.toLowerCase());
  if (modifier.value === 0 && others.length === holder.modifiers.length) {
    return refuse(`${holder.name} has no modifier "${modifier.label}" to take away. Check label.`);
  }
  if (modifier.value !== 0 && others.length >= LIMITS.modifiersPerSeat) {
    return refuse(`A seat holds at most ${LIMITS.modifiersPerSeat} lasting modifiers. Take one away with modifier:0.`);
  }
  holder.modifiers = modifier.value === 0 ? others : [...others, modifier];
  const { label, value } = modifier;
  const fact: CommonFact = { kind: 'modified', holder: holder.id, label, over: value === 0, working: { value } };
  sayOfSeats(run, [seatById(run.chase, target)], fact);
}

/** Of a side or of all, it passes over those to whom it cannot apply. */
export function giveEffect(run: Run, { targets: wanted, effect, label }: InputOf<'effect'>): Result<void> {
  const lasting = effect.kind === 'help' || effect.kind === 'hinder';
  if (run.chase.phase === 'lobby' && !lasting) return refuse('The chase has not begun. Press Begin first.');
  const plans = wanted.map((target) => planEffect(run, target, effect, label));
  const targets = wanted.filter((_, index) => !refused(plans[index]));
  if (targets.length === 0) return plans.find(refused);
  const seats = targets.map((target) => seatById(run.chase, target));
  sayOfSeats(run, seats, { kind: 'effect-given', targets, label, working: { effect } });
  const step: CommonStep = { kind: 'effect', effect: fromNow(run, effect), targets, label };
  enqueue(run, [step]);
}

/** A turn that is played out does not count toward the length of a GM's effect. */
function fromNow({ edition, chase }: Run, effect: Effect): Effect {
  const playedOut = chase.phase === 'acting' && edition.turn.lineUp(chase).length === 0;
  return playedOut && 'lasts' in effect && typeof effect.lasts === 'number'
    ? { ...effect, lasts: effect.lasts + 1 }
    : effect;
}

/** A vehicle stands for its crew too. Without a label, all their running effects end. */
export function endEffect(run: Run, { targets, label }: InputOf<'end-effect'>): Result<void> {
  const { chase } = run;
  const isTheirs = (holder: Id): boolean =>
    targets.some((target) => target === holder || target === findPerson(chase, holder)?.vehicle);
  const isMeant = (one: Running): boolean => label === undefined || normalizeName(one.label) === normalizeName(label);
  const ended = endEffects(chase, (one) => isTheirs(one.holder) && isMeant(one));
  if (ended.length === 0) {
    return refuse(
      `No effect${label === undefined ? '' : ` called ${quote(label)}`} is running there. See /chase status.`,
    );
  }
  for (const one of ended) say(run, { kind: 'effect-ended', holder: one.holder, label: one.label });
}

export function appointGm(run: Run, { user, name, remove }: InputOf<'gm'>): Result<void> {
  const { chase } = run;
  const others = chase.gms.filter((gm) => gm !== user);
  if (remove && others.length === chase.gms.length) return refuse(`${name} was not made a GM of this chase.`);
  if (remove && others.length === 0) return refuse('A chase needs a GM. Add another with /chase gm first.');
  if (!remove && others.length >= LIMITS.people) return refuse(`A chase has at most ${LIMITS.people} GMs.`);
  chase.gms = remove ? others : [...others, user];
  noteMember(chase, user, name);
  say(run, { kind: 'appointed', user, gm: !remove });
}

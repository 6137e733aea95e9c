import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { capital, kebab, list, signed } from '../../words.ts';
import {
  chaseFieldsOf,
  fieldOf,
  requireValidValues,
  setChaseField,
  setField,
  showField,
  showValue,
} from '../chase/fields.ts';
import { findVehicle, seatById } from '../chase/roster.ts';
import { pay, requireTurn, takesTurn } from '../play/initiative.ts';
import { type Actor, type InputOf, requireControl } from '../play/inputs.ts';
import { requireNoPrompt } from '../play/prompts.ts';
import { enqueue, type Run, say } from '../play/run.ts';

export function setSeats(run: Run, actor: Actor, { targets, key, value }: InputOf<'set'>): Result<void> {
  const { edition, chase } = run;
  const field = fieldOf(edition, key);
  const { of, perTurn } = field;
  if (perTurn && chase.phase === 'lobby') return refuse(`Each turn works out ${kebab(key)} anew. Set it after Begin.`);
  const seats = targets.map((target) => seatById(chase, target));
  for (const seat of seats) {
    const barred = requireValidValues(run, { [key]: value }, seat);
    if (refused(barred)) return barred;
    setField(run, seat, key, value);
  }
  if (key === 'terrain' && seats.length === chase.vehicles.length) {
    // When all are given the same terrain, it is the terrain of the chase again.
    for (const vehicle of chase.vehicles) vehicle.ownTerrain = undefined;
    setChaseField(run, key, value);
  }
  const shown = showField(chase, field, value);
  say(run, `${actor.name} sets ${kebab(key)} to ${shown} for ${list(seats.map((seat) => seat[of].name))}.`);
}

export function setChase(run: Run, actor: Actor, { key, value }: InputOf<'set-chase'>): Result<void> {
  const was = showValue(chaseFieldsOf(run.edition).get(key)?.get(run.chase));
  say(run, `${actor.name} sets ${kebab(key)}: ${was} -> ${showValue(value)}.`);
  return setChaseField(run, key, value);
}

export function setOrders(run: Run, actor: Actor, input: InputOf<'orders'>): Result<void> {
  const { edition, chase } = run;
  const seat = seatById(chase, input.seat);
  const barred = requireControl(actor, seat.person) ?? requireValidValues(run, input.values, seat);
  if (refused(barred)) return barred;
  for (const [key, value] of Object.entries(input.values)) {
    const field = fieldOf(edition, key);
    const changes = chase.phase === 'acting' && field.get(seat, chase) !== value;
    const cost = (changes && field.cost?.(seat)) || 'none';
    if (takesTurn(cost)) {
      const early = requireNoPrompt(run) ?? requireTurn(run, seat.person, cost);
      if (refused(early)) return refuse(`Switching ${kebab(key)} takes an action. ${early.reason}`);
      pay(seat.person, cost);
    }
    setField(run, seat, key, value);
    const price = takesTurn(cost) ? `, as a ${capital(cost)} Action` : '';
    const text = `${seat.person.name}: ${kebab(key)} ${showValue(value)}${price}.`;
    // How someone means to spend their dice is their own business; what they do to the vehicle is not.
    say(run, text, { secret: field.cost ? undefined : actor.user });
  }
}

export function giveDamage(run: Run, { target, options }: InputOf<'damage'>): Result<void> {
  const { edition, chase } = run;
  const plan = edition.damage.plan(chase, seatById(chase, target), { ...options, target });
  if (refused(plan)) return plan;
  enqueue(run, plan.steps);
}

/** A modifier replaces the one with the same label, and a value of 0 takes it away. */
export function giveModifier(run: Run, { target, modifier }: InputOf<'modifier'>): Result<void> {
  const holder = findVehicle(run.chase, target) ?? seatById(run.chase, target).person;
  const others = holder.modifiers.filter(({ label }) => label.toLowerCase() !== modifier.label.toLowerCase());
  if (modifier.value === 0 && others.length === holder.modifiers.length) {
    return refuse(`${holder.name} has no modifier "${modifier.label}" to take away. Check label.`);
  }
  if (modifier.value !== 0 && others.length >= LIMITS.modifiersPerSeat) {
    return refuse(`A seat holds at most ${LIMITS.modifiersPerSeat} lasting modifiers. Take one away with modifier:0.`);
  }
  holder.modifiers = modifier.value === 0 ? others : [...others, modifier];
  say(run, `${holder.name}: ${modifier.label} ${modifier.value === 0 ? 'no longer applies' : signed(modifier.value)}.`);
}

export function appointGm(run: Run, { user, name, remove }: InputOf<'gm'>): Result<void> {
  const { chase } = run;
  const others = chase.gms.filter((gm) => gm !== user);
  if (remove && others.length === chase.gms.length) return refuse(`${name} was not made a GM of this chase.`);
  if (remove && others.length === 0) return refuse('A chase needs a GM. Add another with /chase gm first.');
  if (!remove && others.length >= LIMITS.people) return refuse(`A chase has at most ${LIMITS.people} GMs.`);
  chase.gms = remove ? others : [...others, user];
  say(run, `${name} is ${remove ? 'no longer' : 'now'} a GM of this chase.`);
}

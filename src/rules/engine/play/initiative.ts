import { type Result, refuse } from '../../refusal.ts';
import { list } from '../../words.ts';
import type { Person } from '../chase/model.ts';
import type { Cost } from '../edition/actions.ts';
import type { Game, Slot } from '../edition/edition.ts';

export const POINTS_PER_PASS = 10;
/** More than any initiative score gives. */
const MOST_PASSES = 100;

/** Their initiative score in this pass. */
export function scoreIn(pass: number, { initiative }: Pick<Person, 'initiative'>): number {
  return initiative - pass * POINTS_PER_PASS;
}

/** The passes in which an initiative score acts: one for every ten points or part of ten. */
export function passesAt(initiative: number): number {
  return initiative > 0 ? Math.ceil(initiative / POINTS_PER_PASS) : 0;
}

/** The first pass in which a person has no action, or the one after their next `most`. They may act on a `lead`'s score. */
export function passesEnd(person: Person, most = MOST_PASSES, lead = person): number {
  return person.done ? 0 : Math.min(passesAt(lead.initiative), person.acted + most);
}

export function actionsLeft(person: Person): number {
  return Math.max(0, passesEnd(person) - person.acted);
}

/** The score at which a person acts next, if they have an action left. */
export function nextScore(person: Person): number | undefined {
  return actionsLeft(person) > 0 ? scoreIn(person.acted, person) : undefined;
}

/** Everyone acts once, highest score first, before anyone acts again. */
export function byPasses(a: Slot, b: Slot): number {
  return a.pass - b.pass || b.score - a.score;
}

/** The pass of the next of these actions, or of the last one taken if none is left. It is counted from 0. */
export function passAmong(slots: readonly Pick<Slot, 'pass'>[], people: readonly Pick<Person, 'acted'>[]): number {
  if (slots.length > 0) return slots.reduce((first, { pass }) => Math.min(first, pass), MOST_PASSES);
  return Math.max(0, ...people.map(({ acted }) => acted - 1));
}

function isAwaited({ edition, chase }: Game, { person }: Slot): boolean {
  return !edition.turn.isIdle?.(chase, person);
}

/** Every action left in this turn that play will wait for. */
export function awaitedSlots(game: Game): Slot[] {
  return game.edition.turn.lineUp(game.chase).filter((slot) => isAwaited(game, slot));
}

/** The first of these actions that is waited for. Its pass is the present one. */
function presentSlot(game: Game, slots: readonly Slot[]): Slot | undefined {
  for (const slot of slots) if (isAwaited(game, slot)) return slot;
}

/** Whose go it is, whether or not play has stopped for a prompt: one by initiative, or all of a pass in free order. */
export function peopleDue(game: Game): Person[] {
  const { edition, chase } = game;
  if (chase.phase !== 'acting') return [];
  const slots = edition.turn.lineUp(chase, 1);
  const first = presentSlot(game, slots);
  if (!first) return [];
  if (chase.order === 'initiative') return [first.person];
  return slots.filter((slot) => slot.pass === first.pass && isAwaited(game, slot)).map((slot) => slot.person);
}

/** The people who may act now. */
export function peopleUp(game: Game): Person[] {
  return game.chase.queue.length > 0 ? [] : peopleDue(game);
}

export function hasActionLeft({ edition, chase }: Game, person: Person): boolean {
  return edition.turn.lineUp(chase, 1).some((slot) => slot.person === person);
}

/** Whether play has reached or gone past an action of theirs that nobody waited for. */
function isHolding(game: Game, person: Person): boolean {
  const { edition, chase } = game;
  if (chase.phase !== 'acting' || chase.queue.length > 0) return false;
  const slots = edition.turn.lineUp(chase);
  const present = presentSlot(game, slots);
  const own = slots.find((slot) => slot.person === person);
  if (!own || !present) return own !== undefined;
  return chase.order === 'free' ? own.pass <= present.pass : slots.indexOf(own) < slots.indexOf(present);
}

export function takesTurn(cost: Cost): boolean {
  return cost === 'complex' || cost === 'simple';
}

/** Refuses unless it is this person's turn and they have enough of it left. */
export function requireTurn(game: Game, person: Person, cost: Cost, knownUp?: readonly Person[]): Result<void> {
  if (game.chase.loose || !takesTurn(cost)) return;
  const up = knownUp ?? peopleUp(game);
  if (!up.includes(person) && !isHolding(game, person)) {
    const hasActions = hasActionLeft(game, person);
    const cause = hasActions ? `It is not ${person.name}'s turn.` : `${person.name} has no action left this turn.`;
    const waiting = up.length > 0 ? `Waiting on ${list(up.map(({ name }) => name))}.` : 'The GM can press Next turn.';
    return refuse(`${cause} ${waiting} You can look at your odds at any time with show:odds.`);
  }
  if (cost === 'complex' && person.half) {
    return refuse(`${person.name} has only a Simple Action left in this pass. Use it, or give it up with /act pass.`);
  }
}

export function pay(person: Person, cost: Cost): void {
  person.moves++;
  if (!takesTurn(cost)) return;
  person.half = cost === 'simple' && !person.half;
  if (!person.half) person.acted++;
}

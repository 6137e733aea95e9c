import { type Result, refuse } from '../../refusal.ts';
import { list } from '../../words.ts';
import type { Person, Types } from '../chase/model.ts';
import type { Cost } from '../edition/actions.ts';
import type { Game, Slot } from '../edition/edition.ts';

export const POINTS_PER_PASS = 10;

/** The actions that a person has left at this initiative score: one for every ten points or part of ten. */
export function slotsOf<T extends Types>(person: Person<T>, initiative = person.initiative): Slot<T>[] {
  const slots: Slot<T>[] = [];
  if (person.done) return slots;
  for (let pass = person.acted; initiative > pass * POINTS_PER_PASS; pass++) {
    slots.push({ person, pass, score: initiative - pass * POINTS_PER_PASS });
  }
  return slots;
}

/** Everyone acts once, highest score first, before anyone acts again. */
export function byPasses(a: Slot, b: Slot): number {
  return a.pass - b.pass || b.score - a.score;
}

/** The pass of the next of these actions, or of the last one taken if none is left. It is counted from 0. */
export function passAmong(slots: readonly Pick<Slot, 'pass'>[], people: readonly Pick<Person, 'acted'>[]): number {
  if (slots.length > 0) return Math.min(...slots.map(({ pass }) => pass));
  return Math.max(0, ...people.map(({ acted }) => acted - 1));
}

/** The first of these actions that is waited for. Its pass is the present one. */
function presentSlot(slots: readonly Slot[]): Slot | undefined {
  return slots.find((slot) => !slot.idle);
}

/** Whose go it is, whether or not play has stopped for a prompt: one by initiative, or all of a pass in free order. */
export function peopleDue({ edition, chase }: Game): Person[] {
  if (chase.phase !== 'acting') return [];
  const slots = edition.turn.lineUp(chase);
  const first = presentSlot(slots);
  if (!first) return [];
  if (chase.order === 'initiative') return [first.person];
  return [...new Set(slots.filter((slot) => !slot.idle && slot.pass === first.pass).map((slot) => slot.person))];
}

/** The people who may act now. */
export function peopleUp(game: Game): Person[] {
  return game.chase.queue.length > 0 ? [] : peopleDue(game);
}

export function hasActionLeft({ edition, chase }: Game, person: Person): boolean {
  return edition.turn.lineUp(chase).some((slot) => slot.person === person);
}

/** Whether play has reached or gone past an action of theirs that nobody waited for. */
function isHolding({ edition, chase }: Game, person: Person): boolean {
  if (chase.phase !== 'acting' || chase.queue.length > 0) return false;
  const slots = edition.turn.lineUp(chase);
  const present = presentSlot(slots);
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

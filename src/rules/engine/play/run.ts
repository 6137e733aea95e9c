import type { Dice } from '../../dice/dice.ts';
import { audienceOf } from '../chase/audience.ts';
import type { Audience, ChaseEvent } from '../chase/events.ts';
import { note } from '../chase/events.ts';
import type { CommonFact, Fact } from '../chase/facts.ts';
import type { Id } from '../chase/kinds.ts';
import type { Queued, Step, Values } from '../chase/model.ts';
import { findSeat } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';

/** What a person has said about their own next roll. */
export interface Declared {
  person: Id;
  /** `pool`, `rolled`, `modifier` and the edition's other roll options. */
  options: Values;
}

/** One input being played out. The chase is a private copy, changed in place and thrown away on a refusal. */
export interface Run extends Game {
  dice: Dice;
  events: ChaseEvent[];
  declared?: Declared | undefined;
  /** Who has just taken a Simple Action. A passenger is not called for the other half if there is nothing to do with it. */
  halved?: { person: Id; byCrewAction: boolean } | undefined;
  /** Nobody is at the table, so every prompt takes its default and no roll is told of. */
  unattended?: boolean;
  /** Is shown each step once it has resolved, which is all that a forecast learns of how a run went. */
  watch?: ((step: Step) => void) | undefined;
}

/** How a cascade of steps began: in secret, by an NPC or at a GM's asking. Each step that follows from it is given the same. */
export type StepContext = Pick<Queued, 'secret' | 'secretSeat' | 'automatic' | 'asked'>;

const NO_CONTEXT: StepContext = {};

/** Puts steps ahead of everything that is waiting. */
export function enqueue({ chase }: Game, steps: readonly Step[], context: StepContext = NO_CONTEXT): void {
  if (steps.length === 0) return;
  const { secret, secretSeat, automatic, asked } = context;
  const queue: Queued[] = [];
  for (const step of steps) {
    const id = ++chase.lastId;
    queue.push({ id, step, answers: [], secret, secretSeat, automatic, asked, declared: undefined, paused: undefined });
  }
  for (const waiting of chase.queue) queue.push(waiting);
  chase.queue = queue;
}

export function say({ events }: Run, fact: CommonFact, audience?: Audience): void {
  events.push(note(fact, audience));
}

/** A player's own words go with their first roll. */
export function addNote(events: readonly ChaseEvent[], text: string | undefined): void {
  const remark: CommonFact | undefined = text ? { kind: 'remark', text } : undefined;
  if (remark) events.find((event) => event.kind === 'roll')?.outcome.push(remark);
}

/** Tells a fact of a cascade. `seat` is whom it is about, if anyone. */
export function sayIn(run: Run, context: StepContext, fact: Fact, seat: Id | undefined): void {
  if (run.unattended) return;
  const about = findSeat(run.chase, seat);
  const npc = about && !run.chase.loose && about.person.user === undefined;
  const weight = context.automatic ? 'brief' : undefined;
  const who = about && { person: about.person.id, vehicle: about.vehicle.id };
  run.events.push({ kind: 'note', fact, who, audience: audienceOf(run, context, seat), weight, npc });
}

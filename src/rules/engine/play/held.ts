/** In free order, a move that is sent while play has stopped for someone else is held, and played once it can be. */

import { klona } from 'klona/json';
import { type Refusal, type Result, refuse, refused } from '../../refusal.ts';
import { type ChaseEvent, factsOf, note } from '../chase/events.ts';
import type { Summary } from '../chase/facts.ts';
import type { Chase, Person, Seat } from '../chase/model.ts';
import { withIds } from '../chase/names.ts';
import { findPerson, findSeat, isAutomatic, isIn, seatById } from '../chase/roster.ts';
import type { Held, HeldNews, Lapse } from '../chase/waiting.ts';
import { labelOf, type Move, type Plan } from '../edition/actions.ts';
import type { Game } from '../edition/edition.ts';
import { planned } from '../odds/preview.ts';
import { attemptBy, startAction } from './actions.ts';
import { isHalted } from './ending.ts';
import { hasActionLeft, peopleDue, requireTurn, takesTurn } from './initiative.ts';
import { type Actor, type InputOf, requireControl } from './inputs.ts';
import { openPrompts } from './prompts.ts';
import { drain } from './queue.ts';
import { addNote, type Run } from './run.ts';

/** A chase, and the events that are told of it. */
type Telling = Pick<Run, 'chase' | 'events'>;

function holdsMoves({ order, loose, queue, phase }: Chase): boolean {
  return order === 'free' && !loose && queue.length > 0 && phase !== 'lobby';
}

function owesAnswer(game: Game, person: Person): boolean {
  return openPrompts(game).some(({ who, forGm }) => who === person && !forGm);
}

/** Whether this move is to be held. One that answers a prompt is not, nor that of someone who owes an answer. */
export function mustWait(game: Game, seat: Seat, move: Move): boolean {
  if (!holdsMoves(game.chase) || owesAnswer(game, seat.person)) return false;
  const judged = planned(game, seat, move);
  return refused(judged) || judged.plan.answers === undefined;
}

/** Those who have a move held, in the order of play. */
export function heldPeople(chase: Chase): Person[] {
  return [...new Set(chase.held?.flatMap(({ person }) => findPerson(chase, person) ?? []))];
}

/** Those who would be up but for another's prompt, and have yet to send a move. */
export function maySend(game: Game): Person[] {
  if (!holdsMoves(game.chase) || isHalted(game.chase)) return [];
  const sent = heldPeople(game.chase);
  return peopleDue(game).filter((one) => !isAutomatic(one) && !sent.includes(one) && !owesAnswer(game, one));
}

function takeOut(chase: Chase, gone: readonly Held[]): void {
  const left = chase.held?.filter(({ id }) => !gone.some((one) => one.id === id));
  chase.held = left?.length ? left : undefined;
}

function newsFor({ user }: Held, news: HeldNews): ChaseEvent {
  return { ...note({ kind: 'held-news', user, news }), weight: 'routine' };
}

function receipt(chase: Chase, { person, label, turn, user }: Held, replaced: readonly Held[] = []): ChaseEvent {
  const replaces = replaced.map((one) => one.label);
  return note({ kind: 'held', person, action: label, replaces, nextTurn: turn > chase.turn }, [user]);
}

/** Nothing is lost where a move that only gives up actions cannot be played. */
function givesUp({ move }: Held): boolean {
  return move.action === 'pass' || move.action === 'done';
}

/** Takes moves out unplayed, and tells their senders why. */
export function dropHeld({ chase, events }: Telling, dropped: readonly Held[], why: Lapse, refusal?: Refusal): void {
  takeOut(chase, dropped);
  for (const held of dropped) {
    if (givesUp(held) && why !== 'undone' && why !== 'overruled') continue;
    const { person, label: action, user } = held;
    const cause: ChaseEvent[] = refusal?.cause ? [{ kind: 'note', fact: refusal.cause, audience: [user] }] : [];
    const lapsed = {
      kind: 'held-lapsed' as const,
      person,
      action,
      why,
      refusal: refusal && withIds(chase, refusal.reason),
    };
    events.push(note(lapsed, [user]), ...cause, newsFor(held, 'lapsed'));
  }
}

/** Takes moves out at someone's wish. It gives their own, and tells the senders of the others. */
function overrule(run: Run, moves: readonly Held[], actor: Actor): Held[] {
  const own = moves.filter(({ user }) => user === actor.user);
  takeOut(run.chase, own);
  dropHeld(
    run,
    moves.filter((one) => !own.includes(one)),
    'overruled',
  );
  return own;
}

function copyOf({ edition, chase, dice }: Run): Run {
  return { edition, chase: klona(chase), dice, events: [] };
}

/** Plays a move on a copy, as if it were the seat's go. What would be refused is so refused at once, and with its cause. */
function rehearse(run: Run, input: InputOf<'hold'>, actor: Actor): Result<Plan> {
  const trial = copyOf(run);
  trial.chase.queue = [];
  const seat = seatById(trial.chase, input.seat);
  const acting = trial.chase.phase === 'acting';
  if (!acting) seat.person.half = false;
  const up = !acting || hasActionLeft(trial, seat.person) ? [seat.person] : undefined;
  const plan = startAction(trial, seat, { ...attemptBy(actor, seat, input), up });
  return refused(plan) || !acting ? plan : (drain(trial) ?? plan);
}

/**
 * A seat holds one action, and a later one is a change of mind. What costs no action, such as Done, waits behind it.
 * A roll that a GM has called for is not the player's to change.
 */
function isReplaced(earlier: Held, later: Held): boolean {
  const isCalled = ({ called, asked }: Held): boolean => Boolean(called || asked);
  if (earlier.person !== later.person || isCalled(earlier) !== isCalled(later)) return false;
  return earlier.move.action === later.move.action || (later.takesTurn && (earlier.takesTurn || givesUp(earlier)));
}

export function holdMove(run: Run, input: InputOf<'hold'>, actor: Actor): Result<void> {
  const { chase } = run;
  const { move, secret, called, asked } = input;
  const { person } = seatById(chase, input.seat);
  const plan = rehearse(run, input, actor);
  if (refused(plan)) return plan;
  const held: Held = {
    id: ++chase.lastId,
    person: person.id,
    user: actor.user,
    gm: actor.gm,
    turn: chase.phase === 'closing' ? chase.turn + 1 : chase.turn,
    label: labelOf(plan),
    takesTurn: takesTurn(plan.cost),
    move,
    secret,
    called,
    asked,
    note: input.note,
  };
  const earlier = chase.held?.filter((one) => isReplaced(one, held)) ?? [];
  if (earlier.some((one) => one.asked))
    return refuse(`${person.name} has a test held that the GM asked for. Send this one once that has been played.`);
  const asSent = (one: Held): string => JSON.stringify([one.user, one.move, Boolean(one.secret), one.note]);
  if (earlier.some((one) => asSent(one) === asSent(held)))
    return refuse(`That is held for ${person.name} already, and will be played once. There is no need to repeat it.`);
  const replaces = overrule(run, earlier, actor);
  chase.held = [...(chase.held ?? []), held];
  run.events.push(receipt(chase, held, replaces));
}

/** Takes back what is held for a seat. A player takes back only what they sent. */
export function withdraw(run: Run, { seat }: InputOf<'withdraw'>, actor: Actor): Result<void> {
  const { person } = seatById(run.chase, seat);
  const moves = run.chase.held?.filter((one) => one.person === person.id && (actor.gm || one.user === actor.user));
  if (!moves?.length)
    return requireControl(actor, person) ?? refuse(`Nothing is held for ${person.name}. See /chase status.`);
  overrule(run, moves, actor);
  for (const { label: action } of moves)
    run.events.push(note({ kind: 'held-withdrawn', person: person.id, action }, [actor.user]));
}

/** Why a move will never have its turn, if that is so by now. */
function lapseOf(game: Game, held: Held): Lapse | undefined {
  const { chase } = game;
  const person = findPerson(chase, held.person);
  if (!person || (!held.gm && person.user !== held.user)) return 'seat';
  if (isHalted(chase)) return 'decided';
  if (held.turn < chase.turn) return 'turn';
  const targets = [held.label.target, held.move.options?.target].filter((target) => typeof target === 'number');
  if (targets.some((target) => !findSeat(chase, target))) return 'target';
  const resting = chase.phase === 'acting' && chase.queue.length === 0;
  return resting && held.takesTurn && !hasActionLeft(game, person) ? 'actions' : undefined;
}

export function dropLapsed(run: Run): void {
  for (const held of run.chase.held ?? []) {
    const why = lapseOf(run, held);
    if (why) dropHeld(run, [held], why);
  }
}

/** The first move whose seat may act. One that waits for a later pass holds up only its own seat's other moves. */
function firstDue(game: Game): Held | undefined {
  const { held = [] } = game.chase;
  return held.find(
    (one) =>
      one === held.find(({ person }) => person === one.person) &&
      !refused(requireTurn(game, seatById(game.chase, one.person).person, one.takesTurn ? 'simple' : 'none')),
  );
}

/** A held move's words are logged with another's input, so they name their sender, who can have them erased. */
function sign(events: readonly ChaseEvent[], { user }: Held): void {
  for (const fact of events.flatMap(factsOf)) if (fact.kind === 'remark') Object.assign(fact, { user });
}

/** Plays the next held move that is due, and says whether there was one. If it is refused, only its sender hears of it. */
export function playHeld(run: Run): boolean {
  dropLapsed(run);
  const held = firstDue(run);
  if (!held) return false;
  const trial = copyOf(run);
  const seat = seatById(trial.chase, held.person);
  const plan = startAction(trial, seat, attemptBy(held, seat, held));
  const refusal = refused(plan) ? plan : drain(trial);
  if (refused(refusal)) {
    const target = findSeat(run.chase, held.label.target);
    if (target && !isIn(target.vehicle)) dropHeld(run, [held], 'target');
    else dropHeld(run, [held], 'rules', refusal);
    return true;
  }
  addNote(trial.events, held.note);
  sign(trial.events, held);
  Object.assign(run.chase, trial.chase);
  takeOut(run.chase, [held]);
  run.declared = trial.declared;
  run.halved = trial.halved;
  run.events.push(...trial.events);
  if (trial.events.some(({ audience }) => audience?.includes(held.user))) run.events.push(newsFor(held, 'played'));
  return true;
}

function heldOnlyIn(chase: Chase, other: Chase): Held[] {
  return chase.held?.filter(({ id }) => !other.held?.some((one) => one.id === id)) ?? [];
}

/** What senders are told where an undo takes a held move out, or brings back one that they had thought better of. */
export function undoneHolds(present: Chase, earlier: Chase, undone: Summary): ChaseEvent[] {
  const events: ChaseEvent[] = [];
  if (undone.kind !== 'input' || (undone.input !== 'hold' && undone.input !== 'withdraw')) return events;
  dropHeld({ chase: earlier, events }, heldOnlyIn(present, earlier), 'undone');
  for (const held of heldOnlyIn(earlier, present)) events.push(receipt(earlier, held), newsFor(held, 'restored'));
  return events;
}

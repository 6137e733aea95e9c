import { type Result, refused } from '../../refusal.ts';
import type { EventOf } from '../chase/events.ts';
import { setTerrain } from '../chase/fields.ts';
import type { Person, Seat } from '../chase/model.ts';
import { isAutomatic, isDriving, seatOf, vehicleById } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { legalMoves } from '../odds/moves.ts';
import { passFor, startAction } from './actions.ts';
import { isHalted, verdictOf } from './ending.ts';
import { peopleUp, takesTurn } from './initiative.ts';
import { drain } from './queue.ts';
import { enqueue, type Run, say } from './run.ts';

/** The standings as the whole channel may know them. */
export function standings({ edition, chase }: Game): EventOf<'turn'> {
  const { rows } = edition.board(chase, { gm: false, hideNpcs: false });
  return {
    kind: 'turn',
    turn: chase.turn,
    standings: rows.map(({ vehicle, score, behind }) => {
      const { name, status } = vehicleById(chase, vehicle);
      const out = status === 'in' || status === 'finished' ? undefined : true;
      return { id: vehicle, name, score: score?.total, behind, out };
    }),
  };
}

function openTurn(run: Run): void {
  const { edition, chase } = run;
  chase.turn++;
  chase.phase = 'opening';
  if (chase.nextTerrain !== undefined) setTerrain(chase, chase.nextTerrain);
  chase.nextTerrain = undefined;
  for (const person of chase.people) {
    person.initiative = 0;
    person.acted = 0;
    person.half = false;
    person.done = false;
  }
  enqueue(run, edition.openTurn(chase));
}

/** Closes the turn in progress, if there is one. The next opens once that is resolved. */
export function nextTurn(run: Run): void {
  const { edition, chase } = run;
  if (chase.phase !== 'acting') {
    openTurn(run);
    return;
  }
  chase.phase = 'closing';
  enqueue(run, edition.closeTurn(chase));
}

/** Keeps the outcome up to date, and says whether the chase has been decided just now. */
function judge(run: Run): boolean {
  const { chase } = run;
  const verdict = verdictOf(run);
  if (verdict?.text === chase.outcome?.text) return false;
  chase.outcome = verdict && { ...verdict, turn: chase.turn };
  if (verdict) say(run, verdict.text);
  return verdict !== undefined;
}

/** An NPC that keeps picking Free Actions is made to move on. */
const MOST_FREE_MOVES = 3;

function playNpc(run: Run, seat: Seat, up: readonly Person[], freeMoves: Map<Person, number>): Result<void> {
  const { person, vehicle } = seat;
  const move = run.edition.policy(run.chase, seat);
  const { reason } = move;
  const event: EventOf<'move'> = { kind: 'move', who: person.name, label: 'Give up', reason, weight: 'brief' };
  run.events.push(event);
  if (move.action === 'give-up' && isDriving(seat)) {
    vehicle.status = 'gave up';
    person.done = true;
    return;
  }
  const used = freeMoves.get(person) ?? 0;
  let plan = used < MOST_FREE_MOVES ? startAction(run, seat, { move, automatic: true, up }) : undefined;
  if (!plan || refused(plan)) {
    event.reason = 'nothing better to do';
    plan = passFor(run, seat);
  }
  if (refused(plan)) return plan;
  event.label = plan.label;
  freeMoves.set(person, takesTurn(plan.cost) ? 0 : used + 1);
}

function isIdle(run: Run, person: Person): boolean {
  return person.orders.idle === 'skip' && legalMoves(run, seatOf(run.chase, person), 1).length === 0;
}

/**
 * Plays on until a person is needed: drains the queue, moves through the phases of the turn and lets NPCs act.
 * In free order a finished turn gives way to the next, but only once an input, or NPCs alone would never stop.
 */
export function playOn(run: Run, mayAdvance: boolean): Result<void> {
  const { chase } = run;
  const freeMoves = new Map<Person, number>();
  let advance = mayAdvance && chase.order === 'free';
  for (;;) {
    const drained = drain(run);
    if (refused(drained) || chase.queue.length > 0 || chase.loose || chase.phase === 'lobby') return drained;
    if (chase.phase === 'closing') {
      chase.phase = 'between';
      advance = false;
      if (judge(run)) run.events.push({ ...standings(run), final: true });
      else openTurn(run);
      continue;
    }
    if (chase.phase === 'opening') {
      chase.phase = 'acting';
      advance = false;
      if (!run.unattended) run.events.push(standings(run));
    }
    judge(run);
    if (isHalted(chase) || chase.phase === 'between') return;

    const up = peopleUp(run);
    const next = up.find((person) => isAutomatic(person) || isIdle(run, person));
    if (next) {
      const seat = seatOf(chase, next);
      const played = isAutomatic(next) ? playNpc(run, seat, up, freeMoves) : passFor(run, seat);
      if (refused(played)) return played;
    } else if (up.length === 0 && advance) nextTurn(run);
    else return;
  }
}

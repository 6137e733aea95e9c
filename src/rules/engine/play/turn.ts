import { type Result, refused } from '../../refusal.ts';
import { hidersAudience } from '../chase/audience.ts';
import { noteBrought } from '../chase/brought.ts';
import type { EventOf } from '../chase/events.ts';
import { setTerrain } from '../chase/fields.ts';
import type { Person, Seat } from '../chase/model.ts';
import { isAutomatic, isDriving, seatOf } from '../chase/roster.ts';
import { endEffects } from '../chase/running.ts';
import { GIVE_UP, labelOf } from '../edition/actions.ts';
import { settleCast } from '../ladder/settle.ts';
import { npcDecision } from '../odds/decision.ts';
import { likelyMoves } from '../odds/moves.ts';
import { playCues } from '../opposition/cues.ts';
import { awaitsCue } from '../opposition/due.ts';
import { fallBack } from '../opposition/law.ts';
import { raiseResponse } from '../opposition/response.ts';
import { openOnRoad } from '../road/journey.ts';
import { passFor, startAction } from './actions.ts';
import { isHalted, judge, noteIfOneSided } from './ending.ts';
import { playHeld } from './held.ts';
import { peopleUp, takesTurn } from './initiative.ts';
import { drain, sayEnded } from './queue.ts';
import { enqueue, type Run } from './run.ts';
import { gapsOf, standings } from './standings.ts';

function openTurn(run: Run): void {
  const { edition, chase } = run;
  if (chase.turn === 0 && !run.unattended) {
    chase.startingGaps = gapsOf(run);
    noteBrought(run);
  }
  chase.turn++;
  chase.phase = 'between';
  playCues(run);
  chase.phase = 'opening';
  const terrainIsChosen = chase.nextTerrain !== undefined;
  if (chase.nextTerrain !== undefined) setTerrain(chase, chase.nextTerrain);
  chase.nextTerrain = undefined;
  for (const person of chase.people) {
    person.initiative = 0;
    person.acted = 0;
    person.half = false;
    person.done = false;
  }
  const expired = endEffects(chase, ({ until }) => typeof until === 'number' && until < chase.turn);
  sayEnded(run, expired);
  enqueue(run, chase.road ? openOnRoad(chase, run.dice, terrainIsChosen) : edition.turn.open(chase));
  enqueue(run, fallBack(run));
}

/** Closes the turn in progress, if there is one. The next opens once that is resolved. */
export function nextTurn(run: Run): void {
  const { edition, chase } = run;
  if (chase.phase === 'lobby') settleCast(run);
  if (chase.phase !== 'acting') {
    openTurn(run);
    return;
  }
  chase.phase = 'closing';
  enqueue(run, edition.turn.close(chase));
}

/** An NPC that keeps picking Free Actions is made to move on. */
const MOST_FREE_MOVES = 3;
/** The reason given when the move that a policy picks is refused. It should never be needed. */
export const NO_BETTER_MOVE = 'nothing better to do';

/** The move is named once it has been planned. */
function tellMove(run: Run, { person, vehicle }: Seat, reason: string): EventOf<'move'> {
  const audience = hidersAudience(run, vehicle);
  const action = { label: 'Give up' };
  const event: EventOf<'move'> = { kind: 'move', who: person.id, action, reason, audience, weight: 'brief' };
  run.events.push(event);
  return event;
}

function playNpc(run: Run, seat: Seat, up: readonly Person[], freeMoves: Map<Person, number>): Result<void> {
  const { person, vehicle } = seat;
  const { action, options, reason } = npcDecision(run, seat);
  const event = run.unattended ? undefined : tellMove(run, seat, reason);
  if (action === GIVE_UP && isDriving(seat)) {
    vehicle.status = 'gave up';
    person.done = true;
    if (event) event.audience = undefined;
    return;
  }
  const used = (freeMoves.size > 0 && freeMoves.get(person)) || 0;
  const attempt = { move: { action, options }, automatic: true, up };
  let plan = used < MOST_FREE_MOVES ? startAction(run, seat, attempt) : undefined;
  if (!plan || refused(plan)) {
    if (event) event.reason = NO_BETTER_MOVE;
    plan = passFor(run, seat);
  }
  if (refused(plan)) return plan;
  if (event) event.action = labelOf(plan);
  if (!takesTurn(plan.cost)) freeMoves.set(person, used + 1);
  else if (used > 0) freeMoves.delete(person);
}

/** Nobody is called back for half an action in which they have no better chance than this. */
const WORTH_A_CALL = 0.1;

function isIdle(run: Run, person: Person): boolean {
  const seat = seatOf(run.chase, person);
  if (run.halved?.person === person.id && person.half && !isDriving(seat)) {
    if (!run.halved.byCrewAction) return likelyMoves(run, seat, 1).length === 0;
    return likelyMoves(run, seat).every(({ chance = 1 }) => chance < WORTH_A_CALL);
  }
  return person.orders.idle === 'skip' && likelyMoves(run, seat, 1).length === 0;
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
      if (!judge(run) || awaitsCue(chase)) openTurn(run);
      else if (run.unattended) return;
      else run.events.push({ ...standings(run), final: true });
      continue;
    }
    if (chase.phase === 'opening') {
      chase.phase = 'acting';
      advance = false;
      if (!run.unattended) run.events.push(standings(run));
      if (chase.turn === 1) noteIfOneSided(run);
    }
    raiseResponse(run);
    if (chase.phase === 'acting' && playCues(run)) continue;
    judge(run);
    if (isHalted(chase) || chase.phase === 'between') return;

    const up = peopleUp(run);
    if (chase.held && !up.some(isAutomatic) && playHeld(run)) {
      advance = chase.order === 'free';
      continue;
    }
    const next = up.find((person) => isAutomatic(person) || isIdle(run, person));
    if (next) {
      const seat = seatOf(chase, next);
      const played = isAutomatic(next) ? playNpc(run, seat, up, freeMoves) : passFor(run, seat);
      if (refused(played)) return played;
    } else if (up.length === 0 && advance) nextTurn(run);
    else return;
  }
}

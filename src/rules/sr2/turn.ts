import { noteAiming } from '../classic/combat/aiming.ts';
import { noteDriverless } from '../classic/driving/wheel.ts';
import { initiativeAsk } from '../classic/initiative.ts';
import { riggedInitiativeDice } from '../classic/rig.ts';
import { surpriseTests } from '../classic/surprise.ts';
import { isAutomatic, isDriving, isIn, seatById, seatOf } from '../engine/chase/roster.ts';
import type { ActionName, Cost } from '../engine/edition/actions.ts';
import type { Slot, StepRuleOf } from '../engine/edition/edition.ts';
import { passesEnd, scoreIn, takesTurn } from '../engine/play/initiative.ts';
import { sortFew } from '../sorting.ts';
import { TURN_PAGE } from './data/tables.ts';
import { canPlay, reactionOf, rigOf } from './driver.ts';
import { countsAsControl, isAtRisk } from './driving/control.ts';
import { reachPhase, refillPools } from './driving/pools.ts';
import { mayDraw, moves } from './npc/moves.ts';
import { hasPlans } from './npc/policy.ts';
import type { Chase, Person, Seat, Sr2, Step, Vehicle } from './schema.ts';

function clearTurn({ track }: Vehicle, turn: number): void {
  track.bid = undefined;
  track.stopped = undefined;
  track.controlled = undefined;
  track.triedEscape = undefined;
  track.adrift = undefined;
  track.heldUp = undefined;
  if (track.pace && track.pace.until < turn) track.pace = undefined;
}

export function openTurn(chase: Chase): Step[] {
  for (const vehicle of chase.vehicles) clearTurn(vehicle, chase.turn);
  for (const vehicle of chase.vehicles) noteDriverless(chase, vehicle);
  for (const person of chase.people) refillPools(person);
  return [{ kind: 'declare' }];
}

export function closeTurn(chase: Chase): Step[] {
  reachPhase(chase, 0);
  // What befalls one vehicle can cost another its driver, so all are checked if any is.
  const checked = chase.vehicles.some((vehicle) => isAtRisk(chase, vehicle)) ? chase.vehicles.filter(isIn) : [];
  const steps = checked.map(({ id }): Step => ({ kind: 'lose-control', vehicle: id }));
  steps.push({ kind: 'escapes' });
  return steps;
}

export function rollInitiative(chase: Chase, people: readonly Person[]): Step[] {
  return people
    .filter((person) => canPlay(seatOf(chase, person)))
    .map(({ id }) => ({ kind: 'initiative', person: id }));
}

/** Whoever comes before the Position Tests are over rolls initiative with the rest. */
export function arrive(chase: Chase, people: Person[]): Step[] {
  for (const person of people) refillPools(person);
  return chase.phase === 'acting' ? rollInitiative(chase, people) : [];
}

function initiativeDice(seat: Seat): number {
  if (seat.person.autopilot) return 1;
  return rigOf(seat) > 0 ? riggedInitiativeDice(rigOf(seat)) : seat.person.stats.initiativeDice;
}

export const initiativeStep: StepRuleOf<Sr2, 'initiative'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.person);
    const reaction = { label: seat.person.autopilot ? 'Autopilot' : 'Reaction', value: reactionOf(seat) };
    return [initiativeAsk(seat, reaction, initiativeDice(seat), TURN_PAGE)];
  },
  resolve({ rolls }) {
    for (const { who, roll } of rolls) who.initiative = who.autopilot ? Math.max(1, roll.result) : roll.result;
    return surpriseTests(rolls);
  },
};

/** In free order a player's first action is always awaited, since answering it is what moves the turn on. */
export function isIdle(chase: Chase, seat: Seat): boolean {
  const { person } = seat;
  if (isAutomatic(person)) return !hasPlans(chase, seat);
  if (chase.order === 'free' && person.user !== undefined && !person.autopilot && person.acted === 0) return false;
  return moves(chase, seat).length === 0 && !mayDraw(chase, seat);
}

type Ranked = Slot<Sr2> & { reaction: number };
const inPhases = (a: Ranked, b: Ranked): number => b.score - a.score || b.reaction - a.reaction;
const inPasses = (a: Ranked, b: Ranked): number => a.pass - b.pass || inPhases(a, b);

/**
 * Every phase in one list from the highest down, so a fast person may act twice before a slow one acts at all.
 * Ties go to the higher Reaction, then to whoever joined first. An autopilot acts once.
 */
export function lineUp(chase: Chase, most?: number): Slot<Sr2>[] {
  const slots: Ranked[] = [];
  for (const person of chase.people) {
    const until = passesEnd(person, person.autopilot ? 1 - person.acted : most);
    if (until <= person.acted) continue;
    const seat = seatOf(chase, person);
    if (!canPlay(seat)) continue;
    const reaction = reactionOf(seat);
    for (let pass = person.acted; pass < until; pass++)
      slots.push({ person, pass, score: scoreIn(pass, person), reaction });
  }
  return sortFew(slots, chase.order === 'free' ? inPasses : inPhases);
}

export function acted(chase: Chase, seat: Seat, action: ActionName<Sr2>, cost: Cost): void {
  noteAiming(seat.person, action, cost);
  if (!takesTurn(cost)) return;
  const { person, vehicle } = seat;
  // The action has been paid for, so unless half of it is left, it was the phase before the present one.
  const score = scoreIn(person.acted - Number(!person.half), person);
  if (score > 0 && !person.done) reachPhase(chase, score);
  if (isDriving(seat) && countsAsControl(action, cost)) vehicle.track.controlled = true;
}

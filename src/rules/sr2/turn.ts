import { noteAiming } from '../classic/combat/aiming.ts';
import { noteDriverless } from '../classic/driving/wheel.ts';
import { initiativeAsk } from '../classic/initiative.ts';
import { riggedInitiativeDice } from '../classic/rig.ts';
import { surpriseTests } from '../classic/surprise.ts';
import { isAutomatic, isDriving, isIn, seatById, seatOf } from '../engine/chase/roster.ts';
import type { ActionName, Cost } from '../engine/edition/actions.ts';
import type { Slot, StepRuleOf } from '../engine/edition/edition.ts';
import { byPasses, slotsOf, takesTurn } from '../engine/play/initiative.ts';
import { TURN_PAGE } from './data/tables.ts';
import { canPlay, reactionOf, rigOf } from './driver.ts';
import { countsAsControl } from './driving/control.ts';
import { reachPhase, refillPools } from './driving/pools.ts';
import { mayDraw, moves } from './npc/moves.ts';
import { hasPlans } from './npc/policy.ts';
import type { Chase, Person, Seat, Sr2, Step } from './schema.ts';

const FOR_ONE_TURN = ['bid', 'stopped', 'controlled', 'triedEscape', 'adrift', 'heldUp'] as const;

export function openTurn(chase: Chase): Step[] {
  for (const { track } of chase.vehicles) for (const key of FOR_ONE_TURN) track[key] = undefined;
  for (const { track } of chase.vehicles) if (track.pace && track.pace.until < chase.turn) track.pace = undefined;
  for (const vehicle of chase.vehicles) noteDriverless(chase, vehicle);
  for (const person of chase.people) refillPools(person);
  return [{ kind: 'declare' }];
}

export function closeTurn(chase: Chase): Step[] {
  reachPhase(chase, 0);
  return [
    ...chase.vehicles.filter(isIn).map(({ id }): Step => ({ kind: 'lose-control', vehicle: id })),
    { kind: 'escapes' },
  ];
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
    return rolls.flatMap(({ who }) => surpriseTests(who));
  },
};

/** In free order a player's first action is always awaited, since answering it is what moves the turn on. */
function isIdle(chase: Chase, seat: Seat): boolean {
  const { person } = seat;
  if (isAutomatic(person)) return !hasPlans(chase, seat);
  if (chase.order === 'free' && person.user !== undefined && !person.autopilot && person.acted === 0) return false;
  return moves(chase, seat).length === 0 && !mayDraw(chase, seat);
}

/**
 * Every phase in one list from the highest down, so a fast person may act twice before a slow one acts at all.
 * Ties go to the higher Reaction, then to whoever joined first. An autopilot acts once. Someone who `helps` in another
 * way, as with a spell, is never idle.
 */
export function lineUp(chase: Chase, helps?: (seat: Seat) => boolean): Slot<Sr2>[] {
  const slots: (Slot<Sr2> & { reaction: number })[] = [];
  for (const person of chase.people) {
    const seat = seatOf(chase, person);
    const phases = canPlay(seat) ? slotsOf(person).filter(({ pass }) => pass === 0 || !person.autopilot) : [];
    if (phases.length === 0) continue;
    const [idle, reaction] = [isIdle(chase, seat) && !helps?.(seat), reactionOf(seat)];
    for (const { pass, score } of phases) slots.push({ person, pass, score, idle, reaction });
  }
  const inOrder = chase.order === 'free' ? byPasses : (a: Slot, b: Slot): number => b.score - a.score;
  return slots.sort((a, b) => inOrder(a, b) || b.reaction - a.reaction);
}

export function acted(chase: Chase, seat: Seat, action: ActionName<Sr2>, cost: Cost): void {
  noteAiming(seat.person, action, cost);
  if (!takesTurn(cost)) return;
  const { person, vehicle } = seat;
  // The action has been paid for, so unless half of it is left, it was the phase before the present one.
  const [used] = slotsOf({ ...person, acted: person.acted - Number(!person.half) });
  if (used) reachPhase(chase, used.score);
  if (isDriving(seat) && countsAsControl(action, cost)) vehicle.track.controlled = true;
}

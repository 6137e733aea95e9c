import { klona } from 'klona/json';
import type { Dice } from '../../dice/dice.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import type { ChaseEvent } from '../chase/events.ts';
import { requireValidValues, setField } from '../chase/fields.ts';
import type { Chase, Values } from '../chase/model.ts';
import { noteMember } from '../chase/names.ts';
import { pauseOverrides } from '../chase/overrides.ts';
import { seatById } from '../chase/roster.ts';
import { discard, enter, leave, link, remove, reveal, ride } from '../common/arrivals.ts';
import {
  appointGm,
  endEffect,
  giveDamage,
  giveEffect,
  giveModifier,
  setChase,
  setOrders,
  setSeats,
} from '../common/gm.ts';
import type { Game } from '../edition/edition.ts';
import { setRung } from '../ladder/rung.ts';
import { noteCastChange } from '../ladder/touch.ts';
import { setReserve } from '../opposition/cues.ts';
import { changeRoute, placeHazard } from '../road/rulings.ts';
import { attemptBy, startAction } from './actions.ts';
import { judge } from './ending.ts';
import { dropHeld, dropLapsed, holdMove, withdraw } from './held.ts';
import { type Actor, type Input, type InputOf, requireControl, requireGm } from './inputs.ts';
import { answerPrompt, openPrompts, requireNoPrompt } from './prompts.ts';
import { type Run, say } from './run.ts';
import { nextTurn, playOn } from './turn.ts';
import { skip, timeOut } from './waits.ts';

function requireMayEnterDice(run: Run, actor: Actor, options: Values | undefined): Result<void> {
  const entered = ['rolled', ...(run.edition.enteredOptions ?? [])].find((key) => options?.[key] !== undefined);
  if (!entered || run.chase.loose || actor.gm || actor.mayEnterDice) return;
  return refuse(`In a chase only a GM may use ${entered}. A server can allow it with /settings player-dice:True.`);
}

/** Refuses a move that is not the sender's to make, and otherwise takes in the numbers that come with it. */
function receive(run: Run, input: InputOf<'act' | 'hold'>, actor: Actor): Result<void> {
  const { move, numbers } = input;
  const seat = seatById(run.chase, input.seat);
  const barred =
    requireControl(actor, seat.person) ??
    requireMayEnterDice(run, actor, move.options) ??
    (numbers && requireValidValues(run, numbers, seat));
  if (refused(barred)) return barred;
  for (const key in numbers) setField(run, seat, key, numbers[key]);
}

function act(run: Run, input: InputOf<'act'>, actor: Actor): Result<void> {
  const seat = seatById(run.chase, input.seat);
  const plan = receive(run, input, actor) ?? startAction(run, seat, attemptBy(actor, seat, input));
  return refused(plan) ? plan : undefined;
}

function hold(run: Run, input: InputOf<'hold'>, actor: Actor): Result<void> {
  return receive(run, input, actor) ?? holdMove(run, input, actor);
}

function answer(run: Run, input: InputOf<'answer'>, actor: Actor): Result<void> {
  const item = run.chase.queue[0];
  const prompt = openPrompts(run).find(({ id }) => id === input.prompt);
  if (!item || !prompt) return refuse('That has been answered already. See where things stand with /chase status.');
  const barred = prompt.who && !prompt.forGm ? requireControl(actor, prompt.who) : requireGm(actor, 'decide that');
  // Once a person has had a say in an NPC's cascade, the rest of it is told in full.
  item.automatic = undefined;
  return barred ?? requireMayEnterDice(run, actor, input.options) ?? answerPrompt(run, item, prompt, input.options);
}

function next(run: Run, { terrain, rung }: InputOf<'next'>, actor: Actor): Result<void> {
  const { chase } = run;
  if (chase.vehicles.length === 0) return refuse('Nobody is in the chase yet. Use /chase join or /chase add first.');
  const barred = requireNoPrompt(run) ?? (rung === undefined ? undefined : setRung(run, { rung }, actor));
  if (refused(barred)) return barred;
  chase.nextTerrain = terrain ?? chase.nextTerrain;
  nextTurn(run);
}

function setNextTerrain(run: Run, { terrain }: InputOf<'next-terrain'>): void {
  run.chase.nextTerrain = terrain;
  say(run, { kind: 'next-terrain', terrain });
}

interface InputRule<Kind extends Input['kind']> {
  play(run: Run, input: InputOf<Kind>, actor: Actor): Result<void>;
  /** What finishes "Only a GM can ...", or false if anyone may try it. */
  gmOnly: string | false;
  /** It can move a free-order chase into its next turn, which a GM's bookkeeping never does. */
  advances?: boolean;
  /** It can answer an open prompt, and so is played with the overrides of that roll. */
  answers?: boolean;
  /** It can pass without the channel learning that anything was done. */
  discreet?: boolean;
  /** What a GM types with it can be an NPC's numbers. */
  numbers?: boolean;
}

export const INPUT_RULES: { readonly [Kind in Input['kind']]: InputRule<Kind> } = {
  enter: { play: enter, gmOnly: false, discreet: true },
  reveal: { play: reveal, gmOnly: 'reveal NPCs' },
  discard: { play: discard, gmOnly: 'remove someone', discreet: true },
  ride: { play: ride, gmOnly: false, numbers: true },
  leave: { play: leave, gmOnly: false, advances: true },
  remove: { play: remove, gmOnly: 'remove someone' },
  gm: { play: appointGm, gmOnly: 'appoint GMs' },
  set: { play: setSeats, gmOnly: 'set values', numbers: true },
  'set-reserve': { play: setReserve, gmOnly: 'set values', discreet: true },
  'set-chase': { play: setChase, gmOnly: 'set values' },
  orders: { play: setOrders, gmOnly: false, discreet: true, numbers: true },
  damage: { play: giveDamage, gmOnly: 'give damage' },
  modifier: { play: giveModifier, gmOnly: 'give modifiers', numbers: true },
  effect: { play: giveEffect, gmOnly: 'give effects', numbers: true },
  'end-effect': { play: endEffect, gmOnly: 'end effects' },
  link: { play: link, gmOnly: false, discreet: true },
  route: { play: changeRoute, gmOnly: 'change the route', discreet: true },
  hazard: { play: placeHazard, gmOnly: 'place hazards' },
  'next-terrain': { play: setNextTerrain, gmOnly: 'change the terrain' },
  rung: { play: setRung, gmOnly: 'fit the opposition', discreet: true },
  next: { play: next, gmOnly: 'start the next turn' },
  skip: { play: skip, gmOnly: 'skip someone', advances: true, answers: true },
  timeout: { play: timeOut, gmOnly: 'skip someone', advances: true, answers: true },
  act: { play: act, gmOnly: false, advances: true, answers: true, numbers: true },
  hold: { play: hold, gmOnly: false, discreet: true },
  withdraw: { play: withdraw, gmOnly: false, discreet: true },
  answer: { play: answer, gmOnly: false, advances: true, answers: true, numbers: true },
};

/** Plays one input, and all that follows from it, on a chase that the caller owns. */
export function applyInPlace<Kind extends Input['kind']>(
  run: Run,
  actor: Actor,
  input: InputOf<Kind> & { kind: Kind },
): Result<void> {
  const { play, gmOnly, advances = false, answers }: InputRule<Kind> = INPUT_RULES[input.kind];
  const barred = gmOnly ? requireGm(actor, gmOnly) : undefined;
  noteMember(run.chase, actor.user, actor.name);
  if (!answers) pauseOverrides(run);
  noteCastChange(run.chase, input);
  return barred ?? play(run, input, actor) ?? playOn(run, advances) ?? dropLapsed(run);
}

export interface Applied {
  chase: Chase;
  events: ChaseEvent[];
}

/** The chase after one input, and what happened. The chase that is passed in is left as it was. */
export function apply({ edition, chase }: Game, actor: Actor, input: Input, dice: Dice): Result<Applied> {
  const run: Run = { edition, chase: klona(chase), dice, events: [] };
  return applyInPlace(run, actor, input) ?? { chase: run.chase, events: run.events };
}

/** The chase as a GM ends it. A reserve that has not come in by now no longer counts. */
export function conclude({ edition, chase }: Game, { user, name }: Actor, dice: Dice): Applied {
  const run: Run = { edition, chase: klona(chase), dice, events: [] };
  noteMember(run.chase, user, name);
  judge(run, true);
  dropHeld(run, run.chase.held ?? [], 'ended');
  say(run, { kind: 'ended', user });
  return run;
}

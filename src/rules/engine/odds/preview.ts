import { klona } from 'klona/json';
import type { Check } from '../../dice/check.ts';
import { type Result, refused } from '../../refusal.ts';
import { audienceOfAsk } from '../chase/audience.ts';
import type { Roller } from '../chase/events.ts';
import type { FieldValue } from '../chase/facts.ts';
import { assumedValues } from '../chase/fields.ts';
import type { Seat, Values } from '../chase/model.ts';
import { findSeat, seatById, seatOf } from '../chase/roster.ts';
import type { Move, Plan } from '../edition/actions.ts';
import type { Goal, RollAsk, Thrown } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { planIn, ruleOf } from '../play/action-rules.ts';
import { answerTo, asksOf } from '../play/prompts.ts';
import { neededResult, prepare, rollerOf } from '../play/rolls.ts';
import type { Contender } from './chance.ts';
import { chanceOf, laterIn, unasked } from './chance.ts';

/** A roll that is yet to be made. */
export interface RollPreview {
  roll: { ask: RollAsk; who: Roller; check: Check; assumed: FieldValue[] };
  /** Of what the action promises, where it can fail. */
  chance?: number | undefined;
  /** Of the roll's own success, or of its beating the roll that it is made against. Buttons do not ask for it. */
  passes?: () => number | undefined;
}

/** What a move would do and, if it makes a roll, its chance. */
export interface Preview extends Partial<RollPreview> {
  plan: Plan;
}

interface FirstRolls {
  own?: RollAsk | undefined;
  rival?: RollAsk | undefined;
}

/** The seat's part in the first step of a plan that rolls, and the roll that it is made against. */
export function firstRolls(game: Game, { person }: Seat, plan: Plan): FirstRolls {
  for (const step of plan.steps) {
    const asks = asksOf(game, { step }).filter((ask) => ask.kind === 'roll');
    const own = asks.find((ask) => ask.who === person);
    if (asks.length > 0) return { own, rival: asks.find((ask) => ask.who === own?.against?.who) };
  }
  return {};
}

/** A roll as it would be made with these options. `rival` is the roll that it is made against. */
export function previewAsk(game: Game, ask: RollAsk, options: Values, rival?: Contender): Result<RollPreview> {
  const prepared = prepare(game, ask, options);
  if (refused(prepared)) return prepared;
  const { check } = prepared;
  const assumed = assumedValues(game, seatOf(game.chase, ask.who), ask.uses ?? []);
  const odds = (goal: Goal['chance']): number => chanceOf(game, { ask, prepared }, rival, goal);
  const succeeds = (thrown: Thrown): boolean => thrown.result >= (neededResult(ask, check, thrown.rival?.result) ?? 0);
  const passing = (): number | undefined => (neededResult(ask, check) === undefined ? undefined : odds(succeeds));
  const roll = { ask, who: rollerOf(game.chase, ask), check, assumed };
  const chance = ask.goal ? odds(ask.goal.chance) : passing();
  return { roll, chance, passes: ask.goal ? passing : () => chance };
}

/** The roll that a prompt waits for. If its rival has been thrown in the open already, that throw counts. */
export function previewPrompt(game: Game, ask: RollAsk, added: Values): Result<RollPreview> {
  const [item] = game.chase.queue;
  const options = { ...item?.declared, ...added };
  const against = item && asksOf(game, item).find((other) => other.who === ask.against?.who);
  if (!item || against?.kind !== 'roll') return previewAsk(game, ask, options);
  const roll = audienceOfAsk(game, item, against.who) ? undefined : answerTo(item, against)?.roll;
  return previewAsk(game, ask, options, { ...unasked(game, against), roll });
}

/** A move that has been judged, on a copy of the chase if its options stand in for any fields. */
interface Planned {
  game: Game;
  seat: Seat;
  plan: Plan;
}

export function planned(game: Game, seat: Seat, { action, options = {} }: Move): Result<Planned> {
  const rule = ruleOf(game.edition, action);
  if (refused(rule)) return rule;
  const overrides = options.conditions !== undefined || rule.fields?.some((key) => key in options);
  const scratch = overrides ? { edition: game.edition, chase: klona(game.chase) } : game;
  const sitter = overrides ? seatById(scratch.chase, seat.person.id) : seat;
  const plan = planIn(scratch, sitter, rule, options);
  return refused(plan) ? plan : { game: scratch, seat: sitter, plan };
}

/** For a plan in which the seat makes no roll: the chance of its goal, or that the drone which it orders obeys. */
function chanceWithoutRoll(game: Game, plan: Plan): number | undefined {
  if (plan.goal) return plan.goal.chance(laterIn(game));
  const drone = findSeat(game.chase, plan.target);
  const own = drone?.person.autopilot ? firstRolls(game, drone, plan).own : undefined;
  const seen = own && previewAsk(game, own, {});
  return refused(seen) ? undefined : seen?.chance;
}

/** Works a move out without making it, whoever's turn it is. The chase is left as it was. */
export function preview(original: Game, sitter: Seat, move: Move): Result<Preview> {
  const judged = planned(original, sitter, move);
  if (refused(judged)) return judged;
  const { game, seat, plan } = judged;
  const { own, rival } = firstRolls(game, seat, plan);
  const rolled = own && previewAsk(game, own, move.options ?? {}, rival && unasked(game, rival));
  return refused(rolled) ? rolled : Object.assign(rolled ?? { chance: chanceWithoutRoll(game, plan) }, { plan });
}

import { klona } from 'klona/json';
import { type Check, passMark } from '../../dice/check.ts';
import { chanceOfAtLeast, chanceToBeat } from '../../dice/odds.ts';
import { type Result, refused } from '../../refusal.ts';
import { assumedValues } from '../chase/fields.ts';
import type { Seat, Values } from '../chase/model.ts';
import { seatById, seatName, seatOf } from '../chase/roster.ts';
import type { Game, Move, Plan } from '../edition/edition.ts';
import type { RollAsk } from '../edition/steps.ts';
import { planIn, ruleOf } from '../play/action-rules.ts';
import { asksOf } from '../play/prompts.ts';
import { prepare } from '../play/rolls.ts';

/** A roll that is yet to be made. */
export interface RollPreview {
  roll: { ask: RollAsk; who: string; check: Check; against: Check | undefined; assumed: string[] };
  chance?: number | undefined;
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
export function previewAsk(game: Game, ask: RollAsk, options: Values, rival?: RollAsk): Result<RollPreview> {
  const prepared = prepare(game, ask, options);
  if (refused(prepared)) return prepared;
  const { check } = prepared;
  const defence = rival && prepare(game, rival, {});
  const against = defence && !refused(defence) ? defence.check : undefined;
  const seat = seatOf(game.chase, ask.who);
  const assumed = assumedValues(game, seat, ask.uses ?? []);
  const mark = ask.against ? undefined : (ask.needs ?? passMark(check) ?? 1);
  const alone = mark === undefined ? undefined : chanceOfAtLeast(check, mark);
  const roll = { ask, who: ask.subject ?? seatName(seat), check, against, assumed };
  return { roll, chance: against ? chanceToBeat(check, against) : alone };
}

/** Works a move out without making it, whoever's turn it is. The chase is left as it was. */
export function preview(game: Game, seat: Seat, move: Move): Result<Preview> {
  const { options = {} } = move;
  const rule = ruleOf(game.edition, move.action);
  if (refused(rule)) return rule;
  const lends = options.conditions !== undefined || rule.fields?.some((key) => key in options);
  const scratch = lends ? { edition: game.edition, chase: klona(game.chase) } : game;
  const sitter = lends ? seatById(scratch.chase, seat.person.id) : seat;
  const plan = planIn(scratch, sitter, rule, options);
  if (refused(plan)) return plan;
  const { own, rival } = firstRolls(scratch, sitter, plan);
  const rolled = own && previewAsk(scratch, own, options, rival);
  return refused(rolled) ? rolled : { plan, ...rolled };
}

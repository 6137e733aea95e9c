import { klona } from 'klona/json';
import { z } from 'zod';
import { type Check, passMark } from '../dice/check.ts';
import { chanceOfAtLeast, chanceToBeat } from '../dice/odds.ts';
import { type Result, refuse, refused } from '../refusal.ts';
import { list } from '../words.ts';
import { actionsOf, performCommon } from './common-actions.ts';
import { once } from './define.ts';
import type { ActionRule, Edition, Game, Move, Plan, Shape } from './edition.ts';
import { assumedValues, fieldOf, lend } from './fields.ts';
import { checkNeeds } from './loose.ts';
import type { Person, Seat, Values } from './model.ts';
import { checkTurn, pay } from './order.ts';
import { answerPrompt, asksOf, openPrompts } from './prompts.ts';
import { prepare, ROLL_OPTIONS } from './rolls.ts';
import { seatById, seatName, seatOf } from './roster.ts';
import { enqueue, type Origin, type Run, say } from './run.ts';
import type { RollAsk } from './steps.ts';

export const rollOptionsOf = once((edition: Edition): Shape => ({ ...edition.rollOptions, ...ROLL_OPTIONS }));

/** What a person can say about their own roll. */
const declarable = once((edition: Edition) => ['pool', ...Object.keys(rollOptionsOf(edition))]);

/** Every option that a rule takes: its fields, its own, its conditions and those of its roll. */
export function optionsOf(edition: Edition, rule: ActionRule): Shape {
  const fields = (rule.fields ?? []).map((key) => [key, fieldOf(edition, key).schema]);
  return {
    ...Object.fromEntries(fields),
    ...rule.options,
    ...(rule.conditions && { conditions: z.array(z.enum(Object.keys(rule.conditions))) }),
    ...(rule.rolls && rollOptionsOf(edition)),
  };
}

/** An `/act` subcommand or a test command, by name. */
export function ruleOf(edition: Edition, name: string): Result<ActionRule> {
  const tests: Readonly<Record<string, ActionRule>> = edition.tests;
  const rule = actionsOf(edition).get(name) ?? (Object.hasOwn(tests, name) ? tests[name] : undefined);
  return (
    rule ?? refuse(`${edition.label} has no action "${name}". Its actions are ${list([...actionsOf(edition).keys()])}.`)
  );
}

function pick(options: Values, keys: Iterable<string>): Values {
  const picked: Values = {};
  for (const key of keys) if (options[key] !== undefined) picked[key] = options[key];
  return picked;
}

/** The field values that the options and conditions of an action stand for. */
export function situationOf(rule: ActionRule, options: Values): Result<Values> {
  const values = pick(options, rule.fields ?? []);
  const setBy: Record<string, string> = {};
  for (const word of Array.isArray(options.conditions) ? options.conditions : []) {
    for (const [key, value] of Object.entries(rule.conditions?.[word] ?? {})) {
      if (key in values && values[key] !== value) {
        return refuse(`"${word}" and ${setBy[key] ?? `the ${key} option`} cannot both apply. Keep one.`);
      }
      values[key] = value;
      setBy[key] = `"${word}"`;
    }
  }
  return values;
}

/** Lends the seat the action's situation, then judges it. */
function planIn(game: Game, seat: Seat, rule: ActionRule, options: Values): Result<Plan> {
  const situation = situationOf(rule, options);
  if (refused(situation)) return situation;
  const { chase } = game;
  return checkNeeds(chase, seat, rule.needs ?? []) ?? lend(game, seat, situation) ?? rule.plan(chase, seat, options);
}

/** What a move would roll, and its chance. */
export interface Preview {
  plan: Plan;
  roll?: { ask: RollAsk; who: string; check: Check; against: Check | undefined; assumed: string[] };
  chance?: number | undefined;
}

function firstRolls(
  game: Game,
  { person }: Seat,
  plan: Plan,
): { own?: RollAsk | undefined; rival?: RollAsk | undefined } {
  for (const step of plan.steps) {
    const asks = asksOf(game, { step }).filter((ask) => ask.kind === 'roll');
    const own = asks.find((ask) => ask.who === person);
    if (asks.length > 0) return { own, rival: asks.find((ask) => ask.who === own?.against?.who) };
  }
  return {};
}

type PreviewedRoll = Pick<Preview, 'chance'> & Required<Pick<Preview, 'roll'>>;

/** A roll as it would be made with these options. `rival` is the roll that it is made against. */
export function previewAsk(game: Game, ask: RollAsk, options: Values, rival?: RollAsk): Result<PreviewedRoll> {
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

/** Refuses while play is stopped for an answer. */
export function checkNoPrompt(game: Game): Result<void> {
  const prompts = openPrompts(game);
  const first = prompts[0];
  if (!first) return;
  const who = list(prompts.map((prompt) => prompt.who?.name ?? 'the GM'));
  return refuse(`Waiting on ${who} to answer first, by its buttons or /act answer. The GM can use /chase skip.`);
}

function answerByAction(run: Run, { person }: Seat, choice: string, options: Values): Result<void> {
  const item = run.chase.queue[0];
  const prompt = openPrompts(run).find(({ kind, who }) => kind === 'choose' && who === person);
  if (!prompt && item?.answers.some((answer) => answer.who === person.id && answer.choice !== undefined)) {
    return refuse(`${person.name} has declared already, and the choice is sealed. A GM can use /chase undo.`);
  }
  if (!item || !prompt) return refuse(`${person.name} has nothing to declare now. Wait for the next turn.`);
  return answerPrompt(run, item, prompt, { choice, pool: options.pool });
}

export interface Attempt extends Origin {
  move: Move;
  /** The GM called for this roll, so the player is still asked for pool dice. */
  called?: boolean | undefined;
  /** A GM may take an action that the rules bar. */
  gm?: boolean | undefined;
  /** Who is up, if that has just been worked out. */
  up?: readonly Person[] | undefined;
}

/** Pays for an action and queues its steps. */
export function startAction(run: Run, seat: Seat, attempt: Attempt): Result<Plan> {
  const { edition, chase } = run;
  const { action, options = {} } = attempt.move;
  if (chase.phase === 'lobby') return refuse('The chase has not begun. The GM starts it with Begin or /chase next.');
  const rule = ruleOf(edition, action);
  if (refused(rule)) return rule;
  const plan = planIn(run, seat, rule, options);
  if (refused(plan)) return plan;
  if (plan.answers !== undefined) return answerByAction(run, seat, plan.answers, options) ?? plan;
  const blocked = checkNoPrompt(run) ?? checkTurn(run, seat.person, plan.cost, attempt.up);
  if (refused(blocked)) return blocked;
  if (plan.barred && !attempt.gm) return refuse(`${plan.barred} A GM can allow it by taking the action with as.`);
  const warning = !attempt.automatic && (plan.barred ?? edition.caution?.(chase, seat, action, plan.cost));
  if (warning) say(run, warning, attempt);

  const declared = rule.rolls ? pick(options, declarable(edition)) : {};
  const given = Object.keys(declared);
  if (given.length > 0 && !attempt.automatic && !firstRolls(run, seat, plan).own) {
    return refuse(`${seat.person.name} makes no roll for that, so leave out ${list(given)}.`);
  }
  if (rule.rolls && (given.length > 0 || !attempt.called)) run.declared = { person: seat.person.id, options: declared };
  pay(seat.person, plan.cost);
  edition.acted?.(chase, seat, action, plan.cost);
  performCommon(run, seat, rule, options, attempt);
  enqueue(run, plan.steps, attempt);
  return plan;
}

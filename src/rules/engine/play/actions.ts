import { type Result, refuse, refused } from '../../refusal.ts';
import { list } from '../../words.ts';
import type { Person, Seat, Values } from '../chase/model.ts';
import type { ActionRule, Move, Plan } from '../edition/actions.ts';
import { commonMove } from '../edition/actions.ts';
import { firstRolls } from '../odds/preview.ts';
import { declaredIn, planIn, ruleOf } from './action-rules.ts';
import { pay, requireTurn } from './initiative.ts';
import type { Actor, Sent } from './inputs.ts';
import { answerPrompt, openPrompts, requireNoPrompt } from './prompts.ts';
import { enqueue, type Run, type StepContext, sayIn } from './run.ts';

function answerByAction(run: Run, { person }: Seat, choice: string, options: Values): Result<void> {
  const item = run.chase.queue[0];
  const prompt = openPrompts(run).find(({ kind, who }) => kind === 'choose' && who === person);
  if (!prompt && item?.answers.some((answer) => answer.who === person.id && answer.choice !== undefined)) {
    return refuse(`${person.name} has declared already, and the choice is sealed. A GM can use /chase undo.`);
  }
  if (!item || !prompt) return refuse(`${person.name} has nothing to declare now. Wait for the next turn.`);
  return answerPrompt(run, item, prompt, { choice, pool: options.pool });
}

export interface Attempt extends StepContext {
  move: Move;
  /** The GM called for this roll, so the player is still asked for pool dice. */
  called?: boolean | undefined;
  /** A GM may take an action that the rules bar. */
  gm?: boolean | undefined;
  /** Who is up, if that has just been worked out. */
  up?: readonly Person[] | undefined;
}

/** Keeps what the options say about the seat's roll until the queue reaches it. */
function declareRoll(run: Run, seat: Seat, rule: ActionRule, plan: Plan, attempt: Attempt): Result<void> {
  const { move, automatic, called } = attempt;
  const options = declaredIn(run.edition, move.options ?? {});
  const given = automatic ? [] : Object.keys(options);
  if (given.length > 0 && rule.rolls !== 'always' && !firstRolls(run, seat, plan).own) {
    return refuse(`${seat.person.name} makes no roll for that, so leave out ${list(given)}.`);
  }
  if (given.length > 0 || !called) run.declared = { person: seat.person.id, options };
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
  // A test that a GM asks for can come at any time, and costs no action.
  if (attempt.asked) plan.cost = 'none';
  const blocked = requireNoPrompt(run) ?? requireTurn(run, seat.person, plan.cost, attempt.up);
  if (refused(blocked)) return blocked;
  if (plan.barred && !attempt.gm && !attempt.asked)
    return refuse('A GM can allow it by taking the action with as.', plan.barred);
  const warning = !attempt.automatic && (plan.barred ?? edition.turn.caution?.(chase, seat, action, plan.cost));
  if (warning) sayIn(run, attempt, warning, seat.person.id);

  const noRoll = rule.rolls && !attempt.asked ? declareRoll(run, seat, rule, plan, attempt) : undefined;
  if (refused(noRoll)) return noRoll;
  pay(seat.person, plan.cost);
  if (plan.cost === 'simple') run.halved = { person: seat.person.id, byCrewAction: rule.command === 'crew' };
  edition.turn.acted?.(chase, seat, action, plan.cost);
  enqueue(run, plan.steps, attempt);
  if (attempt.asked && chase.queue[0]) chase.queue[0].declared = declaredIn(edition, options);
  return plan;
}

/** How a move that a user sends for a seat is to be played. */
export function attemptBy({ user, gm }: Pick<Actor, 'user' | 'gm'>, { person }: Seat, sent: Sent): Attempt {
  const { move, secret, called, asked } = sent;
  const anothers = person.user !== undefined && person.user !== user;
  const secrecy = secret ? { secret: user, secretSeat: person.id } : {};
  return { move, called: asked || (called && anothers), asked, gm, ...secrecy };
}

/** Gives up a seat's action on its behalf. */
export function passFor(run: Run, seat: Seat): Result<Plan> {
  return startAction(run, seat, { move: commonMove('pass'), automatic: true });
}

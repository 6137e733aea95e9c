import type { Roll } from '../../dice/result.ts';
import type { Result } from '../../refusal.ts';
import { audienceOfAsk } from '../chase/audience.ts';
import type { Running } from '../chase/effects.ts';
import type { EventOf } from '../chase/events.ts';
import type { CommonFact, Fact } from '../chase/facts.ts';
import { assumedValues } from '../chase/fields.ts';
import type { Queued, Step, Types } from '../chase/model.ts';
import { clearOverrides, resumeOverrides } from '../chase/overrides.ts';
import { isAutomatic, seatOf } from '../chase/roster.ts';
import { isTwin } from '../chase/running.ts';
import { refitSkills } from '../chase/skills.ts';
import { stopForDeaths } from '../common/death.ts';
import { stepRuleOf } from '../common/steps.ts';
import { endLapsed, endSeenThrough } from '../crew/kept.ts';
import { type Ask, CRASH_IT, type RollAsk, type Rolled } from '../edition/asks.ts';
import type { Game, Resolution, StepRule } from '../edition/edition.ts';
import { noteShot } from '../opposition/response.ts';
import { spendsUnasked } from './luck.ts';
import { answerTo, rivalResult } from './prompts.ts';
import { neededResult, rollerOf, spendPool, titleOf } from './rolls.ts';
import { enqueue, type Run, sayIn } from './run.ts';
import { settle } from './settle.ts';

function weightOf(item: Queued, ask: RollAsk): EventOf<'roll'>['weight'] {
  if (ask.routine) return 'routine';
  return item.automatic || (ask.brief && isAutomatic(ask.who)) ? 'brief' : undefined;
}

/** A roll as the table is told of it, as yet without an outcome. */
export function rollEvent(game: Game, item: Queued, ask: RollAsk, roll: Roll): EventOf<'roll'> {
  const seat = seatOf(game.chase, ask.who);
  return {
    kind: 'roll',
    title: titleOf(ask),
    who: rollerOf(game.chase, ask),
    weapon: ask.weapon,
    roll,
    needed: neededResult(ask, roll.check, rivalResult(item, ask)),
    opposed: ask.against && true,
    own: answerTo(item, ask)?.own,
    shown: (answerTo(item, ask)?.final && !spendsUnasked(ask.who)) || undefined,
    outcome: [],
    assumed: ask.uses && assumedValues(game, seat, ask.uses),
    npc: ask.who.user === undefined && !game.chase.loose,
    audience: audienceOfAsk(game, item, ask.who),
    weight: weightOf(item, ask),
  };
}

export function sayEnded(run: Run, ended: readonly Running[]): void {
  for (const effect of ended) {
    if (run.chase.effects.some((one) => isTwin(one, effect))) continue;
    const { holder, label } = effect;
    const fact: CommonFact = { kind: 'effect-ended', holder, label };
    sayIn(run, {}, fact, holder);
  }
}

/** Tells of a roll, with room for what the step will make of it. */
function tellRoll(run: Run, item: Queued, ask: RollAsk, roll: Roll): EventOf<'roll'> {
  const event = rollEvent(run, item, ask, roll);
  if (item.secret && event.npc) ask.who.veiled = true;
  return event;
}

function tellOutcome(run: Run, item: Queued, { offer, who, outcome }: Rolled, event: EventOf<'roll'>): void {
  event.outcome = outcome;
  if (offer && item.asked) event.offer = { ...CRASH_IT, person: who.id };
  else if (offer && !run.chase.loose) event.offer = { ...offer, person: who.id };
  // A roll that gives a hider away is made in the open.
  if (event.audience) event.audience = audienceOfAsk(run, item, who);
}

const sayNothing = (): void => {};

function teller(run: Run, item: Queued): (fact: Fact) => void {
  const step: Step = item.step;
  return (fact) => sayIn(run, item, fact, step.person ?? step.vehicle ?? step.target);
}

function resolve(run: Run, item: Queued, rule: StepRule, asks: readonly Ask[]): void {
  const { edition, chase, unattended } = run;
  const { automatic = false, asked } = item;
  const step: Step = item.step;
  const rolls: Rolled[] = [];
  const told: [Rolled, EventOf<'roll'>][] = [];
  const choices: Resolution<Types, Step>['choices'] = [];
  let attack: RollAsk | undefined;
  for (const ask of asks) {
    const answer = answerTo(item, ask);
    if (!answer) continue;
    const { roll, choice, pool } = answer;
    if (choice !== undefined) choices.push({ choice, pool, who: ask.who });
    if (!roll || ask.kind !== 'roll') continue;
    const event = unattended ? undefined : tellRoll(run, item, ask, roll);
    const rolled: Rolled = { who: ask.who, roll, pool, outcome: [], offer: undefined };
    const changed = edition.crew.rolled?.(chase, ask, rolled);
    if (changed) rolled.outcome.push(changed);
    rolls.push(rolled);
    if (event) {
      run.events.push(event);
      told.push([rolled, event]);
    }
    // Pool dice go only once the step resolves, so that it asks the same for as long as it is open.
    if (pool > 0) spendPool(chase, ask, pool);
    if (chase.effects.length > 0 && roll.result >= (neededResult(ask, roll.check, rivalResult(item, ask)) ?? 1)) {
      sayEnded(run, endSeenThrough(chase, ask));
    }
    if (ask.purpose === 'attacks' && ask.at !== undefined) attack ??= ask;
  }
  chase.queue.shift();
  const say = unattended ? sayNothing : teller(run, item);
  const next = rule.resolve({ edition, chase, step, rolls, choices, say, automatic, asked });
  for (const [rolled, event] of told) tellOutcome(run, item, rolled, event);
  if (attack) noteShot(chase, item, attack.who.id, attack.at);
  enqueue(run, next, item);
}

const NO_ASKS: readonly Ask[] = [];

function nextStep(run: Run): Queued | undefined {
  if (!run.unattended) stopForDeaths(run);
  const { queue } = run.chase;
  return queue.length > 0 ? queue[0] : undefined;
}

/** Asks, rolls and resolves until the queue is empty or someone has a choice to make. */
export function drain(run: Run): Result<void> {
  for (let item = nextStep(run); item; item = nextStep(run)) {
    if (item.paused) resumeOverrides(run, item);
    const rule = stepRuleOf(run.edition, item.step);
    const asks = rule.asks?.(run.chase, item.step, run.edition) ?? NO_ASKS;
    const settled = asks.length === 0 || settle(run, item, asks);
    if (settled !== true) return settled || undefined;
    resolve(run, item, rule, asks);
    run.watch?.(item.step);
  }
  if (run.chase.effects.length > 0) sayEnded(run, endLapsed(run));
  run.declared = undefined;
  clearOverrides(run);
  refitSkills(run);
}

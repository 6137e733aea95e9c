import type { Roll } from '../../dice/result.ts';
import { type Result, refused } from '../../refusal.ts';
import { audienceOfAsk } from '../chase/audience.ts';
import type { Running } from '../chase/effects.ts';
import type { EventOf } from '../chase/events.ts';
import type { CommonFact, Fact } from '../chase/facts.ts';
import { assumedValues } from '../chase/fields.ts';
import type { Queued, Step, Types, Values } from '../chase/model.ts';
import { clearOverrides, resumeOverrides } from '../chase/overrides.ts';
import { isAutomatic, seatOf } from '../chase/roster.ts';
import { isTwin } from '../chase/running.ts';
import { refitSkills } from '../chase/skills.ts';
import { stopForDeaths } from '../common/death.ts';
import { stepRuleOf } from '../common/steps.ts';
import { endLapsed, endSeenThrough } from '../crew/kept.ts';
import { type Ask, CRASH_IT, type RollAsk, type Rolled } from '../edition/asks.ts';
import type { Game, Resolution } from '../edition/edition.ts';
import { noteShot } from '../opposition/response.ts';
import { spendsUnasked } from './luck.ts';
import { answerPrompt, answerTo, asksOf, type Prompt, promptsFor, rivalResult, standingAnswer } from './prompts.ts';
import { neededResult, rollerOf, spendPool, titleOf } from './rolls.ts';
import { enqueue, type Run, sayIn } from './run.ts';

function takeDeclared(run: Run, prompt: Prompt): Values | undefined {
  const { declared } = run;
  if (prompt.kind !== 'roll' || declared?.person !== prompt.ask.who.id) return undefined;
  run.declared = undefined;
  return declared.options;
}

/** Answers all that needs nobody, and says whether that was everything. */
function settle(run: Run, item: Queued, asks: readonly Ask[]): Result<boolean> {
  for (;;) {
    const prompts = promptsFor(run, item, asks);
    if (prompts.length === 0) return true;
    let progress = false;
    for (const prompt of prompts) {
      const declared = takeDeclared(run, prompt);
      const options = declared ?? standingAnswer(run, prompt);
      if (!options) continue;
      const answered = answerPrompt(run, item, prompt, options);
      if (refused(answered)) return answered;
      const answer = declared && !item.automatic && answerTo(item, prompt.ask);
      if (answer) answer.own = true;
      progress = true;
      // A reroll changes what the other side of an opposed test needs.
      if (prompt.kind === 'luck') break;
    }
    if (!progress) return false;
  }
}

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

function resolve(run: Run, item: Queued, asks: readonly Ask[]): void {
  const { edition, chase } = run;
  const { automatic = false } = item;
  const step: Step = item.step;
  const rolls: Rolled[] = [];
  const told: [Rolled, EventOf<'roll'>][] = [];
  const choices: Resolution<Types, Step>['choices'] = [];
  for (const ask of asks) {
    const { roll, choice, pool = 0 } = answerTo(item, ask) ?? {};
    if (choice !== undefined) choices.push({ choice, pool, who: ask.who });
    if (ask.kind !== 'roll' || !roll) continue;
    const event = run.unattended ? undefined : rollEvent(run, item, ask, roll);
    const rolled: Rolled = { who: ask.who, roll, pool, outcome: [] };
    const changed = edition.crew.rolled?.(chase, ask, rolled);
    if (changed) rolled.outcome.push(changed);
    rolls.push(rolled);
    if (event) {
      run.events.push(event);
      told.push([rolled, event]);
      if (item.secret && event.npc) ask.who.veiled = true;
    }
    // Pool dice go only once the step resolves, so that it asks the same for as long as it is open.
    spendPool(chase, ask, pool);
    if (chase.effects.length > 0 && roll.result >= (neededResult(ask, roll.check, rivalResult(item, ask)) ?? 1)) {
      sayEnded(run, endSeenThrough(chase, ask));
    }
  }
  chase.queue.shift();
  const say = (fact: Fact): void => sayIn(run, item, fact, step.person ?? step.vehicle ?? step.target);
  const next = stepRuleOf(edition, step).resolve({
    edition,
    chase,
    step,
    rolls,
    choices,
    say,
    automatic,
    asked: item.asked,
  });
  for (const [{ offer, who, outcome }, event] of told) {
    event.outcome = outcome;
    if (offer && item.asked) event.offer = { ...CRASH_IT, person: who.id };
    else if (offer && !chase.loose) event.offer = { ...offer, person: who.id };
    // A roll that gives a hider away is made in the open.
    if (event.audience) event.audience = audienceOfAsk(run, item, who);
  }
  const attack = asks.find((ask) => ask.kind === 'roll' && ask.purpose === 'attacks' && ask.at !== undefined);
  if (attack?.kind === 'roll') noteShot(chase, item, attack.who.id, attack.at);
  enqueue(run, next, item);
}

function nextStep(run: Run): Queued | undefined {
  if (!run.unattended) stopForDeaths(run);
  return run.chase.queue[0];
}

/** Asks, rolls and resolves until the queue is empty or someone has a choice to make. */
export function drain(run: Run): Result<void> {
  for (let item = nextStep(run); item; item = nextStep(run)) {
    if (item.paused) resumeOverrides(run, item);
    const asks = asksOf(run, item);
    const settled = settle(run, item, asks);
    if (settled !== true) return settled || undefined;
    resolve(run, item, asks);
    run.watch?.(item.step);
  }
  sayEnded(run, endLapsed(run));
  run.declared = undefined;
  clearOverrides(run);
  refitSkills(run);
}

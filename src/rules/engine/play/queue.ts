import type { Roll } from '../../dice/result.ts';
import { type Result, refused } from '../../refusal.ts';
import type { EventOf } from '../chase/events.ts';
import { assumedValues, clearOverrides } from '../chase/fields.ts';
import type { Queued, Step, Types, Values } from '../chase/model.ts';
import { isAutomatic, seatName, seatOf } from '../chase/roster.ts';
import { refitSkills } from '../chase/skills.ts';
import type { Game } from '../edition/edition.ts';
import type { Ask, Resolution, RollAsk, Rolled } from '../edition/steps.ts';
import { answerPrompt, answerTo, asksOf, type Prompt, promptsFor, secretOf, standingAnswer } from './prompts.ts';
import { neededResult } from './rolls.ts';
import { enqueue, type Run, say } from './run.ts';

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
      const options = takeDeclared(run, prompt) ?? standingAnswer(run, prompt);
      if (!options) continue;
      const answered = answerPrompt(run, item, prompt, options);
      if (refused(answered)) return answered;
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
    title: ask.title,
    who: ask.subject ?? seatName(seat),
    roll,
    needed: neededResult(ask, roll.check, item.answers),
    opposed: ask.against && true,
    outcome: [],
    assumed: ask.uses && assumedValues(game, seat, ask.uses),
    npc: ask.who.user === undefined && !game.chase.loose,
    secret: secretOf(item, ask.who),
    weight: weightOf(item, ask),
  };
}

/** Pool dice go only once the step resolves, so that it asks the same for as long as it is open. */
function spendPool({ who, pool }: RollAsk, dice: number): void {
  if (pool && dice > 0) who.pools[pool.name] = Math.max(0, (who.pools[pool.name] ?? 0) - dice);
}

function resolve(run: Run, item: Queued, asks: readonly Ask[]): void {
  const { edition, chase } = run;
  const rule = edition.steps[item.step.kind];
  if (!rule) throw new Error(`${edition.label} has no step ${item.step.kind}`);
  const rolls: Rolled[] = [];
  const told: [Rolled, EventOf<'roll'>][] = [];
  const choices: Resolution<Types, Step>['choices'] = [];
  for (const ask of asks) {
    const { roll, choice, pool = 0 } = answerTo(item, ask) ?? {};
    if (choice !== undefined) choices.push({ choice, pool, who: ask.who });
    if (ask.kind !== 'roll' || !roll) continue;
    const event = run.unattended ? undefined : rollEvent(run, item, ask, roll);
    const rolled = { who: ask.who, roll, pool, outcome: event?.outcome ?? [] };
    rolls.push(rolled);
    if (event) {
      run.events.push(event);
      told.push([rolled, event]);
      if (event.secret && event.npc) ask.who.veiled = true;
    }
    // Outside a chase a pool stays full.
    if (!chase.loose) spendPool(ask, pool);
  }
  chase.queue.shift();
  const next = rule.resolve({ edition, chase, step: item.step, rolls, choices, say: (text) => say(run, text, item) });
  for (const [{ offer, who }, event] of told) if (offer && !chase.loose) event.offer = { ...offer, person: who.id };
  enqueue(run, next, item);
}

/** Asks, rolls and resolves until the queue is empty or someone has a choice to make. */
export function drain(run: Run): Result<void> {
  for (let item = run.chase.queue[0]; item; item = run.chase.queue[0]) {
    const asks = asksOf(run, item);
    const settled = settle(run, item, asks);
    if (settled !== true) return settled || undefined;
    resolve(run, item, asks);
  }
  run.declared = undefined;
  clearOverrides(run);
  refitSkills(run);
}

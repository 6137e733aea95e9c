/** Gives every answer that needs nobody: there is no choice, an NPC makes it, or a standing order has. */

import { type Result, refused } from '../../refusal.ts';
import type { Answer, Person, Queued, Values } from '../chase/model.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { Ask, RollAsk } from '../edition/asks.ts';
import { spendsUnasked, unaskedOffer } from './luck.ts';
import { answerTo, choiceAnswer, rethinkOf, takeOffer } from './prompts.ts';
import { makePlainRoll, makeRoll, unaskedPoolDice } from './rolls.ts';
import type { Run } from './run.ts';
import { standingRoll, usualPoolDice } from './standing-roll.ts';

function playsItself({ unattended }: Run, who: Person | undefined): boolean {
  return unattended === true || (who !== undefined && isAutomatic(who));
}

function takeDeclared(run: Run, { id }: Person): Values | undefined {
  const { declared } = run;
  if (declared?.person !== id) return undefined;
  run.declared = undefined;
  return declared.options;
}

/** The pool dice of an NPC's roll, if it has said nothing else about the roll and may use that many. */
function plainPool(ask: RollAsk, declared: Values | undefined): number | undefined {
  if (!declared) return usualPoolDice(ask);
  for (const key in declared) if (key !== 'pool') return undefined;
  const { pool = unaskedPoolDice(ask) } = declared;
  return typeof pool === 'number' && pool <= (ask.pool?.max ?? 0) ? pool : undefined;
}

function unaskedRoll(run: Run, item: Queued, ask: RollAsk): Result<Answer | undefined> {
  const { who } = ask;
  const declared = takeDeclared(run, who);
  const automatic = playsItself(run, who);
  const pool = automatic && !item.declared ? plainPool(ask, declared) : undefined;
  if (pool !== undefined && (item.automatic || !declared)) return makePlainRoll(run, ask, pool);
  const options = declared ?? standingRoll(run.chase, ask, automatic);
  const answer = options && makeRoll(run, ask, item.declared ? { ...item.declared, ...options } : options);
  if (declared && !item.automatic && answer && !refused(answer)) answer.own = true;
  return answer;
}

function unaskedAnswer(run: Run, item: Queued, ask: Ask): Result<Answer | undefined> {
  if (ask.kind === 'roll') return unaskedRoll(run, item, ask);
  return ask.standing || playsItself(run, ask.who) ? choiceAnswer(ask, ask.fallback) : undefined;
}

/** Says whether nobody is left to be asked about Karma or Edge. */
function settleLuck(run: Run, item: Queued, asks: readonly Ask[]): boolean {
  let settled = true;
  for (const ask of asks) {
    const rethink = ask.kind === 'roll' && !ask.noLuck && rethinkOf(run, item, asks, ask);
    if (!rethink) continue;
    if (run.unattended || spendsUnasked(rethink.ask.who)) {
      takeOffer(run, rethink, unaskedOffer(rethink.roll, rethink.offers));
      // A reroll changes what the other side of an opposed test needs.
      return settleLuck(run, item, asks);
    }
    settled = false;
  }
  return settled;
}

/** Says whether the step now has all its answers. */
export function settle(run: Run, item: Queued, asks: readonly Ask[]): Result<boolean> {
  let answered = true;
  for (const ask of asks) {
    if (answerTo(item, ask)) continue;
    const answer = unaskedAnswer(run, item, ask);
    if (refused(answer)) return answer;
    if (answer) item.answers.push(answer);
    else answered = false;
  }
  return answered && settleLuck(run, item, asks);
}

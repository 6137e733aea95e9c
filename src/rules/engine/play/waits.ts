/** Whom a chase waits for, and what they get when the GM skips them or patience runs out. */

import { type Result, refuse, refused } from '../../refusal.ts';
import type { Person } from '../chase/model.ts';
import { seatById, seatOf } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { awaitsCue } from '../opposition/due.ts';
import { passFor } from './actions.ts';
import { isHalted } from './ending.ts';
import { peopleUp } from './initiative.ts';
import type { InputOf } from './inputs.ts';
import { answerPrompt, defaultAnswer, openPrompts, type Prompt } from './prompts.ts';
import { drain } from './queue.ts';
import { type Run, say } from './run.ts';
import { nextTurn } from './turn.ts';

/** An answer to a prompt, a seat's action, or with neither a prompt nor a person the GM's Next turn. */
export interface Wait {
  /** It stays the same for as long as this is awaited, whatever others do. */
  ticket: string;
  who?: Person | undefined;
  prompt?: Prompt;
}

/** The prompts that are open, or else the actions of those who are up. */
function awaited(game: Game): Wait[] {
  const { turn } = game.chase;
  return [
    ...openPrompts(game).map((prompt) => ({ ticket: `prompt ${prompt.id}`, who: prompt.who, prompt })),
    ...peopleUp(game).map((who) => ({ ticket: `action ${who.id}.${turn}.${who.acted}.${who.half}`, who })),
  ];
}

/** All that patience can run out on. It does not run in the lobby, or while play rests with no cued reserve due. */
export function waitsOf(game: Game): Wait[] {
  const { phase, queue, turn, vehicles } = game.chase;
  const rests = queue.length === 0 && isHalted(game.chase);
  if (phase === 'lobby' || vehicles.length === 0 || (rests && !awaitsCue(game.chase))) return [];
  const waits = rests ? [] : awaited(game);
  return waits.length > 0 ? waits : [{ ticket: `turn ${turn}` }];
}

/** A prompt gets its fallback, and an action is passed. */
function giveDefaults(run: Run, waits: readonly Wait[]): Result<void> {
  const { chase } = run;
  const [item] = chase.queue;
  const named = waits.flatMap(({ who, prompt }) => (who && !prompt?.audience ? who.id : []));
  say(run, { kind: 'skipped', people: named, gm: named.length < waits.length });
  for (const { who, prompt } of waits) {
    let played: Result<unknown>;
    if (prompt) played = item && answerPrompt(run, item, prompt, defaultAnswer(prompt));
    else played = who ? passAndPlay(run, who) : nextTurn(run);
    if (refused(played)) return played;
  }
}

function passAndPlay(run: Run, person: Person): Result<void> {
  const passed = passFor(run, seatOf(run.chase, person));
  return refused(passed) ? passed : drain(run);
}

export function skip(run: Run, { seat }: InputOf<'skip'>): Result<void> {
  const only = seat === undefined ? undefined : seatById(run.chase, seat).person;
  const waits = awaited(run).filter(({ who }) => !only || who === only);
  if (waits.length > 0) return giveDefaults(run, waits);
  return refuse(`${only ? `${only.name} is not` : 'Nobody is'} being waited on. See /chase status.`);
}

export function timeOut(run: Run, { tickets }: InputOf<'timeout'>): Result<void> {
  const waits = waitsOf(run).filter(({ ticket }) => tickets.includes(ticket));
  return waits.length > 0 ? giveDefaults(run, waits) : refuse('That is waited for no more.');
}

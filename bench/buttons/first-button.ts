/** Plays the ready scenes with players who always tap their first button, on the rules and views alone. */
import { klona } from 'klona/json';
import { chaseView } from '../../src/commands/core/context.ts';
import { type Dice, seededDice } from '../../src/rules/dice/dice.ts';
import type { Chase, Person } from '../../src/rules/engine/chase/model.ts';
import { seatOf } from '../../src/rules/engine/chase/roster.ts';
import { commonMove } from '../../src/rules/engine/edition/actions.ts';
import type { Edition, Game } from '../../src/rules/engine/edition/edition.ts';
import { bestMoves } from '../../src/rules/engine/odds/advice.ts';
import { horizonOf } from '../../src/rules/engine/odds/forecast.ts';
import { awaitsCue } from '../../src/rules/engine/opposition/due.ts';
import type { Scene } from '../../src/rules/engine/opposition/scene.ts';
import { applyInPlace } from '../../src/rules/engine/play/apply.ts';
import { isHalted } from '../../src/rules/engine/play/ending.ts';
import { peopleUp } from '../../src/rules/engine/play/initiative.ts';
import type { Input } from '../../src/rules/engine/play/inputs.ts';
import { openPrompts, type Prompt } from '../../src/rules/engine/play/prompts.ts';
import { refused } from '../../src/rules/refusal.ts';
import { choiceAnswer } from '../../src/views/call/choices.ts';
import { whosUp } from '../../src/views/chase/whos-up.ts';
import { parseControlId, parseQuery } from '../../src/views/controls.ts';
import { customIds } from '../../src/views/message.ts';
import { lobbyOf, type Party, PLAYERS, playersWin } from '../opposition/contests.ts';

/** In points of a hundred. */
export const MOST_POINTS_APART = 10;

const GM = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };

/** The same lobby, with a player in each of the party's seats. Unless they tap, a stance plays for them. */
export function seated({ edition, chase: original }: Game, tapping: boolean): Game {
  const chase = klona(original);
  const car = chase.vehicles.find(({ name }) => name === PLAYERS);
  for (const person of chase.people.filter(({ vehicle }) => vehicle === car?.id)) {
    Object.assign(person, { user: person.name }, tapping && { stance: 'manual' });
  }
  return { edition, chase };
}

/** What the first button of this prompt's ping would send. */
function firstAnswer(game: Game, prompt: Prompt): Input {
  const view = chaseView({ ...game, id: 'chase', epoch: 0 }, { gm: true, hideNpcs: false });
  const control = parseControlId(whosUp(view, [prompt]).components?.flatMap(customIds)[0] ?? '');
  if (!control) throw new Error(`No button answers ${prompt.ask.title}`);
  const options = prompt.kind === 'choose' ? choiceAnswer(prompt.ask, control.detail) : parseQuery(control.detail);
  return { kind: 'answer', prompt: prompt.id, options };
}

/** With no move to offer, the first button that plays on is Pass or Done. */
function firstMove(game: Game, person: Person): Input {
  const [best] = bestMoves(game, seatOf(game.chase, person), 1);
  return { kind: 'act', seat: person.id, move: best?.move ?? commonMove(person.half ? 'pass' : 'done') };
}

function firstTap(game: Game): Input {
  const [prompt] = openPrompts(game);
  if (prompt) return firstAnswer(game, prompt);
  const [person] = isHalted(game.chase) ? [] : peopleUp(game);
  return person ? firstMove(game, person) : { kind: 'next' };
}

/** One chase to its end. `watch` sees each tap before it is played. */
export function tapThrough(start: Game, dice: Dice, watch?: (game: Game, tap: Input) => void): Chase {
  const [{ edition }, chase] = [start, klona(start.chase)];
  const horizon = horizonOf(chase);
  while ((!chase.outcome || awaitsCue(chase) || chase.queue.length > 0) && chase.turn <= horizon) {
    const run = { edition, chase, dice, events: [] };
    const tap = firstTap(run);
    watch?.(run, tap);
    const played = applyInPlace(run, GM, tap);
    if (refused(played)) throw new Error(`A first button was refused: ${played.reason}`);
  }
  return chase;
}

/** The share of so many runs that the party wins, by first buttons and with NPCs in its seats. */
export function winShares(edition: Edition, scene: Scene, party: Party, runs: number): { tapped: number; npc: number } {
  const lobby = lobbyOf(edition, scene, party);
  const share = (start: Game): number => {
    const ends = Array.from({ length: runs }, (_, run) => tapThrough(start, seededDice(`${scene.name} ${run}`)));
    return ends.filter((end) => playersWin(end, scene)).length / runs;
  };
  return { tapped: share(seated(lobby, true)), npc: share(seated(lobby, false)) };
}
